"""Where the engine is installed."""

import os
from pathlib import Path


def engine_root() -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("OPENMW_ROOT") or cache / "openmw-root").absolute()


def engine_is_installed() -> bool:
    return (engine_root() / "usr/games/openmw").exists()


def engine_resources() -> Path:
    return engine_root() / "usr/share/games/openmw/resources"
