"""Measuring each estimator on the test rows, and certifying its threshold on the calibration rows."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from kqe.confidence.certificate import checked_risk
from kqe.confidence.metrics import draws_of, interval, log_odds, measured, miscalibration, platt
from kqe.confidence.risk import RISKS, evidence, passed
from kqe.errors import UserError, brief
from kqe.evaluation.report import Evaluation
from kqe.evaluation.scores import FUSION, Scored, read_scores

COVERAGES = np.r_[np.geomspace(0.001, 0.05, 20, endpoint=False), np.arange(5, 101) / 100]  # a threshold for each
STARTS = [0.02, 0.1, 0.3, 0.6]  # where the tests start afresh, since nobody knows which scores are safe
LEAST_GROUPS, ENOUGH_GROUPS = 5, 20
MOST_DRAWS = 10_000
NAMES = {"AUROC": "auroc", "AURC": "aurc", "silent errors": "silent_errors"}


@dataclass(frozen=True)
class Certifier:
    """The thresholds and their order come from the scores alone, and never from the outcomes."""

    rows: pd.DataFrame  # as `evidence` takes them
    level: float

    def starts(self, found: pd.DataFrame, risk: float) -> list[int]:
        """None is wasted on too few rows to pass."""
        coverage = 1 - found["ask rate"].to_numpy() + 1e-9
        firsts = {int(np.argmax(coverage >= share)) for share in STARTS}
        needed = rows_needed(risk, 1 - (1 - self.level) / len(firsts))
        return [at for at in firsts if coverage[at] * len(self.rows) >= needed] or [len(found) - 1]

    def certified(self, risk: float) -> dict[str, Any]:
        rows = self.rows
        groups = rows.video.nunique() if "video" in rows else math.inf
        if groups < LEAST_GROUPS or rows.empty:
            note = f"Nothing is certified: it takes {LEAST_GROUPS} calibration groups to tell how groups differ."
            return {"threshold": None, "note": note}
        thresholds = np.unique(np.quantile(rows.score, 1 - COVERAGES, method="lower"))[::-1]
        found = evidence(rows, thresholds.tolist(), self.level)

        def laxest(stated: float) -> float | None:
            return min(found.index[passed(found, stated, self.level, self.starts(found, stated))], default=None)

        rough = f"The certificate rests on only {groups} groups, so a group unlike those may fare far worse."
        if (threshold := laxest(risk)) is not None:
            return {"threshold": float(threshold), "note": rough if groups < ENOUGH_GROUPS else None}
        lowest = next((float(own) for own in RISKS[risk < RISKS] if laxest(own) is not None), None)
        samples, needed = int(found["effective rows"].iloc[-1]), rows_needed(risk, self.level)
        counted = f"The {len(rows):,} calibration rows" + f", which count as {samples:,}," * (samples < len(rows))
        cause = f"are too few: even without an error, it takes {needed:,}"
        cause = cause if samples < needed else "have too many errors for their number, at every threshold"
        can = f"The lowest that they can certify is {100 * lowest:g}%." if lowest else "Nor can they certify 50%."
        note = f"A risk of {100 * risk:g}% is not certified. {counted} {cause}. {can}"
        return {"threshold": None, "lowest_risk": lowest, "note": note}


def rows_needed(risk: float, level: float) -> int:
    return math.ceil(math.log(1 - level) / math.log1p(-risk))


def chances_of(scored: Scored, name: str) -> np.ndarray | None:
    """A score as a probability, if it is one."""
    score = scored.scores[name].to_numpy()
    if name in scored.are_logs:
        return np.exp(score.clip(max=0))
    return score if score.min() >= 0 and score.max() <= 1 else None


def input_of(scored: Scored, name: str) -> np.ndarray:
    """What a regression gets: a score's log-odds, if it has any."""
    score, chances = scored.scores[name].to_numpy(), chances_of(scored, name)
    if name in scored.are_logs:  # without the detour, on which a long sequence's probability becomes 0
        return score - np.log(-np.expm1(score.clip(max=-1e-6)))
    return score if chances is None else log_odds(chances)


def regression(inputs: np.ndarray, right: np.ndarray, strength: float = 0.01) -> tuple[np.ndarray, float]:
    """Platt's weights and constant, for inputs (rows, scores) of any scale. An outlier must not decide them."""
    low, middle, high = np.quantile(inputs, [0.01, 0.5, 0.99], axis=0)
    scale = np.where(high > low, high - low, 4) / 4
    fitted = platt(((inputs - middle) / scale).clip(-20, 20), right, strength)
    constant, *ahead = logit(fitted(np.vstack([0 * middle, np.eye(len(middle)) / 100])))
    weights = 100 * (ahead - constant) / scale
    return weights, float(constant - weights @ middle)


