"""The harness draws what the engine draws, within two levels on 99.9% of each probe's pixels."""

from collections.abc import Sequence
from dataclasses import dataclass

import pytest

from pictures import Picture, agreement
from probes import blending, passes, scene, settings, targets, textures
from probes.probe import BLANK_TILE, Probe, tile_of, write_chain
from programs import engine_renderer, harness_renderer


@dataclass(frozen=True)
class Run:
    """One chain of probes. The options follow those that draw the room, and say the same thing in two dialects."""

    probes: Sequence[Probe]
    engine: str = ""
    harness: str = ""


def both(probes: Sequence[Probe], options: str) -> Run:
    return Run(probes, options, options)


OUTDOORS = "--interior false --water true --water-height -1"
BELOW = "--camera 4096,3500,-100,0,-25"
# The room's fog starts at 90% of the viewing distance.
NEAR_FOG = "--set=Camera:viewing_distance=1000", "--far 1000 --fog 900,1000"
EYE_ADAPTATION = Probe("eye_adaptation", "omw_GetEyeAdaptation() * vec3(1.0, 2.0, 4.0)", keys="hdr = true;")
RUNS = {
    "settings": Run(settings.PROBES),
    "target_formats": Run(targets.FORMATS),
    "targets": Run(targets.PROBES),
    "blending": Run(blending.PROBES),
    "texture_formats": Run(textures.FORMATS),
    "texture_sampling": Run(textures.SAMPLING),
    "passes": Run(passes.PROBES + passes.flags("interiors", "abovewater")),
    "outdoors": Run(passes.flags("exteriors", "abovewater"), "--scene exterior", OUTDOORS),
    "under_water": Run(passes.flags("exteriors", "underwater"), f"--scene exterior {BELOW}", f"{OUTDOORS} {BELOW}"),
    "scene": Run(scene.PROBES, *NEAR_FOG),
    "ordinary_depth": Run(scene.PROBES, "--set=Camera:reverse_z=false", "--reverse-z false"),
    "radial_exponential_fog": Run(
        [probe for probe in scene.PROBES + passes.PROBES if "fog" in probe.name or "players" in probe.name],
        f"{NEAR_FOG[0]} --set=Fog:radial_fog=true --set=Fog:exponential_fog=true",
        f"{NEAR_FOG[1]} --radial-fog true --exponential-fog true",
    ),
    # The engine's eye adapts by the clock, which shot puts forward a second for each frame of running time.
    "hdr": both([EYE_ADAPTATION], "--time-step 1 --frames 12"),
}


def engine_words(options: str) -> list[str]:
    """The keys of settings.cfg have spaces, which are written above as underscores."""
    return [word.replace("_", " ") for word in options.split()]


@pytest.fixture(scope="module")
def pictures(
    request: pytest.FixtureRequest, room: tuple[object, ...], tmp_path_factory: pytest.TempPathFactory
) -> tuple[Picture, Picture]:
    """The engine's and the harness's picture of a run."""
    run, directory = RUNS[request.param], tmp_path_factory.mktemp(request.param)
    options = [*room, *write_chain(directory / "data", run.probes)]
    in_engine = engine_renderer(directory)(*options, *engine_words(run.engine))
    return in_engine, harness_renderer(directory)(*options, *run.harness.split())


CASES = {
    f"{name}/{probe.name}": (name, tile, probe) for name, run in RUNS.items() for tile, probe in enumerate(run.probes)
}


@pytest.mark.parametrize("pictures, tile, probe", CASES.values(), ids=CASES, indirect=["pictures"], scope="module")
def test_probe_draws_the_same(pictures: tuple[Picture, Picture], tile: int, probe: Probe) -> None:
    in_engine, in_harness = pictures
    drew = agreement(tile_of(in_engine, tile), tile_of(in_engine, BLANK_TILE)) < 0.5
    assert drew == probe.draws, "the probe does not show what it was written to show"
    share = agreement(tile_of(in_engine, tile), tile_of(in_harness, tile))
    assert share >= 0.999, f"tile {tile} differs"
