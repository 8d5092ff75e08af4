"""Checks of a reading against the words of its request. A run without everyday English has none."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kqe.checks.form import not_a_command
from kqe.data.english import stem
from kqe.data.language import NO_COMMAND, UNKNOWN
from kqe.types import Finding, Hypothesis, Request

if TYPE_CHECKING:
    from kqe.domain import Domain


def misread(domain: "Domain", request: Request, best: Hypothesis) -> Iterator[Finding]:
    """The first sign that the reading is not what was said."""
    if not domain.lexicon or best.source == "name":
        return
    guards, words, steps = domain.guards, request.words, best.steps
    if NO_COMMAND in best.words or guards.warnings(words):
        yield why_no_command(domain, words, best)
    elif count := best.words.count(UNKNOWN):
        runs = sorted(guards.unknown_runs(words)[:count], key=lambda run: run.start)
        phrases = [" ".join(words[run.start : run.stop]) for run in runs] or guards.strange(words, steps)[:count]
        yield Finding("unknown" if phrases else "missing", "clarify", words=phrases)
    elif unsaid := guards.unsaid(words, steps):
        # T5 wrote a known word that nobody said. Ask about the user's word, and not about that one.
        strange = [word for word in guards.strange(words, steps) if stem(word) not in guards.nouns][:2]
        yield Finding("strange" if strange else "unsaid", "clarify", words=strange, doubted=unsaid)
    elif domain.known.well_formed(best.words) and guards.dangling_pronoun(words):
        yield Finding("pronoun", "clarify", words=["it"])


def why_no_command(domain: "Domain", words: list[str], best: Hypothesis) -> Finding:
    """T5 gives some reason for anything that it cannot read. That reason is passed on only if the words bear it out."""
    warnings = domain.guards.warnings(words)
    if NO_COMMAND not in best.words:
        return not_a_command(warnings[0])
    claim = not_a_command(best.words[-1])
    if warnings and claim.level != "refuse":
        return not_a_command(warnings[0])
    if claim.code in warnings:
        return claim
    borne_out = [reason for reason in [claim.code, *warnings] if domain.guards.bears_out(reason, words)]
    return not_a_command(borne_out[0]) if borne_out else Finding("not_understood", claim.level)


def dropped(domain: "Domain", request: Request, best: Hypothesis) -> Iterator[Finding]:
    if domain.lexicon and (words := [request.words[at] for at in domain.guards.left_out(request.words, best.steps)]):
        yield Finding("dropped", "confirm", words=words)


def misplaced(domain: "Domain", request: Request, best: Hypothesis) -> Iterator[Finding]:
    steps = best.steps
    if domain.lexicon and (lost := domain.guards.without_destination(request.words, steps)):
        if len(steps) == 1 and domain.guards.names_only_a_place(request.words, steps[0]):
            yield Finding("doubt", "clarify", places=[2])  # in "throw into the bin", it is not the bin that is thrown
        else:
            yield Finding("no_place", "clarify", step=steps.index(list(lost[0])))
