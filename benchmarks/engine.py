#!/usr/bin/python3
"""Measures the pack's cost in the real OpenMW, as a share of the baseline tracer's. Needs ./run engine-test first.

A technique's time is that of a whole 1280x720 frame, less a frame with a technique that only paints.
"""

import argparse
import tempfile
from pathlib import Path

from timing import PACK, SOURCE, Command, absolute, output_of, row, table

PAINT = "fragment a { void main() { omw_FragColor = vec4(0.5); } } technique { passes = a; pass_normals = true; }"
# The baseline traces only water that writes depth, which takes refraction.
LAKE = ("--scene", "exterior", "--set", "Water:shader=true", "--set", "Water:refraction=true")
HILLSIDE = (*LAKE, "--camera", "4096,300,560,0,12")
SCENES: dict[str, Command] = {
    "room": ("--scene", "interior"),
    "lake": LAKE,
    "hillside, rain": (*HILLSIDE, "--weather", "rain"),
    "hillside, dry, no water in view": ("--scene", "exterior", "--camera", "4096,1500,400,180,5"),
}
MIRROR = ("--chain", "mirrorwind", "--uniform", "mirrorwind:uView=1")


def milliseconds(runs: int, commands: list[Command]) -> list[float]:
    """The best of the runs. Each is a process of its own, and a disturbed one is only ever slower."""
    rounds = [[float(output_of(command)) for command in commands] for _ in range(runs)]
    return [min(times) for times in zip(*rounds)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("resources", type=absolute, help="the resources directory of that engine")
    parser.add_argument("--runs", type=int, default=9)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        scratch = Path(directory)
        (scratch / "shaders").mkdir()
        (scratch / "shaders/paint.omwfx").write_text(PAINT)
        (scratch / "openmw.cfg").touch()
        play = (SOURCE / "build/bin/mirrorwind", "play", "--config", scratch, "--resources", args.resources, "--")
        shot = [SOURCE / "tests/engine/shot", "--time", "--frames", 12, "--size", "1280x720"]
        shot += ["--out", scratch / "a.png", "--data", scratch, "--data", PACK, "--data", SOURCE / "harness/bench"]
        chains = [("--chain", "paint"), MIRROR, ("--chain", "mirrorwind")]

        table("Scene", "baseline", "mirror view", "with 12:12", "final picture", "with 12:12", "writing 12:12")
        for name, scene in SCENES.items():
            commands: list[Command] = [[*way, *shot, *scene, *chain] for chain in chains for way in ((), play)]
            marched, *times = milliseconds(args.runs, [[*shot, *scene, "--chain", "even_march"], *commands])
            painted, baseline = times[:2], marched - times[0]
            costs = [time - painted[index % 2] for index, time in enumerate(times[2:])] + [painted[1] - painted[0]]
            row(name, f"{baseline:.0f} ms", *(f"{cost / baseline:.2f}" for cost in costs))


if __name__ == "__main__":
    main()
