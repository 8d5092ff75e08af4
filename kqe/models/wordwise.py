"""A second translator of another kind: each word of the command votes for one symbol of the target, or for none.

It answers with NumPy alone, so that serving need not load PyTorch. Notebook 9 trains the same network.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file
from scipy.special import expit

from kqe.data.english import stem
from kqe.data.language import steps_of
from kqe.data.polite import without_polite
from kqe.files import read_json

STREAMS = ["action", "objects"]
SLOTS, WIDTH = 2**15, 96  # rows and columns of the table of word pieces
BLANK, NEW = 0, 1  # the first symbols of each stream: "no symbol", and one that training never had
LSTM_PARTS = ["weight_ih", "weight_hh", "bias_ih", "bias_hh"]
Votes = dict[str, np.ndarray]  # for each stream, probabilities of shape (voters, symbols)


def streams(words: Sequence[str]) -> dict[str, list[str]]:
    """A target as two lists that keep the order of the command: verbs with their particles, and objects."""
    steps = steps_of(words)
    actions = [part for step in steps for part in step[0].replace("-", " -").split()]
    return {"action": actions, "objects": list(dict.fromkeys(key for step in steps for key in step[1:]))}


def voters(command: str) -> list[str]:
    return [*without_polite(command).split(), "$"]  # the last can vote for an object that nobody said


@lru_cache(maxsize=20_000)
def pieces(word: str) -> list[int]:
    """A word is the sum of itself, its stem and its runs of four letters, so a new word resembles known ones."""
    marked = f"<{word}>"
    parts = [marked, f"stem {stem(word)}", *(marked[at : at + 4] for at in range(len(marked) - 3))]
    return [zlib.crc32(part.encode()) % SLOTS for part in parts]


def chance_of_spelling(votes: np.ndarray, symbols: list[int]) -> float:
    """The sum over all ways in which the votes can spell the symbols, once repeats and blanks are dropped (CTC)."""
    path = [BLANK, *(each for symbol in symbols for each in (symbol, BLANK))]
    may_skip = [at > 1 and path[at] != path[at - 2] for at in range(len(path))]  # the blank between two symbols
    reached = [1.0] + [0.0] * (len(path) - 1)
    for chances in votes[:, path].tolist():
        ways = zip(chances, reached, [0.0, *reached], [0.0, 0.0, *reached], may_skip, strict=False)
        reached = [chance * (stay + advance + skip * allowed) for chance, stay, advance, skip, allowed in ways]
    return sum(reached[-2:])


@dataclass
class Wordwise:
    folder: Path

    def __post_init__(self) -> None:
        self.symbols: dict[str, list[str]] = read_json(self.folder / "symbols.json")
        self.index = {name: {symbol: at for at, symbol in enumerate(self.symbols[name])} for name in STREAMS}
        stored = load_file(self.folder / "model.safetensors")  # in 16 bits, for the size of a pack
        self.weights = {name: own.astype(np.float32) for name, own in stored.items()}

    def context(self, vectors: np.ndarray, direction: str) -> np.ndarray:
        """One direction of PyTorch's LSTM, whose gates come in the order input, forget, cell, output."""
        weight = {part: self.weights[f"context.{part}_l0{direction}"] for part in LSTM_PARTS}
        hidden = cell = np.zeros(WIDTH, np.float32)
        states = []
        for given in np.matvec(weight["weight_ih"], vectors) + weight["bias_ih"] + weight["bias_hh"]:
            gates = (given + weight["weight_hh"] @ hidden).reshape(4, WIDTH)
            let_in, keep, _, let_out = expit(gates)
            cell = keep * cell + let_in * np.tanh(gates[2])
            hidden = let_out * np.tanh(cell)
            states.append(hidden)
        return np.array(states)

    def votes(self, command: str) -> Votes:
        vectors = np.array([self.weights["table.weight"][pieces(word)].sum(0) for word in voters(command)])
        both = np.hstack([vectors, self.context(vectors, ""), self.context(vectors[::-1], "_reverse")[::-1]])
        found = {}
        for name in STREAMS:
            scores = np.matvec(self.weights[f"heads.{name}.weight"], both) + self.weights[f"heads.{name}.bias"]
            odds = np.exp(scores - scores.max(1, keepdims=True))
            found[name] = odds / odds.sum(1, keepdims=True)
        return found

    def probabilities(self, votes: Votes, readings: Sequence[Sequence[str]]) -> list[list[float]]:
        """For each reading of one command, the probability of its actions and that of its objects."""
        return [
            [chance_of_spelling(votes[name], [self.index[name].get(s, NEW) for s in wanted[name]]) for name in STREAMS]
            for wanted in map(streams, readings)
        ]

    def reading(self, votes: Votes) -> list[str]:
        """The step that the likeliest votes spell."""
        action, objects = (
            [self.symbols[name][at] for at, _ in groupby(votes[name].argmax(1).tolist()) if at != BLANK]
            for name in STREAMS
        )
        return ["".join(action), *objects]
