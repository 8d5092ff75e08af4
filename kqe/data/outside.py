"""Commands that people outside the project wrote. We keep our labels for them, and not their sentences."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from kqe.data.english import plain_words, stem
from kqe.data.polite import without_polite
from kqe.data.table import clean, read_table
from kqe.errors import UserError
from kqe.files import read_json

ALFRED_LABELS = Path(__file__).with_name("alfred_labels.csv")


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def wording_id(command: str) -> str:
    """The same for commands that differ only in case, punctuation, articles, plurals or the thesis's polite words."""
    words = without_polite(plain_words(command)).split()
    return short_hash(" ".join(stem(word) for word in words if word not in ("the", "a", "an")))


def overlaps(commands: pd.Series, used: Iterable[str]) -> pd.Series:
    return commands.map(wording_id).isin(set(map(wording_id, used)))


def sentences_in(path: Path) -> list[str]:
    """From ALFRED's own folder of annotations, or from a table with the column `command`."""
    if not path.is_dir():
        return [row["command"] for _, row in read_table(path, ["command"])]
    sentences = []
    for file in sorted(path.rglob("traj_data.json")):
        try:
            sentences += [clean(s) for own in read_json(file)["turk_annotations"]["anns"] for s in own["high_descs"]]
        except (KeyError, TypeError):
            raise UserError(f"{file} has no instructions; restore it from ALFRED's download.") from None
    return sentences


def alfred_cases(path: Path) -> pd.DataFrame:
    """Our cases, as far as `path` has their sentences: `part`, `video` (ALFRED's trial), `command` and `expect`."""
    labels = pd.read_csv(ALFRED_LABELS, dtype=str)
    cases = labels.assign(command=labels.sentence.map({short_hash(text): text for text in sentences_in(path)}))
    if cases.command.isna().all():
        raise UserError(f"{path} has none of the labelled ALFRED sentences; name ALFRED's folder json_2.1.0.")
    return cases.dropna()[["part", "video", "command", "expect"]].reset_index(drop=True)
