"""Where the engine is installed."""

import os
from pathlib import Path


def user_cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute()


def engine_root() -> Path:
    return Path(os.environ.get("OPENMW_ROOT") or user_cache() / "openmw-root").absolute()


def shader_cache() -> Path:
    """Where the engine's Mesa keeps compiled shaders. Compiling them is much of a first run."""
    path = user_cache() / "openmw-shaders"
    path.mkdir(parents=True, exist_ok=True)
    return path


def engine_is_installed() -> bool:
    return (engine_root() / "usr/games/openmw").exists()


def engine_resources() -> Path:
    return engine_root() / "usr/share/games/openmw/resources"


def engine_version() -> str:
    """As the harness's --engine spells it, such as 0.51. It sorts as text."""
    return ".".join((engine_resources() / "version").read_text().split(".")[:2])
