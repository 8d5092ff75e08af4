"""A progress bar with the time left, drawn where the person is looking."""

import os
import sys
from functools import cache
from typing import TextIO

from tqdm import tqdm


@cache
def terminal() -> TextIO:
    """The real standard error, also inside a kernel, whose `sys.stderr` goes into the notebook."""
    return open(getattr(sys.stderr, "_original_stdstream_copy", 2), "w", closefd=False)


def progress_bar(label: str, total: int, done: int = 0) -> tqdm:
    if "JPY_SESSION_NAME" in os.environ and "ipykernel" in sys.modules:  # JupyterLab
        from tqdm.notebook import tqdm as widget_bar

        return widget_bar(desc=label, total=total, initial=done, leave=False)
    live = terminal().isatty()
    shape = "  {desc}: {percentage:3.0f}% |{bar:20}| {n}/{total}, {elapsed} gone, {remaining} left"
    return tqdm(
        desc=label,
        total=total,
        initial=done,
        file=terminal(),
        leave=False,
        smoothing=0.02,
        miniters=1,
        bar_format=shape if live else shape + "\n",
        mininterval=0.5 if live else 30,  # a log file gets a line now and then
        maxinterval=60,
    )
