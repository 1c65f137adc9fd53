"""Reflections of what has left the screen, in the real engine. The room's red box is the thing to remember."""

import pytest

from pictures import Picture, difference
from programs import PACK, Renderer

AHEAD = "-290,-100,120,0,0"
DOWN = "-290,-10,120,0,68"  # only the box's foot is on the screen
REFLECTION_ALONE = ("--scene", "interior", "--data", PACK, "--chain", "mirrorwind", "--uniform", "mirrorwind:uView=4")
FORGETFUL = ("--uniform", "mirrorwind:uMemory=0")


def walk(*poses: str) -> tuple[object, ...]:
    return *REFLECTION_ALONE, "--frames", 20, "--path=" + ";".join(poses)


LOOKING_DOWN = walk(AHEAD, AHEAD, DOWN, DOWN, DOWN)


def share_of_red(picture: Picture) -> float:
    """Below the rows in which the box's foot reflects."""
    lower = picture[len(picture) * 3 // 8 :]
    return float((lower[..., 0] > 3 * lower[..., 1:].max(axis=-1) + 20).mean())


@pytest.mark.parametrize("clock", [(), ("--time-step", "0.03")], ids=["paused", "running"])
def test_a_box_goes_on_reflecting_after_a_walk_with_lowered_eyes(engine: Renderer, clock: tuple[str, ...]) -> None:
    assert share_of_red(engine(*LOOKING_DOWN, *clock)) > 0.005


def test_the_setting_turns_it_off(engine: Renderer) -> None:
    assert share_of_red(engine(*LOOKING_DOWN, *FORGETFUL)) == 0


def test_a_step_keeps_it_and_a_teleport_does_not(engine: Renderer) -> None:
    assert share_of_red(engine(*walk(DOWN), "--teleport", f"18:{AHEAD}")) > 0.005
    assert share_of_red(engine(*walk(DOWN), "--teleport", "18:-290,-300,120,0,0")) == 0


@pytest.mark.parametrize(
    "upheaval, size",
    [
        (("--resize", "15:400x300"), "400x300"),
        (("--toggle", "14:debug", "--toggle", "15:debug"), "640x360"),
        (("--toggle", "13:mirrorwind", "--toggle", "15:mirrorwind"), "640x360"),
    ],
    ids=["resize", "another_toggled", "itself_toggled"],
)
def test_it_is_kept_whole_or_lost_whole(engine: Renderer, upheaval: tuple[str, ...], size: str) -> None:
    after = engine(*LOOKING_DOWN, *upheaval)
    kept, lost = (engine(*way, "--size", size) for way in (LOOKING_DOWN, walk(DOWN)))
    assert min((difference(after, other) > 12).mean() for other in (kept, lost)) < 0.002


def test_a_figure_that_the_camera_follows_leaves_no_ghost(engine: Renderer) -> None:
    def share_of_orange(picture: Picture) -> float:
        red, green, blue = picture[:, :500].transpose(2, 0, 1)  # an orange grate stands to the right
        return float(((abs(red - 2 * green) < 0.3 * red) & (4 * blue + 30 < red)).mean())

    stroll = (*walk("0,-480,120,0,5", "0,-440,120,0,5", "-120,-380,120,-20,45"), "--time-step", "0.05")
    stroll += ("--third-person", 150)
    assert 0 < share_of_orange(engine(*stroll)) < 1.1 * share_of_orange(engine(*stroll, *FORGETFUL))
