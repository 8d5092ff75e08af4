"""From a plan and a scene to things: each object gets one, or the first that cannot is asked about."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

import numpy as np
from scipy.special import expit, logit

from kqe.checks.agreement import same_action
from kqe.data.english import is_plural
from kqe.data.links import Part, Word
from kqe.data.words import WORDS
from kqe.domain import Domain
from kqe.files import read_json
from kqe.models.encoders import Judge
from kqe.plan import SOMETHING, Argument, Mention, Plan, Step
from kqe.scene.grounding import OFFER, Fit, Grounder
from kqe.scene.kinds import Kinds, as_key, content
from kqe.scene.meaning import Meaning
from kqe.scene.prudence import Prudence
from kqe.types import Finding, Item, Scene, Signals

POSSIBLE, LISTED = 0.25, 0.1  # the least probability of a thing that is asked about, and of one that is named beside it
MOST_WEIGHED = 30  # of more things that fit, the robot asks without trying each against the rules
MOST_AT_ONCE = 20  # things that one mention may stand for
PARTNERS = 6  # of the things that the step's other object may be, the likeliest
THROW, INTO, BIN, WASTE = "throw", "throw-in", "bin", "rubbish"  # in a description that has these, waste is sorted


@dataclass(frozen=True)
class Grounded:
    plan: Plan  # with the things that were found
    findings: Sequence[Finding] = ()  # about the first object that has none,
    options: Sequence[Plan] = ()  # and a plan for each thing that it may be


@dataclass(frozen=True)
class Open:
    """An object that has no thing yet. Without options, nothing in view fits."""

    argument: Argument
    options: Sequence[Argument] = ()
    missing: bool = False  # the options are only near what was asked for
    needed: int = 1


@dataclass(frozen=True)
class Eyes:
    """What notebook 15 learns."""

    grounder: Grounder
    sure: float  # the least probability of a thing in view at which the robot does not ask
    calibration: Sequence[float] = (1.0, 0.0)  # slope and shift for the log-odds of a thing found by meaning

    @classmethod
    def of(cls, domain: Domain, judge: Path, weights: dict[str, Signals], sure: float) -> "Eyes":
        kinds = Kinds(domain)
        return cls(Grounder(kinds, Meaning(kinds, Judge(judge), weights)), sure)

    @classmethod
    def load(cls, domain: Domain, locate: Callable[[str], Path]) -> "Eyes":
        stored = read_json(locate("models/context.json"))
        eyes = cls.of(domain, locate("models/judge"), stored["weights"], stored["sure"])
        return replace(eyes, calibration=stored["calibration"])

    def ground(self, plan: Plan, scene: Scene, threshold: float) -> Grounded:
        """A scene also settles a doubt between readings that come to the same things."""
        found = Settling(self, plan, scene).settled()
        if plan.p_meaning >= threshold or found.findings or not plan.reading:
            return found
        kitchen, ours = self.grounder.kinds.domain.kitchen, found.plan

        def is_alike(rival: Plan) -> bool:
            if len(rival.steps) != len(plan.steps) or rival.findings:
                return False
            theirs = Settling(self, rival, scene).settled().plan
            return [own.item for own in theirs.arguments] == [own.item for own in ours.arguments] and all(
                same_action(kitchen, one.action, other.action)
                for one, other in zip(ours.steps, theirs.steps, strict=False)
            )

        alike = list(filter(is_alike, plan.rivals))
        p_meaning = max(plan.p_meaning, min(1.0, plan.p + sum(rival.p for rival in alike)))
        return Grounded(replace(ours, p_meaning=p_meaning, rivals=[own for own in plan.rivals if own not in alike]))


def count_in(amount: str) -> int | None:
    word = amount.lower()
    return int(word) if word.isdecimal() and len(word) < 5 else WORDS.counts.get(word)


def is_vague(mention: Mention) -> bool:
    return mention.name in ("", "one", "ones") or (mention.name in SOMETHING and not mention.of(Part.TRAIT))


def with_things(steps: Sequence[Step], old: Argument, things: Sequence[Argument]) -> list[Step]:
    """Wherever the steps have that object, and for a later "it" as well. Several things give a step each."""

    def options(own: Argument) -> list[Argument]:
        is_it = own.mention is old.mention and not own.item
        return (
            [replace(own, key=new.key, item=new.item, amount=own.amount and new.amount, p=1.0) for new in things]
            if is_it
            else [own]
        )

    return [replace(step, arguments=own) for step in steps for own in product(*map(options, step.arguments))]


@dataclass
class Settling:
    eyes: Eyes
    plan: Plan
    scene: Scene

    @property
    def kinds(self) -> Kinds:
        return self.eyes.grounder.kinds

    def settled(self) -> Grounded:
        found: dict[Mention, list[Argument]] = {}  # a later "it" is the same thing
        steps, first = list[Step](), None
        for step in map(self.with_bin, self.plan.steps):
            fits = [self.fits(step, slot, found) for slot in range(len(step.arguments))]
            picked = []
            for slot, argument in enumerate(step.arguments):
                things = self.pick(step, slot, fits, found)
                if isinstance(things, Open):
                    first, things = first or (things, len(steps), slot), [replace(things.argument, item=None)]
                else:
                    found |= {} if argument.item or argument.mention in found else {argument.mention: things}
                    fits[slot] = [Fit(own.item) for own in things if own.item]
                picked.append(things)
            steps += [replace(step, arguments=own) for own in product(*picked)]
        plan = replace(self.plan, steps=steps)
        return self.left_open(plan, *first) if first else Grounded(plan)

    def left_open(self, plan: Plan, open_: Open, number: int, slot: int) -> Grounded:
        argument, mention = plan.steps[number].arguments[slot], open_.argument.mention
        groups = [open_.options] if open_.needed > 1 else [[own] for own in open_.options]
        if open_.needed > 1 or open_.missing or len(groups) == 1:
            code = "too_few" if open_.needed > 1 else "not_in_view" if open_.missing else "unsure_thing"
        elif groups:
            code = "which"
        else:
            code = "pronoun" if is_vague(mention) and not open_.argument.item else "not_in_view"
        said = (
            open_.argument.item.name if open_.argument.item else mention.said or argument.said or mention.name or "it"
        )
        finding = Finding(code, "clarify", words=(said,), step=number, places=(2 * slot + 3,))
        options = [replace(plan, steps=with_things(plan.steps, argument, things), reading=None) for things in groups]
        return Grounded(plan, [finding], options)

    def with_bin(self, step: Step) -> Step:
        """Where bins are told apart, "throw it away" needs one of them."""
        kinds = self.kinds
        if (
            self.plan.is_agreed
            or len(step.arguments) != 1
            or THROW not in kinds.domain.kitchen.meanings_of(step.action)
        ):
            return step
        bins = [item for item in self.scene if kinds.kind(item.name) == BIN]
        sorts = {frozenset(kinds.properties(BIN, item.described.lower().split(), ())) for item in bins}
        if len(sorts) < 2 or INTO not in kinds.domain.known.actions:
            return step
        arguments = (*step.arguments, Argument(BIN, Mention.of_name(BIN), link="in"))
        p_bad, tags = [*step.p_bad, 0.0, 0.0] * bool(step.p_bad), [*step.tags, "OK", "OK"] * bool(step.tags)
        return replace(step, action=INTO, arguments=arguments, p_bad=p_bad, tags=tags)

    def fits(self, step: Step, slot: int, found: dict[Mention, list[Argument]]) -> list[Fit]:
        argument, grounder = step.arguments[slot], self.eyes.grounder
        mention = argument.mention
        if known := [argument] if argument.item else found.get(mention):
            ids = {own.item.id for own in known if own.item}
            return [Fit(item) for item in self.scene if item.id in ids]
        if not mention.words:
            return []
        scene = tuple(item for item in self.scene if all(item.id != other.id for other in argument.other_than))
        if slot and argument.key == WASTE and (bins := grounder.fits(Mention.of_name(f"{mention.name} {BIN}"), scene)):
            return [Fit(fit.item) for fit in bins if fit.p >= OFFER]  # "in the trash"
        for source in (own for own in step.arguments[slot + 1 :] if own.link in ("from", "off")):  # it says which one
            where = [Word("from", part=Part.LINK), Word(source.mention.name, part=Part.LANDMARK)]
            mention = Mention([*mention.words, *where])
        return grounder.fits(mention, scene)

    def thing(self, argument: Argument, item: Item, p: float = 1.0) -> Argument:
        keys = [name.key for name in self.kinds.names(item.name)]  # from a milk carton, "the milk" is milk
        key = argument.key if argument.key in keys else self.kinds.kind(item.name) or as_key(item.name)
        return replace(argument, key=key, item=item, p=argument.p * p)

    def pick(
        self, step: Step, slot: int, fits: list[list[Fit]], found: dict[Mention, list[Argument]]
    ) -> list[Argument] | Open:
        argument, own = step.arguments[slot], fits[slot]
        if argument.item or argument.mention in found:
            each = replace(argument, amount=None) if len(own) > 1 else argument
            p = 1.0 if argument.item else found[argument.mention][0].p
            return [self.thing(each, fit.item, p) for fit in own] or Open(argument)
        taken = [other[0].item for at, other in enumerate(fits) if at != slot and len(other) == 1]
        own = self.sensible(step, slot, [fit for fit in own if fit.item not in taken], fits)
        if self.is_by_remark(argument.mention, own):
            own = self.by_remark(own, argument.mention)
        # The judge knows least about purposes, so for "something to …" even a faint hope is worth a question.
        least = 0 if is_vague(argument.mention) else LISTED / 2 if argument.mention.is_something else POSSIBLE
        if not own or own[0].p < least:
            return Open(argument)
        if slot == 0 and (several := self.several(argument, own)):
            return several
        p = self.chance(argument.mention, own)
        if p >= self.eyes.sure and p != OFFER and not self.is_remarked_on(argument.mention, own):
            return [self.thing(argument, own[0].item, p)]
        listed = [fit for fit in own if fit.p >= min(LISTED, least)]
        return Open(
            replace(argument, p=p), [self.thing(argument, fit.item) for fit in listed], all(f.differs for f in listed)
        )

    def sensible(self, step: Step, slot: int, own: list[Fit], fits: list[list[Fit]]) -> list[Fit]:
        """Of several things, those with which the step breaks no rule: one of two bowls goes into the microwave."""
        kinds, argument = self.kinds, step.arguments[slot]
        likely = [fit for fit in own if fit.p >= LISTED]
        if is_vague(argument.mention):
            likely = own = [fit for fit in own if kinds.allows(kinds.like(fit.item.name), step.action, slot) >= 0]
            if "carry" in kinds.needs(step.action, min(slot, 1)):  # nobody who says "bring it" means the bin
                likely = own = [fit for fit in own if "bulky" not in kinds.facts(kinds.kind(fit.item.name))] or own
        if not 2 <= len(likely) <= MOST_WEIGHED:
            return own

        def is_fine(fit: Fit) -> bool:
            options = [[fit] if at == slot else other[:PARTNERS] for at, other in enumerate(fits)]
            things = [
                [self.thing(step.arguments[at], each.item) for each in other]
                for at, other in enumerate(options)
                if other
            ]
            tried = (replace(step, arguments=refs) for refs in product(*things[:2]))
            return any(
                not Prudence(kinds, self.eyes.grounder.meaning, [each], strict=True).objections() for each in tried
            )

        fine = list(filter(is_fine, likely))
        return fine if fine and fine[0].p >= POSSIBLE else own

    def is_by_remark(self, mention: Mention, own: list[Fit]) -> bool:
        """Also for "the crispy one was eaten", if the scene calls nothing crispy."""
        is_guessed = not mention.has_noun and bool(self.plan.remark) and all(fit.by_meaning for fit in own)
        return bool(own) and (is_vague(mention) or is_guessed)

    def by_remark(self, own: list[Fit], mention: Mention) -> list[Fit]:
        """ "It is mouldy" tells which thing "it" is. Without such words, each is as likely as the next."""
        if len(own) == 1 or not self.plan.remark:
            return own
        remark = f"the {mention.name} {self.plan.remark}" if mention.name else self.plan.remark
        chances = self.eyes.grounder.meaning.is_about(remark, [fit.item.described for fit in own])
        return sorted((Fit(fit.item, p, True) for fit, p in zip(own, chances, strict=True)), key=lambda fit: -fit.p)

    def several(self, argument: Argument, own: list[Fit]) -> list[Argument] | Open | None:
        """ "The mugs" are all of them, and "two mugs" any two."""
        single = [fit.item for fit in own if fit.p == 1]
        if not single or any(is_plural(item.name) for item in single) or not is_plural(argument.mention.name):
            return None
        count, kinds = count_in(argument.amount or ""), self.kinds
        is_miscounted = len(single) != 2 and any(word.text == "both" for word in argument.mention.words)
        if len(single) > 1 and (is_miscounted or (not count and any(fit.is_assumed for fit in own))):
            return Open(argument, [self.thing(argument, item) for item in single])
        things = [self.thing(replace(argument, amount=None), item) for item in single]
        if count and min(len(single), MOST_AT_ONCE) < count:
            return None if kinds.is_food(things[0].key) else Open(argument, things[:MOST_AT_ONCE], needed=count)
        return (
            things[:count]
            if 1 < len(things[:count]) <= MOST_AT_ONCE and (count or not (argument.mention.is_any or argument.amount))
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
        slope, shift = self.eyes.calibration
        return float(expit(slope * logit(p) + shift))

    def is_remarked_on(self, mention: Mention, own: list[Fit]) -> bool:
        """After "I am allergic to sesame" or "I love sesame", the robot does not choose among crackers by itself."""
        remark = content(self.plan.remark) - content(mention.name)
        return not self.is_by_remark(mention, own) and any(
            remark & content(fit.item.name) for fit in own if fit.p >= POSSIBLE
        )
