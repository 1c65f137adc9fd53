"""The game's content file."""

import argparse
import itertools
import math
import struct
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from .extras import extra_places, extra_records
from .meshes import Vec
from .props import Prop
from .records import game_settings, global_variables, player, record, script
from .scenes import MODEL_SCENE, SCENES, find_scene
from .terrain import LAND_LAYERS, land

WEATHERS = "clear cloudy foggy overcast rain thunderstorm ashstorm blight snow blizzard".split()
REGION = "shore"
AMBIENT_SUN_FOG = struct.pack("<12Bf", 160, 160, 160, 0, 150, 145, 135, 0, 20, 24, 36, 0, 0.1)


def references(places: Iterable[tuple[str, Vec]], ids: Iterator[int]) -> Iterator[tuple[str, bytes | str]]:
    for name, (x, y, z, heading) in places:
        yield "FRMR", struct.pack("<I", next(ids))
        yield "NAME", name
        yield "DATA", struct.pack("<6f", x, y, z, 0, 0, math.radians(heading))


def cell(args: argparse.Namespace, props: Sequence[Prop]) -> Iterator[bytes]:
    scene = find_scene(args.scene)
    places = [(prop.name, place) for prop in props for place in prop.places]
    places += extra_places(args.extras, scene.stage).items()
    if args.third_person:
        places.append(("figure", (*scene.stage, 0)))
    if scene is MODEL_SCENE:
        yield record("STAT", ("NAME", "model"), ("MODL", f"model{Path(args.scene).suffix}"))
        places.append(("model", (0, 0, 0, 0)))
    fields: list[tuple[str, bytes | str]] = [("DATA", struct.pack("<3i", 1, 0, 0)), ("AMBI", AMBIENT_SUN_FOG)]
    if scene is SCENES["exterior"]:
        chances = bytes(100 * (name == (args.weather or "clear")) for name in WEATHERS)
        yield record("REGN", ("NAME", REGION), ("FNAM", REGION), ("WEAT", chances), ("CNAM", bytes(4)))
        for index, name in enumerate(LAND_LAYERS):
            yield record("LTEX", ("NAME", name), ("INTV", struct.pack("<i", index)), ("DATA", f"{name}.png"))
        yield land(0, 0)
        fields = [("DATA", struct.pack("<3i", 2, 0, 0)), ("RGNN", REGION)]
    yield record("CELL", ("NAME", scene.cell), *fields, *references(places, itertools.count(1)))


def content_file(args: argparse.Namespace, props: Sequence[Prop], main_script: str) -> bytes:
    records = [*game_settings(), *global_variables(args.hour), *player(), script("main", main_script)]
    records += [record("STAT", ("NAME", prop.name), ("MODL", f"{prop.name}.osgt")) for prop in props]
    records += [*extra_records(args.extras), *cell(args, props)]
    header = struct.pack("<fI32s256sI", 1.3, 0, b"", b"Rendering test scenes", len(records))
    return record("TES3", ("HEDR", header)) + b"".join(records)
