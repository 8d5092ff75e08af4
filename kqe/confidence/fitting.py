"""Fitting fusions on stored candidates, and judging each on videos that it has not seen (notebook 9)."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from scipy.optimize import minimize
from sklearn.ensemble import GradientBoostingClassifier

from kqe.confidence.fusion import MOST, reading_signals
from kqe.confidence.trees import Trees

# The starting guess: believe T5 and the tagger, but each only half.
TRUST_T5 = {"T5: likelihood": 0.5, "T5: doubt": -0.5, "tagger: that it is right": 0.5}
SPLITS = 5


def softmax_with_none(scores: Any, group: np.ndarray) -> np.ndarray:
    """`group` says which command each score belongs to."""
    odds = np.exp(np.clip(scores, -30, 30))
    return odds / (1 + np.bincount(group, odds))[group]


def fit(
    table: pd.DataFrame, group: np.ndarray, right: np.ndarray, start: dict[str, float], penalty: float = 10.0
) -> dict[str, float]:
    """The weights under which the truth is likeliest, pulled towards `start`."""
    if table.empty:
        return start
    x, origin = table.to_numpy(), np.array([start.get(name, 0.0) for name in table])
    scale = np.maximum(x.std(axis=0), 0.3)  # so that the penalty treats all signals alike

    def loss_and_slope(change: np.ndarray) -> tuple[float, np.ndarray]:
        scores = np.clip(x @ (origin + change / scale), -30, 30)
        loss = np.log1p(np.bincount(group, np.exp(scores))).sum() - scores[right].sum()
        slope = (softmax_with_none(scores, group) - right) @ x / scale
        return loss + penalty * change @ change / 2, slope + penalty * change

    change = minimize(loss_and_slope, np.zeros(len(origin)), jac=True, method="L-BFGS-B").x
    return dict(zip(table, (origin + change / scale).tolist(), strict=True))


def as_lists(model: GradientBoostingClassifier, names: Sequence[str]) -> Trees:
    """Plain lists of nodes, so that the robot needs neither scikit-learn nor a pickle."""
    roots, nodes = [], list[list[float]]()
    for tree in (estimator.tree_ for estimator in model.estimators_[:, 0]):
        roots.append(len(nodes))
        children = (np.where(own < 0, -1, own + len(nodes)) for own in (tree.children_left, tree.children_right))
        columns = [tree.feature.clip(0), tree.threshold, *children, model.learning_rate * tree.value[:, 0, 0]]
        nodes += np.column_stack(columns).tolist()
    return Trees(list(names), roots, nodes)


class Trials:
    """`rows` has a command a row, and `table` a candidate a line. `parts` names groups of signals."""

    def __init__(self, rows: pd.DataFrame, seed: int = 0, penalty: float = 10.0) -> None:
        lines = rows[["source", "video", "candidates", "right"]].explode(["candidates", "right"])
        lines = lines[lines.candidates.map(lambda candidate: bool(candidate["signals"]))]
        self.rows, self.lines, self.penalty = rows, lines, penalty
        self.group, self.right = lines.index.to_numpy(), lines.right.to_numpy(bool)
        self.split = pd.factorize(lines.video, sort=True)[0] % SPLITS
        self._everyday = lines.candidates.str["everyday"].to_numpy(float)
        self._in_fold = (lines.source == "fold").to_numpy()
        table = pd.DataFrame(reading_signals(c["signals"], c["everyday"]) for c in lines.candidates).fillna(0.0)
        # The fold's T5 is weaker than the one that serves. These copies take up the difference, and are not kept.
        copies = table.filter(regex=r"^T5: [^×]*$|constant$").mul(self._in_fold, axis=0)
        self.table = table.join(copies.add_suffix(" × fold"))
        options = {"max_depth": 4, "min_samples_leaf": 40, "max_features": 0.3, "init": "zero", "random_state": seed}
        self._booster = GradientBoostingClassifier(n_estimators=160, learning_rate=0.08, **options)
        self._by_sum, self._by_trees = cache(self._sum_without), cache(self._trees_without)

    def predict(self, parts: Sequence[str], share: float, left_out: set[int]) -> np.ndarray:
        """Every candidate's probability, from a fusion that has not seen some splits. The trees get `share`."""
        given = tuple(parts), frozenset(left_out)
        chance = self._by_sum(*given)
        return chance + share * (1 - self._everyday) * (self._by_trees(*given) - chance) if share else chance

    def per_row(self, chance: np.ndarray) -> pd.DataFrame:
        """For each command its `best` candidate, that one's `confidence`, whether it is `wrong`, and the `loss`."""
        judged = self.lines.assign(chance=chance, right=self.right, of_truth=chance * self.right)
        by_row = judged.sort_values("chance", ascending=False, kind="stable").groupby(level=0)
        truth = by_row.of_truth.sum().where(by_row.right.any(), 1 - by_row.chance.sum())
        wrong = ~by_row.right.first().reindex(self.rows.index, fill_value=False)
        found = self.rows.assign(best=by_row.candidates.first(), wrong=wrong, confidence=by_row.chance.first())
        found = found.assign(loss=-np.log(truth.clip(1e-6)))
        return found.fillna({"confidence": 0.0, "loss": 0.0})  # the rows without a candidate

    def cross_validated(self, parts: Sequence[str], share: float = 0.0) -> pd.DataFrame:
        return self.per_row(self.held_out(parts, share))

    def held_out(self, parts: Sequence[str], share: float) -> np.ndarray:
        """Each split is predicted from the others."""
        chance = np.zeros(len(self.lines))
        for number in set(self.split):
            own = self.split == number
            chance[own] = self.predict(parts, share, {number})[own]
        return chance

    def gain(self, before: pd.DataFrame, after: pd.DataFrame) -> tuple[float, float]:
        """How much the summed loss falls, and the standard error of that among the videos."""
        by_video = (before.loss - after.loss).groupby(self.rows.video).sum()
        return by_video.sum(), by_video.std() * len(by_video) ** 0.5

    def weights(self, parts: Sequence[str]) -> dict[str, float]:
        found = fit(self._only(parts), self.group, self.right, TRUST_T5, self.penalty)
        return {name: weight for name, weight in found.items() if not name.endswith("× fold")}

    def trees(self, parts: Sequence[str]) -> Trees:
        own = self._features(parts)
        return as_lists(self._booster.fit(own, self.right), list(own.columns))

    def _only(self, parts: Sequence[str]) -> pd.DataFrame:
        return self.table[[name for name in self.table if name.split(":")[0] in parts]]

    def _features(self, parts: Sequence[str]) -> pd.DataFrame:
        return self._only(parts).filter(regex="^[^×]*$").assign(everyday=self._everyday, fold=1.0 * self._in_fold)

    def _sum_without(self, parts: Sequence[str], left_out: frozenset[int]) -> np.ndarray:
        own, taught = self._only(parts), ~np.isin(self.split, list(left_out))
        weights = fit(own[taught], self.group[taught], self.right[taught], TRUST_T5, self.penalty)
        return softmax_with_none(own.to_numpy() @ [weights.get(name, 0.0) for name in own], self.group)

    def _trees_without(self, parts: Sequence[str], left_out: frozenset[int]) -> np.ndarray:
        own, taught = self._features(parts), ~np.isin(self.split, list(left_out))
        chance = self._booster.fit(own[taught], self.right[taught]).predict_proba(own)[:, 1]
        return chance / np.maximum(1, np.bincount(self.group, chance)[self.group] / MOST)
