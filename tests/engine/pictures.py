"""Measures of pictures."""

import numpy as np
import numpy.typing as npt

Picture = npt.NDArray[np.int32]  # row, column, RGB; top row first; signed, so that differences do not wrap


def difference(first: Picture, second: Picture) -> Picture:
    """Each pixel's largest difference in any channel."""
    assert first.shape == second.shape
    largest: Picture = np.abs(first - second).max(axis=-1)
    return largest


def agreement(first: Picture, second: Picture, levels: int = 2) -> float:
    """The share of pixels that differ by at most `levels`."""
    return float((difference(first, second) <= levels).mean())
