"""Timing a function on single commands, and a program on many."""

import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from subprocess import PIPE
from threading import Thread
from typing import Any

import pandas as pd
import psutil


def milliseconds(ways: dict[str, Callable[[str], Any]], commands: Sequence[str]) -> pd.DataFrame:
    """A column for each way. They take turns, so that a busy machine slows all alike; the first round warms up."""

    def timed(way: Callable[[str], Any], command: str) -> float:
        started = time.perf_counter()
        way(command)
        return 1000 * (time.perf_counter() - started)

    return pd.DataFrame({name: timed(way, c) for name, way in ways.items()} for c in [commands[0], *commands])[1:]


def as_a_program(arguments: list[str], lines: Sequence[str]) -> dict[str, float]:
    """Run `python -m arguments` on some lines: the seconds to its first and last reply, and its peak memory."""
    with tempfile.TemporaryFile("w+", encoding="utf-8") as given, tempfile.TemporaryFile("w+") as errors:
        given.writelines(f"{line}\n" for line in lines)
        given.seek(0)
        started, peak, replied = time.perf_counter(), 0, list[float]()
        with psutil.Popen([sys.executable, "-m", *arguments], stdin=given, stdout=PIPE, stderr=errors) as program:
            reader = Thread(target=lambda: replied.extend(time.perf_counter() - started for _ in program.stdout))
            reader.start()
            while reader.is_alive():
                with suppress(psutil.NoSuchProcess):
                    peak = max(peak, program.memory_info().rss)
                reader.join(0.01)
        if len(replied) != len(lines):
            errors.seek(0)
            raise RuntimeError(f"{arguments[0]} answered {len(replied)} of {len(lines)} lines: {errors.read()}")
    return {
        "lines": len(lines),
        "first reply (s)": replied[0],
        "last reply (s)": replied[-1],
        "memory (MB)": peak / 1e6,
    }
