"""The phrasebook with what dialogues add to it."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import yaml

from kqe.data.phrasebook import Phrasebook, load_phrasebook

FILE = Path(__file__).with_name("dialogues.yaml")


@cache
def load_dialogues() -> Phrasebook:
    book = load_phrasebook()
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # every start waits for this
    return replace(book, phrases=book.phrases | yaml.load(FILE.read_text(encoding="utf-8"), loader))
