"""A reading's words and gaps with their tags, ready to be drawn."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Cell:
    word: str | None  # None: a gap
    tag: str
    score: float | None = None
    by_form: bool = False  # BAD only because the step is not well formed

    @property
    def note(self) -> str:
        if self.by_form:
            return f"{self.tag} form"
        return self.tag if self.score is None else f"{self.tag} {self.score:.2f}"


def around_gaps(values: Sequence) -> list:
    """One value a word, as one value a place: None at every gap."""
    return [None, *(place for value in values for place in (value, None))]


def cells_of(words: Sequence[str], tags: Sequence[str], scores: Sequence[float | None] | None = None) -> list[Cell]:
    return [Cell(*place) for place in zip(around_gaps(words), tags, scores or [None] * len(tags), strict=True)]
