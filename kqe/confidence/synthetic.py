"""The thesis's five kinds of made-up translation errors (Tables 5.3 to 5.7), with their tags."""

import difflib
import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import pandas as pd

from kqe.confidence.tags import BAD, OK, tag_errors
from kqe.data.polite import FORMS

POLITE_WORDS = set(" ".join(FORMS).split())


@dataclass(frozen=True)
class Pair:
    source: list[str]  # the command's words
    words: list[str]  # the right translation
    mentions: list[str]  # each object as it was named, before it was mapped to its class

    @classmethod
    def of(cls, command: str, target: str, mentions: str) -> "Pair":
        return cls(command.split(), target.split(), mentions.split())

    def find(self, parts: list[str]) -> list[int]:
        """Where some words stand in the command, allowing for endings (`knife`, `knives`)."""
        found = (difflib.get_close_matches(part, self.source, n=1) for part in parts)
        return [self.source.index(match[0]) for match in found if match]

    def origin(self, index: int) -> list[int]:
        """The positions of the command's words that a word of the translation stands for."""
        if index > 0:
            return self.find(self.mentions[index - 1].split(":")) or self.find_exactly({"it", "them"})
        verb, *particles = self.words[0].split("-")
        first_content = [at for at, word in enumerate(self.source) if word not in POLITE_WORDS][:1]
        return (self.find([verb]) or first_content) + self.find(particles)

    def find_exactly(self, words: set[str]) -> list[int]:
        return [at for at, word in enumerate(self.source) if word in words]


# Each kind lists every error that it can make of a pair: the wrong words, and the command's words to blame.
Errors = list[tuple[list[str], list[int]]]


def missing_word(pair: Pair) -> Errors:
    return [(pair.words[:at] + pair.words[at + 1 :], pair.origin(at)) for at in range(len(pair.words))]


def replaced_word(pair: Pair) -> Errors:
    return [
        ([*pair.words[:at], other, *pair.words[at + 1 :]], pair.origin(at))
        for at, word in enumerate(pair.words)
        for other in pair.words
        if other != word
    ]


def random_word(pair: Pair) -> Errors:
    return [
        ([*pair.words[:at], word, *pair.words[at:]], [position])
        for position, word in enumerate(pair.source)
        for at in range(len(pair.words) + 1)
    ]


def noun_not_mapped(pair: Pair) -> Errors:
    return [
        ([*pair.words[:at], mention, *pair.words[at + 1 :]], pair.origin(at))
        for at, mention in enumerate(pair.mentions, 1)
        if mention != pair.words[at]
    ]


def missing_particle(pair: Pair) -> Errors:
    verb, *particles = pair.words[0].split("-")
    return [([verb, *pair.words[1:]], pair.find(particles) or pair.origin(0))] if particles else []


KINDS: dict[str, Callable[[Pair], Errors]] = {
    "missing word": missing_word,
    "replaced word": replaced_word,
    "random word": random_word,
    "noun not mapped": noun_not_mapped,
    "missing particle": missing_particle,
}


def tagged(pair: Pair, kind: str, words: list[str], blamed: list[int]) -> dict[str, Any]:
    return {
        "kind": kind,
        "words": words,
        "tags": tag_errors(words, pair.words),
        "source_tags": [BAD if at in blamed else OK for at in range(len(pair.source))],
    }


def corrupt(pair: Pair, rng: random.Random) -> dict[str, Any]:
    """One wrong translation. Every kind that the pair allows is equally likely."""
    shuffled = rng.sample(list(KINDS), len(KINDS))
    kind, errors = next((kind, errors) for kind in shuffled if (errors := KINDS[kind](pair)))
    return tagged(pair, kind, *rng.choice(errors))


def right_and_wrong(rows: pd.DataFrame, seed: int | str) -> pd.DataFrame:
    """Two tagged translations of each row: the right one and a corrupted one. Repeated rows get the same."""
    pairs = []
    for command, target, mentions in zip(rows.command, rows.target, rows.mentions, strict=True):
        pair, rng = Pair.of(command, target, mentions), random.Random(f"{seed} {command} {target}")
        pairs += [{"command": command} | copy for copy in (tagged(pair, "right", pair.words, []), corrupt(pair, rng))]
    return pd.DataFrame(pairs)
