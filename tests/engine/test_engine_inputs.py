"""What the engine hands to a technique where depth and normals disagree. The pack and the harness rely on each."""

from pathlib import Path

import pytest
from pytest import approx

from pictures import difference
from programs import Renderer, write_techniques
from readout import components, measure

# Over the lake, whose surface is at z = -1 and whose bed is at -240; with hands, on the left one.
SPOT = "vec2(0.3, 0.1)"
NORMAL_UP, HEIGHT = f"omw_GetNormalsWorldSpace({SPOT}).z", f"omw_GetWorldPosFromUV({SPOT}).z"
SHADER = ("--set", "Water:shader=true")
DEPTH_AND_NORMALS = """
fragment show {
    omw_In vec2 omw_TexCoord;
    void main() {
        float depth = log(omw_GetLinearDepth(omw_TexCoord)) / 9.0;
        omw_FragColor = vec4(omw_GetNormals(omw_TexCoord).xy * 0.5 + 0.5, depth, 1.0);
    }
}
technique { passes = show; pass_normals = true; }
"""


@pytest.mark.parametrize(
    "style, height",
    [((), -240), (SHADER, -240), ((*SHADER, "--set", "Water:refraction=true"), -1)],
    ids=["plain", "shader", "refraction"],
)
def test_water_always_writes_normals_but_depth_only_with_refraction(
    engine: Renderer, style: tuple[str, ...], height: float
) -> None:
    # Here the tower's wall is seen through the water, so an upright normal can only be the water's.
    sunken_wall = "omw_GetNormalsWorldSpace(vec2(0.37, 0.42)).z"
    values = measure(engine, [sunken_wall, HEIGHT, "omw.waterHeight"], "--scene", "exterior", *style)
    assert values[sunken_wall] > 0.99
    assert values[HEIGHT] == approx(height, abs=0.1)
    assert values["omw.waterHeight"] == -1


def test_hands_write_depth_and_normals(engine: Renderer) -> None:
    distance = f"omw_GetLinearDepth({SPOT})"
    values = measure(engine, [NORMAL_UP, distance], "--scene", "interior", "--with", "hands")
    assert 33 < values[distance] < 40  # a ball of radius 7, 40 units ahead
    assert values[NORMAL_UP] < 0.5


def test_rain_and_smoke_write_colour_alone(engine: Renderer, tmp_path: Path) -> None:
    data = write_techniques(tmp_path, inputs=DEPTH_AND_NORMALS)
    rain = ("--scene", "exterior", "--weather", "rain", "--data", data, "--chain", "inputs", "--frames", 10)
    engine(*rain, "--toggle", "10:inputs", "--save-from", 9)
    still_inputs, still_colour = engine.frame(9), engine.frame(10)
    engine(*rain, "--toggle", "10:inputs", "--save-from", 9, "--time-step", 0.1, "--with", "smoke")
    assert (engine.frame(9) == still_inputs).all()
    assert (difference(engine.frame(10), still_colour) > 10).mean() > 0.005
    red, _, blue = (engine.frame(10) - still_colour).transpose(2, 0, 1)
    assert (red - blue > 80).sum() > 100, "the flame is missing"


def test_weather_sets_in_from_zero_to_one(engine: Renderer) -> None:
    fields = ["omw.weatherID", "omw.nextWeatherID", "omw.weatherTransition"]
    change = ("--weather", "cloudy", "--next-weather", "rain", "--weather-transition", 0.3, "--time-step", 0.1)
    assert list(measure(engine, fields, "--scene", "exterior", *change).values()) == approx([1, 4, 0.3], abs=1e-4)


def test_lights_come_in_world_space_nearest_first(engine: Renderer) -> None:
    fields = ["omw_GetPointLightCount()", *components("omw_GetPointLightWorldPos(0)"), "omw_GetPointLightRadius(0)"]
    values = measure(engine, fields, "--scene", "interior", "--with", "lamps")
    assert list(values.values()) == approx([2, -150, -120, 70, 300], abs=1e-3)
