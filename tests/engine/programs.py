"""Runs the programs that the tests compare."""

import os
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from pictures import Picture
from testbed.files import write_files
from testbed.root import engine_version

SOURCE = Path(__file__).resolve().parents[2]
PACK = SOURCE / "postprocessing"
SHOT = SOURCE / "tests/engine/shot"
BIN = Path(os.environ.get("MIRRORWIND_BIN_DIR", SOURCE / "build/bin")).resolve()
HARNESS = BIN / "omwfx-harness"
MIRRORWIND = BIN / "mirrorwind"


def run(*command: object) -> "subprocess.CompletedProcess[str]":
    """The result's stdout has both streams."""
    words = [str(word) for word in command]
    return subprocess.run(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")


def load(path: Path) -> Picture:
    return np.asarray(Image.open(path).convert("RGB"), dtype=np.int32)


@dataclass
class Renderer:
    """Calls a program that takes --out, and keeps each picture in a directory for whoever looks into a failure."""

    command: Sequence[object]
    directory: Path
    name: str
    calls: int = 0

    @property
    def out(self) -> Path:
        """The last call's picture. The engine's log has the same name with .log."""
        return self.directory / f"{self.name}{self.calls}.png"

    def frame(self, number: int) -> Picture:
        """A frame that the last call kept with --save-from."""
        return load(self.out.with_stem(f"{self.out.stem}-{number:03}"))

    def attempt(self, *options: object, through: Sequence[object] = ()) -> "subprocess.CompletedProcess[str]":
        """`through` is a command that starts the program, such as `mirrorwind play --`."""
        self.calls += 1
        return run(*through, *self.command, "--out", self.out, *options)

    def __call__(self, *options: object, through: Sequence[object] = ()) -> Picture:
        result = self.attempt(*options, through=through)
        assert result.returncode == 0, result.stdout
        return load(self.out)


def engine_renderer(directory: Path) -> Renderer:
    return Renderer([SHOT], directory, "engine")


def harness_renderer(directory: Path) -> Renderer:
    return Renderer([HARNESS, "render", "--engine", engine_version()], directory, "harness")


def write_techniques(directory: Path, **techniques: str) -> Path:
    """Makes a data directory with shaders/NAME.omwfx for each keyword."""
    return write_files(directory, {f"shaders/{name}.omwfx": text for name, text in techniques.items()})
