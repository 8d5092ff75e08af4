"""One reading under each of the three methods, ready to be drawn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kqe.confidence.tags import OK
from kqe.confidence.thresholds import Thresholds, tags_by_method
from kqe.dialogue.decision import Reading, Reply, Vocabulary, decide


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


def compare_methods(reading: Reading, thresholds: Thresholds, known: Vocabulary) -> dict[str, tuple[list[Cell], Reply]]:
    """For each method the tags with the numbers behind them, and the reply that it leads to."""
    scores = {"tagger": reading.p_bad, "posteriors": around_gaps(reading.posteriors)}
    compared = {}
    for method, tags in tags_by_method(reading.posteriors, reading.p_bad, thresholds).items():
        reply = decide("", reading, tags, known)
        checked = [tag for step in reply["steps"] for tag in [OK, *step["tags"]]][1:]  # OK: the sign between steps
        cells = cells_of(reading.words, checked if len(checked) == len(tags) else tags, scores.get(method))
        compared[method] = [replace(c, by_form=c.tag != own) for c, own in zip(cells, tags, strict=True)], reply
    return compared
