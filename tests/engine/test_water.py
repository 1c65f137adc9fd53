"""The pack beside the engine's own water shader, whose most detailed reflection is the truth."""

from pathlib import Path

import numpy as np
import pytest

from pictures import Picture, difference
from programs import MIRRORWIND, PACK, Renderer, run
from testbed.files import write_files
from testbed.root import engine_resources, engine_version

EFFECT = ("--data", PACK, "--chain", "mirrorwind")
SHADER_WATER = ("--scene", "exterior", "--set", "Water:shader=true")


@pytest.mark.parametrize("refraction", ["false", "true"])
def test_play_puts_in_what_the_water_shader_leaves_out_and_doubles_nothing(
    engine: Renderer, tmp_path: Path, home: Path, refraction: str
) -> None:
    config = write_files(tmp_path / "config", {"openmw.cfg": "encoding=win1252\n"})
    where = ("--config", config, "--resources", engine_resources())
    assert run(MIRRORWIND, "install", *where).returncode == 0

    def lake(detail: int, with_pack: bool) -> Picture:
        options: tuple[str, ...] = (*SHADER_WATER, "--set", f"Water:refraction={refraction}")
        options += ("--set", f"Water:reflection detail={detail}")
        if with_pack:
            return engine(*options, "--config", config, through=[MIRRORWIND, "play", *where, "--"])
        return engine(*options)

    truth = lake(4, with_pack=False)
    lacking = difference(lake(0, with_pack=False), truth).mean()
    assert lacking > 2
    assert difference(lake(0, with_pack=True), truth).mean() < 0.4 * lacking
    assert difference(lake(4, with_pack=True), truth).mean() < 0.05 * lacking


def test_distant_shader_water_does_not_strobe(engine: Renderer) -> None:
    far = (*SHADER_WATER, "--camera", "4096,600,3000,180,-10", "--set", "Camera:viewing distance=80000")
    plain = engine(*far)
    engine(*far, *EFFECT, "--frames", "16", "--save-from", "4")
    assert max(difference(engine.frame(number), plain).mean() for number in range(4, 17)) < 0.1


@pytest.mark.skipif(engine_version() < "0.51", reason="Lua cannot move the projection off centre")
def test_reflections_follow_a_projection_that_is_off_centre(engine: Renderer, tmp_path: Path) -> None:
    script = "require('openmw.camera').setProjectionOffset(require('openmw.util').vector2(60, 30))"
    files = {"aside.omwscripts": "PLAYER: aside.lua\n", "aside.lua": script}
    data = write_files(tmp_path / "aside", files)
    config = write_files(tmp_path / "config", {"openmw.cfg": "content=aside.omwscripts\n"})
    mirror = ("--scene", "exterior", *EFFECT, "--uniform", "mirrorwind:uView=1")
    centred = engine(*mirror)
    aside = engine(*mirror, "--data", data, "--config", config, "--set", "Post Processing:enabled=true")
    water = np.s_[200:300, 100:500]
    assert centred[water].any(axis=-1).mean() > 0.2, "the water should reflect something"
    assert (difference(np.roll(aside, (30, -60), axis=(0, 1)), centred)[water] > 8).mean() < 0.03
