from pathlib import Path

import pytest

from programs import Renderer, engine_renderer, harness_renderer
from testbed.root import engine_is_installed, engine_root


def pytest_sessionstart() -> None:
    if not engine_is_installed():
        pytest.exit(f"no engine in {engine_root()}; run tests/engine/setup first", returncode=2)


@pytest.fixture
def engine(tmp_path: Path) -> Renderer:
    """Takes the options of shot, and returns the real engine's picture."""
    return engine_renderer(tmp_path)


@pytest.fixture
def harness(tmp_path: Path) -> Renderer:
    """Takes the options of `omwfx-harness render`, and returns its picture."""
    return harness_renderer(tmp_path)
