"""Timing functions on single commands."""

import time
from collections.abc import Callable, Sequence
from typing import Any

import pandas as pd


def milliseconds(ways: dict[str, Callable[[str], Any]], commands: Sequence[str]) -> pd.DataFrame:
    """A column for each way. They take turns, so that a busy machine slows all alike; the first round warms up."""

    def timed(way: Callable[[str], Any], command: str) -> float:
        started = time.perf_counter()
        way(command)
        return 1000 * (time.perf_counter() - started)

    return pd.DataFrame({name: timed(way, c) for name, way in ways.items()} for c in [commands[0], *commands])[1:]
