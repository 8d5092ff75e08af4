"""A user's table as outcomes and scores. What could be misread is refused, with its row."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from kqe.data.table import clean, heading, read_table
from kqe.errors import UserError, brief
from kqe.files import read_text, user_path

MOST_ROWS, MOST_MEGABYTES, MOST_SCORES = 2_000_000, 500, 50
TEXTS, SCORE = ["prediction", "reference"], "score_"
COLUMNS = [*TEXTS, "correct", "logprobs", "group", "split"]
FROM_LOGPROBS, FUSION = ["lowest", "mean", "sequence"], "fusion"
TRUTH = dict.fromkeys("true yes y t 1 1.0 1,0".split(), True) | dict.fromkeys("false no n f 0 0.0 0,0".split(), False)
ROUNDING, LEAST_LOG = 1e-4, -1e4  # a log-probability may be so far above 0; and what stands for minus infinity
LARGEST = 1e150  # of a score, which a regression must square
GROUPED_DIGITS = re.compile(r"-?[1-9]\d{0,2}(,\d{3})+")


@dataclass(frozen=True)
class Scored:
    rows: pd.DataFrame  # `wrong`, `is_test`, and the `group`, `prediction` and `reference` that were given
    scores: pd.DataFrame  # a column for each estimator
    are_logs: list[str]  # those whose scores are log-probabilities


@dataclass(frozen=True)
class Given:
    """The cells as they came, by the number of their line or the label of their row."""

    table: pd.DataFrame
    name: str
    unit: str

    def error(self, at: int, fault: str) -> UserError:
        return UserError(f"{self.unit} {self.table.index[at]} of {self.name} {fault}")

    def texts(self, column: str) -> pd.Series:
        """1.0 is 1, as in a spreadsheet. Half an emoji is a question mark."""
        cells = self.table[column].astype(object).where(self.table[column].notna(), "")
        whole = (int(cell) if isinstance(cell, float) and cell.is_integer() else cell for cell in cells)
        return pd.Series([clean(cell).encode(errors="replace").decode() for cell in whole], dtype=object)

    def each(self, column: str, read: Callable[[Any], Any], remedy: str) -> Iterator[Any]:
        for at, cell in enumerate(self.table[column].tolist()):
            try:
                yield read(cell)
            except (ValueError, KeyError, TypeError, OverflowError):
                raise self.error(at, f"has {brief(cell)} as {column}; {remedy}") from None

    def refuse(self, rows: Any, fault: str) -> None:
        if np.any(rows):
            raise self.error(int(np.argmax(rows)), fault)


def json_lines(path: Path) -> pd.DataFrame:
    rows: dict[int, dict[str, Any]] = {}
    for line, text in enumerate(read_text(path, MOST_MEGABYTES).split("\n"), 1):
        try:
            rows |= {line: {heading(name): cell for name, cell in json.loads(text).items()}} if text.strip() else {}
        except (ValueError, AttributeError, RecursionError):
            raise UserError(f"Line {line} of {path} is no JSON object; write one on each line.") from None
    return pd.DataFrame(list(rows.values()), index=list(rows), dtype=object)


def opened(table: Any) -> Given:
    if isinstance(table, pd.DataFrame):
        return Given(table.rename(columns=heading), "the table", "Row")
    if not isinstance(table, str | Path):
        raise TypeError(f"evaluate takes a DataFrame or the path of a file, not {type(table).__name__}.")
    if (path := user_path(table)).suffix.lower() in (".jsonl", ".ndjson", ".json"):
        return Given(json_lines(path), str(path), "Line")
    lines = read_table(path, TEXTS, [*COLUMNS, f"{SCORE}*"], ["correct"], (MOST_MEGABYTES, MOST_ROWS))
    return Given(pd.DataFrame([row for _, row in lines], [line for line, _ in lines], dtype=object), str(path), "Line")


def number(cell: Any) -> float:
    """Also with a decimal comma, or as a percentage."""
    if isinstance(cell, str):
        text = cell.strip().replace("−", "-").replace(",", ".")
        cell = float(text[:-1]) / 100 if text.endswith("%") else text
    if not abs(value := float(cell)) < LARGEST:
        raise ValueError
    return value


def own_score(given: Given, column: str) -> np.ndarray:
    cells = given.table[column].tolist()
    commas = {at: cell for at, cell in enumerate(cells) if isinstance(cell, str) and "," in cell}
    if commas and all(map(GROUPED_DIGITS.fullmatch, commas.values())):
        at = min(commas)
        raise given.error(at, f"has {cells[at]} as {column}, whose comma may mark thousands; write it with a point.")
    return np.array(list(given.each(column, number, "give a finite number, or leave the row out.")))


def summed_up(cell: Any) -> tuple[float, float, float, float]:
    """The highest, the lowest, the mean and the sum of one row's log-probabilities."""
    if isinstance(cell, str):
        text = cell.strip().replace("−", "-")
        is_list = re.search(r"[.[(]|,-", text)  # in any other, a comma before a digit is a decimal one
        cell = re.sub(r"[\[\](),;]", " ", text if is_list else re.sub(r",(?=\d)", ".", text)).split()
    values = [max(float(own), LEAST_LOG) for own in (cell if np.iterable(cell) else [cell])]
    if not np.isfinite(total := sum(values)):
        raise ValueError
    return max(values), min(values), total / len(values), total


