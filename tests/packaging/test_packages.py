"""Each way of getting the programs on Linux, tried after the checkout that they came from has been deleted."""

import os
import shutil
import zipfile
from pathlib import Path

import pytest

from building import SOURCE, build, call, only, tree, write_resources
from testbed.files import write_files

TECHNIQUE = """fragment main {
    omw_In vec2 omw_TexCoord;
    void main() { omw_FragColor = omw_GetLastShader(omw_TexCoord).bgra; }
}
technique { passes = main; }
"""
CONSUMER = """cmake_minimum_required(VERSION 3.22)
project(MyShaders LANGUAGES NONE)
{getting}
enable_testing()
mirrorwind_add_suite(reference-images/suite.toml)
add_test(NAME Tool COMMAND Mirrorwind::mirrorwind --version)
add_test(NAME Pack COMMAND Mirrorwind::omwfx-harness check "${{Mirrorwind_PACK_DIR}}/shaders/mirrorwind_zebra.omwfx")
"""


def check_out(directory: Path) -> Path:
    """A repository of the working tree as it is now."""
    for name in call("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=SOURCE).splitlines():
        if (SOURCE / name).is_file():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(SOURCE / name, directory / name)
    call("git", "init", "--initial-branch=main", cwd=directory)
    call("git", "add", ".", cwd=directory)
    call("git", "-c", "user.name=Test", "-c", "user.email=test@invalid", "commit", "--message=Test", cwd=directory)
    return directory


@pytest.fixture(scope="module")
def made(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Holds prefix/ from `cmake --install`, packages/ from `cpack`, and bundle/ from `./run bundle`."""
    directory = tmp_path_factory.mktemp("made")
    checkout = check_out(directory / "checkout")
    build(checkout, checkout / "build", "-DMIRRORWIND_TESTS=OFF")
    call("cmake", "--install", checkout / "build", "--prefix", directory / "first place")
    call("cpack", cwd=checkout / "build")
    call(checkout / "run", "bundle", "bundle", cwd=directory)
    (directory / "first place").rename(directory / "prefix")
    (checkout / "build/packages").rename(directory / "packages")
    shutil.rmtree(checkout)
    return directory


def assert_tool_works(tool: Path, directory: Path) -> None:
    home = write_files(directory / "home", {"config/openmw.cfg": "data=Morrowind\n"})
    places = ("--config", home / "config", "--resources", write_resources(directory / "resources"))
    environment = {"HOME": str(home), "PATH": os.environ["PATH"]}
    before = tree(home)
    call(tool, "install", *places, env=environment)
    installed = home / "config/mirrorwind-files/data/shaders/mirrorwind.omwfx"
    assert installed.read_bytes() == (SOURCE / "postprocessing/shaders/mirrorwind.omwfx").read_bytes()
    call("desktop-file-validate", only(home, "**/*.desktop"))
    assert "--data-local" in call(tool, "play", *places, "--", "echo", env=environment)
    call(tool, "uninstall", *places, env=environment)
    assert tree(home) == before


def start_project(harness: Path, directory: Path) -> None:
    """An author's project, with references."""
    write_files(directory, {"shaders/swap.omwfx": TECHNIQUE})
    call(harness, "init", ".", cwd=directory)
    call(harness, "update", cwd=directory)


def assert_harness_works(harness: Path, project: Path) -> None:
    start_project(harness, project)
    call(harness, "test", cwd=project)
    write_files(project, {"shaders/swap.omwfx": TECHNIQUE.replace("bgra", "grba")})
    call(harness, "test", cwd=project, status=1)


def assert_programs_work(programs: Path, directory: Path) -> None:
    assert_tool_works(programs / "mirrorwind", directory)
    assert_harness_works(programs / "omwfx-harness", directory / "project")


def test_the_bundle_that_ci_caches(made: Path, tmp_path: Path) -> None:
    assert_harness_works(made / "bundle/omwfx-harness", tmp_path)


def test_cmake_install(made: Path, tmp_path: Path) -> None:
    assert_programs_work(made / "prefix/bin", tmp_path)
    assert sorted(path.name for path in (made / "prefix").iterdir()) == ["bin", "lib", "share"]


def test_the_tarball(made: Path, tmp_path: Path) -> None:
    call("tar", "xf", only(made, "packages/mirrorwind-[0-9]*.tar.gz"), cwd=tmp_path)
    assert_programs_work(only(tmp_path, "*/bin"), tmp_path)


def test_the_deb(made: Path, tmp_path: Path) -> None:
    package = only(made, "packages/mirrorwind_*.deb")
    assert "libopenscenegraph" in call("dpkg-deb", "--field", package, "Depends")
    call("apt-get", "install", "--simulate", package)
    call("dpkg-deb", "--extract", package, tmp_path / "root")
    assert_programs_work(tmp_path / "root/usr/bin", tmp_path)


def test_the_archive_of_the_tool_is_static(made: Path, tmp_path: Path) -> None:
    call("tar", "xf", only(made, "packages/mirrorwind-tool-*.tar.gz"), cwd=tmp_path)
    tool = only(tmp_path, "*/mirrorwind")
    assert "NEEDED" not in call("objdump", "--private-headers", tool)
    assert_tool_works(tool, tmp_path)


def test_the_drop_in_zip_is_a_data_directory(made: Path, tmp_path: Path) -> None:
    pack = tmp_path / "pack"
    zipfile.ZipFile(only(made, "packages/*.zip")).extractall(pack)
    assert sorted(os.listdir(pack)) == ["Mirrorwind-LICENSE.txt", "Mirrorwind-README.txt", "l10n", "shaders"]
    call(made / "prefix/bin/omwfx-harness", "check", pack)


def assert_ctest_runs_the_suite(directory: Path) -> None:
    output = call("ctest", cwd=directory)
    assert "Suite." in output and "Suite.Loads" not in output


def test_find_package(made: Path, tmp_path: Path) -> None:
    start_project(made / "prefix/bin/omwfx-harness", tmp_path)
    getting = "find_package(Mirrorwind 0.1 REQUIRED)"
    write_files(tmp_path, {"CMakeLists.txt": CONSUMER.format(getting=getting)})
    build(tmp_path, tmp_path / "build", f"-DCMAKE_PREFIX_PATH={made / 'prefix'}")
    assert_ctest_runs_the_suite(tmp_path / "build")


def test_fetch_content(tmp_path: Path) -> None:
    checkout, project = check_out(tmp_path / "checkout"), tmp_path / "consumer"
    getting = f"""include(FetchContent)
        FetchContent_Declare(Mirrorwind GIT_REPOSITORY "{checkout.as_uri()}" GIT_TAG main)
        FetchContent_MakeAvailable(Mirrorwind)"""
    write_files(project, {"CMakeLists.txt": CONSUMER.format(getting=getting)})
    build(project, tmp_path / "build")
    shutil.rmtree(checkout)
    start_project(only(tmp_path, "build/**/bin/omwfx-harness"), project)
    assert_ctest_runs_the_suite(tmp_path / "build")

    call("cmake", "--install", tmp_path / "build", "--prefix", tmp_path / "prefix")
    shutil.rmtree(tmp_path / "build")
    assert_programs_work(tmp_path / "prefix/bin", tmp_path)
