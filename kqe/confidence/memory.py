"""What the training rows say about a reading: their nearest commands, and which words go with which objects."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import pandas as pd
from scipy.special import expit

from kqe.data.english import stem, stems
from kqe.data.language import steps_of, verb_of
from kqe.data.polite import without_polite
from kqe.data.words import WORDS

NEIGHBOURS = 8
SMALL_STEMS = set(map(stem, WORDS.small))
LEAST_LINK = 0.05  # a rarer pairing of a word and a symbol is not stored


def symbols_of(words: list[str]) -> set[str]:
    """A reading's verbs, marked by a hyphen, and its objects."""
    return {symbol for action, *objects in steps_of(words) for symbol in (f"{verb_of(action)}-", *objects)}


def said_in(command: str) -> list[str]:
    return [stem(word) for word in without_polite(command).split() if word not in ("the", "a")]


def terms_of(command: str) -> set[str]:
    said = said_in(command)
    return {*said, *map(" ".join, pairwise(["^", *said]))}


def learn_links(rows: pd.DataFrame) -> dict[str, dict[str, float]]:
    """For each word: the share of its commands whose target has a symbol. One made-up miss keeps rare words modest."""
    seen: Counter[str] = Counter()
    together: dict[str, Counter[str]] = defaultdict(Counter)
    for command, target in zip(rows.command, rows.target, strict=True):
        symbols = sorted(symbols_of(target.split()))
        for word in sorted(set(stems(command))):
            seen[word] += 1
            together[word].update(symbols)
    return {
        word: {symbol: round(share, 3) for symbol, n in counts.items() if (share := n / (seen[word] + 1)) >= LEAST_LINK}
        for word, counts in together.items()
    }


@dataclass(frozen=True)
class Memory:
    targets: dict[str, str]  # of the corpus's training commands
    links: dict[str, dict[str, float]]
    style: dict[str, float]

    def everyday(self, command: str) -> float:
        """From 0 for a command that is worded like the corpus's, to 1 for an everyday one."""
        return float(expit(sum(self.style.get(word, 0.0) for word in sorted({"", *without_polite(command).split()}))))

    def novelty(self, command: str) -> tuple[int, bool]:
        """How many of the corpus's commands have the rarest word, and whether a pair of words is new."""
        terms, said = self.index[0], said_in(command)
        names = [" ".join(pair) for pair in pairwise(said[1:]) if SMALL_STEMS.isdisjoint(pair)]  # as in "cake pan"
        rarest = min((len(terms[word][0]) if word in terms else 0 for word in said), default=0)
        return rarest, any(name not in terms for name in names)

    @cached_property
    def index(self) -> tuple[dict[str, tuple[np.ndarray, float]], np.ndarray, list[list[str]]]:
        """Each term's rows and squared weight (rare terms weigh more), and each row's length and target."""
        rows = defaultdict(list)
        for number, command in enumerate(self.targets):
            for term in terms_of(command):
                rows[term].append(number)
        terms = {term: (np.array(own), math.log(1 + len(self.targets) / len(own)) ** 2) for term, own in rows.items()}
        squares = np.full(len(self.targets), 1e-9)
        for own, weight in terms.values():
            squares[own] += weight
        return terms, np.sqrt(squares), [target.split() for target in self.targets.values()]

    def nearest(self, command: str) -> list[tuple[float, list[str]]]:
        """The cosines and targets of the most similar training commands, the nearest first."""
        terms, lengths, targets = self.index
        overlap, square = np.zeros(len(targets)), 1e-9
        for term in sorted(terms_of(command)):
            own, weight = terms.get(term, (np.zeros(0, int), math.log(1 + len(targets)) ** 2))
            overlap[own] += weight
            square += weight
        cosines = overlap / lengths / math.sqrt(square)
        best = np.argpartition(-cosines, min(NEIGHBOURS, len(targets)) - 1)[:NEIGHBOURS]
        return [(float(cosines[at]), targets[at]) for at in sorted(best, key=lambda at: -cosines[at])]

    def support(self, command: str, symbol: str) -> float:
        """How strongly any word of the command points to a symbol."""
        return max((self.links.get(word, {}).get(symbol, 0.0) for word in stems(command)), default=0.0)

    def unaccounted(self, command: str, words: list[str]) -> float:
        """How much more strongly some word of the command points to a symbol outside the reading than to one in it."""
        own, gaps = symbols_of(words), [0.0]
        for links in (self.links.get(word, {}) for word in stems(command)):
            gaps.append(max(links.values(), default=0.0) - max((links.get(symbol, 0.0) for symbol in own), default=0.0))
        return max(gaps)
