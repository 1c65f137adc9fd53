"""What stands in each scene, and where the camera is."""

from dataclasses import dataclass

from .meshes import Mesh, Vec, box, mound, sphere, upright
from .props import Prop

CELL_SIZE = 8192
CENTRE = CELL_SIZE / 2
WHITE = (1, 1, 1, 1)


@dataclass(frozen=True)
class Scene:
    cell: str
    camera: Vec  # x, y, z, then yaw (clockwise from +y) and pitch (downwards) in degrees
    stage: Vec  # the free spot, in view, around which the extras stand


SCENES = {
    "interior": Scene("Room", (0, -520, 170, 0, 12), (0, -60, 0)),
    "exterior": Scene("Lake", (CENTRE, CENTRE - 1500, 260, 0, 8), (CENTRE, CENTRE - 800, 0)),
}
MODEL_SCENE = Scene("Model", SCENES["interior"].camera, SCENES["interior"].stage)


def find_scene(name: str) -> Scene:
    return SCENES.get(name, MODEL_SCENE)


def room_props() -> list[Prop]:
    floor = Mesh().add_quad((-700, -700, 0), (1400, 0, 0), (0, 1200, 0))
    return [
        Prop("floor", floor, (0.45, 0.45, 0.5, 1), [(0, 0, 0, 0)]),
        Prop("wall", upright(1200, 300, (8, 2)), WHITE, [(0, 500, 0, 0)], "checker.png"),
        Prop("sphere", sphere(110), (0.85, 0.85, 0.9, 1), [(-30, 120, 110, 0)]),
        Prop("mound", mound(260, 18), (0.6, 0.5, 0.4, 1), [(20, -140, 1, 0)]),
        Prop("red_box", box(100, 100, 130), (0.9, 0.1, 0.1, 1), [(-290, 160, 0, 30)]),
        Prop("green_box", box(80, 80, 80), (0.1, 0.8, 0.2, 1), [(190, 60, 0, -20)]),
        Prop("blue_box", box(120, 90, 190), (0.15, 0.25, 0.95, 1), [(330, 300, 0, 15)]),
        Prop("pillar", box(8, 8, 260), (0.95, 0.85, 0.2, 1), [(x, 260, 0, 0) for x in (-190, 130, 180)]),
        Prop("glass", upright(110, 130), (0.2, 0.9, 0.9, 0.6), [(-210, -80, 0, -20)]),
        Prop("grate", upright(110, 130), WHITE, [(240, -80, 0, 20)], "grate.png", alpha_test=True),
    ]


def lake_props() -> list[Prop]:
    def places(*offsets: Vec) -> list[Vec]:
        return [(CENTRE + x, CENTRE + y, z, heading) for x, y, z, heading in offsets]

    return [
        Prop("tower", box(180, 180, 800), (0.9, 0.15, 0.1, 1), places((-450, 100, -300, 25))),
        Prop("buoy", sphere(150), (0.9, 0.9, 0.95, 1), places((80, -200, 70, 0))),
        Prop("post", box(20, 20, 620), (0.95, 0.85, 0.2, 1), places(*((400, y, -300, 0) for y in (-600, -300, 0)))),
        Prop("board", upright(400, 600, (2, 3)), WHITE, places((850, 350, -250, 20)), "checker.png"),
    ]


PROPS = {"interior": room_props, "exterior": lake_props}
