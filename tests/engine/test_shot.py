"""The oracle itself: the other tests mean something only if shot does what it says."""

from pathlib import Path

from programs import Renderer, write_techniques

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


def test_a_technique_that_does_not_compile_gives_no_picture(engine: Renderer, tmp_path: Path) -> None:
    data = write_techniques(tmp_path, broken=RED.replace("vec4", "vector4"))
    result = engine.attempt("--scene", "interior", "--data", data, "--chain", "broken")
    assert result.returncode == 1
    assert "vector4" in result.stdout
    assert not engine.out.exists()
