"""Second thoughts about a request. What comes of them is offered to the user, and never executed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from rapidfuzz.distance import OSA
from scipy.special import expit

from kqe.checks.guesses import EDIT_COST, Draft
from kqe.confidence.fusion import weighted
from kqe.confidence.signals import log
from kqe.confidence.tags import BAD, OK
from kqe.data.language import UNKNOWN
from kqe.types import Hypothesis, Request, Signals

if TYPE_CHECKING:
    from kqe.assistant import Assistant
    from kqe.domain import Domain

Ranked = list[Hypothesis]
Guesses = list[tuple[Draft, Ranked]]


@dataclass(frozen=True)
class Offer:
    draft: Draft
    ranked: Ranked
    signals: Signals  # of whether the guess is what was meant


def reconsider(assistant: "Assistant", requests: list[Request], rankings: list[Ranked]) -> list[tuple[Request, Ranked]]:
    """Each request as it was typed, unless it only names an object or a guess makes a difference."""
    if not assistant.domain.lexicon:
        return list(zip(requests, rankings, strict=True))
    guesses = read_guesses(assistant, requests, rankings)
    return [choose(assistant, *each) for each in zip(requests, rankings, guesses, strict=True)]


def read_guesses(assistant: "Assistant", requests: Sequence[Request], rankings: Sequence[Ranked]) -> list[Guesses]:
    drafts = [drafts_for(assistant.domain, r.words, ranked[0]) for r, ranked in zip(requests, rankings, strict=True)]
    reworded = [replace(r, words=draft.words) for r, own in zip(requests, drafts, strict=True) for draft in own]
    read = iter(assistant.rank(reworded))
    return [[(draft, next(read)) for draft in own] for own in drafts]


def drafts_for(domain: "Domain", words: list[str], literal: Hypothesis) -> list[Draft]:
    """Other spellings of the unknown words, and a near-synonym for a single word that is no mere slip."""
    runs = domain.guards.unknown_runs(words)
    if not runs or domain.guards.warnings(words):
        return []
    drafts = domain.guesser.respelt(words, [at for run in runs for at in run])
    lacking = [at for step in literal.steps for at, word in enumerate(step) if word == UNKNOWN]
    one_slip = any(OSA.distance(" ".join(words), " ".join(draft.words)) == 1 for draft in drafts)
    if len(lacking) == 1 and not one_slip:
        drafts += domain.guesser.reworded(words, runs[0], "action" if lacking == [0] else "object")
    return drafts


def best_offer(domain: "Domain", words: list[str], literal: Hypothesis, guesses: Guesses) -> Offer | None:
    """The cheapest guess that gives whole steps, unless it is far-fetched or the request as typed gives the same."""

    def cost(draft: Draft, ranked: Ranked) -> float:
        """Low for a near guess that is read surely, and that makes sense."""
        senseless = domain.sense.judge(ranked[0].steps) is not None
        return draft.cost - math.log(ranked[0].p + 0.01) + EDIT_COST * senseless

    def keeps_the_word(draft: Draft, best: Hypothesis) -> bool:
        return not draft.by_meaning or len(best.target.split()) >= len(literal.target.split())

    whole = [
        (d, ranked)
        for d, ranked in guesses
        if domain.is_whole(d.words, ranked[0].steps) and keeps_the_word(d, ranked[0])
    ]
    if not whole:
        return None
    (draft, ranked), *others = sorted(whole, key=lambda guess: cost(*guess))
    if draft.far_fetched or (ranked[0].target == literal.target and domain.is_whole(words, literal.steps)):
        return None
    leads = [cost(*other) - cost(draft, ranked) for other in others if other[1][0].target != ranked[0].target]
    respelt = {
        "respelt": 1.0,
        "respelt: more than one edit": float(OSA.distance(" ".join(words), " ".join(draft.words)) > 1),
        "respelt: lead over the next guess": min([*leads, 2 * EDIT_COST]) / EDIT_COST,
        "respelt: doubt about its reading": log(1 - ranked[0].p),
    }
    return Offer(draft, ranked, {"near-synonym": 1.0} if draft.by_meaning else respelt)


def choose(assistant: "Assistant", request: Request, ranked: Ranked, guesses: Guesses) -> tuple[Request, Ranked]:
    domain, literal, weights = assistant.domain, ranked[0], assistant.guess_weights
    if not domain.guards.warnings(request.words) and (key := domain.guards.lone_object(request.words)):
        # T5 is taught no such fragments: it refuses "the milk", and washes "the washing machine".
        return request, [Hypothesis([key], [0.0], source="name", p_bad=[1.0, 0.0, 0.0], tags=[BAD, OK, OK])]
    if not guesses or (literal.steps and any(f.level == "refuse" for f in assistant.check(request, literal))):
        return request, ranked
    if domain.guards.warnings(guesses[0][0].words):  # "nto" may be "not"
        return replace(request, fault="suspect", unknown=guesses[0][0].replaced), ranked
    if not (offer := best_offer(domain, request.words, literal, guesses)):
        return request, ranked
    guessed = [word for step in offer.ranked[0].steps for word in step if word not in literal.target.split()]
    p = 1.0 if weights is None else float(expit(weighted(weights, offer.signals)))
    return replace(request, words=offer.draft.words, unknown=offer.draft.replaced, guessed=guessed, p=p), offer.ranked
