"""The exterior's ground."""

import itertools
import math
import struct

from .meshes import slope_normal
from .records import record
from .scenes import CELL_SIZE, CENTRE

LAND_LAYERS = ("sand", "grass", "rock")


def ground_height(x: float, y: float) -> float:
    """A bowl whose bottom lies under the water (z = 0), with rolling hills around it."""
    x, y = x - CENTRE, y - CENTRE
    bowl = min(max((math.hypot(x, y) - 900) / 2600, 0), 1)
    return -240 + bowl * bowl * (3 - 2 * bowl) * (640 + 220 * math.sin(x / 520) * math.cos(y / 700))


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
