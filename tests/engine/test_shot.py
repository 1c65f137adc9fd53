"""The oracle itself: the other tests mean something only if shot does what it says."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from pytest import approx

from pictures import agreement
from programs import Renderer, run, write_techniques
from readout import components, read_values, readout_technique
from testbed.files import write_files
from testbed.sandbox import mount_from_root

RED = """
fragment paint { void main() { omw_FragColor = vec4(1.0, 0.0, 0.0, 1.0); } }
technique { passes = paint; }
"""


def test_a_players_configuration_decides_the_chain(engine: Renderer, tmp_path: Path) -> None:
    data = write_techniques(tmp_path / "mods", red=RED)
    config = tmp_path / 'my "R&D" config'
    config.mkdir()
    (config / "openmw.cfg").write_text(f"data={data}\n")
    (config / "settings.cfg").write_text("[Post Processing]\nenabled = true\nchain = red\n")
    assert (engine("--scene", "interior", "--config", config, "--share", data) == (255, 0, 0)).all()
    assert (config / "openmw.log").exists()


def test_options_win_over_a_players_configuration_and_leave_it_as_it_was(engine: Renderer, tmp_path: Path) -> None:
    settings = "uniform_float uRed { default = 0.0; } uniform_vec2 uRest { default = vec2(0.0, 0.0); }"
    data = write_techniques(tmp_path, red=RED, paint=settings + RED.replace("1.0, 0.0, 0.0,", "uRed, uRest,"))
    files = {
        "openmw.cfg": "",
        "settings.cfg": "[Post Processing]\nenabled = true\nchain = red\n",
        "shaders.yaml": "config:\n  paint:\n    uRed: 0.2\n    uRest: [1, 1]\n",
    }
    with TemporaryDirectory(dir="/var/tmp") as directory:
        config = write_files(Path(directory), files)
        options = ("--config", config, "--data", data, "--chain", "paint", "--uniform", "paint:uRest=[0.4, 0.6]")
        assert (engine("--scene", "interior", *options) == (51, 102, 153)).all()
        assert {name: (config / name).read_text() for name in files} == files
        assert (config / "openmw.log").exists()


def test_a_directory_can_be_shared_among_the_engines_own(tmp_path: Path) -> None:
    place = Path("/usr/local/share/my mods")
    mounts = [word for name in ("/usr", "/lib", "/lib64") for word in mount_from_root(Path(name), [place])]
    write_files(tmp_path, {"note": ""})
    result = run("bwrap", *mounts, "--bind", tmp_path, place, "/usr/bin/ls", place / "note", "/usr/games/openmw")
    assert result.returncode == 0, result.stdout


def test_a_technique_that_does_not_compile_gives_no_picture(engine: Renderer, tmp_path: Path) -> None:
    data = write_techniques(tmp_path, broken=RED.replace("vec4", "vector4"))
    result = engine.attempt("--scene", "interior", "--data", data, "--chain", "broken")
    assert result.returncode == 1
    assert "vector4" in result.stdout
    assert not engine.out.exists()


def test_every_event_falls_on_the_frame_that_names_it(engine: Renderer, tmp_path: Path) -> None:
    watched = [*components("omw.eyePos"), "omw.frameNumber", "omw.simulationTime", "omw.resolution.x"]
    data = write_techniques(tmp_path, readout=readout_technique(watched), red=RED)
    engine(
        *("--scene", "interior", "--data", data, "--chain", "readout", "--frames", 10, "--save-from", 4),
        *("--camera", "0,-500,170,0,12", "--move", "3,0,0", "--teleport", "6:0,-300,90,0,12", "--with", "hands"),
        *("--time-step", 0.025, "--resize", "7:400x300", "--toggle", "9:red", "--toggle", "10:red"),
    )
    assert (engine.frame(9) == (255, 0, 0)).all()
    assert (engine.frame(6).shape, engine.frame(7).shape) == ((360, 640, 3), (300, 400, 3))
    for frame in (4, 5, 6, 7, 8, 10):
        eye = (3 * (frame - 10), *((-300, 90) if frame < 6 else (-500, 170)))
        # The engine fills in the frame number, the time and the resolution one frame late.
        expected = (*eye, frame - 1, 0.025 * (frame - 3), 640 if frame < 8 else 400)
        assert tuple(read_values(engine.frame(frame), watched).values()) == approx(expected, abs=1e-3), frame


def test_a_path_gives_each_frame_the_camera_that_it_has_in_the_harness(
    engine: Renderer, harness: Renderer, room: tuple[object, ...], tmp_path: Path
) -> None:
    watched = [*components("omw.eyePos", "omw.eyeVec"), *components("omw.prevViewMatrix[3]")]
    data = write_techniques(tmp_path, readout=readout_technique(watched))
    options = (*room, "--data", data, "--chain", "readout", "--size", "320x180", "--frames", 8, "--turn", 2)
    options += ("--path", "[[0, -520, 170, 350, 0], [30, -400, 150, 370, 0], [90, -380, 150, 400, 35]]")
    engine(*options, "--save-from", 4)
    for frame, picture in enumerate(np.split(harness(*options, "--film", 5), 5), 4):
        assert read_values(engine.frame(frame), watched) == approx(read_values(picture, watched), abs=1e-3), frame


def test_a_path_with_a_pose_for_each_frame_jumps(engine: Renderer) -> None:
    here, there = "0,-520,170,0,12", "400,300,60,250,-10"
    engine("--scene", "interior", "--path", ";".join([here] * 5 + [there] * 2), "--frames", 7, "--save-from", 4)
    first, before, after, last = map(engine.frame, range(4, 8))
    assert (first == before).all() and (after == last).all()
    assert agreement(before, after) < 0.5


def test_a_path_cannot_have_more_poses_than_frames(engine: Renderer) -> None:
    result = engine.attempt("--scene", "interior", "--frames", 4, "--path", "0,0,0,0,0;" * 5)
    assert result.returncode == 2
    assert "5 poses need as many frames" in result.stdout


def test_in_third_person_the_figure_keeps_its_place_on_the_screen(engine: Renderer) -> None:
    walk = "0,-450,120,0,15;150,-350,120,40,15"
    engine("--scene", "interior", "--path", walk, "--third-person", 200, "--save-from", 4)
    for frame in range(4, 9):
        red, green, blue = engine.frame(frame).transpose(2, 0, 1)
        rows, columns = ((red > 60) & (abs(red - 2 * green) < 12) & (blue < 5)).nonzero()
        assert (columns.min() + columns.max() + 1) / 2 == approx(320, abs=1), frame
        assert 150 < rows.min() < 180 and rows.max() > 340, frame
    assert agreement(engine.frame(4), engine.frame(8)) < 0.9


def test_the_mover_moves_in_a_world_that_is_otherwise_still(engine: Renderer) -> None:
    def centre_of_magenta(frame: int) -> float:
        red, green, blue = engine.frame(frame).transpose(2, 0, 1)
        return float(((red > 100) & (blue > 100) & (green < 50)).nonzero()[1].mean())

    engine("--scene", "interior", "--with", "mover", "--save-from", 6)
    assert centre_of_magenta(6) + 5 < centre_of_magenta(7) < centre_of_magenta(8) - 5
    assert (engine.frame(6)[:, :300] == engine.frame(8)[:, :300]).all()
