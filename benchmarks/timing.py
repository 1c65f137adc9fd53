"""Timing whole processes, and printing the figures as Markdown tables."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1]
PACK = SOURCE / "postprocessing"
Command = Sequence[object]


class Seconds(float):
    def __str__(self) -> str:
        return f"{1000 * self:.0f} ms" if self < 1 else f"{self:.1f} s"


def absolute(text: str) -> Path:
    return Path(text).absolute()


def output_of(command: Command) -> str:
    """Of a command that must succeed with nothing on stderr, where `play` says that it has not patched the game."""
    result = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    if result.returncode != 0 or result.stderr:
        sys.exit(f"{command}\n{result.stderr}")
    return result.stdout


def run_once(command: Command) -> float:
    start = time.perf_counter()
    result = subprocess.run([str(word) for word in command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    if result.returncode not in (0, 1, 22):  # 22 is odiff's "different"
        sys.exit(f"exit status {result.returncode}: {command}\n{result.stderr.decode()}")
    return time.perf_counter() - start


def time_and_memory(command: Command) -> tuple[Seconds, float]:
    """One run, and the megabytes of its largest process. GNU time starts it: a child of this would inherit its peak."""
    with tempfile.NamedTemporaryFile("r") as figure:
        seconds = run_once(["time", "--quiet", "--format=%M", "--output", figure.name, *command])
        return Seconds(seconds), int(figure.read()) / 1024


def measure(runs: int, *commands: Command, prepare: Callable[[], object] = lambda: None) -> list[Seconds]:
    """Medians, after one round that fills the caches. The commands take turns, so a busy machine slows them alike."""
    rounds = []
    for _ in range(runs + 1):
        prepare()
        rounds.append([run_once(command) for command in commands])
    return [Seconds(statistics.median(times)) for times in zip(*rounds[1:])]


def row(*cells: object) -> None:
    print("|", " | ".join(str(cell) for cell in cells), "|", flush=True)


def table(*titles: str) -> None:
    print()
    row(*titles)
    row(*["---"] * len(titles))
