#!/usr/bin/python3
"""Times each command of the player's tool as a whole process, on a plain game and on heavily modded ones."""

import argparse
import os
import resource
import shutil
import statistics
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
FILLER = "".join(f"    float step{n}(vec2 uv) {{ return omw_GetDepth(uv * {n}.0); }} // Filler\n" for n in range(300))


def technique(reads_normals: bool) -> str:
    """About 20 kB, as a large public one is."""
    colour = "omw_Texture2D(omw_SamplerNormals, vec2(0.5))" if reads_normals else "vec4(1.0)"
    fragment = f"fragment a {{ void main() {{ omw_FragColor = {colour}; }} }}"
    return f"shared {{\n{FILLER}}}\n{fragment}\ntechnique {{ passes = a; }}"


def archive(files: int) -> bytes:
    names = b"".join(b"meshes\\x\\ex_common_%07d.nif\0" % index for index in range(files))
    offsets = struct.pack(f"<{files}I", *range(0, len(names), len(names) // files))
    header = struct.pack("<3I", 0x100, 12 * files + len(names), files)
    return header + bytes(8 * files) + offsets + names + bytes(8 * files)


def write_game(config: Path, mods: int) -> None:
    """One mod in five has a technique, and a quarter of those read normals."""
    (config / "Morrowind").mkdir(parents=True)
    lines = ["data=Morrowind"]
    for name, files in (("Morrowind", 11090), ("Tribunal", 1346), ("Bloodmoon", 1545)):
        (config / f"Morrowind/{name}.bsa").write_bytes(archive(files))
        lines.append(f"fallback-archive={name}.bsa")
    for mod in range(mods):
        for folder in ("Meshes", "Textures", "Icons", "Docs", "Shaders" if mod % 5 == 0 else "Sound"):
            (config / f"mods/{mod}/{folder}").mkdir(parents=True)
        if mod % 5 == 0:
            (config / f"mods/{mod}/Shaders/effect{mod}.omwfx").write_text(technique(mod % 20 == 0))
        lines += [f'data="{config}/mods/{mod}"', f"content=mod{mod}.esp"]
    (config / "openmw.cfg").write_text("\n".join(lines) + "\n")


def measure(command: Sequence[object], prepare: Callable[[], object], runs: int) -> str:
    """The medians of the time on the clock and on the processor."""
    samples = []
    for _ in range(runs):
        prepare()
        used, start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.perf_counter()
        run(command)
        samples.append((time.perf_counter() - start, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used))
    wall, processor = (1000 * statistics.median(column) for column in zip(*samples))
    return f"{wall:7.1f} ms ({processor:6.1f} CPU)"


def run(command: Sequence[object]) -> None:
    result = subprocess.run([str(word) for word in command], capture_output=True, check=True)
    assert not result.stderr, result.stderr  # such as that play has not patched anything


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("resources", type=Path, help="the resources directory of OpenMW 0.49 to 0.51")
    parser.add_argument("--tool", type=Path, default=SOURCE / "build/bin/mirrorwind")
    parser.add_argument("--mods", type=int, nargs="+", default=[0, 500, 5000])
    parser.add_argument("--runs", type=int, default=9)
    args = parser.parse_args()
    print(f"{'true, the command that play starts':46}", measure(["true"], lambda: None, args.runs))
    for mods in args.mods:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ.update(HOME=scratch, XDG_DATA_HOME=scratch, XDG_CONFIG_HOME=scratch)
            config = Path(scratch) / "config"
            write_game(config, mods)
            install, play, status, uninstall = (
                [args.tool, word, "--config", config, "--resources", args.resources]
                for word in ("install", "play", "status", "uninstall")
            )
            play += ["--", "true"]
            jobs: list[tuple[str, Sequence[object], Callable[[], object]]] = [
                ("install", install, lambda: run(uninstall)),
                ("play, refreshing all", play, lambda: shutil.rmtree(config / "mirrorwind-files/play", True)),
                ("play, with nothing to refresh", play, lambda: None),
                ("status", status, lambda: None),
                ("uninstall", uninstall, lambda: list(map(run, (install, play)))),
            ]
            for name, command, prepare in jobs:
                print(f"{mods:5} mods: {name:34}", measure(command, prepare, args.runs), flush=True)


if __name__ == "__main__":
    main()
