"""The few words that code goes by: halts, closed answers and warnings. They are listed in `words.yaml`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml


@dataclass(frozen=True)
class Words:
    patterns: dict[str, str]
    warnings: dict[str, str]
    accounted: dict[str, set[str]]  # for a part, the warning words that it explains
    relations: dict[str, str]  # for a particle, the relation in a reply
    ordinals: dict[str, int]
    counts: dict[str, int]
    stops: set[str]
    around_a_halt: set[str]
    people: set[str]
    again: set[str]
    small: set[str]
    articles: set[str]
    placing: set[str]
    other_relations: set[str]


def pattern(text: str) -> str:
    """A long entry has several lines."""
    return f"(?:{''.join(text.splitlines())})"


def read_words(stored: dict[str, Any]) -> Words:
    def listed(section: str) -> dict[str, set[str]]:
        return {name: set(words.split()) for name, words in stored[section].items()}

    patterns = "halts yes no cancel nothing enough either both fillers harmless".split()
    lists = "stops around_a_halt people again small articles placing other_relations".split()
    numbered = [*enumerate(stored["ordinals"]), (-1, stored["last"])]
    return Words(
        {name: pattern(stored[name]) for name in patterns},
        {name: pattern(text) for name, text in stored["warnings"].items()},
        listed("accounted"),
        {particle: relation for relation, own in listed("relations").items() for particle in sorted(own)},
        {word: number for number, words in numbered for word in words.split()},
        {word: number for number, word in enumerate(stored["counts"].split(), 1)},
        **{name: set(stored[name].split()) for name in lists},
    )


WORDS = read_words(yaml.safe_load(Path(__file__).with_name("words.yaml").read_text(encoding="utf-8")))
