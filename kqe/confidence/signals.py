"""The signals of a reading that the learnt fusion weighs."""

import math

from kqe.confidence.memory import Memory
from kqe.data.language import THEN, UNKNOWN
from kqe.data.polite import without_polite
from kqe.types import Hypothesis

PARTS = ["T5", "form", "tagger", "second model", "coverage", "neighbours"]  # the groups of signals
OPTIONAL = PARTS[4:]


def log(probability: float) -> float:
    """With a floor, so that one extreme score cannot outvote all other signals."""
    return math.log(min(max(probability, 0.0), 1.0) + 1e-4)


def likelihood(found: Hypothesis) -> float:
    return math.prod(found.posteriors) * found.end


def t5_signals(scored: Hypothesis) -> dict[str, float]:
    return {
        "T5: likelihood": log(likelihood(scored)),
        "T5: doubt": log(1 - likelihood(scored)),
        "T5: doubt about the action": log(1 - scored.posteriors[0]),
        "T5: doubt about the end": log(1 - scored.end),
    }


def wordwise_signals(action: float, objects: float) -> dict[str, float]:
    return {
        "second model: asked": 1.0,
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


def form_signals(command: str, words: list[str], is_formed: bool) -> dict[str, float]:
    return {
        "form: constant": 1.0,
        "form: well formed": float(is_formed),
        "form: words of the reading": math.log(len(words)),
        "form: words of the command": math.log(1 + len(without_polite(command).split())),
        "form: several steps": float(THEN in words),
    }


def tagger_signals(p_bad: list[float], p_lost: list[float]) -> dict[str, float]:
    return {
        "tagger: asked": 1.0,
        "tagger: highest doubt": log(max(p_bad)),
        "tagger: that it is right": log(1 - max(p_bad)),
        "tagger: that no word is lost": log(1 - max(p_lost)),
    }
