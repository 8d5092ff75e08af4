"""Estimators: each takes a request and its hypotheses, and hands them back with their scores."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from kqe.confidence.fusion import Fusion
from kqe.confidence.thresholds import Thresholds, confidence, tags_by_method
from kqe.data.language import UNKNOWN
from kqe.errors import UserError
from kqe.types import Estimator, Hypothesis, Request


@dataclass(frozen=True)
class ThesisEstimator:
    """The thesis's three: the `tagger`, the `posteriors`, and their `fusion`. They give tags, and no probability."""

    method: str
    thresholds: Thresholds

    def __call__(self, request: Request, hypotheses: list[Hypothesis]) -> list[Hypothesis]:
        return list(map(self.score, hypotheses))

    def score(self, found: Hypothesis) -> Hypothesis:
        p_bad, closing = found.places["tagger"], [*found.posteriors, found.end]
        tags = tags_by_method(found.posteriors, p_bad, self.thresholds)[self.method]
        p_steps = [confidence(found.posteriors[span], closing[span.stop]) for span in found.spans]
        return replace(found, p=min(p_steps, default=0.0), p_bad=p_bad, p_steps=p_steps, tags=tags)


@dataclass(frozen=True)
class LearntEstimator:
    fusion: Fusion
    agree: Callable[[list[str], list[str]], bool]  # whether two readings would have the robot do the same

    def __call__(self, request: Request, hypotheses: list[Hypothesis]) -> list[Hypothesis]:
        """Only the likeliest can be executed, so only that one needs more than its `p`."""
        if not hypotheses[0].signals:
            return hypotheses
        chances = self.fusion.chances(hypotheses)
        scored = [replace(each, p=float(p)) for each, p in zip(hypotheses, chances, strict=True)]
        best = scored.pop(chances.argmax())
        alike = best.p + sum(rival.p for rival in scored if self.agree(best.words, rival.words))
        return [replace(best, p_meaning=min(1.0, alike), p_bad=self.fusion.p_bad(best, hypotheses, chances)), *scored]


def posterior_doubts(found: Hypothesis) -> list[float]:
    """`p_bad` where an estimator gives none."""
    doubts = [0.0] * (2 * len(found.words)) + [float(not found.end)]
    doubts[1::2] = [1.0 if UNKNOWN in w else 1 - p for w, p in zip(found.words, found.posteriors, strict=True)]
    return doubts


@dataclass(frozen=True)
class OwnEstimator:
    """A user's estimator, of which just `p` and `p_bad` count. A mistake in it must not end in an executed step."""

    estimator: Estimator

    def __call__(self, request: Request, hypotheses: list[Hypothesis]) -> list[Hypothesis]:
        scored = list(self.estimator(request, hypotheses) or ())
        if not scored or not all(isinstance(each, Hypothesis) for each in scored):
            raise UserError("The estimator gave no hypotheses; return `[replace(h, p=...) for h in hypotheses]`.")
        if not all(0 <= each.p <= 1 and len(each.p_bad) in (0, 2 * len(each.words) + 1) for each in scored):
            raise UserError("The estimator's scores do not fit; give `p` from 0 to 1, and 2N+1 values in `p_bad`.")
        return [
            replace(each, p=float(each.p), p_bad=list(map(float, each.p_bad)), p_meaning=None, p_steps=(), tags=())
            for each in scored
        ]
