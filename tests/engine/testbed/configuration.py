"""The engine's configuration files for one shot."""

import argparse
from collections.abc import Mapping
from pathlib import Path

import yaml

from .files import write_files
from .game import GAME_FILE, MODEL_SETTINGS, SCRIPTS_FILE
from .sandbox import RUN

Setting = tuple[str, str, object]  # section, key and value


def own_settings(args: argparse.Namespace) -> list[Setting]:
    width, height = args.size
    sections: dict[str, Mapping[str, object]] = {
        "Video": {"resolution x": width, "resolution y": height, "window border": "false", "framerate limit": 0},
        "General": {"anisotropy": 0},  # with it, llvmpipe turns a 0/0 in the water shader into NaN normals
        "Models": MODEL_SETTINGS,
        "Cells": {"preload enabled": "false"},
        "Navigator": {"enable": "false"},
        "Physics": {"async num threads": 0},
        "Lua": {"lua num threads": 0},
    }
    return [(section, key, value) for section, entries in sections.items() for key, value in entries.items()]


def given_settings(args: argparse.Namespace) -> list[Setting]:
    chain: list[Setting] = [("Post Processing", "enabled", "true"), ("Post Processing", "chain", args.chain)]
    return [*(chain if args.chain or not args.config else []), *args.set]


def settings_file(settings: list[Setting]) -> str:
    sections: dict[str, dict[str, object]] = {}
    for section, key, value in settings:
        sections.setdefault(section, {})[key] = value
    return "".join(
        f"[{name}]\n" + "".join(f"{key} = {value}\n" for key, value in entries.items())
        for name, entries in sections.items()
    )


def shaders_file(args: argparse.Namespace) -> bytes:
    if args.shaders_yaml:
        return bytes(args.shaders_yaml.read())
    players = args.config and args.config / "shaders.yaml"
    saved: bytes = players.read_bytes() if players and players.exists() else b""
    if not args.uniform:
        return saved
    # BaseLoader leaves every value as it is spelt, for the engine to interpret.
    techniques = (yaml.load(saved, yaml.BaseLoader) or {}).get("config") or {}
    for technique, name, value in args.uniform:
        techniques[technique] = {**(techniques.get(technique) or {}), name: yaml.load(value, yaml.BaseLoader)}
    return str(yaml.safe_dump({"config": techniques})).encode()


def write_configuration(args: argparse.Namespace, run: Path) -> None:
    """Later directories of the engine's chain win, and the last alone has the log and shaders.yaml."""
    lines = [f"data={RUN}/game", f"content={GAME_FILE}", f"content={SCRIPTS_FILE}"]
    if args.next_weather:  # the share of a transition that passes each second
        pace = args.weather_transition / (args.time_step * (args.frames - 1))
        lines.append(f"fallback=Weather_{args.next_weather.capitalize()}_Transition_Delta,{pace:.9f}")
    if args.config:
        escaped = str(args.config).replace("&", "&&").replace('"', '&"')
        lines.append(f'config="{escaped}"')
    if given_settings(args) or args.uniform or args.shaders_yaml:
        lines.append(f"config={RUN}/options")
        files = {"openmw.cfg": "", "settings.cfg": settings_file(given_settings(args))}
        write_files(run / "options", {**files, "shaders.yaml": shaders_file(args)})
        if args.config:
            (run / "options/openmw.log").symlink_to(args.config / "openmw.log")
    files = {"openmw.cfg": "\n".join(lines) + "\n", "settings.cfg": settings_file(own_settings(args))}
    write_files(run / "openmw", files)
