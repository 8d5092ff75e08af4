"""Learn-then-Test: which thresholds some rows certify for a risk. Notebook 10 explains each part."""

from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd
from scipy.stats import beta, norm, t

from kqe.confidence.certificate import Certificate

RISKS = np.arange(1, 501) / 1000  # those that a certificate has a threshold for


def design_effect(errors: np.ndarray, rows: np.ndarray, confidence_level: float) -> float:
    """How many rows count as one independent sample, from each video's numbers of errors and rows."""
    videos, rate = len(rows), errors.sum() / max(rows.sum(), 1)
    if videos < 2 or not 0 < rate < 1:
        return 1.0
    among_videos = videos / (videos - 1) * ((errors - rate * rows) ** 2).sum() / rows.sum() ** 2
    if_independent = rate * (1 - rate) / rows.sum()
    few_videos = (t.ppf(confidence_level, videos - 1) / norm.ppf(confidence_level)) ** 2
    return float(max(1.0, among_videos / if_independent) * few_videos)


def weights_of(rows: pd.DataFrame) -> np.ndarray:
    """Rows with one `id`, such as a command and its polite copy, share one sample."""
    return 1 / rows.groupby("id").id.transform("size").to_numpy()


def effect_among(rows: pd.DataFrame, confidence_level: float) -> Callable[[np.ndarray], float]:
    """The design effect of some of these rows, as a function of which. Rows without a `video` are independent."""
    if "video" not in rows:
        return lambda among: 1.0
    video, weight = pd.factorize(rows.video)[0], weights_of(rows)
    errors = weight * rows.wrong.to_numpy()
    return lambda among: design_effect(
        np.bincount(video, errors * among), np.bincount(video, weight * among), confidence_level
    )


def evidence(
    rows: pd.DataFrame, thresholds: Sequence[float], confidence_level: float, floor: float = 1.0
) -> pd.DataFrame:
    """What each threshold would do on rows with `id`, `video`, `wrong`, `passes` (the other checks) and `score`."""
    effect, weight = effect_among(rows, confidence_level), weights_of(rows)
    wrong, passes, score = (rows[column].to_numpy() for column in ("wrong", "passes", "score"))
    # A strict threshold leaves too few errors to show how they cluster, so all errors set a floor too.
    floor, lines = max(floor, effect(np.ones(len(rows), bool))), []
    for threshold in thresholds:
        executed = passes & (score >= threshold)
        count = weight @ executed
        observed = weight @ (executed & wrong) / count if count else 1.0
        asked = 1 - count / weight.sum() if len(rows) else 1.0
        lines.append((asked, observed, int(count / max(floor, effect(executed)) + 1e-9)))
    columns = ["ask rate", "observed risk", "effective rows"]
    return pd.DataFrame(lines, index=pd.Index(thresholds, name="threshold"), columns=columns)


def passed(found: pd.DataFrame, risk: float, confidence_level: float, starts: Sequence[int] = (0,)) -> np.ndarray:
    """Which thresholds pass, when they are tested in their order and a failure ends the sequence.

    Several starts share the chance of a false certificate. One that gets as far as the next hands its share on.
    """
    samples = found["effective rows"].to_numpy()
    errors = found["observed risk"].to_numpy() * samples
    # The binomial p-value, written so that the effective errors need not be a whole number.
    p_values = np.nan_to_num(beta.sf(risk, errors + 1, samples - errors), nan=1.0)
    allowed, passes = 0.0, []
    for at, p_value in enumerate(p_values):
        allowed += (1 - confidence_level) / len(starts) * (at in starts)
        passes.append(allowed > 0 and p_value <= allowed)
        allowed *= passes[-1]
    return np.array(passes, bool)


def certified_risks(found: pd.DataFrame, confidence_level: float) -> np.ndarray:
    """For each threshold, the lowest risk for which the sequence of tests gets that far; else 1."""
    return np.min([np.where(passed(found, risk, confidence_level), risk, 1.0) for risk in RISKS], axis=0)


def certify(
    rows: pd.DataFrame, risk: float, confidence_level: float, thresholds: Sequence[float], floor: float = 1.0
) -> tuple[pd.DataFrame, Certificate]:
    """The evidence about some thresholds, the strictest first, and the certificate that it gives."""
    found = evidence(rows, thresholds, confidence_level, floor)
    found["certified risk"] = certified_risks(found, confidence_level)
    columns = list(map(float, thresholds)), found["certified risk"].tolist(), found["ask rate"].tolist()
    return found, Certificate(risk, confidence_level, *columns)
