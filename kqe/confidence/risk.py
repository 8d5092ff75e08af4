"""Learn-then-Test (Angelopoulos et al., 2021) for rows that come in videos."""

import numpy as np
import pandas as pd
from mapie.risk_control import control_fwer
from scipy.stats import beta, norm, t

RISKS = np.arange(1, 501) / 1000  # those that can be certified


def design_effect(errors: np.ndarray, rows: np.ndarray, confidence_level: float) -> float:
    """How many rows count as one independent sample, from each video's numbers of errors and rows."""
    videos, rate = len(rows), errors.sum() / max(rows.sum(), 1)
    if videos < 2 or not 0 < rate < 1:
        return 1.0
    among_videos = videos / (videos - 1) * ((errors - rate * rows) ** 2).sum() / rows.sum() ** 2
    if_independent = rate * (1 - rate) / rows.sum()
    few_videos = (t.ppf(confidence_level, videos - 1) / norm.ppf(confidence_level)) ** 2
    return float(max(1.0, among_videos / if_independent) * few_videos)


def evidence(rows: pd.DataFrame, thresholds: list[float], confidence_level: float) -> pd.DataFrame:
    """What each threshold would do on rows with `id`, `video`, `wrong`, `passes` (the other checks) and `score`."""
    video, weight = pd.factorize(rows.video)[0], 1 / rows.groupby("id").id.transform("size").to_numpy()
    wrong, passes, score = (rows[column].to_numpy() for column in ("wrong", "passes", "score"))

    def effect(among: np.ndarray) -> float:
        return design_effect(
            np.bincount(video, weight * among * wrong), np.bincount(video, weight * among), confidence_level
        )

    # A strict threshold leaves too few errors to show how they cluster, so all errors set a floor.
    floor, lines = effect(np.ones(len(rows), bool)), []
    for threshold in thresholds:
        executed = passes & (score >= threshold)
        count = weight @ executed  # a row's plain and polite copies count half each
        observed = weight @ (executed & wrong) / count if count else 1.0
        lines.append((1 - count / weight.sum(), observed, int(count / max(floor, effect(executed)))))
    columns = ["ask rate", "observed risk", "effective rows"]
    return pd.DataFrame(lines, index=pd.Index(thresholds, name="threshold"), columns=columns)


def certified_risks(found: pd.DataFrame, confidence_level: float, risks: np.ndarray = RISKS) -> np.ndarray:
    """For each threshold, the lowest of the risks for which the fixed sequence of tests gets that far; else 1."""
    samples, bounds = found["effective rows"].to_numpy(), np.ones(len(found))
    errors = found["observed risk"].to_numpy() * samples
    for risk in risks:
        # The binomial p-value, written so that the effective errors need not be a whole number.
        p_values = np.nan_to_num(beta.sf(risk, errors + 1, samples - errors), nan=1.0)
        passed = control_fwer(p_values, 1 - confidence_level, "fixed_sequence")
        bounds[passed] = np.minimum(bounds[passed], risk)
    return bounds
