from collections.abc import Mapping
from pathlib import Path


def write_files(directory: Path, files: Mapping[str, bytes | str]) -> Path:
    """Keys are paths within the directory. Text is written as it is, whatever its line ends."""
    for name, content in files.items():
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return directory
