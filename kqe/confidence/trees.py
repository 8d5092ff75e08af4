"""Boosted trees as plain lists, so that a run stores and serves them without a pickle."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import expit


@dataclass(frozen=True)
class Trees:
    names: list[str]  # of the signals
    roots: list[int]
    nodes: list[list[float]]  # the signal's number, the cut, the two children (-1 at a leaf), and the value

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
