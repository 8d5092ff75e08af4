"""One reading under each of the thesis's three methods."""

from dataclasses import replace

from kqe.checks.form import incomplete
from kqe.confidence.estimators import ThesisEstimator
from kqe.confidence.tags import OK
from kqe.confidence.thresholds import Thresholds, tags_by_method
from kqe.data.language import Vocabulary
from kqe.decision import decide
from kqe.dialogue.cells import Cell, around_gaps, cells_of
from kqe.dialogue.render import plain_reply
from kqe.domain import Domain
from kqe.types import Decision, Hypothesis, Reply, Request


def by_method(found: Hypothesis, method: str, thresholds: Thresholds, known: Vocabulary) -> Decision:
    """What one of the thesis's methods decides, with the form check and no other behind it."""
    request = Request("", [])
    return decide(request, ThesisEstimator(method, thresholds)(request, [found]), list(incomplete(found)), 0.0, known)


def compare_methods(found: Hypothesis, thresholds: Thresholds, domain: Domain) -> dict[str, tuple[list[Cell], Reply]]:
    """For each method the tags with the numbers behind them, and the reply that it leads to."""
    scores = {"tagger": found.places["tagger"], "posteriors": around_gaps(found.posteriors)}
    compared = {}
    for method, tags in tags_by_method(found.posteriors, found.places["tagger"], thresholds).items():
        decision = by_method(found, method, thresholds, domain.known)
        checked = [tag for step in decision.steps for tag in [OK, *step.tags]][1:]  # OK: the sign between steps
        cells = cells_of(found.words, checked if len(checked) == len(tags) else tags, scores.get(method))
        cells = [replace(cell, by_form=cell.tag != own) for cell, own in zip(cells, tags, strict=True)]
        compared[method] = cells, plain_reply(decision, domain)
    return compared
