"""The packaged phrasebook: the phrases that example lines draw from."""

import random
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

CHOICE, REFERENCE = re.compile(r"\(([^()]*)\)"), re.compile(r"<([a-z ]+)>")
BRACKET = re.compile(r"\[([^\[\]]*):([\w ]+)\]")
FILE = Path(__file__).with_name("phrasebook.yaml")


def chosen(text: str, rng: random.Random) -> str:
    """With one option for each (x|y), the innermost first."""
    while CHOICE.search(text):
        text = CHOICE.sub(lambda choice: rng.choice(choice[1].split("|")), text)
    return text


@dataclass(frozen=True)
class Phrasebook:
    phrases: dict[str, list[str]]

    def expand(self, text: str, rng: random.Random) -> str:
        """With its choices made, and a phrase for each <entry>. Blanks and brackets stay."""
        return REFERENCE.sub(lambda entry: self.expand(rng.choice(self.phrases[entry[1]]), rng), chosen(text, rng))

    def words(self, *names: str) -> set[str]:
        """Every word that these entries can give, apart from what is filled in."""
        text = " ".join(phrase for name in names for phrase in self.phrases[name])
        further = set(REFERENCE.findall(text))
        own = set(re.findall(r"[a-z0-9']+", re.sub(r"<.*?>|\{.*?\}|:[\w ]+\]", " ", text)))
        return own | self.words(*further) if further else own


@cache
def load_phrasebook() -> Phrasebook:
    return Phrasebook(yaml.load(FILE.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
