"""The command line of shot."""

import argparse
import re
from pathlib import Path

from .scenes import SCENES


def directory(text: str) -> Path:
    if not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"{text} is not a directory")
    return Path(text).resolve()


def size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([1-9]\d*)x([1-9]\d*)", text)
    if not match:
        raise argparse.ArgumentTypeError("expected WxH")
    return int(match[1]), int(match[2])


def setting(text: str) -> tuple[str, str, str]:
    match = re.fullmatch(r"([^:=]+):([^=]+)=(.*)", text)
    if not match:
        raise argparse.ArgumentTypeError("expected Section:key=value")
    return match[1].strip(), match[2].strip(), match[3].strip()


def uniform(text: str) -> tuple[str, str, str]:
    match = re.fullmatch(r"([^:=]+):([^=]+)=(.+)", text)
    if not match:
        raise argparse.ArgumentTypeError("expected technique:uniform=value")
    return match[1], match[2], match[3]


def pose(text: str) -> tuple[float, ...]:
    values = tuple(float(part) for part in text.split(","))
    if len(values) != 5:
        raise argparse.ArgumentTypeError("expected x,y,z,yaw,pitch")
    return values


def parse_arguments(description: str) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    add = parser.add_argument
    add("--scene", choices=SCENES, required=True)
    add("--out", type=Path, required=True, help="the PNG to write; the log gets the same name with .log")
    add("--data", type=directory, nargs="+", action="extend", default=[], metavar="DIR", help="holds shaders/*.omwfx")
    add("--data-local", type=directory, metavar="DIR", help="a data directory that wins over all others")
    add("--config", type=directory, metavar="DIR", help="a player's configuration, which then decides the chain")
    add("--share", type=directory, action="append", default=[], metavar="DIR", help="show DIR to the engine, as is")
    add("--chain", default="", help="technique names, separated by commas")
    add("--size", type=size, default=(640, 360), metavar="WxH", help="default: 640x360")
    add("--resources", type=directory, metavar="DIR", help="a patched copy of the engine's resources directory")
    add("--set", type=setting, action="append", default=[], metavar="SECTION:KEY=VALUE", help="a settings.cfg entry")
    add("--uniform", type=uniform, action="append", default=[], metavar="TECHNIQUE:NAME=VALUE", help="an F2 setting")
    add("--camera", type=pose, metavar="X,Y,Z,YAW,PITCH", help="replaces the scene's camera; angles in degrees")
    add("--turn", type=float, default=0.0, metavar="DEGREES", help="yaw per frame, ending at the camera's pose")
    add("--frames", type=int, default=8, help="which frame to save (default: 8)")
    add("--time", action="store_true", help="print the median milliseconds per frame; use with --frames 30 or more")
    add("--trace", action="store_true", help="also record the GL calls with apitrace, as .trace")
    add("--timeout", type=float, default=120.0, metavar="SECONDS", help="default: 120")
    args = parser.parse_args()
    if args.frames < 4:
        parser.error("--frames must be at least 4: the first frames are still being set up")
    return args
