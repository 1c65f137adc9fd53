"""The records of a TES3 content file that any game needs."""

import struct
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).parent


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


def global_variables(hour: float) -> Iterator[bytes]:
    values = {"gamehour": hour, "timescale": 0, "day": 1, "month": 1, "year": 1, "dayspassed": 1, "chargenstate": -1}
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


def script(name: str, text: str) -> bytes:
    header = struct.pack("<32s5I", name.encode("ascii"), 0, 0, 0, 0, 0)
    return record("SCPT", ("SCHD", header), ("SCTX", text))
