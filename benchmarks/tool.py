#!/usr/bin/python3
"""Times each command of the player's tool as a whole process, on a plain game and on heavily modded ones."""

import argparse
import os
import shutil
import struct
import tempfile
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from timing import SOURCE, Seconds, absolute, measure, output_of, row, table

FILLER = "".join(f"    float step{n}(vec2 uv) {{ return omw_GetDepth(uv * {n}.0); }} // Filler\n" for n in range(300))


def technique(reads_normals: bool) -> str:
    """About 20 kB, as a large public one is."""
    colour = "omw_Texture2D(omw_SamplerNormals, vec2(0.5))" if reads_normals else "vec4(1.0)"
    fragment = f"fragment a {{ void main() {{ omw_FragColor = {colour}; }} }}"
    return f"shared {{\n{FILLER}}}\n{fragment}\ntechnique {{ passes = a; }}"


def archive(paths: Sequence[str]) -> bytes:
    names = [path.replace("/", "\\").encode() + b"\0" for path in paths]
    offsets = struct.pack(f"<{len(names)}I", *accumulate(map(len, names[:-1]), initial=0))
    directory = bytes(8 * len(names)) + offsets + b"".join(names)
    return struct.pack("<3I", 0x100, len(directory), len(names)) + directory + bytes(8 * len(names))


def write_textures(config: Path, count: int, is_archived: bool) -> None:
    """Nearly all have a material."""
    words = ("wood_brown_plank", "imp_wall", "metal_iron_rusty", "rug_common", "a_glass_cuirass", "bc_fern", "thing")
    paths = [f"Textures/Set{index // 1000}/Tx_{words[index % len(words)]}_{index}.dds" for index in range(count)]
    if paths and is_archived:
        (config / "Morrowind/Textures.bsa").write_bytes(archive(paths))
        with open(config / "openmw.cfg", "a") as options:
            options.write("fallback-archive=Textures.bsa\n")
        return
    for path in paths:
        (config / "Morrowind" / path).parent.mkdir(parents=True, exist_ok=True)
        (config / "Morrowind" / path).touch()


def write_game(config: Path, mods: int) -> None:
    """One mod in five has a technique, and a quarter of those read normals."""
    (config / "Morrowind").mkdir(parents=True)
    lines = ["data=Morrowind"]
    for name, files in (("Morrowind", 11090), ("Tribunal", 1346), ("Bloodmoon", 1545)):
        meshes = [f"meshes/x/ex_common_{index:07}.nif" for index in range(files)]
        (config / f"Morrowind/{name}.bsa").write_bytes(archive(meshes))
        lines.append(f"fallback-archive={name}.bsa")
    for mod in range(mods):
        for folder in ("Meshes", "Textures", "Icons", "Docs", "Shaders" if mod % 5 == 0 else "Sound"):
            (config / f"mods/{mod}/{folder}").mkdir(parents=True)
        if mod % 5 == 0:
            (config / f"mods/{mod}/Shaders/effect{mod}.omwfx").write_text(technique(mod % 20 == 0))
        lines += [f'data="{config}/mods/{mod}"', f"content=mod{mod}.esp"]
    (config / "openmw.cfg").write_text("\n".join(lines) + "\n")


def time_commands(args: argparse.Namespace, config: Path) -> list[Seconds]:
    install, play, status, materials, uninstall = (
        [args.tool, word, "--config", config, "--resources", args.resources]
        for word in ("install", "play", "status", "materials", "uninstall")
    )
    play += ["--", "true"]
    output_of(play)
    return [
        *measure(args.runs, install, prepare=lambda: output_of(uninstall)),
        *measure(args.runs, play, prepare=lambda: shutil.rmtree(config / "mirrorwind-files/play", True)),
        *measure(args.runs, play, status, materials),
        *measure(args.runs, uninstall, prepare=lambda: list(map(output_of, (install, play)))),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("resources", type=absolute, help="the resources directory of OpenMW 0.49 or later")
    parser.add_argument("--tool", type=absolute, default=SOURCE / "build/bin/mirrorwind")
    parser.add_argument("--mods", type=int, nargs="+", default=[0, 500, 5000])
    parser.add_argument("--textures", type=int, default=5000, help="how many each game has")
    parser.add_argument("--archived", action="store_true", help="the textures are in an archive, not loose")
    parser.add_argument("--runs", type=int, default=9)
    args = parser.parse_args()
    table("Data directories", "`install`", "`play`, refreshing all", "`play`", "`status`", "`materials`", "`uninstall`")
    for mods in args.mods:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ.update(HOME=scratch, XDG_DATA_HOME=scratch, XDG_CONFIG_HOME=scratch)
            config = Path(scratch) / "config"
            write_game(config, mods)
            write_textures(config, args.textures, args.archived)
            row(mods, *time_commands(args, config))


if __name__ == "__main__":
    main()
