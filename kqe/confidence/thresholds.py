"""The thesis's three ways from probabilities to tags: the tagger, T5's posteriors, and their fusion."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from kqe.confidence.tags import BAD, OK

TAGGER_CUT = 0.5  # TransQuest takes the likelier tag
METHODS = ["tagger", "posteriors", "fusion"]


@dataclass(frozen=True)
class Thresholds:
    posterior: float  # posteriors alone: a word is BAD at or below this
    if_ok: float  # fusion: the same, for a word that the tagger finds OK
    if_bad: float  # fusion: the same, for a word that the tagger finds BAD
    tagger: float = TAGGER_CUT  # the tagger says BAD above this


def tagger_tags(p_bad: Sequence[float], cut: float) -> list[str]:
    return [OK if p <= cut else BAD for p in p_bad]


def posterior_tags(posteriors: Sequence[float], threshold: float) -> list[str]:
    tags = [OK] * (2 * len(posteriors) + 1)  # a gap has no posterior
    tags[1::2] = [OK if posterior > threshold else BAD for posterior in posteriors]
    return tags if posteriors else [BAD]


def fused_tags(posteriors: Sequence[float], p_bad: Sequence[float], thresholds: Thresholds) -> list[str]:
    tags = tagger_tags(p_bad, thresholds.tagger)  # the gaps keep these
    tags[1::2] = [
        OK if posterior > (thresholds.if_ok if tag == OK else thresholds.if_bad) else BAD
        for posterior, tag in zip(posteriors, tags[1::2], strict=True)
    ]
    return tags


def tags_by_method(posteriors: Sequence[float], p_bad: Sequence[float], thresholds: Thresholds) -> dict[str, list[str]]:
    return {
        "tagger": tagger_tags(p_bad, thresholds.tagger),
        "posteriors": posterior_tags(posteriors, thresholds.posterior),
        "fusion": fused_tags(posteriors, p_bad, thresholds),
    }


def asks(rows: pd.DataFrame, thresholds: Thresholds) -> pd.DataFrame:
    """For each row and method, whether any tag is BAD."""
    tags = (tags_by_method(*scores, thresholds) for scores in zip(rows.posteriors, rows.p_bad, strict=True))
    return pd.DataFrame([{method: BAD in row[method] for method in METHODS} for row in tags], index=rows.index)


def weakest_points(rows: pd.DataFrame) -> pd.DataFrame:
    """All that decides whether the fusion asks: a BAD gap, and the lowest posterior under each of the tagger's tags."""
    points = []
    for posteriors, p_bad in zip(rows.posteriors, rows.p_bad, strict=True):
        tags = tagger_tags(p_bad, TAGGER_CUT)
        words = list(zip(posteriors, tags[1::2], strict=True))
        lowest = [min((p for p, tag in words if tag == wanted), default=float("inf")) for wanted in (OK, BAD)]
        points.append((BAD in tags[0::2], *lowest))
    return pd.DataFrame(points, columns=["bad_gap", "lowest_ok", "lowest_bad"], index=rows.index)


def confidence(posteriors: Sequence[float], end: float) -> float:
    """The lowest posterior, with the end token counted as a word."""
    return min([*posteriors, end]) if posteriors else 0.0


def certainties(rows: pd.DataFrame, thresholds: Thresholds) -> pd.DataFrame:
    """For each row and method, a number that is lower the sooner the method would ask."""
    weakest = weakest_points(rows)
    margin = np.minimum(weakest.lowest_ok - thresholds.if_ok, weakest.lowest_bad - thresholds.if_bad)
    return pd.DataFrame(
        {
            "tagger": [1 - max(p_bad) for p_bad in rows.p_bad],
            "posteriors": [min(posteriors, default=0.0) for posteriors in rows.posteriors],
            "fusion": margin.where(~weakest.bad_gap, -2),  # below every margin
            "confidence": list(map(confidence, rows.posteriors, rows.end)),
        }
    )
