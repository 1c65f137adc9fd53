import os
from pathlib import Path

import pytest

from programs import Renderer, engine_renderer, harness_renderer
from testbed.files import write_files
from testbed.props import arranged_to_osgt
from testbed.root import engine_is_installed, engine_root, user_cache
from testbed.scenes import SCENES, room_props
from testbed.textures import textures


def pytest_sessionstart() -> None:
    # Tests that move HOME would otherwise compile every shader again.
    os.environ["XDG_CACHE_HOME"] = str(user_cache())
    if not engine_is_installed():
        pytest.exit(f"no engine in {engine_root()}; run tests/engine/setup first", returncode=2)


@pytest.fixture
def home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """Keeps what `mirrorwind` writes out of the real home directory."""
    monkeypatch.setenv("OPENMW_ROOT", str(engine_root()))
    for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def engine(tmp_path: Path) -> Renderer:
    """Takes the options of shot, and returns the real engine's picture."""
    return engine_renderer(tmp_path)


@pytest.fixture
def harness(tmp_path: Path) -> Renderer:
    """Takes the options of `omwfx-harness render`, and returns its picture."""
    return harness_renderer(tmp_path)


@pytest.fixture(scope="session")
def room(tmp_path_factory: pytest.TempPathFactory) -> tuple[object, ...]:
    """Options with which the engine and the harness draw the same thing: the interior, as one model file."""
    files = {f"textures/{name}": textures()[name] for name in ("checker.png", "grate.png")}
    files["room.osgt"] = arranged_to_osgt(room_props()).encode()
    directory = write_files(tmp_path_factory.mktemp("room"), files)
    return "--scene", directory / "room.osgt", "--camera", ",".join(map(str, SCENES["interior"].camera))
