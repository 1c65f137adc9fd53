#!/usr/bin/python3
"""Compiles the pack, and the engine's core shaders, with the drivers of the Steam Deck and an old and a new Radeon.

No GPU is needed: Mesa's drm-shim stands in for the card, so the driver compiles and draws nothing. The driver is the
one in the engine's root, so run ./run engine-test first. The exit status is 1 if any pass spills registers to memory,
or lets the Deck run fewer than 8 of its 16 waves, or if the patch of `mirrorwind play` does that to a core shader.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from dataclasses import astuple, dataclass
from pathlib import Path

from timing import PACK, SOURCE, Command, absolute, output_of, row, run_once, table

sys.path.append(str(SOURCE / "tests/engine"))
from testbed.root import engine_resources, engine_root  # noqa: E402
from testbed.sandbox import on_the_engines_mesa  # noqa: E402

SHIM = "libamdgpu_noop_drm_shim.so"
LINKER = SOURCE / "build/bin/link-programs"
CHIPS = {"vangogh": "Steam Deck", "polaris10": "RX 580", "navi31": "RX 7900"}
DECK = "vangogh"
LEAST_WAVES_ON_DECK = 8
WAYS_TO_PLAY = {"under `play`": ["--normals", "oct24", "--materials", "true"], "dropped in": ["--normals", "rgb8"]}

# Each is known by a word that only its GLSL holds.
CORE_SHADERS = {"objects": "emissiveMult", "terrain": "blendMap", "water": "WAVE_CHOPPYNESS"}
SCENES: list[Command] = [("--scene", "interior"), ("--scene", "exterior", "--set", "Water:shader=true")]
# Runs shot from the directory in the first argument, and has Mesa save the engine's programs in the second.
SHOT_THAT_SAVES = """
import runpy, sys
sys.path.insert(0, sys.argv.pop(1))
from testbed.sandbox import ENVIRONMENT
ENVIRONMENT["MESA_SHADER_CAPTURE_PATH"] = sys.argv.pop(1)
runpy.run_path(sys.path[0] + "/shot", run_name="__main__")
"""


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


def engine_programs(scene: Command, scratch: Path, start: Command) -> list[Path]:
    """Those that the engine links to draw the scene, when its command follows `start`."""
    saved = Path(tempfile.mkdtemp(dir=scratch))
    shot = [sys.executable, "-c", SHOT_THAT_SAVES, SOURCE / "tests/engine", saved, "--share", saved, *scene]
    shot += ["--size", "64x64", "--frames", 4, "--out", scratch / "a.png"]
    output_of([*start, *shot, "--data", PACK, "--chain", "mirrorwind_zebra"])  # A technique has to ask for normals.
    return programs_in(saved)


def worst_of(shaders: list[Compiled]) -> Compiled:
    registers, spills, size, waves = zip(*map(astuple, shaders))
    return Compiled(max(registers), max(spills), max(size), min(waves))


def measure_core(args: argparse.Namespace, scratch: Path) -> list[str]:
    """Returns the faults. The engine makes many programs of each core shader, and the worst figures stand for all."""
    (scratch / "openmw.cfg").touch()
    play = [args.tool, "play", "--config", scratch, "--resources", engine_resources(), "--"]
    stock = [path for scene in SCENES for path in engine_programs(scene, scratch, [])]
    patched = [path for scene in SCENES for path in engine_programs(scene, scratch, play)]
    faults = []
    table("Core shader", *(CHIPS[chip] for chip in args.chip))
    for name, mark in CORE_SHADERS.items():
        figures = []
        for way, programs in (("stock", stock), ("patched", patched)):
            texts = {path.read_text(): path for path in programs}
            chosen = [path for text, path in texts.items() if mark in text]
            figures.append([worst_of(compile_on(chip, chosen, scratch)) for chip in args.chip])
            row(f"{name}, {way}", *figures[-1])
        for chip, before, after in zip(args.chip, *figures):
            if after.spills > before.spills:
                faults.append(f"the patched {name} shader spills on the {CHIPS[chip]}")
            if chip == DECK and after.waves < min(before.waves, LEAST_WAVES_ON_DECK):
                faults.append(f"the patched {name} shader runs {after.waves} waves on the {CHIPS[chip]}")
    return faults


def main() -> None:
    groups = {"pack": measure_pack, "core": measure_core}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=groups, action="append", help="the pack's passes or the core shaders")
    parser.add_argument("--tool", type=absolute, default=SOURCE / "build/bin/mirrorwind")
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
        faults = [fault for name in args.only or groups for fault in groups[name](args, Path(scratch))]
    print("", *(f"- FAIL: {fault}" for fault in faults), sep="\n")
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
