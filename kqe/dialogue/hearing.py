"""From what the robot would do for each transcript to one plan, with the doubt about what was said."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from kqe.checks.agreement import doing, relation_of
from kqe.confidence.tags import BAD, tag_errors
from kqe.data.english import plain_words, stem
from kqe.data.language import UNKNOWN
from kqe.data.words import WORDS
from kqe.dialogue.asking import word_at
from kqe.dialogue.decision import Decision, decide
from kqe.dialogue.reading import LEAST_RIVAL
from kqe.domain import Domain
from kqe.plan import Argument, Plan, Step
from kqe.speech.spelling import NUMBERS, as_taught
from kqe.types import Finding

WORTH_READING = 0.005  # a less likely transcript is not tried, and so counts against the others
MADE_OUT = 0.2  # if all transcripts together are less likely, they are inventions, and no question offers one
MAY_BE_A_HALT = 0.2  # a needless halt costs little
OPTION, MOST_OPTIONS = 0.03, 3  # the least probability of a word that is offered, and how many are
ELSEWHERE = 0.15  # the most doubt that a choice may leave open about the other words
MISHEARD = Finding("misheard", "confirm")
FAULTS = (
    "no_speech not_made_out too_long no_file empty_recording no_audio damaged long_recording large_recording".split()
)


@dataclass(frozen=True)
class Tried:
    """One transcript, as if it had been typed."""

    p: float  # that it is what was said
    plan: Plan
    decision: Decision


@dataclass(frozen=True)
class Meaning:
    """The transcripts that would have the robot do the same, the likeliest first."""

    parts: tuple[Hashable, ...]
    tried: Sequence[Tried]

    @property
    def p(self) -> float:
        return sum(each.p for each in self.tried)

    @property
    def best(self) -> Tried:
        """The likeliest; but of those that would be executed, if they outweigh those that ask."""
        executed, asking = ([each for each in self.tried if each.decision.executes == own] for own in (True, False))
        return (executed if 2 * sum(each.p for each in executed) > self.p else asking or executed)[0]

    @property
    def for_it(self) -> list[Tried]:
        """A transcript that a check objects to is no evidence for executing."""
        asks = not self.best.decision.executes
        return [each for each in self.tried if asks or each.decision.code in ("", "doubt", "unsure")]

    def joint(self) -> float:
        """That it was said, and read right."""
        return sum(each.p * each.decision.plan.p_meaning for each in self.for_it)

    @property
    def plan(self) -> Plan:
        """The best transcript's plan, with that probability in its two factors."""
        best, said = self.best, sum(each.p for each in self.for_it) or 1e-9
        p = sum(each.p * each.plan.p for each in self.for_it if each.plan.words == best.plan.words) / said
        p_meaning = self.joint() / said
        if not best.decision.executes:  # then the other transcripts must not take its question away
            p, p_meaning = min(p, best.plan.p), min(p_meaning, best.decision.plan.p_meaning)
        return replace(best.plan, p=p, p_meaning=p_meaning, heard=best.plan.heard * min(1.0, said))


def in_full(said: str | None) -> str:
    """So that "2 spoons" is "two spoons"."""
    return plain_words(as_taught(said or "", NUMBERS))


def describing(argument: Argument, domain: Domain) -> str:
    """What is said of a thing besides its kind's name. Without a scene, only that tells red mugs from blue."""

    def letters(text: str) -> str:  # a "tea spoon" is a "teaspoon"
        return "".join(stem(word) for word in text.split() if word not in WORDS.small)

    taught = domain.lexicon.names.get(argument.key, []) if domain.lexicon else []
    longest_first = sorted(map(letters, [*taught, domain.kitchen.name(argument.key)]), key=len, reverse=True)
    return re.sub("|".join(map(re.escape, longest_first)), "", letters(in_full(argument.said)))


def parts_of(step: Step, replaces: bool, domain: Domain) -> list[Hashable]:
    """What is done, each object with its thing and amount, and the manner. Unknown words are all alike."""
    action = step.action if step.action in domain.known.actions else UNKNOWN
    things = [
        (own.key, own.item.id if own.item else describing(own, domain), in_full(own.amount))
        if own.item or own.key in domain.known.objects
        else UNKNOWN
        for own in step.arguments
    ]
    relations = relation_of(action), *(WORDS.relations.get(own.link) for own in step.arguments)
    return [(doing(domain.kitchen, action), relations, replaces), *things, in_full(" ".join(step.manners))]


def meanings(tried: Sequence[Tried], domain: Domain) -> list[Meaning]:
    """The likeliest first, but a likely enough halt before all."""
    groups: dict[tuple[Hashable, ...], list[Tried]] = {}
    for each in tried:
        parts = [part for step in each.decision.plan.steps for part in parts_of(step, each.plan.replaces, domain)]
        is_about_steps = parts and each.decision.level not in ("refuse", "cancel") and not each.plan.is_denied
        groups.setdefault(tuple(parts) if is_about_steps else (each.decision.code,), []).append(each)
    found = [Meaning(*group) for group in groups.items()]
    return sorted(found, key=lambda own: (own.parts != ("halt",) or own.p < MAY_BE_A_HALT, -own.p))


