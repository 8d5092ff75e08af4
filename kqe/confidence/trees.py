"""Boosted trees as plain lists, so that a run stores and serves them without a pickle."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy.special import expit


@dataclass(frozen=True)
class Trees:
    names: list[str]  # of the signals
    roots: list[int]
    nodes: list[list[float]]  # the signal's number, the cut, the two children (-1 at a leaf), and the value

    @classmethod
    def of(cls, model: Any, names: Sequence[str]) -> "Trees":
        """From a fitted `GradientBoostingClassifier` with `init="zero"`."""
        roots, nodes = [], list[list[float]]()
        for tree in (estimator.tree_ for estimator in model.estimators_[:, 0]):
            roots.append(len(nodes))
            children = (np.where(own < 0, -1, own + len(nodes)) for own in (tree.children_left, tree.children_right))
            columns = [tree.feature.clip(0), tree.threshold, *children, model.learning_rate * tree.value[:, 0, 0]]
            nodes += np.column_stack(columns).tolist()
        return cls(list(names), roots, nodes)

    @cached_property
    def table(self) -> np.ndarray:
        return np.array(self.nodes)

    def probability(self, signals: dict[str, float]) -> float:
        values = np.array([signals.get(name, 0.0) for name in self.names], dtype=np.float32)  # as they were fitted
        at = self.table[self.roots]  # one node of each tree
        while (inner := at[:, 2] >= 0).any():
            child = np.where(values[at[:, 0].astype(int)] <= at[:, 1], at[:, 2], at[:, 3])
            at[inner] = self.table[child[inner].astype(int)]
        return float(expit(at[:, 4].sum()))
