"""Reflections of what has left the screen, in the real engine. The room's red box is the thing to remember."""

import pytest

from pictures import Picture
from programs import PACK, Renderer

AHEAD = "-290,-200,120,0,0"
DOWN = "-290,-60,120,0,68"  # the box is above the top of the screen
REFLECTION_ALONE = ("--scene", "interior", "--data", PACK, "--chain", "mirrorwind", "--uniform", "mirrorwind:uView=4")
LOOKING_DOWN = (*REFLECTION_ALONE, "--frames", "20", "--path", ";".join([AHEAD, AHEAD, DOWN, DOWN, DOWN]))


def share_of_red(picture: Picture) -> float:
    return float((picture[..., 0] > 2 * picture[..., 1:].max(axis=-1) + 20).mean())


@pytest.mark.parametrize("clock", [(), ("--time-step", "0.03")], ids=["paused", "running"])
def test_a_box_goes_on_reflecting_after_a_walk_with_lowered_eyes(engine: Renderer, clock: tuple[str, ...]) -> None:
    assert share_of_red(engine(*LOOKING_DOWN, *clock)) > 0.03


def test_the_setting_turns_it_off(engine: Renderer) -> None:
    assert share_of_red(engine(*LOOKING_DOWN, "--uniform", "mirrorwind:uMemory=0")) == 0
