"""What --with adds to a scene."""

import math
import struct
from collections.abc import Iterator

from .meshes import Vec, box, sphere, upright
from .props import OSGT_HEADER, Prop
from .records import record
from .scenes import WHITE

EXTRAS = ("hands", "mover", "smoke", "lamps", "haze")
MOVER_SPEED = 12  # units a frame, along +x
FIGURE_EYE_HEIGHT = 120  # units above its feet
LAMP_RADIUS = 300
LAMP_COLOURS = {"warm_lamp": (255, 140, 40), "cold_lamp": (40, 120, 255)}
# Each extra's objects, and where they stand relative to the scene's stage. The mover is there at the last frame.
OFFSETS = {
    "mover": {"mover": (120, -90, 50)},
    "smoke": {"smoke": (-120, -120, 20)},
    "lamps": {"warm_lamp": (-150, -60, 70), "cold_lamp": (170, 0, 90)},
    "haze": {"haze": (0, -150, 60)},
}


def extra_props() -> list[Prop]:
    return [
        Prop("mover", box(50, 50, 50), (1, 0.1, 0.9, 1), []),
        Prop("figure", box(36, 24, FIGURE_EYE_HEIGHT + 8), (1, 0.5, 0, 1), []),
        Prop("haze", upright(160, 120, (2, 2)), WHITE, [], "haze.png", distortion=0.3),
        Prop("bulb", box(8, 8, 8), WHITE, []),  # techniques are not told of a light that has no mesh
        Prop("hand", sphere(7), (0.9, 0.6, 0.45, 1), []),
    ]


def extra_places(extras: list[str], stage: Vec) -> dict[str, Vec]:
    offsets = {name: offset for extra in extras for name, offset in OFFSETS.get(extra, {}).items()}
    return {name: (*(s + o for s, o in zip(stage, offset)), 0) for name, offset in offsets.items()}


def extra_records(extras: list[str]) -> Iterator[bytes]:
    for name in ("mover", "figure", "smoke", "haze"):
        yield record("STAT", ("NAME", name), ("MODL", f"{name}.osgt"))
    for name, colour in LAMP_COLOURS.items():
        light = struct.pack("<f3i3Bxi", 0, 0, 0, LAMP_RADIUS, *colour, 0)
        yield record("LIGH", ("NAME", name), ("MODL", "bulb.osgt"), ("LHDT", light))
    if "hands" in extras:
        hand_of_skin = bytes((5, 0, 0, 0))
        yield record("BODY", ("NAME", "hand.1st"), ("MODL", "hand.osgt"), ("FNAM", "race"), ("BYDT", hand_of_skin))


def first_person_skeleton(pitch: float) -> str:
    """The eye is at the player's feet. With no animation to bend the neck, the bones are built for one pitch."""
    cos, sin = math.cos(math.radians(pitch)), math.sin(math.radians(pitch))
    ahead, below = 40, 17
    y, z = ahead * cos - below * sin, -ahead * sin - below * cos
    bones = {"Camera": (0, 0, 0), "Left Hand": (-18, y, z), "Right Hand": (18, y, z)}
    children = [
        f'osgAnimation::Bone {{ UniqueID {number} Name "{name}"\n'
        f"Matrix {{ 1 0 0 0 0 1 0 0 0 0 1 0 {' '.join(map(str, position))} 1 }} }}\n"
        for number, (name, position) in enumerate(bones.items(), 2)
    ]
    return OSGT_HEADER + f"osg::Group {{ UniqueID 1 Children {len(children)} {{\n{''.join(children)}}} }}\n"
