"""Follows the running engine, and reads its screen."""

import re
import struct
import subprocess
import threading
from collections import deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TextIO

from PIL import Image

FRAME = re.compile(r"TESTBED (?:DREW|HELD) (\d+)")
FAILURE = re.compile(
    r"Failed parsing technique|Could not load technique|requires GLSL version"
    r"|glCompileShader .* FAILED|glLinkProgram .* FAILED|Shader .* error|Failed to open shader"
    r"|antialiasing not supported|MSAA level is only|Fatal error|Failed to start new game|Error in frame|Lua error"
    r"|Failed to load 'meshes/model|Execution of script|script compiling failed|onFrame failed"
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


def kill_after(seconds: float, engine: "subprocess.Popen[str]") -> threading.Timer:
    timer = threading.Timer(seconds, engine.kill)
    timer.daemon = True
    timer.start()
    return timer


def drawn_frames(engine: "subprocess.Popen[str]", log: TextIO, timeout: float, keep_going: bool) -> Iterator[int]:
    """Yields each frame's number once it is drawn, and copies all other output to the log."""
    assert engine.stdout
    deadline = kill_after(timeout, engine)
    recent: deque[str] = deque(maxlen=5)
    for line in engine.stdout:
        if frame := FRAME.search(line):
            yield int(frame[1])
            continue
        log.write(line)
        recent.append(line)
        if FAILURE.search(line) and not keep_going:
            kill_after(0.3, engine)  # the compiler's messages follow the line that reports the failure
            details = list(islice(engine.stdout, 200))
            log.writelines(details)
            raise ShotError("".join([line, *details[:11]]).rstrip())
    if deadline.finished.is_set() or engine.wait() < 0:
        raise ShotError(f"no frame after {timeout:g} s")
    raise ShotError("".join(["the engine stopped early\n", *recent]).rstrip())
