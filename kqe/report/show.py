"""Putting sentences, source code and shares into a notebook."""

import inspect
import textwrap
from collections.abc import Callable

import pandas as pd
from IPython.display import Markdown, display


def say(text: str) -> None:
    """A sentence whose numbers come from the run, so that it is true under every profile."""
    display(Markdown(text))


def show_source(*functions: Callable) -> None:
    sources = "\n\n".join(textwrap.dedent(inspect.getsource(function)) for function in functions)
    say(f"```python\n{sources}```")


def percent(table: pd.DataFrame, decimals: int = 2) -> pd.DataFrame:
    """A table with its fractions written as percentages. Counts stay as they are."""
    shares = table.select_dtypes("float").map(lambda share: "" if pd.isna(share) else f"{share:.{decimals}%}")
    return table.assign(**{str(name): shares[name] for name in shares})
