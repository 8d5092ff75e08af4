"""The candidate readings of a command, each with the signals that the learnt fusion weighs."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kqe.confidence.memory import Memory
from kqe.confidence.tags import BAD, tag_errors
from kqe.data.language import NO_COMMAND, THEN, UNKNOWN, Vocabulary, steps_of, verb_of
from kqe.data.polite import without_polite
from kqe.lab.runs import read_json
from kqe.models.fast import FastTranslator, Scored
from kqe.models.wordwise import Votes, Wordwise

if TYPE_CHECKING:
    from kqe.models.tagger import Tagger

BEAMS, LEAST_RUNNER_UP = 4, 0.001  # scoring a rival takes as long as translating, so hopeless ones are dropped
SURE_T5, SURE_WORDWISE = 0.99, 0.7  # a first reading that is likelier than this to both models gets no second look
PARTS = ["T5", "form", "second model", "coverage", "neighbours", "tagger"]  # the groups of signals, the cheapest first
OPTIONAL = PARTS[3:]
Candidate = dict[str, Any]  # as JSON holds it: `words`, `posteriors`, `end`, `everyday`, `signals` and `places`


def log(probability: float) -> float:
    """With a floor, so that one extreme score cannot outvote all other signals."""
    return math.log(min(max(probability, 0.0), 1.0) + 1e-4)


def t5_signals(scored: Scored) -> dict[str, float]:
    return {
        "T5: likelihood": log(scored.probability),
        "T5: doubt": log(1 - scored.probability),
        "T5: doubt about the action": log(1 - scored.posteriors[0]),
        "T5: doubt about the end": log(1 - scored.end),
    }


def wordwise_signals(action: float, objects: float) -> dict[str, float]:
    return {
        "second model: likelihood of the action": log(action),
        "second model: doubt about the action": log(1 - action),
        "second model: likelihood of the objects": log(objects),
        "second model: doubt about the objects": log(1 - objects),
    }


def neighbour_signals(
    words: list[str], nearest: list[tuple[float, list[str]]], rarest: int, new_pair: bool
) -> dict[str, float]:
    (closeness, target), total = nearest[0], sum(cosine**4 for cosine, _ in nearest) + 0.05
    return {
        "neighbours: closeness": closeness,
        "neighbours: the same command, and agrees": float(closeness > 0.999 and target == words),
        "neighbours: votes for the action": sum(c**4 for c, theirs in nearest if theirs[0] == words[0]) / total,
        "neighbours: votes for the objects": sum(c**4 for c, theirs in nearest if theirs[1:] == words[1:]) / total,
        "neighbours: commands with the rarest word": math.log(1 + rarest),
        "neighbours: a new word": float(not rarest),
        "neighbours: a new pair of words": float(new_pair),
    }


def coverage_signals(command: str, words: list[str], support: list[float], memory: Memory) -> dict[str, float]:
    return {
        "coverage: least supported object": min(support[1:], default=0.0),
        "coverage: word unaccounted for": memory.unaccounted(command, words),
        "coverage: unknown words": float(UNKNOWN in command.split()),
    }


def form_signals(command: str, words: list[str], known: Vocabulary) -> dict[str, float]:
    return {
        "form: constant": 1.0,
        "form: well formed": float(known.well_formed(words)),
        "form: words of the reading": math.log(len(words)),
        "form: words of the command": math.log(1 + len(without_polite(command).split())),
        "form: several steps": float(THEN in words),
    }


@dataclass(frozen=True)
class Examiner:
    known: Vocabulary
    translator: FastTranslator
    wordwise: Wordwise
    memory: Memory
    tagger: "Tagger | None" = None
    parts: Collection[str] = tuple(PARTS)

    @classmethod
    def load(cls, locate: Callable[[str], Path], parts: Collection[str] = tuple(PARTS)) -> "Examiner":
        known, tagger = Vocabulary.from_dict(read_json(locate("data/vocabulary.json"))), None
        if "tagger" in parts:
            from kqe.models.tagger import Tagger

            tagger = Tagger.load(locate("models/tagger_real") / "loss")
        translators = FastTranslator(locate("models/t5_int8")), Wordwise(locate("models/wordwise"))
        return cls(known, *translators, Memory(**read_json(locate("models/memory.json"))), tagger, parts)

    def examine(self, commands: Sequence[str]) -> list[list[Candidate]]:
        """For each command T5's own reading and, if that is in doubt, its well-formed rivals."""
        readings = [[first] for first in self.translator.translate(commands)]
        votes = [self.wordwise.votes(command) for command in commands]
        doubted = [at for at, (first,) in enumerate(readings) if self.in_doubt(first, votes[at])]
        beams = self.translator.runners_up([commands[at] for at in doubted], BEAMS, LEAST_RUNNER_UP)
        rivals = [
            (at, words)
            for at, found in zip(doubted, beams, strict=True)
            for words in self.rivals(readings[at][0].words, found, self.wordwise.reading(votes[at]))
        ]
        scores = self.translator.score([commands[at] for at, _ in rivals], [words for _, words in rivals])
        for (at, _), scored in zip(rivals, scores, strict=True):
            readings[at].append(scored)
        candidates = list(map(self.describe, commands, readings, votes))
        if self.tagger:
            add_tagger(self.tagger, [(commands[at], candidate) for at in doubted for candidate in candidates[at]])
        return candidates

    def in_doubt(self, first: Scored, votes: Votes) -> bool:
        if is_no_reading(first):
            return False
        both = math.prod(self.wordwise.probabilities(votes, [first.words])[0])
        return first.probability < SURE_T5 or both < SURE_WORDWISE or not self.known.well_formed(first.words)

    def rivals(self, first: list[str], beams: list[list[str]], theirs: list[str]) -> list[list[str]]:
        """T5's runners-up, the second model's step, and the two crosses of one's action with the other's objects."""
        crosses = [] if THEN in first else [theirs, theirs[:1] + first[1:], first[:1] + theirs[1:]]
        taken, found = [self.known.plainer(first)], []
        for words in [*beams, *crosses]:
            if (plain := self.known.plainer(words)) not in taken and self.known.well_formed(plain):
                taken.append(plain)
                found.append(words)
        return found

    def describe(self, command: str, readings: list[Scored], votes: Votes) -> list[Candidate]:
        if is_no_reading(readings[0]):
            return [vars(readings[0]) | {"signals": {}, "places": {}}]
        memory, theirs = self.memory, self.wordwise.reading(votes)
        neighbours = (memory.nearest(command), *memory.novelty(command)) if "neighbours" in self.parts else None
        opinions = self.wordwise.probabilities(votes, [scored.words for scored in readings])
        candidates = []
        for scored, (action, objects) in zip(readings, opinions, strict=True):
            words = self.known.plainer(scored.words)
            is_action = [before == THEN for before in [THEN, *words[:-1]]]
            symbols = [f"{verb_of(word)}-" if opens else word for word, opens in zip(words, is_action, strict=True)]
            support = [1.0 if symbol == THEN else memory.support(command, symbol) for symbol in symbols]
            signals = t5_signals(scored) | wordwise_signals(action, objects) | form_signals(command, words, self.known)
            if "coverage" in self.parts:
                signals |= coverage_signals(command, words, support, memory)
            if neighbours:
                signals |= neighbour_signals(words, *neighbours)
            disputed = tag_errors(words, words if THEN in words else theirs)
            places = {"support": support, "disputed": [float(tag == BAD) for tag in disputed]}
            candidates.append(
                vars(scored)
                | {"words": words, "everyday": memory.everyday(command), "signals": signals, "places": places}
            )
        return candidates


def is_no_reading(first: Scored) -> bool:
    """Cut off, empty, no command, or about something unknown: no rival may take the place of that."""
    return not first.end or not steps_of(first.words) or any(s in w for w in first.words for s in (UNKNOWN, NO_COMMAND))


def add_tagger(tagger: "Tagger", pairs: list[tuple[str, Candidate]]) -> None:
    doubts = tagger.doubts([command for command, _ in pairs], [candidate["words"] for _, candidate in pairs])
    for (_, candidate), found in zip(pairs, doubts, strict=True):
        candidate["signals"] |= {"tagger: asked": 1.0, "tagger: highest doubt": log(max(found.p_bad))}
        candidate["places"]["tagger"] = found.p_bad
