"""How the reflections behave in the real engine's weather, water and motion."""

import numpy as np
import pytest

from pictures import difference
from programs import PACK, Renderer

EFFECT = ("--data", PACK, "--chain", "mirrorwind")
HILLSIDE = ("--scene", "exterior", "--camera", "4096,300,560,0,12")


def test_ground_darkens_in_rain_and_dry_ground_is_left_alone(engine: Renderer) -> None:
    underfoot = np.s_[300:, 200:440]
    assert difference(engine(*HILLSIDE, *EFFECT), engine(*HILLSIDE))[underfoot].max() == 0
    rain = (*HILLSIDE, "--weather", "rain")
    assert (engine(*rain, *EFFECT) - engine(*rain))[underfoot].mean() < -8


@pytest.mark.parametrize("refraction", ["false", "true"])
def test_the_water_shaders_reflection_is_not_doubled(engine: Renderer, refraction: str) -> None:
    lake = ("--scene", "exterior", "--set", "Water:shader=true", "--set", f"Water:refraction={refraction}")
    assert difference(engine(*lake, *EFFECT), engine(*lake))[180:].mean() < 0.5


def test_nothing_changes_under_water(engine: Renderer) -> None:
    diving = ("--scene", "exterior", "--camera", "4096,3500,-100,0,-25", "--weather", "rain")
    assert difference(engine(*diving, *EFFECT), engine(*diving)).max() == 0


def test_hands_glass_and_flames_are_left_alone(engine: Renderer) -> None:
    room = ("--scene", "interior", "--camera", "0,-420,120,0,12", "--with", "hands,smoke")
    room += ("--time-step", "0.1", "--frames", "14")
    change = difference(engine(*room, *EFFECT), engine(*room))
    assert change[235:260, 70:140].mean() > 3, "the floor should reflect the glass"
    for name, area in {
        "hand": np.s_[275:350, 150:205],
        "glass": np.s_[170:205, 85:120],
        "flame": np.s_[200:225, 165:182],
    }.items():
        assert change[area].max() <= 2, name


@pytest.mark.parametrize(
    "upheaval",
    [("--teleport", "11:200,-100,90,-60,20"), ("--toggle", "9:debug", "--toggle", "10:debug")],
    ids=["teleport", "lua_toggle"],
)
def test_nothing_is_left_of_earlier_frames(engine: Renderer, upheaval: tuple[str, ...]) -> None:
    room = ("--scene", "interior", "--frames", "13", *EFFECT)
    change = difference(engine(*room, *upheaval), engine(*room))
    assert (change > 12).mean() < 0.002


def test_nothing_is_left_of_frames_before_a_resize(engine: Renderer) -> None:
    room = ("--scene", "interior", "--frames", "13", *EFFECT)
    change = difference(engine(*room, "--resize", "9:400x300"), engine(*room, "--size", "400x300"))
    assert (change > 12).mean() < 0.002
