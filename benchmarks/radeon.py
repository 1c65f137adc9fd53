#!/usr/bin/python3
"""Compiles the pack with the drivers of the Steam Deck and of an old and a new Radeon, and prints Markdown tables.

No GPU is needed: Mesa's drm-shim stands in for the card, so the driver compiles and draws nothing. The driver is the
one in the engine's root, so run ./run engine-test first. The exit status is 1 if any pass spills registers to memory,
or lets the Deck run fewer than 8 of its 16 waves at once.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from timing import PACK, SOURCE, Command, absolute, row, run_once, table

sys.path.append(str(SOURCE / "tests/engine"))
from testbed.root import engine_root  # noqa: E402
from testbed.sandbox import on_the_engines_mesa  # noqa: E402

SHIM = "libamdgpu_noop_drm_shim.so"
LINKER = SOURCE / "build/bin/link-programs"
CHIPS = {"vangogh": "Steam Deck", "polaris10": "RX 580", "navi31": "RX 7900"}
DECK = "vangogh"
LEAST_WAVES_ON_DECK = 8
WAYS_TO_PLAY = {"under `play`": ["--normals", "oct24", "--materials", "true"], "dropped in": ["--normals", "rgb8"]}


@dataclass
class Compiled:
    """A fragment shader, as the driver compiled it."""

    registers: int
    spills: int
    size: int
    waves: int

    def __str__(self) -> str:
        return f"{self.registers}, {self.spills}, {self.size / 1000:.1f} KB, {self.waves}"


def run_on(chip: str, command: Command, scratch: Path, *read_only: Path) -> str:
    """What the command and the driver printed to stderr."""
    variables = [f"LD_PRELOAD={SHIM}", f"AMDGPU_GPU_ID={chip}", "OMWFX_HARNESS_DEVICE=gpu"]
    variables += ["AMD_DEBUG=stats,ps", "MESA_SHADER_CACHE_DISABLE=true"]
    words = [*on_the_engines_mesa([scratch], read_only), "env", *variables, *map(str, command)]
    result = subprocess.run(words, capture_output=True, text=True)
    if result.returncode != 0:
        sys.exit(f"exit status {result.returncode}: {command}\n{result.stderr}")
    return result.stderr


def compile_on(chip: str, programs: list[Path], scratch: Path) -> list[Compiled]:
    """Each program's fragment shader."""
    shaders = []
    for said in run_on(chip, [LINKER, *programs], scratch, LINKER).split("Program /")[1:]:
        (figures,) = re.findall(r"^Shader Stats:(.*)", said, re.MULTILINE)
        of = {name.strip(): int(number) for name, number in re.findall(r"([A-Za-z ]+): (\d+)", figures)}
        spills = of["Spilled SGPRs"] + of["Spilled VGPRs"] + of["Scratch"] // 256  # 4 bytes in each of 64 lanes
        shaders.append(Compiled(of["VGPRS"], spills, of["Code Size"], of["Max Waves"]))
    return shaders


def programs_in(directory: Path) -> list[Path]:
    """Those that Mesa saved there, in the order in which they were linked."""
    return sorted(directory.glob("*.shader_test"), key=lambda path: path.stat().st_mtime_ns)


def measure_pack(args: argparse.Namespace, scratch: Path) -> list[str]:
    """Returns the faults."""
    source = (args.data / "shaders" / f"{args.technique}.omwfx").read_text()
    names = list(dict.fromkeys(re.findall(r"\w+", re.findall(r"^\s*passes\s*=([^;]*);", source, re.MULTILINE)[-1])))
    render = [args.harness, "render", "--scene", "contrast", "--size", "64x64", "--frames", 1, "--out", "/tmp/a.png"]
    render += ["--data", args.data, "--chain", args.technique, *(f"--uniform={each}" for each in args.uniform)]
    faults = []
    for way, options in WAYS_TO_PLAY.items():
        saved = Path(tempfile.mkdtemp(dir=scratch))
        run_on(DECK, [f"MESA_SHADER_CAPTURE_PATH={saved}", *render, *options], scratch, args.harness, args.data)
        passes = programs_in(saved)[-len(names) :]  # The scene's programs come before them.
        table(f"Pass, {way}", *(CHIPS[chip] for chip in args.chip))
        for name, *shaders in zip(names, *(compile_on(chip, passes, scratch) for chip in args.chip), strict=True):
            row(f"`{name}`", *shaders)
            for chip, shader in zip(args.chip, shaders):
                if shader.spills > 0:
                    faults.append(f"{name} spills on the {CHIPS[chip]}, {way}")
                if chip == DECK and shader.waves < LEAST_WAVES_ON_DECK:
                    faults.append(f"{name} runs {shader.waves} waves on the {CHIPS[chip]}, {way}")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--chip", choices=CHIPS, action="append", help="one chip; may be repeated")
    parser.add_argument("--harness", type=absolute, default=SOURCE / "build/bin/omwfx-harness")
    parser.add_argument("--data", type=absolute, default=PACK, help="the directory that holds shaders/")
    parser.add_argument("--technique", default="mirrorwind")
    parser.add_argument("--uniform", action="append", default=[], metavar="TECHNIQUE:NAME=VALUE")
    args = parser.parse_args()
    args.chip = args.chip or list(CHIPS)
    if not any(engine_root().glob(f"usr/lib/*/{SHIM}")):
        sys.exit(f"{engine_root()} has no {SHIM}. Delete that directory if it is there, and run tests/engine/setup")

    run_once(["cmake", "--build", SOURCE / "build", "--target", LINKER.name])
    print("Each cell gives vector registers, spilled registers, size, and the waves that can run at once.")
    with tempfile.TemporaryDirectory() as scratch:
        faults = measure_pack(args, Path(scratch))
    print("", *(f"- FAIL: {fault}" for fault in faults), sep="\n")
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
