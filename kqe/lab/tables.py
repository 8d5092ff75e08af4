"""A run's tables as files. Users' text stays text in a spreadsheet, and reads back as it was."""

import json
import re
from pathlib import Path
from typing import Any

import pandas as pd

FORMULA = r"'*[-=+@\t\r]"  # a spreadsheet computes a cell that starts so, unless an apostrophe comes first
TEXT = dict.fromkeys(["id", "participant", "video", "command", "target", "mentions", "reading", "kind"], str)


def escaped(cell: Any) -> Any:
    return f"'{cell}" if isinstance(cell, str) and re.match(FORMULA, cell) else cell


def unescaped(cell: Any) -> Any:
    return cell[1:] if isinstance(cell, str) and re.match(f"'{FORMULA}", cell) else cell


def as_csv(table: pd.DataFrame, **options: Any) -> str:
    safe = table.apply(lambda column: column if pd.api.types.is_numeric_dtype(column) else column.map(escaped))
    return safe.rename(index=escaped, columns=escaped).to_csv(lineterminator="\n", **options)


def read_csv(path: Path) -> pd.DataFrame:
    table = pd.read_csv(path, keep_default_na=False, dtype=TEXT)
    return table.assign(**{name: table[name].map(unescaped) for name in table.select_dtypes("str")}).rename(
        columns=unescaped
    )


def as_jsonl(table: pd.DataFrame) -> str:
    return "".join(json.dumps(row) + "\n" for row in table.to_dict("records"))


def from_jsonl(content: bytes) -> pd.DataFrame:
    return pd.DataFrame(map(json.loads, content.splitlines()))
