#!/usr/bin/python3
"""Times every command of omwfx-harness as a whole process, and prints Markdown tables.

Short commands are timed several times, and long ones once. It starts with an empty shader cache of its own.
"""

import argparse
import os
import shutil
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from timing import PACK, SOURCE, Command, absolute, measure, row, run_once, table, time_and_memory

# With an empty shader cache, as in CI.
FIRST_RUN = ["sh", "-c", 'MESA_SHADER_CACHE_DIR=$(mktemp -d -p "$PWD") exec "$@"', "sh"]


def time_diff(args: argparse.Namespace) -> None:
    run_once([args.harness, "render", "--scene", "street", "--size", "1920x1080", "--frames", 1, "--out", "a.png"])
    picture = np.asarray(Image.open("a.png"), dtype=np.int32)
    patched = picture.copy()
    patched[500:520, 900:920] = 0
    random = np.random.default_rng(1)
    changes = {
        "identical": picture,
        "a small patch": patched,
        "noise of one level": picture + random.integers(-1, 2, picture.shape),
        "Gaussian noise": picture + np.rint(random.normal(0, 1, picture.shape)),
        "posterised": picture // 4 * 4,
        "moved by two pixels": np.roll(picture, 2, axis=1),
    }
    Image.fromarray(picture.astype(np.uint8)).save("a.png")
    table("`diff` at 1080p", "verdict", "over odiff", "with a picture", "over odiff")
    for name, changed in changes.items():
        Image.fromarray(np.clip(changed, 0, 255).astype(np.uint8)).save("b.png")
        ours = [args.harness, "diff", "a.png", "b.png"]
        odiff = [args.odiff, "a.png", "b.png"]
        # odiff writes a picture only where it sees a difference, and by default it sees none in most of these.
        theirs = [odiff, odiff + ["c.png", "--threshold=0"]] if args.odiff else []
        costs = measure(3 * args.runs, ours, ours + ["--out", "c.png"], *theirs)
        ratios = [f"{mine / other:.2f}" for mine, other in zip(costs, costs[2:])] or ["", ""]
        row(name, costs[0], ratios[0], costs[1], ratios[1])


def time_render(args: argparse.Namespace) -> None:
    common = ["--data", PACK, "--chain", "mirrorwind", "--out", "a.png"]
    table("`render` at 640x360", "one frame", "eight frames", "OpenMW", "over one frame")
    for scene, engine_scene in (("hall", "interior"), ("lake", "exterior")):
        engine = [[SOURCE / "tests/engine/shot", "--scene", engine_scene, *common]] if args.engine else []
        render = [args.harness, "render", "--scene", scene, *common]
        one, eight, *theirs = measure(args.runs, [*render, "--frames", 1], render, *engine)
        row(scene, one, eight, *((theirs[0], f"{theirs[0] / one:.1f}") if theirs else ("", "")))


def time_commands(args: argparse.Namespace) -> None:
    suite = shutil.copytree(SOURCE / "reference-images", "copy/reference-images")
    shutil.copytree(PACK, "copy/postprocessing")
    harness = args.harness
    commands: dict[str, Command] = {
        "test, first run": [harness, "test", suite],
        "test": [harness, "test", suite],
        "test --report": [harness, "test", suite, "--report", "report"],
        "update": [harness, "update", suite],
        "check of the zebra, first run": [*FIRST_RUN, harness, "check", PACK / "shaders/mirrorwind_zebra.omwfx"],
        "check of the pack, first run": [*FIRST_RUN, harness, "check", PACK],
        "init": ["sh", "-c", 'rm -rf reference-images; exec "$0" init "$1"', harness, PACK],
        "encodings": [harness, "encodings"],
        "bench of one scene": [harness, "bench", "--scene", "hall", "--normals", "oct24"],
    }
    table("Command", "time", "largest process")
    for name, command in commands.items():
        seconds, megabytes = time_and_memory(command)
        row(name, seconds, f"{megabytes:.0f} MB")


def time_scaling(args: argparse.Namespace) -> None:
    def test(cases: int = 2, frames: int = 2, size: str = "320x180") -> Command:
        suite = Path(tempfile.mkdtemp(dir=".")) / "suite.toml"
        suite.write_text(
            f"data = '{PACK}'\nchain = 'mirrorwind'\nscene = 'hall'\nturn = 1\nframes = {frames}\nsize = '{size}'\n"
            + "".join(f"[[case]]\nname = 'case-{number}'\n" for number in range(cases))
        )
        run_once([args.harness, "update", suite])
        return [args.harness, "test", suite, "--report", "report"]

    table("`test` with ten times the", "before", "after", "time", "largest process")
    for name, small, large in (
        ("cases, from 10", test(cases=10), test(cases=100)),
        ("frames, from 5", test(frames=5), test(frames=50)),
        ("pixels, from 640x360", test(size="640x360"), test(size="2024x1138")),
    ):
        (before, memory_before), (after, memory_after) = time_and_memory(small), time_and_memory(large)
        row(name, before, after, f"{after / before:.1f} times", f"{memory_before:.0f} to {memory_after:.0f} MB")


def main() -> None:
    groups = {"commands": time_commands, "scaling": time_scaling, "render": time_render, "diff": time_diff}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=groups, action="append", help="one table; may be repeated")
    parser.add_argument("--harness", type=absolute, default=SOURCE / "build/bin/omwfx-harness")
    parser.add_argument("--odiff", type=absolute, help="the native program of npm's odiff-bin, not its wrapper")
    parser.add_argument("--engine", action="store_true", help="also time the OpenMW of ./run engine-test")
    parser.add_argument("--runs", type=int, default=3, help="of the short commands")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["MESA_SHADER_CACHE_DIR"] = scratch
        for name in args.only or groups:
            groups[name](args)


if __name__ == "__main__":
    main()
