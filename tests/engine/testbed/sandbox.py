"""The command that starts the engine, on a virtual screen inside its own root."""

import argparse
import subprocess
import sysconfig
from collections.abc import Sequence
from datetime import datetime, timedelta
from pathlib import Path

from .root import engine_root, shader_cache

RUN = "/mnt/run"  # the scratch directory, as the engine sees it
SOCKETS = "/tmp/.X11-unix"
CLOCK_FILE = "clock"
ENVIRONMENT = {
    "PATH": "/usr/bin:/usr/games",
    "HOME": RUN,
    "XDG_RUNTIME_DIR": "/tmp",
    "XDG_CONFIG_HOME": RUN,
    "LIBGL_ALWAYS_SOFTWARE": "1",
    "GALLIUM_OVERRIDE_CPU_CAPS": "avx",  # llvmpipe's code for AVX-512 gets texelFetchOffset wrong
    "OSG_THREADING": "SingleThreaded",
    "OPENMW_DISABLE_CRASH_CATCHER": "1",
    "OPENMW_DONT_PRECOMPILE": "1",
}
# $1 is the screen geometry and the rest is the engine's command line. Xvfb names its display when it is up.
# A HELD line is kept back until Xvfb is asleep, which means that it has copied the last frame it was sent.
LAUNCH = f"""
mkfifo /tmp/display
Xvfb -displayfd 3 -screen 0 "$1" -fbdir {RUN} -nocursor -nolisten tcp 3>/tmp/display 2>{RUN}/xvfb.log &
server=$!
read -r number </tmp/display || {{ cat {RUN}/xvfb.log; exit 1; }}
shift
{{ DISPLAY=:$number "$@" 2>&1; echo "exit status $?"; }} | while IFS= read -r line; do
    case $line in
        *"TESTBED HELD"*) until grep -q '^State:.S' /proc/$server/status; do sleep 0.01; done ;;
    esac
    printf '%s\\n' "$line"
done
"""


def mount_from_root(place: Path, shared: Sequence[Path]) -> list[str]:
    """Nothing can be mounted at a new name in a read-only directory, so those above a shared one are made piecemeal."""
    source = engine_root() / place.relative_to("/")
    if source.is_symlink():
        return ["--symlink", str(source.readlink()), str(place)]
    if source.is_dir() and any(place in path.parents for path in shared):
        return [word for entry in source.iterdir() for word in mount_from_root(place / entry.name, shared)]
    return ["--ro-bind-try", str(source), str(place)]


def inside_root(shared: Sequence[Path]) -> list[str]:
    """The start of a command that runs on the engine's libraries, and can write to the shared directories alone."""
    command = ["bwrap", "--unshare-pid", "--unshare-net", "--unshare-ipc", "--die-with-parent", "--clearenv"]
    for name in ("/usr", "/etc", "/bin", "/lib", "/lib64"):
        command += mount_from_root(Path(name), shared)
    command += ["--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp"]
    command += ["--bind", str(shader_cache()), "/mnt/shaders", "--setenv", "MESA_SHADER_CACHE_DIR", "/mnt/shaders"]
    for path in shared:
        command += ["--bind", str(path), str(path)]
    return command


def on_the_engines_mesa(shared: Sequence[Path], read_only: Sequence[Path]) -> list[str]:
    """The same for a program of the host's. The root's libraries come first, and the host's supply the rest."""
    libraries = f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}"
    command = inside_root(shared) + ["--ro-bind", libraries, "/mnt/host"]
    command += ["--setenv", "LD_LIBRARY_PATH", f"{libraries}:/mnt/host"]
    return command + [word for path in read_only for word in ("--ro-bind", str(path), str(path))]


def engine_command(args: argparse.Namespace, run: Path, cell: str) -> list[str]:
    command = inside_root([*args.share, *filter(None, [args.config])])
    command += ["--bind", str(run), RUN, "--bind", str(run / "sockets"), SOCKETS, "--chdir", RUN]
    options = ["--skip-menu", "--start", cell, "--no-sound", "--no-grab", "--random-seed", "1"]
    directories = [("--data", path) for path in args.data]
    directories += [("--data-local", args.data_local), ("--resources", args.resources)]
    for index, (option, path) in enumerate(directories):
        if path:
            command += ["--ro-bind", str(path), f"/mnt/directory{index}"]
            options += [option, f"/mnt/directory{index}"]
    options += [word for name in args.fallback_archive for word in ("--fallback-archive", name)]

    for name, value in ENVIRONMENT.items():
        command += ["--setenv", name, value]
    if not args.trace:  # Xvfb has no multisampled GLX visuals, but the tracer follows GLX
        command += ["--setenv", "SDL_VIDEO_FORCE_EGL", "1"]
    command += ["sh", "-c", LAUNCH, "sh", "{}x{}x24".format(*args.size)]
    # A slow load draws loading-screen frames, which shift omw.frameNumber. On a stopped clock no load is slow.
    for library in engine_root().glob("usr/lib/*/faketime/libfaketimeMT.so.1"):
        command += ["env", f"LD_PRELOAD=/{library.relative_to(engine_root())}"]
        command += [f"FAKETIME_TIMESTAMP_FILE={RUN}/{CLOCK_FILE}", *(["FAKETIME_NO_CACHE=1"] if args.time_step else [])]
    if args.trace:
        command += ["apitrace", "trace", "--output", f"{RUN}/frame.trace"]
    return command + ["openmw", *options]


def set_clock(run: Path, seconds: int) -> None:
    """The engine's clock stands still at the time that it is set to."""
    (run / "clock.new").write_text(f"{datetime(2020, 1, 1) + timedelta(seconds=seconds)}\n")
    (run / "clock.new").replace(run / CLOCK_FILE)


def resize_window(run: Path, size: tuple[int, int]) -> None:
    """Runs the host's xdotool where the only display is the engine's."""
    command = ["bwrap", "--unshare-net", "--unshare-ipc", "--ro-bind", "/", "/", "--tmpfs", "/tmp"]
    command += ["--bind", str(run / "sockets"), SOCKETS, "--setenv", "DISPLAY", ":0"]
    command += ["xdotool", "search", "--name", "^OpenMW$", "windowsize", "--sync", *map(str, size)]
    subprocess.run(command, check=True)
