# shellcheck shell=bash disable=SC2034
# What each job needs, by Debian's names, and how to get it. Sourced by ./run.

BUILD_PACKAGES=(
    cmake ninja-build g++ libopenscenegraph-dev liblodepng-dev libdeflate-dev libembree-dev libcli11-dev libfmt-dev
    libtomlplusplus-dev libyaml-cpp-dev nlohmann-json3-dev libkainjow-mustache-dev libegl-dev libopengl-dev libgl-dev
    libegl-mesa0 libgl1-mesa-dri libgtest-dev libgmock-dev glslang-tools git
)
PYTHON_PACKAGES=(python3 python3-pytest python3-numpy python3-pil)
ENGINE_PACKAGES=("${PYTHON_PACKAGES[@]}" python3-yaml bubblewrap xdotool mmdebstrap debian-archive-keyring)
BROWSER_PACKAGES=("${PYTHON_PACKAGES[@]}" chromium chromium-driver python3-selenium)
PACKAGING_PACKAGES=(
    "${PYTHON_PACKAGES[@]}" dpkg-dev file desktop-file-utils g++-mingw-w64-x86-64-posix wine wine64
)
LINT_PACKAGES=("${PYTHON_PACKAGES[@]}" clang-format clang-tidy shellcheck flake8 mypy python3-typeshed)
SANITIZER_PACKAGES=(clang libclang-rt-dev llvm)

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "run: this system has no apt. If something is missing, install your system's versions of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "there is no sudo here. As root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    echo "run: installing ${missing[*]}"
    # One dead third-party source fails the update, yet need not fail the installation.
    "${as_root[@]}" apt-get update --quiet || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --quiet --yes --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}" ||
        fail "could not install: ${missing[*]}"
}

# Debian has no actionlint, so it comes from conda-forge into build/.
install_actionlint() {
    local prefix=$PWD/build/actionlint conda
    PATH=$PATH:$prefix/bin
    command -v actionlint >/dev/null && return
    conda=$(command -v micromamba mamba conda | head -n 1) || true
    [[ $conda ]] || fail "the workflows need actionlint. Install it, or micromamba, which then fetches it"
    echo "run: installing actionlint"
    "$conda" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge actionlint=1.7 ||
        fail "could not install actionlint"
}
