"""Stored scores: the numbers of a run that are published, and the `step` of a lesson, which reads only those."""

import lzma
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from kqe.errors import UserError
from kqe.lab import style
from kqe.lab.parameters import checked, names_for
from kqe.lab.profiles import PUBLISHED
from kqe.lab.show import show_figure
from kqe.lab.tables import from_jsonl, read_csv

LABELS = ["id", "video", "source", "kind"]  # the only columns with text: a corpus's commands are not ours to publish
DECIMALS = 6


def rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: rounded(part) for key, part in value.items()}
    if isinstance(value, list):
        return list(map(rounded, value))
    if isinstance(value, str):
        raise ValueError(f"Stored scores hold no text outside {', '.join(LABELS)}.")
    return round(value, DECIMALS) if isinstance(value, float) else value


def numbers_only(scores: pd.DataFrame) -> pd.DataFrame:
    return scores.assign(**{name: scores[name].map(rounded) for name in scores if name not in LABELS})


class Lesson:
    """Stands in for a notebook's `Step`. It reads the published run, shows what it is given, and saves nothing."""

    def read(self, name: str) -> pd.DataFrame:
        try:
            if name.startswith("tables/"):
                return read_csv(PUBLISHED / name.removeprefix("tables/"))
            return from_jsonl(lzma.decompress((PUBLISHED / f"{name}.xz").read_bytes()))
        except FileNotFoundError:
            raise UserError(f"{name} is not published; use the notebook itself, on a run of your own.") from None

    def table(self, name: str, table: pd.DataFrame) -> pd.DataFrame:
        return table

    def figure(self, name: str, figure: Figure) -> None:
        show_figure(name, figure)

    def write(self, name: str, value: Any) -> None:
        """A lesson has no run folder."""

    def finish(self) -> None:
        """Nor has it a record."""


def begin(name: str, namespace: dict[str, Any]) -> Lesson:
    namespace.update({parameter: checked(parameter, namespace[parameter]) for parameter in names_for(name)})
    style.apply()
    print(f"These are the stored scores of the `{PUBLISHED.name}` run.")
    return Lesson()
