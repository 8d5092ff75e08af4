"""Second thoughts about a request. What comes of them is offered to the user, and never executed."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from rapidfuzz.distance import OSA
from scipy.special import expit

from kqe.checks.guesses import EDIT_COST, Draft, Guesser
from kqe.checks.sense import Sense
from kqe.checks.warnings import warnings
from kqe.confidence.fusion import weighted
from kqe.confidence.signals import log
from kqe.data.language import UNKNOWN
from kqe.data.links import LOST, PAUSE, Part, is_action, words_of
from kqe.domain import Domain
from kqe.types import Hypothesis, Request, Signals

Ranked = list[Hypothesis]
Guesses = list[tuple[Draft, Request, Ranked]]


@dataclass(frozen=True)
class Offer:
    request: Request
    ranked: Ranked
    signals: Signals  # of whether the guess is what was meant


@dataclass(frozen=True)
class Offers:
    domain: Domain
    guesser: Guesser
    weights: Signals  # for the probability that a guess is what was meant

    def reconsider(
        self,
        rank: Callable[[Sequence[Request]], list[Ranked]],
        readings: list[tuple[Request, Ranked]],
        in_view: Collection[str] | None,
    ) -> list[tuple[Request, Ranked]]:
        """Each request as it was typed, unless a guess at an unknown word makes a difference."""
        guesses = self.guesses(rank, readings, in_view)
        return [self.choose(*reading, own) for reading, own in zip(readings, guesses, strict=True)]

    def guesses(
        self,
        rank: Callable[[Sequence[Request]], list[Ranked]],
        readings: list[tuple[Request, Ranked]],
        in_view: Collection[str] | None = None,
    ) -> list[Guesses]:
        drafts = [[(d, self.reworded(r, d)) for d in self.drafts(r, ranked[0], in_view)] for r, ranked in readings]
        read = iter(rank([request for own in drafts for _, request in own]))
        return [[(draft, request, next(read)) for draft, request in own] for own in drafts]

    def reworded(self, request: Request, draft: Draft) -> Request:
        text, domain = " ".join(draft.words), self.domain
        return replace(
            request, words=domain.words(text), line=words_of(text), command=domain.masked(text), unknown=draft.replaced
        )

    def drafts(self, request: Request, literal: Hypothesis, in_view: Collection[str] | None) -> list[Draft]:
        """Other spellings of the unknown words. Without a scene, also a near-synonym for a word that is no slip."""
        lexicon, words = self.domain.lexicon, [word.text for word in request.line]
        new = {word for word in request.words if lexicon and not lexicon.known_form(word)}.difference(in_view or ())
        if not (unknown := [at for at, word in enumerate(words) if word in new and word != PAUSE]):
            return []
        if any(warnings(literal.links or request.line, self.domain.names.verbs, len(literal.steps))):
            return []
        drafts = self.guesser.respelt(words, unknown)
        one_slip = any(OSA.distance(" ".join(words), " ".join(draft.words)) == 1 for draft in drafts)
        if in_view is None and literal.links and literal.words.count(UNKNOWN) == 1 and not one_slip:
            place = literal.words.index(UNKNOWN)
            own = [
                at
                for at in unknown
                if literal.links[at].to == place and literal.links[at].part in (Part.NAME, Part.VERB)
            ]
            role = "action" if is_action(literal.words, place) else "object"
            drafts += self.guesser.reworded(words, range(own[0], own[-1] + 1), role) if own else []
        return drafts

    def is_whole(self, reading: Hypothesis) -> bool:
        return self.domain.known.well_formed(reading.words) and all(word.to != LOST for word in reading.links)

    def best(self, request: Request, literal: Hypothesis, guesses: Guesses) -> Offer | None:
        """The cheapest guess that gives whole steps, unless it is far-fetched or changes nothing."""
        sense = Sense(self.domain.kitchen, self.domain.habits)

        def cost(draft: Draft, _: Request, ranked: Ranked) -> float:
            """Low for a near guess that is read surely, and that makes sense."""
            return draft.cost - math.log(ranked[0].p + 0.01) + EDIT_COST * bool(sense.judge(ranked[0].steps))

        def keeps_the_word(draft: Draft, best: Hypothesis) -> bool:
            return not draft.by_meaning or len(best.words) >= len(literal.words)

        whole = [each for each in guesses if self.is_whole(each[2][0]) and keeps_the_word(each[0], each[2][0])]
        if not whole:
            return None
        first, *others = sorted(whole, key=lambda guess: cost(*guess))
        draft, reworded, ranked = first
        if draft.far_fetched or (ranked[0].target == literal.target and self.is_whole(literal)):
            return None
        leads = [cost(*other) - cost(*first) for other in others if other[2][0].target != ranked[0].target]
        edits = OSA.distance(" ".join(request.words), " ".join(reworded.words))
        respelt = {
            "respelt": 1.0,
            "respelt: more than one edit": float(edits > 1),
            "respelt: lead over the next guess": min([*leads, 2 * EDIT_COST]) / EDIT_COST,
            "respelt: doubt about its reading": log(1 - ranked[0].p),
        }
        return Offer(reworded, ranked, {"near-synonym": 1.0} if draft.by_meaning else respelt)

    def choose(self, request: Request, ranked: Ranked, guesses: Guesses) -> tuple[Request, Ranked]:
        for draft, reworded, _ in guesses:
            is_close = draft.cost < guesses[0][0].cost + EDIT_COST
            if is_close and len(list(warnings(reworded.line))) > len(list(warnings(request.line))):
                return replace(request, fault="suspect", unknown=draft.replaced), ranked  # "nto" may be "not"
        if not (offer := self.best(request, ranked[0], guesses)):
            return request, ranked
        guessed = [word for step in offer.ranked[0].steps for word in step if word not in ranked[0].words]
        p = float(expit(weighted(self.weights, offer.signals)))
        return replace(offer.request, guessed=guessed, p=p), offer.ranked
