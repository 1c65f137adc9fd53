"""Timing whole processes, and printing the figures as Markdown tables."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1]
PACK = SOURCE / "postprocessing"
Command = Sequence[object]


@dataclass
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float  # of the largest process

    def __str__(self) -> str:
        return f"{1000 * self.seconds:.0f} ms" if self.seconds < 1 else f"{self.seconds:.1f} s"


def absolute(text: str) -> Path:
    return Path(text).absolute()


def output_of(command: Command) -> str:
    """Of a command that must succeed with nothing on stderr, where `play` says that it has not patched the game."""
    result = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    if result.returncode != 0 or result.stderr:
        sys.exit(f"{command}\n{result.stderr}")
    return result.stdout


def run_once(command: Command) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1, 22):  # 22 is odiff's "different"
        sys.exit(f"exit status {process.returncode}: {command}")
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def measure(runs: int, *commands: Command, prepare: Callable[[], object] = lambda: None) -> list[Cost]:
    """Medians, after one round that fills the caches. The commands take turns, so a busy machine slows them alike."""
    rounds = []
    for _ in range(runs + 1):
        prepare()
        rounds.append([run_once(command) for command in commands])
    return [
        Cost(*(statistics.median(values) for values in zip(*(vars(cost).values() for cost in costs))))
        for costs in zip(*rounds[1:])
    ]


def row(*cells: object) -> None:
    print("|", " | ".join(str(cell) for cell in cells), "|", flush=True)


def table(*titles: str) -> None:
    print()
    row(*titles)
    row(*["---"] * len(titles))
