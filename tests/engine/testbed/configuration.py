"""The engine's configuration files for one shot."""

import argparse
from pathlib import Path

from .game import GAME_FILE, MODEL_SETTINGS, SCRIPTS_FILE
from .sandbox import RUN


def settings_file(args: argparse.Namespace) -> str:
    width, height = args.size
    sections: dict[str, dict[str, object]] = {
        "Video": {"resolution x": width, "resolution y": height, "window border": "false", "framerate limit": 0},
        "General": {"anisotropy": 0},  # with it, llvmpipe turns a 0/0 in the water shader into NaN normals
        "Models": dict(MODEL_SETTINGS),
        "Cells": {"preload enabled": "false"},
        "Navigator": {"enable": "false"},
        "Physics": {"async num threads": 0},
        "Lua": {"lua num threads": 0},
    }
    if not args.config:
        sections["Post Processing"] = {"enabled": "true", "chain": args.chain}
    for section, key, value in args.set:
        sections.setdefault(section, {})[key] = value
    return "".join(
        f"[{name}]\n" + "".join(f"{key} = {value}\n" for key, value in entries.items())
        for name, entries in sections.items()
    )


def shaders_file(args: argparse.Namespace) -> str:
    techniques: dict[str, str] = {}
    for technique, name, value in args.uniform:
        techniques[technique] = techniques.get(technique, "") + f"    {name}: {value}\n"
    return "config:\n" + "".join(f"  {technique}:\n{values}" for technique, values in techniques.items())


def write_configuration(args: argparse.Namespace, directory: Path) -> None:
    lines = [f"data={RUN}/game", f"content={GAME_FILE}", f"content={SCRIPTS_FILE}"]
    if args.next_weather:  # the share of a transition that passes each second
        pace = args.weather_transition / (args.time_step * (args.frames - 1))
        lines.append(f"fallback=Weather_{args.next_weather.capitalize()}_Transition_Delta,{pace:.9f}")
    if args.config:  # the last directory of the engine's chain is the player's
        escaped = str(args.config).replace("&", "&&").replace('"', '&"')
        lines.append(f'config="{escaped}"')
    directory.mkdir()
    (directory / "openmw.cfg").write_text("\n".join(lines) + "\n")
    (directory / "settings.cfg").write_text(settings_file(args))
    saved = args.shaders_yaml.read() if args.shaders_yaml else shaders_file(args).encode()
    (directory / "shaders.yaml").write_bytes(saved)
