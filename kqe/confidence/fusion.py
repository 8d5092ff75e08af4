"""The learnt fusion: from signals to the probability that a reading is right, and that a word or a gap is BAD."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.special import expit, softmax

from kqe.confidence.signals import log
from kqe.confidence.tags import BAD, tag_errors
from kqe.confidence.trees import Trees
from kqe.data.language import THEN
from kqe.types import Hypothesis, Signals

MOST = 0.999  # of the probability goes to the candidates, however sure the trees are of several


def weighted(weights: Signals, signals: Signals) -> float:
    return sum(weights.get(name, 0.0) * value for name, value in signals.items())


def reading_signals(signals: Signals, everyday: float) -> Signals:
    """Each signal twice, so that it can weigh differently for a narration and for an everyday command."""
    return signals | {f"{name} × everyday": value * everyday for name, value in signals.items()}


def place_signals(candidate: Hypothesis) -> list[Signals]:
    """The signals of each gap and word. A gap has the posterior of whatever T5 wrote after it."""
    words, places, found = candidate.words, candidate.places, []
    for at, disputed in enumerate(places["disputed"]):
        number, kind = at // 2, "word" if at % 2 else "gap"
        opens = number == 0 or words[number - 1] == THEN
        signals = {
            "constant": 1.0,
            "of the action": float(opens),
            "T5's doubt": log(1 - [*candidate.posteriors, candidate.end][number]),
            "disputed by the second model": disputed,
        }
        if kind == "word":
            signals |= {"support": places["support"][number], "has a particle": float(opens and "-" in words[number])}
        if "tagger" in places:
            signals |= {"tagger's doubt": log(places["tagger"][at])}
        found.append({f"{kind}: {name}": value for name, value in signals.items()})
    return found


@dataclass(frozen=True)
class Fusion:
    parts: list[str]  # the groups of signals that are computed
    reading: Signals  # the weights for a whole reading,
    place: Signals  # for a word or a gap,
    guess: Signals  # and for a guess at an unknown word
    trees: Trees | None = None
    tree_share: float = 0.0  # their say about a command that is worded like the corpus's
    sure_t5: float = 0.99  # notebook 9's parameter

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> "Fusion":
        return replace(cls(**stored), trees=stored["trees"] and Trees(**stored["trees"]))

    def chances(self, candidates: Sequence[Hypothesis]) -> np.ndarray:
        """For each candidate, the probability that it is the right reading. What is left of 1: that none is."""
        everyday = candidates[0].everyday
        scores = [weighted(self.reading, reading_signals(each.signals, everyday)) for each in candidates]
        linear = softmax([*scores, 0.0])[:-1]
        if not self.trees:
            return linear
        alone = np.array([self.trees.probability(each.signals | {"everyday": everyday}) for each in candidates])
        share = self.tree_share * (1 - everyday)
        return share * alone / max(1.0, alone.sum() / MOST) + (1 - share) * linear

    def p_bad(self, best: Hypothesis, candidates: Sequence[Hypothesis], chances: np.ndarray) -> list[float]:
        """A place is BAD if a rival that differs there is right, or if none is right and the fault lies there."""
        differs = np.array([tag_errors(best.words, rival.words) for rival in candidates]) == BAD
        at_fault = expit([weighted(self.place, signals) for signals in place_signals(best)])
        return (chances @ differs + max(0.0, 1 - chances.sum()) * at_fault).tolist()
