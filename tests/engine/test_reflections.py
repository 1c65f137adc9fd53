"""The pack in the real engine."""

from pathlib import Path

import numpy as np
import pytest

from pictures import agreement, difference
from probes.probe import fragment
from programs import PACK, Renderer, write_techniques

MIRROR = ("--data", PACK, "--uniform", "mirrorwind:uView=1")
# Colours that depend on the position alone, so that the two renderers' lighting has no part in the comparison.
PAINT = fragment("paint", "0.5 + 0.4 * sin(uv * vec2(9.0, 7.0)), 0.9, 1.0") + "technique { passes = paint; }"


@pytest.mark.parametrize(
    "scene, below, channel",
    [("interior", np.s_[214:230, 400:425], 1), ("exterior", np.s_[242:270, 215:250], 0)],
    ids=["green_box_in_the_floor", "red_tower_in_the_lake"],
)
def test_things_are_reflected_by_default(engine: Renderer, scene: str, below: tuple[slice, ...], channel: int) -> None:
    options = ("--scene", scene, "--data", PACK)
    off, on = engine(*options), engine(*options, "--chain", "mirrorwind")
    gain = (on - off)[below].mean(axis=(0, 1))
    assert gain[channel] > np.delete(gain, channel).max() + 5
    assert difference(on, off)[:60].max() <= 1, "the sky has changed"


@pytest.mark.parametrize("motion", [(), ("--turn", 1, "--move", "2,3,0")], ids=["still", "moving"])
def test_the_harness_draws_the_same_mirror_view(
    engine: Renderer, harness: Renderer, room: tuple[object, ...], tmp_path: Path, motion: tuple[object, ...]
) -> None:
    options = (*room, *MIRROR, *motion, "--data", write_techniques(tmp_path, paint=PAINT), "--chain=paint,mirrorwind")
    in_engine = engine(*options)
    assert 0.1 < in_engine.any(axis=-1).mean() < 0.7, "some rays should hit, and others miss"
    assert agreement(in_engine, harness(*options)) >= 0.99


def test_an_obj_file_stands_the_same_way_up(engine: Renderer, harness: Renderer, tmp_path: Path) -> None:
    model = tmp_path / "corner.obj"
    model.write_text("v 0 0 -200\nv 90 0 -200\nv 0 60 -200\nvn 0 0 1\nf 1//1 2//1 3//1\n")
    options = ("--scene", model, "--camera", "0,0,0,0,0")
    in_engine = engine(*options)
    assert in_engine[170, 330].min() > 100, "the triangle should lie above and to the right of the centre"
    assert agreement(in_engine, harness(*options)) >= 0.999
