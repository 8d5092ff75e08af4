"""One reading under each of the thesis's three methods."""

from dataclasses import replace
from functools import lru_cache

from kqe.checks.form import malformed
from kqe.confidence.estimators import ThesisEstimator
from kqe.confidence.tags import OK
from kqe.confidence.thresholds import Thresholds, tags_by_method
from kqe.data.kitchen import Kitchen
from kqe.data.language import Vocabulary
from kqe.dialogue.asking import as_in_the_thesis, ask
from kqe.dialogue.cells import Cell, around_gaps, cells_of
from kqe.dialogue.decision import Decision, decide
from kqe.dialogue.reading import plan_of
from kqe.dialogue.render import render
from kqe.domain import Domain
from kqe.types import Hypothesis, Reply, Request


@lru_cache(maxsize=4)
def bare_domain(actions: frozenset[str], objects: frozenset[str]) -> Domain:
    """One that knows no English. Making it takes longer than deciding."""
    return Domain(Vocabulary(actions, objects), Kitchen({}, {}))


def by_method(found: Hypothesis, method: str, thresholds: Thresholds, known: Vocabulary) -> Decision:
    """What one of the thesis's methods decides, with the form check and no other behind it."""
    request = Request("", [])
    scored = ThesisEstimator(method, thresholds)(request, [replace(found, links=())])
    plan = plan_of(request, scored, (), bare_domain(frozenset(known.actions), frozenset(known.objects)))
    return decide(plan, list(malformed(plan, known)), 0.0)


def thesis_reply(decision: Decision, domain: Domain) -> Reply:
    return render("", decision, domain.kitchen, ask(decision, (), None, domain, as_in_the_thesis))


def compare_methods(found: Hypothesis, thresholds: Thresholds, domain: Domain) -> dict[str, tuple[list[Cell], Reply]]:
    """For each method the tags with the numbers behind them, and the reply that it leads to."""
    scores = {"tagger": found.places["tagger"], "posteriors": around_gaps(found.posteriors)}
    compared = {}
    for method, tags in tags_by_method(found.posteriors, found.places["tagger"], thresholds).items():
        reply = thesis_reply(by_method(found, method, thresholds, domain.known), domain)
        checked = [tag for step in reply["steps"] for tag in [OK, *step["tags"]]][1:]  # OK: the sign between steps
        cells = cells_of(found.words, checked if len(checked) == len(tags) else tags, scores.get(method))
        compared[method] = (
            [replace(cell, by_form=cell.tag != own) for cell, own in zip(cells, tags, strict=True)],
            reply,
        )
    return compared
