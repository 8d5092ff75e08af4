"""From a plan and a scene to things: each object gets one, or the first that cannot is asked about."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import TYPE_CHECKING

import numpy as np
from scipy.special import expit, logit

from kqe.context.clauses import SOMETHING, Mention
from kqe.context.grounding import OFFER, Fit
from kqe.context.kinds import as_key, content
from kqe.context.marks import Role
from kqe.context.naming import described
from kqe.context.plan import Act, Plan, Ref, mention_of
from kqe.context.prudence import Prudence
from kqe.context.references import SURE_REFERENCE
from kqe.context.scene import Item, Scene
from kqe.data.english import is_plural

if TYPE_CHECKING:
    from kqe.context.context import Context

POSSIBLE, LISTED = 0.25, 0.1  # the least probability of a thing that is asked about, and of one that is named beside it
MOST_WEIGHED = 30  # of more things that fit, the robot asks without trying each against the rules
MOST_AT_ONCE = 20  # things that one mention may stand for
PARTNERS = 6  # of the things that the step's other object may be, the likeliest
COUNTS = {word: n for n, word in enumerate("two three four five six seven eight nine ten eleven twelve".split(), 2)}
THROW, INTO, BIN, WASTE = "throw", "throw-in", "bin", "rubbish"  # in a description that has these, waste is sorted
Chosen = Mapping[Mention, Sequence[Ref]]  # what the user has answered


@dataclass(frozen=True)
class Open:
    """An object that has no thing yet. Without options, nothing in view fits."""

    ref: Ref
    options: Sequence[Ref] = ()
    missing: bool = False  # the options are only near what was asked for
    needed: int = 1
    step: int = 0
    slot: int = 0


def count_in(amount: str) -> int | None:
    word = amount.lower()
    return int(word) if word.isdecimal() and len(word) < 5 else COUNTS.get(word)


def is_vague(mention: Mention) -> bool:
    return (
        mention.is_pronoun
        or mention.name in ("", "one", "ones")
        or (mention.name in SOMETHING and not mention.of(Role.TRAIT))
    )


@dataclass
class Settling:
    context: "Context"
    plan: Plan
    scene: Scene | None
    chosen: Chosen

    def settled(self) -> tuple[list[Act], Open | None]:
        """The plan's steps with their things, and the first object that is left open."""
        found, acts, first = dict(self.chosen), list[Act](), None
        for act in map(self.with_bin, self.plan.acts):
            fits = [[] if ref.rivals else self.fits(ref, found, slot) for slot, ref in enumerate(act.refs)]
            picked = []
            for slot, ref in enumerate(act.refs):
                refs = self.pick(act, slot, fits, found)
                if isinstance(refs, Open):
                    first, refs = first or replace(refs, step=len(acts), slot=slot), [replace(refs.ref, item=None)]
                elif self.scene is not None:
                    if not ref.item:
                        found.setdefault(ref.mention, refs)  # a later "it" is the same thing
                    fits[slot] = [Fit(own.item) for own in refs if own.item]
                picked.append(refs)
            acts += [replace(act, refs=refs) for refs in product(*picked)]
        return acts, first

    def with_bin(self, act: Act) -> Act:
        """Where bins are told apart, "throw it away" needs one of them."""
        kinds = self.context.kinds
        if not self.scene or len(act.refs) > 1 or THROW not in kinds.domain.kitchen.meanings_of(act.action):
            return act
        bins = [item for item in self.scene if kinds.kind(item.name) == BIN]
        sorts = {frozenset(kinds.properties(BIN, described(item).lower().split(), ())) for item in bins}
        if len(sorts) < 2 or INTO not in kinds.domain.known.actions:
            return act
        return replace(
            act,
            action=INTO,
            refs=(*act.refs, Ref(BIN, self.plan.bins.setdefault(act.refs[0].mention, mention_of(BIN)))),
        )

    def fits(self, ref: Ref, found: Chosen, slot: int) -> list[Fit]:
        if self.scene is None:
            return []
        if ref.mention in found or ref.item:
            ids = {own.item.id for own in ([ref] if ref.item else found[ref.mention]) if own.item}
            if ids:
                return [Fit(item) for item in self.scene if item.id in ids]
        scene = tuple(item for item in self.scene if all(item.id != other.id for other in ref.other_than))
        grounder = self.context.grounder
        if slot and ref.key == WASTE and (bins := grounder.fits(mention_of(f"{ref.mention.name} {BIN}"), scene)):
            return [Fit(fit.item) for fit in bins if fit.p >= OFFER]  # "in the trash"
        return grounder.fits(ref.mention, scene)

    def thing(self, ref: Ref, item: Item, p: float = 1.0) -> Ref:
        keys = [name.key for name in self.context.kinds.names(item.name)]  # from a milk carton, "the milk" is milk
        key = ref.key if ref.key in keys else self.context.kinds.kind(item.name) or as_key(item.name)
        return replace(ref, key=key, item=item, p=ref.p * p, rivals=())

    def pick(self, act: Act, slot: int, fits: list[list[Fit]], found: Chosen) -> list[Ref] | Open:
        ref = act.refs[slot]
        if ref.p < SURE_REFERENCE and ref.rivals:
            return Open(ref, [ref, *ref.rivals])
        if self.scene is None:
            return [ref]
        own = self.fits(ref, found, slot) if ref.rivals else fits[slot]
        if ref.mention in found or ref.item:
            each = replace(ref, amount=None) if len(own) > 1 else ref
            return [self.thing(each, fit.item) for fit in own] or Open(ref)
        taken = [other[0].item for at, other in enumerate(fits) if at != slot and len(other) == 1]
        own = self.sensible(act, slot, [fit for fit in own if fit.item not in taken], fits)
        if self.is_by_remark(ref.mention, own):
            own = self.by_remark(own, ref.mention)
        # The judge knows least about purposes, so for "something to …" even a faint hope is worth a question.
        least = 0 if is_vague(ref.mention) else LISTED / 2 if ref.mention.is_something else POSSIBLE
        if not own or own[0].p < least:
            return Open(ref)
        if slot == 0 and (several := self.several(ref, own)):
            return several
        p = self.chance(ref.mention, own)
        if p >= self.context.sure and p != OFFER and not self.is_remarked_on(ref.mention, own):
            return [self.thing(ref, own[0].item, p)]
        listed = [fit for fit in own if fit.p >= min(LISTED, least)]
        return Open(replace(ref, p=p), [self.thing(ref, fit.item) for fit in listed], all(f.differs for f in listed))

    def sensible(self, act: Act, slot: int, own: list[Fit], fits: list[list[Fit]]) -> list[Fit]:
        """Of several things, those with which the step breaks no rule: one of two bowls goes into the microwave."""
        kinds, ref = self.context.kinds, act.refs[slot]
        likely = [fit for fit in own if fit.p >= LISTED]
        if is_vague(ref.mention):
            likely = own = [fit for fit in own if kinds.allows(kinds.like(fit.item.name), act.action, slot) >= 0]
            if "carry" in kinds.needs(act.action, min(slot, 1)):  # nobody who says "bring it" means the bin
                likely = own = [fit for fit in own if "bulky" not in kinds.facts(kinds.kind(fit.item.name))] or own
        if not 2 <= len(likely) <= MOST_WEIGHED:
            return own

        def is_fine(fit: Fit) -> bool:
            options = [[fit] if at == slot else other[:PARTNERS] for at, other in enumerate(fits)]
            things = [
                [self.thing(act.refs[at], each.item) for each in other] for at, other in enumerate(options) if other
            ]
            steps = (replace(act, refs=refs) for refs in product(*things[:2]))
            return any(not Prudence(self.context.grounder.meaning, [step], strict=True).objections() for step in steps)

        fine = list(filter(is_fine, likely))
        return fine if fine and fine[0].p >= POSSIBLE else own

    def is_by_remark(self, mention: Mention, own: list[Fit]) -> bool:
        """Also for "the crispy one was eaten", if the scene calls nothing crispy."""
        is_guessed = mention.lacks_noun and bool(self.plan.remark) and all(fit.by_meaning for fit in own)
        return bool(own) and (is_vague(mention) or is_guessed)

    def by_remark(self, own: list[Fit], mention: Mention) -> list[Fit]:
        """ "It is mouldy" tells which thing "it" is. Without such words, each is as likely as the next."""
        if len(own) == 1 or not self.plan.remark:
            return own
        remark = f"the {mention.name} {self.plan.remark}" if mention.name else self.plan.remark
        chances = self.context.grounder.meaning.is_about(remark, [described(fit.item) for fit in own])
        return sorted((Fit(fit.item, p, True) for fit, p in zip(own, chances, strict=True)), key=lambda fit: -fit.p)

    def several(self, ref: Ref, own: list[Fit]) -> list[Ref] | Open | None:
        """ "The mugs" are all of them, and "two mugs" any two."""
        single = [fit.item for fit in own if fit.p == 1]
        if not single or any(is_plural(item.name) for item in single) or not is_plural(ref.mention.name):
            return None
        count, kinds = count_in(ref.amount or ""), self.context.kinds
        things = [self.thing(replace(ref, amount=None), item) for item in single]
        if count and min(len(single), MOST_AT_ONCE) < count:
            return None if kinds.is_food(things[0].key) else Open(ref, things[:MOST_AT_ONCE], needed=count)
        return (
            things[:count]
            if 1 < len(things[:count]) <= MOST_AT_ONCE and (count or not (ref.mention.is_any or ref.amount))
            else None
        )

    def chance(self, mention: Mention, own: list[Fit]) -> float:
        """That the likeliest thing is right. For "that soda" it must fit and no other may; for "a soda", just fit."""
        best, *rest = own
        is_share = best.by_meaning and self.is_by_remark(mention, own)
        p = (
            best.p
            if (mention.is_any and not is_vague(mention)) or is_share
            else best.p * float(np.prod([1 - fit.p for fit in rest]))
        )
        if not any(fit.by_meaning for fit in own) or best.p == OFFER or not 0 < p < 1:
            return p
        slope, shift = self.context.calibration
        return float(expit(slope * logit(p) + shift))

    def is_remarked_on(self, mention: Mention, own: list[Fit]) -> bool:
        """After "I am allergic to sesame" or "I love sesame", the robot does not choose among crackers by itself."""
        remark = content(self.plan.remark) - content(mention.name)
        return not self.is_by_remark(mention, own) and any(
            remark & content(fit.item.name) for fit in own if fit.p >= POSSIBLE
        )