def disputed(step: Step, number: int, count: int, others: Sequence[Meaning]) -> Step:
    """Each other meaning adds its probability at the places where it differs."""
    p_bad = list(step.p_bad) or [0.0] * (2 * len(step.words) + 1)
    for other in (other for other in others if len(other.best.plan.steps) == count):
        tags = tag_errors(step.words, other.best.plan.steps[number].words)
        p_bad = [own + other.p * (tag == BAD) * (1 - own) for own, tag in zip(p_bad, tags, strict=True)]
    return replace(step, p_bad=p_bad)


def shape(plan: Plan) -> list[int]:
    return [len(step.words) for step in plan.steps]


def in_doubt(plan: Plan, threshold: float) -> Plan:
    """If its words were not heard surely enough, it is read back once all else is settled."""
    return plan.finding(MISHEARD) if plan.heard < threshold else plan


def about_a_word(plan: Plan, found: Sequence[Meaning], threshold: float) -> Plan | None:
    """A choice, if nearly all of the doubt is about one word."""

    def differences(other: Meaning) -> list[int]:
        pairs = zip(best.parts, other.parts, strict=True)
        is_alike = shape(other.best.plan) == shape(other.best.decision.plan) == shape(plan)  # a scene can add steps
        fits = is_alike and len(other.parts) == len(best.parts)
        return [at for at, (ours, theirs) in enumerate(pairs) if ours != theirs] if fits else []

    best, *others = found
    if not others or shape(plan) != shape(best.best.decision.plan) or len(differing := differences(others[0])) != 1:
        return None
    places = [(number, at) for number, size in enumerate(shape(plan)) for at in [*range(1, 2 * size, 2), 2 * size]]
    (number, place), alike = places[differing[0]], [best, *(own for own in others if differences(own) == differing)]
    offered = [own for own in alike[:MOST_OPTIONS] if own.p >= OPTION]
    names = [word_at(own.best.plan.steps[number], place) for own in offered]
    if not (all(names) and len(set(names)) == len(names) > 1) or sum(own.p for own in alike) < 1 - ELSEWHERE:
        return None
    elsewhere = sum(own.p for own in found) - sum(own.p for own in alike)

    def once_known(plan: Plan, meaning: Meaning) -> Plan:
        """With just the doubt that an answer leaves, which is about the other words."""
        return in_doubt(replace(plan, heard=plan.heard / min(1.0, meaning.p + elsewhere)), threshold)

    options = [replace(once_known(own.plan, own), reading=None) for own in offered]
    # The word's own doubt goes into `p`, which an answer renews; so a third word settles it as an option does.
    rest, share = once_known(plan, best), min(1.0, best.p + elsewhere)
    asked = Finding("misheard_word", "clarify", words=tuple(names[:1]), step=number, places=(place,))
    rest = replace(rest, p=plan.p * share, p_meaning=plan.p_meaning * share, findings=[asked, *rest.findings])
    return replace(rest, rivals=options, reading=None)  # its rivals are options now, and no runners-up


def as_heard(tried: Sequence[Tried], threshold: float, breaks_off: bool, domain: Domain) -> Plan:
    """The likeliest meaning. It may be executed only if that was likely enough said, and read right."""
    best, *others = found = meanings(tried, domain)
    plan, decision = best.plan, best.best.decision
    if not plan.steps or decision.level in ("refuse", "cancel"):
        return plan
    # A rival's `p` is on the scale of the plan's, and so holds given that the plan's words were heard.
    theirs = [own.plan.finding(MISHEARD) for own in others]
    rivals = [*plan.rivals, *(replace(own, p=own.p * own.heard / (plan.heard or 1.0)) for own in theirs)]
    rivals = [replace(own, heard=plan.heard) for own in rivals if own.p * plan.heard >= LEAST_RIVAL]
    steps = [disputed(step, number, len(plan.steps), others) for number, step in enumerate(plan.steps)]
    plan = replace(plan, steps=steps, rivals=sorted(rivals, key=lambda own: -own.p))
    if breaks_off:
        return plan.finding(Finding("breaks_off", "confirm"))
    # All doubt counts in a line that would be executed. Otherwise the robot asks about its own anyway.
    with_things = replace(decision.plan, p_meaning=plan.p_meaning, heard=plan.heard)
    if (decide(with_things, (), threshold).p_meaning if decision.executes else plan.heard) >= threshold:
        return plan
    return about_a_word(plan, found, threshold) or plan.finding(MISHEARD)
