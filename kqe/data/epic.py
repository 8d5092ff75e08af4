"""The narrations of EPIC-KITCHENS-100 (Damen et al., 2022) as commands with targets."""

import ast
from pathlib import Path

import pandas as pd

from kqe.data.sources import fetch
from kqe.errors import UserError

NOUNS = "epic-kitchens-100/EPIC_100_noun_classes.csv"
VERBS = "epic-kitchens-100/EPIC_100_verb_classes.csv"
TEST = "epic-kitchens-100/EPIC_100_validation.csv"
SENTENCES = "epic-kitchens-100/retrieval_annotations/EPIC_100_retrieval_train_sentence.csv"
VIDEOS = [
    f"epic-kitchens-100/UDA_annotations/EPIC_100_uda_{part}.csv"
    for part in ("source_train", "source_val", "target_val")
]
FULL = "epic-kitchens-100/EPIC_100_train.csv"
FILES = {"epic": [NOUNS, TEST, SENTENCES, *VIDEOS], "epic-full": [NOUNS, TEST, FULL]}


def to_target(verb: str, noun_classes: list[int], objects: list[str]) -> str:
    """Robot language: the verb with its particle, then the key of each noun's class."""
    return " ".join([verb, *(objects[noun_class] for noun_class in noun_classes)])


def read_objects(path: Path) -> list[str]:
    # Keys only: the file's lists of other names were compiled from the test rows too.
    return pd.read_csv(path, keep_default_na=False).sort_values("id")["key"].tolist()


def verb_classes(data_dir: str = "") -> dict[str, str]:
    """Each verb's class. For scoring only: the lists were compiled from the test rows too."""
    classes = pd.read_csv(fetch(VERBS, data_dir), keep_default_na=False)
    return {verb: row.key for row in classes.itertuples() for verb in ast.literal_eval(row.instances)}


def read_rows(path: Path, objects: list[str]) -> pd.DataFrame:
    table = pd.read_csv(path, keep_default_na=False, dtype=str)
    table = table.rename(columns={"noun_classes": "all_noun_classes", "nouns": "all_nouns"})
    missing = {"narration_id", "narration", "verb", "all_nouns", "all_noun_classes"} - set(table.columns)
    if missing:
        raise UserError(f"{path} lacks the columns {', '.join(sorted(missing))}; use EPIC's own file.")
    classes = table.all_noun_classes.map(ast.literal_eval)
    return pd.DataFrame(
        {
            "id": table.narration_id,
            "participant": table.narration_id.str.split("_").str[0],
            "video": table.narration_id.str.rsplit("_", n=1).str[0],
            "command": table.narration.str.split().str.join(" "),
            "target": [to_target(verb, nouns, objects) for verb, nouns in zip(table.verb, classes, strict=True)],
            "mentions": [
                " ".join(noun.replace(" ", ":") for noun in ast.literal_eval(nouns)) for nouns in table.all_nouns
            ],
        }
    )


def load(corpus: str, data_dir: str = "") -> tuple[pd.DataFrame, pd.DataFrame, list[str]]:
    """The rows to learn from, the test rows, and the known objects."""
    objects = read_objects(fetch(NOUNS, data_dir))
    test = read_rows(fetch(TEST, data_dir), objects)
    if corpus == "epic-full":
        return read_rows(fetch(FULL, data_dir), objects).assign(whole_video=True), test, objects
    videos = pd.concat([read_rows(fetch(name, data_dir), objects) for name in VIDEOS])
    # The last 21 rows of the sentence file repeat a narration, with the labels of another.
    sentences = read_rows(fetch(SENTENCES, data_dir), objects).drop_duplicates("command")
    pool = pd.concat([videos.assign(whole_video=True), sentences.assign(whole_video=False)])
    return pool.drop_duplicates("id").reset_index(drop=True), test, objects
