"""Follows the running engine, and reads its screen."""

import re
import statistics
import struct
import subprocess
import time
from pathlib import Path

from PIL import Image

from .sandbox import READY

FAILURE = re.compile(
    r"Failed parsing technique|Could not load technique|requires GLSL version"
    r"|glCompileShader .* FAILED|glLinkProgram .* FAILED|Shader .* error|Failed to open shader"
    r"|antialiasing not supported|MSAA level is only|Fatal error|Failed to start new game|Error in frame|Lua error"
)


class ShotError(Exception):
    """The engine did not produce a trustworthy frame."""


def read_screen(path: Path) -> Image.Image:
    """Xvfb's memory-mapped screen is an XWD file."""
    data = path.read_bytes()
    header = struct.unpack(">25I", data[:100])
    width, height, stride = header[4], header[5], header[12]
    start = header[0] + 12 * header[19]
    return Image.frombytes("RGB", (width, height), data[start:], "raw", "BGRX", stride)


def wait_for_frame(engine: "subprocess.Popen[bytes]", log: Path, timeout: float) -> None:
    deadline = time.monotonic() + timeout
    while True:
        exited = engine.poll() is not None
        text = log.read_text(errors="replace")
        if FAILURE.search(text):
            time.sleep(0.3)  # the compiler's messages follow the line that reports the failure
            lines = log.read_text(errors="replace").splitlines()
            first = next(i for i, line in enumerate(lines) if FAILURE.search(line))
            raise ShotError("\n".join(lines[first : first + 12]))
        if READY in text:
            return
        if exited:
            raise ShotError("\n".join(["the engine stopped early", *text.splitlines()[-5:]]))
        if time.monotonic() > deadline:
            raise ShotError(f"no frame after {timeout:g} s")
        time.sleep(0.05)


def frame_milliseconds(ticks: Path) -> float:
    times = [int(line) for line in ticks.read_text().split()][2:]  # the first frames compile shaders
    return statistics.median(after - before for before, after in zip(times, times[1:])) / 1e6