def from_logprobs(given: Given) -> dict[str, np.ndarray]:
    remedy = "give the tokens' log-probabilities, as a JSON list or with spaces between them."
    highest, *columns = np.array(list(given.each("logprobs", summed_up, remedy))).T
    given.refuse(highest > ROUNDING, "has logprobs above 0; take the log of probabilities, and negate losses.")
    return dict(zip(FROM_LOGPROBS, columns, strict=True))


def outcomes(given: Given) -> pd.DataFrame:
    table = given.table
    rows = pd.DataFrame({name: given.texts(name) for name in TEXTS if set(TEXTS) <= set(table)})
    if "correct" in table:
        right = given.each("correct", lambda cell: TRUTH[str(cell).strip().lower()], "give true or false, or 1 or 0.")
        return rows.assign(wrong=~np.array(list(right)))
    if rows.empty:
        raise UserError(f"There is no outcome in {given.name}; add the columns prediction and reference, or correct.")
    given.refuse(rows.reference == "", "has no reference; add it, or leave the row out.")
    return rows.assign(wrong=rows.prediction != rows.reference)


def in_test(given: Given, groups: np.ndarray, seed: int) -> np.ndarray:
    if "split" not in given.table:
        return (np.random.default_rng(seed).permutation(groups.max() + 1) % 2 == 1)[groups]
    parts = {"calibration": False, "test": True}
    is_test = np.array(list(given.each("split", lambda cell: parts[clean(cell).lower()], "give calibration or test.")))
    as_first = is_test[np.unique(groups, return_index=True)[1]][groups]
    given.refuse(is_test != as_first, "has a group that is in the other split too; keep each group in one.")
    return is_test


def read_scores(table: Any, seed: int) -> Scored:
    given = opened(table)
    names = [name for name in given.table if name.startswith(SCORE) and name != SCORE]
    if not 0 < len(given.table) <= MOST_ROWS or len(names) > MOST_SCORES:
        raise UserError(f"Cannot evaluate {given.name}; give 2 to {MOST_ROWS:,} rows, and up to {MOST_SCORES} scores.")
    for name in (name for name in [*COLUMNS, *names] if list(given.table).count(name) > 1):
        raise UserError(f"There are two columns named {name} in {given.name}; rename or remove one.")
    rows, logs = outcomes(given), from_logprobs(given) if "logprobs" in given.table else {}
    if not (names or logs):
        raise UserError(f"There is no score in {given.name}; add a column logprobs, or one such as {SCORE}mine.")
    for name in (name for name in names if name.removeprefix(SCORE) in [*logs, FUSION]):
        raise UserError(f"The column {name} has the name of an estimator that kqe makes itself; rename it.")
    scores = pd.DataFrame(logs | {name.removeprefix(SCORE): own_score(given, name) for name in names})
    if "group" in given.table:
        given.refuse((labels := given.texts("group")) == "", "has no group; give every row one, or none.")
        rows["group"] = pd.factorize(labels, sort=True)[0]
    rows["is_test"] = in_test(given, rows.group.to_numpy() if "group" in rows else np.arange(len(rows)), seed)
    if rows.is_test.nunique() < 2:
        raise UserError(f"Both calibration and test rows are needed; add rows, or groups, to {given.name}.")
    return Scored(rows.assign(row=given.table.index.to_flat_index()), scores, list(logs))
