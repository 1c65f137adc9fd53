"""Each field of the omw block has the engine's value in the harness."""

import pytest

from programs import engine_renderer, harness_renderer
from readout import components, measure
from testbed.root import engine_version

MATRICES = "projectionMatrix invProjectionMatrix viewMatrix prevViewMatrix invViewMatrix".split()
VECTORS = "eyePos eyeVec fogColor ambientColor skyColor sunColor sunPos".split()
if engine_version() >= "0.51":
    VECTORS.append("sunVec")
SCALARS = (
    "fogNear fogFar near far fov gameHour sunVis waterHeight isWaterEnabled simulationTime deltaSimulationTime "
    "frameNumber weatherTransition weatherID nextWeatherID isUnderwater isInterior"
).split()  # windSpeed is missing because the engine rolls dice for it
FIELDS = {
    **{name: components(*(f"omw.{name}[{column}]" for column in range(4)), axes="xyzw") for name in MATRICES},
    **{name: components(f"omw.{name}", axes="xyzw") for name in VECTORS},
    **{name: components(f"omw.{name}", axes="xy") for name in ("resolution", "rcpResolution")},
    **{name: [f"omw.{name}"] for name in SCALARS},
}
# Outdoors these come from the game's data, and the harness's weathers have colours of their own.
PALETTE = {"fogColor", "ambientColor", "skyColor", "sunColor"}
EXPRESSIONS = [expression for expressions in FIELDS.values() for expression in expressions]

MOTION = "--camera 300,-400,120,-35,20 --turn 2 --move 3,4,5 --frames 9 --size 500x300 --time-step 0.05".split()
RAIN = "--weather cloudy --next-weather rain --weather-transition 0.3 --hour 15".split()
OUTDOORS = "--time 0.3 --interior false --water true --water-height -1".split()
# Options for both, then for the engine alone, then for the harness alone.
SITUATIONS = {
    "indoors": (MOTION, [], ["--time", "0.3"]),
    "player_settings": (
        MOTION,
        ["--set=Camera:reverse z=false", "--set=Camera:field of view=75", "--set=Camera:viewing distance=20000"],
        "--time 0.3 --reverse-z false --fov 75 --far 20000".split(),
    ),
    "rain_at_night": (
        [*MOTION, *"--weather rain --hour 23".split()],
        ["--scene", "exterior"],
        OUTDOORS,
    ),
    "rain_setting_in": (
        MOTION + RAIN,
        ["--scene", "exterior"],
        OUTDOORS,
    ),
}


@pytest.fixture(scope="module")
def values(
    request: pytest.FixtureRequest, room: tuple[object, ...], tmp_path_factory: pytest.TempPathFactory
) -> list[dict[str, float]]:
    shared, for_engine, for_harness = SITUATIONS[request.param]
    directory = tmp_path_factory.mktemp(request.param)
    return [
        measure(engine_renderer(directory), EXPRESSIONS, *room, *shared, *for_engine),
        measure(harness_renderer(directory), EXPRESSIONS, *room, *shared, *for_harness),
    ]


CASES = [(name, field) for name in SITUATIONS for field in FIELDS if "rain" not in name or field not in PALETTE]


@pytest.mark.parametrize("values, field", CASES, indirect=["values"], scope="module")
def test_field_is_the_same(values: list[dict[str, float]], field: str) -> None:
    in_engine, in_harness = ([found[expression] for expression in FIELDS[field]] for found in values)
    assert in_harness == pytest.approx(in_engine, rel=1e-4, abs=1e-4)
