"""Putting sentences, source code, figures and shares into a notebook."""

import inspect
import io
import re
import textwrap
from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import pandas as pd
from IPython.display import Image, Markdown, display
from matplotlib.figure import Figure

from kqe.lab.profiles import load_profile


def say(text: str) -> None:
    """A sentence whose numbers come from the run, so that it is true under every profile."""
    display(Markdown(text))


def say_run(values: dict[str, Any], settings: dict[str, Any]) -> None:
    """Name the run, and the settings in which it departs from a parameters cell, which always shows `starter`'s."""
    defaults = load_profile("starter").values
    # A setting differs from its value where that is a path, which belongs to one machine and must not be published.
    changed = [
        f"  {name} = {repr(setting) if setting == values[name] else '(a local path)'}"
        for name, setting in settings.items()
        if name != "profile" and values[name] != defaults[name]
    ]
    usual = "its profile" if values["profile"] == "starter" else "`starter`"
    heading = f" Unlike {usual}, it has:" if changed else ""
    print("\n".join([f"This is the `{values['profile']}` run.{heading}", *changed]))


def as_typed(text: str) -> str:
    """A user's text for `say`, with no sign in it that Markdown or a formula could take for its own."""
    return re.sub(r"[^\w\s,.?'-]|_", lambda sign: f"<span>&#{ord(sign[0])};</span>", text)


def show_source(*functions: Callable) -> None:
    sources = "\n\n".join(textwrap.dedent(inspect.getsource(function)) for function in functions)
    say(f"```python\n{sources}```")


def show_figure(name: str, figure: Figure) -> bytes:
    """Show a figure as a PNG, and return that."""
    picture = io.BytesIO()
    figure.savefig(picture, format="png")
    plt.close(figure)
    display(Image(picture.getvalue(), alt=name.replace("_", " ")))
    return picture.getvalue()


def percent(table: pd.DataFrame, decimals: int = 2) -> pd.DataFrame:
    """A table with its fractions written as percentages. Counts stay as they are."""
    shares = table.select_dtypes("float").map(lambda share: "" if pd.isna(share) else f"{share:.{decimals}%}")
    return table.apply(lambda column: shares.get(column.name, column))


def bracketed(intervals: pd.DataFrame, form: str = ".2%") -> pd.Series:
    """Each line's `value`, with its interval from `low` to `high` in brackets."""
    lines = intervals[["value", "low", "high"]].dropna()
    written = [f"{value:{form}} ({low:{form}} to {high:{form}})" for value, low, high in lines.to_numpy()]
    return pd.Series(written, index=lines.index, dtype=object)
