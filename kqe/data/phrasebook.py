"""The packaged phrasebook: a small grammar of everyday English around a command."""

import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from kqe.data.english import PAST

CHOICE, REFERENCE, BLANK = re.compile(r"\(([^()]*)\)"), re.compile(r"<([a-z ]+)>"), re.compile(r"\{([a-z ]+)\}")
OPENINGS = {"doing": r"\S+ing ", "did": rf"(\S+ed|{'|'.join(PAST.values())}) "}  # of what fills these blanks
FILE = Path(__file__).with_name("phrasebook.yaml")


@dataclass(frozen=True)
class Phrasebook:
    phrases: dict[str, list[str]]
    warnings: dict[str, list[str]]
    harmless: list[str]
    locating: list[str]
    undoing: dict[str, str]
    placing: list[str]

    def draw(self, name: str, rng: random.Random, fill: Callable[[str], str]) -> str:
        """One phrase of an entry. `fill` gives the text for a {blank}."""
        phrase = rng.choice(self.phrases[name])
        while CHOICE.search(phrase):
            phrase = CHOICE.sub(lambda choice: rng.choice(choice[1].split("|")), phrase)
        phrase = REFERENCE.sub(lambda other: self.draw(other[1], rng, fill), phrase)
        return " ".join(BLANK.sub(lambda blank: fill(blank[1]), phrase).split())

    def words(self, *names: str) -> set[str]:
        """Every word that these entries can give, apart from what is filled in."""
        text = " ".join(phrase for name in names for phrase in self.phrases[name])
        further = set(REFERENCE.findall(text))
        own = set(re.findall(r"[a-z0-9']+", BLANK.sub(" ", REFERENCE.sub(" ", text))))
        return own | self.words(*further) if further else own

    def pattern(self, name: str) -> str:
        """An entry as a regular expression, in which a space follows every word."""

        def part(match: re.Match[str]) -> str:
            reference, blank, word = match.groups()
            if reference or blank:
                return self.pattern(reference) if reference else OPENINGS.get(blank, r"\S+ ") + r"(?:\S+ )*"
            return re.escape(f"{word} ") if word else ""

        parts = re.compile(rf"{REFERENCE.pattern}|{BLANK.pattern}|([^ ()|]+)| ")
        return "(" + "|".join(parts.sub(part, phrase) for phrase in self.phrases[name]) + ")"

    def can_give(self, name: str, text: str) -> bool:
        """Whether `draw` could give this text, with anything in the blanks."""
        return bool(re.fullmatch(self.pattern(name), f"{text} "))

    def harmless_pattern(self) -> re.Pattern[str]:
        """Matches the courtesies, such as "if you don't mind", that only look like a warning."""
        phrases = [*self.phrases["courtesy before"], *self.phrases["courtesy after"], *self.harmless]
        return re.compile(rf"\b({'|'.join(phrases)})\b".replace(" ", " ?"))


@cache
def load_phrasebook() -> Phrasebook:
    return Phrasebook(**yaml.safe_load(FILE.read_text(encoding="utf-8")))