def evaluate(
    table: Any,
    risk: float | str = 0.02,
    *,
    baseline: str | None = None,
    ask_rate: float | str = 0.1,
    confidence_level: float | str = 0.9,
    resamples: int = 200,
    seed: int = 0,
) -> Evaluation:
    """Judge each estimator of a DataFrame or a file, and find the threshold that keeps `risk`. See docs/evaluate.md."""
    risk, rate = checked_risk(risk), checked_risk(ask_rate, "ask rate")
    level = checked_risk(confidence_level, "confidence level")
    if level <= 0.5 or not (isinstance(resamples, int) and 10 <= resamples <= MOST_DRAWS) or seed < 0:
        remedy = f"give a confidence level above 0.5, 10 to {MOST_DRAWS:,} resamples, and a seed from 0 up."
        raise UserError(f"The settings do not fit; {remedy}")
    scored = read_scores(table, seed)
    rows, scores = scored.rows, scored.scores.copy()
    wrong, is_test = rows.wrong.to_numpy(), rows.is_test.to_numpy()
    groups = rows.group.to_numpy() if "group" in rows else np.arange(len(rows))
    inputs, fusion = {name: input_of(scored, name) for name in scores}, {}
    chances = {name: chances_of(scored, name) for name in scores}
    certifying = dict.fromkeys([*scores, FUSION], ~is_test)
    if len(inputs) > 1:  # rows that have fitted a score cannot vouch for it, so it is fitted on a third of them
        is_fitted = np.isin(groups, np.random.default_rng(seed).permutation(np.unique(groups[~is_test]))[::3])
        every = np.column_stack(list(inputs.values()))
        weights, constant = regression(every[is_fitted], ~wrong[is_fitted], strength=1.0)
        fusion = {"weights": dict(zip(inputs, weights.tolist(), strict=True)), "constant": constant}
        inputs[FUSION], certifying[FUSION] = every @ weights + constant, ~is_test & ~is_fitted
        scores[FUSION] = chances[FUSION] = expit(inputs[FUSION])
    if (baseline := (baseline or next(iter(scores))).removeprefix("score_")) not in scores:
        raise UserError(f"There is no estimator {brief(baseline)} for a baseline; choose from {', '.join(scores)}.")

    videos, is_wrong = pd.factorize(groups[is_test])[0], wrong[is_test]
    draws, drawn, scaled, estimators = draws_of(videos, resamples), {}, {}, {}
    for name, score in scores.items():
        own, chance = certifying[name], chances[name]
        found = measured(score[is_test], is_wrong, videos, draws, rate)[list(NAMES)].rename(columns=NAMES)
        before = np.nan if chance is None else miscalibration(chance[is_test], ~is_wrong, videos, draws)
        (slope,), shift = regression(inputs[name][~is_test, None], ~wrong[~is_test])
        scaled[name] = expit(slope * inputs[name][is_test] + shift)
        after = miscalibration(scaled[name], ~is_wrong, videos, draws)
        drawn[name] = found.assign(calibration_error=before, calibration_error_platt=after)

        evidence_rows = pd.DataFrame({"id": np.arange(len(rows)), "wrong": wrong, "passes": True, "score": score})
        evidence_rows = evidence_rows.assign(video=groups) if "group" in rows else evidence_rows
        estimators[name] = served(Certifier(evidence_rows[own], level).certified(risk), score[is_test], is_wrong)

    for name, found in drawn.items():
        estimators[name] = found.iloc[0].round(12).to_dict() | estimators[name] | (fusion if name == FUSION else {})
        for key, values in {"intervals": found, "minus_baseline": found - drawn[baseline]}.items():
            estimators[name][key] = {measure: interval(own) for measure, own in values.items()}
    settings = {"risk": risk, "confidence_level": level, "baseline": baseline, "silent_errors_at": rate}
    given = pd.DataFrame({name: own[is_test] for name, own in chances.items() if own is not None})
    return Evaluation(estimators, settings, rows, scores, given, pd.DataFrame(scaled))


def served(found: dict[str, Any], score: pd.Series, wrong: np.ndarray) -> dict[str, Any]:
    """What a threshold does on the test rows."""
    if found["threshold"] is None:
        return {"certified": False, "ask_rate": None, "risk": None, "lowest_risk": None} | found
    executed = score.to_numpy() >= found["threshold"]
    risk = float(wrong[executed].mean()) if executed.any() else None
    return {"certified": True, "ask_rate": float(1 - executed.mean()), "risk": risk, "lowest_risk": None} | found
