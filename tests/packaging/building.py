"""What the tests of the packages share."""

import subprocess
from collections.abc import Mapping
from pathlib import Path

from testbed.files import write_files

SOURCE = Path(__file__).resolve().parents[2]


def call(*command: object, cwd: Path | None = None, env: Mapping[str, str] | None = None, status: int = 0) -> str:
    """Returns both streams of a command that must end with `status`."""
    words = [str(word) for word in command]
    result = subprocess.run(
        words, cwd=cwd, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    output = result.stdout.decode(errors="replace")
    assert result.returncode == status, f"{words}\n{output}"
    return output


def build(source: Path, directory: Path, *options: object) -> None:
    call("cmake", "-S", source, "-B", directory, "-G", "Ninja", *options)
    call("cmake", "--build", directory)


def only(directory: Path, pattern: str) -> Path:
    (found,) = directory.glob(pattern)
    return found


def write_resources(directory: Path) -> Path:
    """As much of an engine's resources as the tool needs."""
    shader = "#version 120\nvoid main() { gl_FragData[1] = vec4(0.5); }\n"
    return write_files(directory, {"version": "0.51.0\r\n", "shaders/compatibility/objects.frag": shader, "a.png": ""})


def tree(directory: Path) -> dict[Path, bytes | None]:
    return {path: path.read_bytes() if path.is_file() else None for path in directory.rglob("*")}
