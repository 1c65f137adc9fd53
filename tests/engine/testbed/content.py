"""The game's content file, in TES3 records."""

import itertools
import math
import struct
from collections.abc import Iterator, Sequence
from pathlib import Path

from .meshes import slope_normal
from .props import Prop
from .scenes import CELL_SIZE, SCENES, ground_height

HERE = Path(__file__).parent
LAND_LAYERS = ("sand", "grass", "rock")


def record(tag: str, *fields: tuple[str, bytes | str]) -> bytes:
    body = b""
    for name, value in fields:
        data = value.encode("ascii") + b"\0" if isinstance(value, str) else value
        body += name.encode("ascii") + struct.pack("<I", len(data)) + data
    return tag.encode("ascii") + struct.pack("<III", len(body), 0, 0) + body


def game_settings() -> Iterator[bytes]:
    for line in (HERE / "game_settings.txt").read_text().splitlines():
        if not line or line.startswith("#"):
            continue
        name, _, value = line.partition(" ")
        if name[0] == "f":
            yield record("GMST", ("NAME", name), ("FLTV", struct.pack("<f", float(value or 1))))
        elif name[0] == "i":
            yield record("GMST", ("NAME", name), ("INTV", struct.pack("<i", int(value or 1))))
        else:
            yield record("GMST", ("NAME", name), ("STRV", value or name))


def global_variables() -> Iterator[bytes]:
    values = {"gamehour": 11, "timescale": 0, "day": 1, "month": 1, "year": 1, "dayspassed": 1, "chargenstate": -1}
    for name, value in values.items():
        kind = b"f" if name in ("gamehour", "timescale", "chargenstate") else b"l"
        yield record("GLOB", ("NAME", name), ("FNAM", kind), ("FLTV", struct.pack("<f", value)))


def player() -> Iterator[bytes]:
    for index in range(27):
        yield record("SKIL", ("INDX", struct.pack("<i", index)), ("SKDT", struct.pack("<2i4f", 0, 0, 1, 1, 1, 1)))
    race = struct.pack("<14i16i4fi", *[-1, 0] * 7, *[50] * 16, 1, 1, 1, 1, 1)
    yield record("RACE", ("NAME", "race"), ("FNAM", "Race"), ("RADT", race))
    yield record("CLAS", ("NAME", "class"), ("FNAM", "Class"), ("CLDT", struct.pack("<15i", 0, 1, 0, *range(10), 1, 0)))
    stats = struct.pack("<h35Bx3H3Bxi", 1, *[50] * 35, 100, 100, 100, 50, 0, 0, 0)
    names = (("NAME", "player"), ("FNAM", "Player"), ("RNAM", "race"), ("CNAM", "class"))
    yield record("NPC_", *names, ("NPDT", stats), ("FLAG", struct.pack("<i", 8)))


def references(props: Sequence[Prop], ids: Iterator[int]) -> Iterator[tuple[str, bytes | str]]:
    for prop in props:
        for x, y, z, heading in prop.places:
            yield "FRMR", struct.pack("<I", next(ids))
            yield "NAME", prop.name
            yield "DATA", struct.pack("<6f", x, y, z, 0, 0, math.radians(heading))


def land(cell_x: int, cell_y: int) -> bytes:
    def point(i: float, j: float) -> tuple[float, float]:
        return cell_x * CELL_SIZE + 128 * i, cell_y * CELL_SIZE + 128 * j

    # Heights are in units of 8, each relative to its left neighbour, or for a row's first to the row before.
    rows = [[round(ground_height(*point(i, j)) / 8) for i in range(65)] for j in range(65)]
    steps = [row[i] - (row[i - 1] if i else rows[max(j - 1, 0)][0]) for j, row in enumerate(rows) for i in range(65)]
    normals = [round(127 * c) for j in range(65) for i in range(65) for c in slope_normal(ground_height, *point(i, j))]
    # The 16x16 texture indices are stored as 4x4 blocks of 4x4, and count from 1.
    layers = []
    for block_y, block_x, y, x in itertools.product(range(4), repeat=4):
        height = ground_height(*point(16 * block_x + 4 * x + 2, 16 * block_y + 4 * y + 2))
        layers.append(1 + (height > 60) + (height > 380))
    return record(
        "LAND",
        ("INTV", struct.pack("<2i", cell_x, cell_y)),
        ("DATA", struct.pack("<I", 5)),
        ("VNML", struct.pack(f"<{len(normals)}b", *normals)),
        ("VHGT", struct.pack(f"<f{len(steps)}b3x", rows[0][0], *steps)),
        ("VTEX", struct.pack("<256H", *layers)),
    )


def content_file(room: Sequence[Prop], lake: Sequence[Prop]) -> bytes:
    ids = itertools.count(1)
    records = [*game_settings(), *global_variables(), *player()]
    records += [record("STAT", ("NAME", p.name), ("MODL", f"{p.name}.osgt")) for p in (*room, *lake)]
    for index, name in enumerate(LAND_LAYERS):
        records.append(record("LTEX", ("NAME", name), ("INTV", struct.pack("<i", index)), ("DATA", f"{name}.png")))
    ambient_sun_fog = struct.pack("<12Bf", 160, 160, 160, 0, 150, 145, 135, 0, 20, 24, 36, 0, 0.1)
    interior = (("NAME", SCENES["interior"].cell), ("DATA", struct.pack("<3i", 1, 0, 0)), ("AMBI", ambient_sun_fog))
    records.append(record("CELL", *interior, *references(room, ids)))
    exterior = (("NAME", SCENES["exterior"].cell), ("DATA", struct.pack("<3i", 2, 0, 0)))
    records += [record("CELL", *exterior, *references(lake, ids)), land(0, 0)]
    header = struct.pack("<fI32s256sI", 1.3, 0, b"", b"Rendering test scenes", len(records))
    return record("TES3", ("HEDR", header)) + b"".join(records)
