"""The measures: of tags, and of the decision to ask."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import logit

from kqe.confidence.thresholds import TAGGER_CUT

PLACES = ["source words", "target words", "gaps"]


def places_of(pairs: pd.DataFrame) -> pd.DataFrame:
    """One row for every tag: its `place`, whether it is truly `bad`, and the tagger's `p_bad`."""
    rows = []
    for pair in pairs.itertuples():
        tags = [pair.source_tags, pair.tags[1::2], pair.tags[0::2]]
        doubts = [pair.source_p_bad, pair.p_bad[1::2], pair.p_bad[0::2]]
        for place, truth, p_bad in zip(PLACES, tags, doubts, strict=True):
            rows += [(place, tag == "BAD", p) for tag, p in zip(truth, p_bad, strict=True)]
    return pd.DataFrame(rows, columns=["place", "bad", "p_bad"])


def tag_scores(pairs: pd.DataFrame, places: list[str] = PLACES) -> dict[str, float]:
    """Scores for the BAD class, pooled over all tags as in TransQuest, or over some places only."""
    from sklearn.metrics import log_loss, matthews_corrcoef, precision_recall_fscore_support  # slow; serving needs none

    tags = places_of(pairs).loc[lambda tags: tags.place.isin(places)]
    found = tags.p_bad > TAGGER_CUT
    precision, recall, f1, _ = precision_recall_fscore_support(tags.bad, found, average="binary", zero_division=0)
    return {
        "precision": float(precision),
        "recall": float(recall),
        "F1-BAD": float(f1),
        "MCC": float(matthews_corrcoef(tags.bad, found)) if found.nunique() > 1 else 0.0,
        "loss": float(log_loss(tags.bad, tags.p_bad, labels=[False, True])),
    }


def outcomes(asked: pd.Series, wrong: pd.Series) -> dict[str, float]:
    """The four cells of the thesis's Tables 5.12 to 5.14, as shares of all rows."""
    return {
        "right, executed": float((~wrong & ~asked).mean()),
        "needless question": float((~wrong & asked).mean()),
        "error caught": float((wrong & asked).mean()),
        "silent error": float((wrong & ~asked).mean()),
    }


def silent_error_curve(certainty: ArrayLike, wrong: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """Ask rates and silent errors, as more and more of the least certain rows are held."""
    ties = pd.Series(np.asarray(wrong, dtype=float)).groupby(np.asarray(certainty)).agg(["size", "sum"])
    held, caught = (np.concatenate([[0], ties[column].cumsum()]) for column in ("size", "sum"))
    return held / held[-1], (caught[-1] - caught) / held[-1]


def reliability(confidence: ArrayLike, right: ArrayLike, bins: int = 15) -> pd.DataFrame:
    """For each of some equally wide bins that is not empty: its rows, their mean confidence, and the share right."""
    rows = pd.DataFrame({"confidence": np.asarray(confidence), "right": np.asarray(right, dtype=float)})
    groups = rows.groupby(np.minimum(rows.confidence.to_numpy() * bins, bins - 1).astype(int))
    return groups.mean().assign(rows=groups.size())


def calibration_error(confidence: ArrayLike, right: ArrayLike) -> float:
    table = reliability(confidence, right)
    return float(np.average((table.confidence - table.right).abs(), weights=table.rows))


def log_odds(chances: ArrayLike) -> np.ndarray:
    return logit(np.clip(np.asarray(chances, dtype=float), 1e-6, 1 - 1e-6))


def platt(scores: ArrayLike, right: ArrayLike) -> Callable[[ArrayLike], np.ndarray]:
    """From a score to the probability of being right, by a logistic regression on these examples."""
    from sklearn.linear_model import LogisticRegression

    x = np.asarray(scores, dtype=float)
    # Two made-up examples, since a small run may have no error to fit on.
    model = LogisticRegression(C=100).fit(np.r_[x, x.max(), x.min()][:, None], np.r_[np.asarray(right), True, False])
    return lambda others: model.predict_proba(np.asarray(others, dtype=float)[:, None])[:, 1]


def silent_errors_at(ask_rate: float, certainty: ArrayLike, wrong: ArrayLike) -> float:
    """Equally certain rows at the cut are held in part, so their order cannot flatter a method."""
    return float(np.interp(ask_rate, *silent_error_curve(certainty, wrong)))


def resampled(rows: pd.DataFrame, measure: Callable[[pd.DataFrame], Any], draws: int) -> pd.DataFrame:
    """The bootstrap: some measures on each of many draws of whole videos. One draw serves all, so they are paired."""
    videos, rng = list(rows.groupby("video").indices.values()), np.random.default_rng(0)
    picks = (rng.integers(len(videos), size=len(videos)) for _ in range(draws))
    return pd.DataFrame([measure(rows.iloc[np.concatenate([videos[at] for at in pick])]) for pick in picks])


def with_intervals(rows: pd.DataFrame, measure: Callable[[pd.DataFrame], Any], draws: int) -> pd.DataFrame:
    """Each measure's `value` on the rows, and the middle 95% of the bootstrap's draws, from `low` to `high`."""
    drawn = resampled(rows, measure, draws)
    return pd.DataFrame(
        {"value": pd.Series(measure(rows)), "low": drawn.quantile(0.025), "high": drawn.quantile(0.975)}
    )
