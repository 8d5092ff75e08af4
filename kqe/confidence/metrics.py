"""The measures: of tags, and of the decision to ask."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import logit

from kqe.confidence.thresholds import TAGGER_CUT

BINS = 15  # for the calibration error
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


def levels_of(certainty: ArrayLike) -> np.ndarray:
    """Each row's rank among the distinct scores, from 1."""
    return np.unique(np.asarray(certainty), return_inverse=True)[1] + 1


def curve(levels: np.ndarray, wrong: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Ask about everything up to each level: the share that is asked about, and the errors that are left."""
    asked, caught = (np.bincount(levels, own).cumsum() for own in (weights, weights * wrong))
    return asked / asked[-1], (caught[-1] - caught) / asked[-1]


def silent_error_curve(certainty: ArrayLike, wrong: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """Ask rates and silent errors, as more and more of the least certain rows are held."""
    return curve(levels := levels_of(certainty), np.asarray(wrong, dtype=float), np.ones(len(levels)))


def silent_errors_at(ask_rate: float, certainty: ArrayLike, wrong: ArrayLike) -> float:
    """Equally certain rows at the cut are held in part, so their order cannot flatter a method."""
    return float(np.interp(ask_rate, *silent_error_curve(certainty, wrong)))


def risk_by_coverage(coverage: np.ndarray, certainty: ArrayLike, wrong: ArrayLike) -> np.ndarray:
    return np.interp(1 - coverage, *silent_error_curve(certainty, wrong)) / coverage


def measured(score: ArrayLike, wrong: ArrayLike, videos: np.ndarray, draws: np.ndarray, ask_rate: Any) -> pd.DataFrame:
    """The measures of a ranking, with a line for each of `draws_of`. Rows with equal scores share their fate."""
    order = np.argsort(np.asarray(score), kind="stable")  # so that each draw runs through memory in order
    levels, is_wrong, videos = levels_of(score)[order], np.asarray(wrong, dtype=float)[order], videos[order]
    lines = []
    for counts, rate in zip(draws, np.broadcast_to(ask_rate, len(draws)), strict=True):
        asked, left = curve(levels, is_wrong, counts[videos].astype(float))
        sizes, errors, all_wrong = np.diff(asked), -np.diff(left), left[0]
        halfway = left[1:] + errors / 2  # through each level, so a tie counts half
        pairs = all_wrong * (1 - all_wrong)
        auroc = (sizes - errors) @ (all_wrong - halfway) / pairs if pairs else np.nan
        aurc = sizes @ (halfway / np.maximum(1 - asked[1:] + sizes / 2, 1e-12))
        lines.append((all_wrong, auroc, aurc, np.interp(rate, asked, left)))
    return pd.DataFrame(lines, columns=["wrong", "AUROC", "AURC", "silent errors"])


def bins_of(confidence: ArrayLike) -> np.ndarray:
    return np.minimum(np.asarray(confidence) * BINS, BINS - 1).astype(int)


def reliability(confidence: ArrayLike, right: ArrayLike) -> pd.DataFrame:
    """For each of some equally wide bins that is not empty: its rows, their mean confidence, and the share right."""
    rows = pd.DataFrame({"confidence": np.asarray(confidence), "right": np.asarray(right, dtype=float)})
    groups = rows.groupby(bins_of(confidence))
    return groups.mean().assign(rows=groups.size())


def miscalibration(confidence: ArrayLike, right: ArrayLike, videos: np.ndarray, draws: np.ndarray) -> np.ndarray:
    """The calibration error in each draw: in each bin, how far the confidences are from adding up to the right rows."""
    bins, surplus = bins_of(confidence), np.asarray(confidence) - np.asarray(right, dtype=float)
    return np.array([abs(np.bincount(bins, surplus * own)).sum() / own.sum() for own in (c[videos] for c in draws)])


def calibration_error(confidence: ArrayLike, right: ArrayLike) -> float:
    return float(miscalibration(confidence, right, np.zeros(np.size(right), int), np.ones((1, 1)))[0])


def log_odds(chances: ArrayLike) -> np.ndarray:
    return logit(np.clip(np.asarray(chances, dtype=float), 1e-6, 1 - 1e-6))


def platt(scores: ArrayLike, right: ArrayLike, strength: float = 0.01) -> Callable[[ArrayLike], np.ndarray]:
    """From a score, or a row of several, to the probability of being right: a logistic regression on these examples."""
    from sklearn.linear_model import LogisticRegression

    def columns(given: ArrayLike) -> np.ndarray:
        return np.column_stack([np.asarray(given, dtype=float)])

    x, model = columns(scores), LogisticRegression(C=1 / strength, max_iter=1000)
    # Two made-up examples, since a small table may have no error to fit on.
    model.fit(np.vstack([x, x.max(axis=0), x.min(axis=0)]), np.r_[np.asarray(right), True, False])
    return lambda others: model.predict_proba(columns(others))[:, 1]


def draws_of(videos: np.ndarray, count: int) -> np.ndarray:
    """The bootstrap: how often each draw has each video. The first line is the sample itself, with each once."""
    size, rng = videos.max() + 1, np.random.default_rng(0)
    chances = np.full(size, 1 / size)
    return np.array([np.ones(size, np.uint8), *(rng.multinomial(size, chances).astype(np.uint8) for _ in range(count))])


def interval(values: pd.Series) -> dict[str, float]:
    """Of one value for each of those lines: the sample's, and the middle 95% of the draws."""
    return {"value": values.iloc[0], "low": values.iloc[1:].quantile(0.025), "high": values.iloc[1:].quantile(0.975)}


def resampled(rows: pd.DataFrame, measure: Callable[[pd.DataFrame], Any], draws: int) -> pd.DataFrame:
    """Any measures on the sample, and then on each draw of whole videos. One draw serves all, so they are paired."""
    videos, places = pd.factorize(rows.video)[0], np.arange(len(rows))
    return pd.DataFrame([measure(rows.iloc[places.repeat(counts[videos])]) for counts in draws_of(videos, draws)])


def with_intervals(rows: pd.DataFrame, measure: Callable[[pd.DataFrame], Any], draws: int) -> pd.DataFrame:
    """A line for each measure, with its `interval`."""
    return pd.DataFrame({name: interval(own) for name, own in resampled(rows, measure, draws).items()}).T
