"""Reads the values of shot's options."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path

from .extras import EXTRAS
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


def numbers(text: str, form: str) -> tuple[float, ...]:
    if text.count(",") != form.count(","):
        raise argparse.ArgumentTypeError(f"expected {form}")
    return tuple(float(part) for part in text.split(","))


def pose(text: str) -> tuple[float, ...]:
    return numbers(text, "x,y,z,yaw,pitch")


def still_camera(text: str) -> list[tuple[float, ...]]:
    return [pose(text)]


def path(text: str) -> list[tuple[float, ...]]:
    """POSE;POSE, or [[POSE], [POSE]] as in a suite."""
    rows = [row.strip(",[ \t\r\n") for row in re.split(r"[;\]]", text)]
    if not any(rows):
        raise argparse.ArgumentTypeError("expected POSE;POSE;...")
    return [pose(row) for row in rows if row]


def vector(text: str) -> tuple[float, ...]:
    return numbers(text, "x,y,z")


def scene(text: str) -> str:
    if text not in SCENES and not Path(text).is_file():
        raise argparse.ArgumentTypeError(f"{text} is neither a model file nor one of: {', '.join(SCENES)}")
    return text


def extras(text: str) -> list[str]:
    if not set(text.split(",")) <= set(EXTRAS):
        raise argparse.ArgumentTypeError(f"expected some of: {', '.join(EXTRAS)}")
    return text.split(",")


def at_frame(read_value: Callable[[str], object]) -> Callable[[str], tuple[int, object]]:
    def event(text: str) -> tuple[int, object]:
        frame, colon, value = text.partition(":")
        if not colon or not frame.isdigit() or int(frame) < 2:
            raise argparse.ArgumentTypeError("expected FRAME:VALUE, with a frame from 2 on")
        return int(frame), read_value(value)

    return event
