"""Sorting a translator's real errors into kinds."""

from collections.abc import Collection

import pandas as pd

from kqe.confidence.synthetic import KINDS, Pair


def error_kind(pair: Pair, words: list[str], objects: Collection[str]) -> str:
    """One of the five synthetic kinds if it could have made these words, else a kind that they lack."""
    if words == pair.words:
        return "right"
    for kind, errors in KINDS.items():
        if any(words == wrong for wrong, _ in errors(pair)):
            return kind
    if words[1:] == pair.words[1:] and words:
        return "other particle" if words[0].split("-")[0] == pair.words[0].split("-")[0] else "other verb"
    if sorted(words) == sorted(pair.words):
        return "other order"
    if any(words[:at] + words[at + 1 :] == pair.words for at in range(len(words))):
        return "extra object"
    differing = [word for word, right in zip(words, pair.words, strict=False) if word != right]
    if len(words) == len(pair.words) and len(differing) == 1:
        return "other object" if differing[0] in objects else "unknown object"
    return "several errors"


def error_kinds(rows: pd.DataFrame, objects: Collection[str]) -> list[str]:
    return [error_kind(Pair.of(r.command, r.target, r.mentions), r.words, objects) for r in rows.itertuples()]
