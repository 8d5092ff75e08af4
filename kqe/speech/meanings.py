"""What the robot would make of each transcript, and the sum over those that mean the same."""

import re
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from kqe.confidence.tags import BAD, tag_errors
from kqe.data.english import plain_words, stem
from kqe.data.language import UNKNOWN, joined
from kqe.data.lexicon import SMALL_WORDS
from kqe.decision import LEAST_RIVAL
from kqe.dialogue.clarification import Turn
from kqe.dialogue.phrasing import DETERMINERS
from kqe.domain import Domain
from kqe.speech.spelling import NUMBERS, as_taught
from kqe.types import Decision, Hypothesis, Step

if TYPE_CHECKING:
    from kqe.dialogue.exchange import Exchange


@dataclass(frozen=True)
class Reading:
    """One transcript, tried on a copy of the exchange."""

    text: str
    p: float  # that it is what was said
    turn: Turn
    after: "Exchange | None" = None  # None: it was only about the hearing, and the exchange stays as it is
    is_confirmed: bool = False  # the user has just said that the robot heard right

    @property
    def executes(self) -> bool:
        return self.turn.executes


@dataclass(frozen=True)
class Meaning:
    """The readings that would have the robot do the same, the likeliest first."""

    parts: tuple[Hashable, ...]
    readings: Sequence[Reading]

    @property
    def p(self) -> float:
        """That this is what was said."""
        return sum(each.p for each in self.readings)

    @property
    def best(self) -> Reading:
        """The likeliest reading; but of those that would be executed, if they outweigh those that ask."""
        executed = [each for each in self.readings if each.executes]
        asking = [each for each in self.readings if not each.executes]
        return (executed if 2 * sum(each.p for each in executed) > self.p else asking or executed)[0]

    @property
    def for_it(self) -> list[Reading]:
        """A transcript that a check objects to is no evidence for executing."""
        asks = not self.best.executes
        return [each for each in self.readings if asks or each.executes or each.turn.decision.code == "doubt"]

    def joint(self) -> float:
        """That it was said, and read right."""
        return sum(each.p * each.turn.decision.p_meaning for each in self.for_it)


def in_full(said: str | None) -> str:
    """So that "2 spoons" is "two spoons"."""
    return plain_words(as_taught(said or "", NUMBERS))


def describing(thing: dict[str, Any], keys: list[str], domain: Domain) -> str:
    """What is said of a thing besides these kinds' names. Without a scene, only that tells red mugs from blue."""

    def letters(text: str) -> str:  # a "tea spoon" is a "teaspoon"
        return "".join(stem(word) for word in text.split() if word not in SMALL_WORDS | DETERMINERS)

    taught = domain.lexicon.names if domain.lexicon else {}
    names = [name for key in keys for name in [*taught.get(key, []), domain.kitchen.name(key)]]
    longest_first = sorted(map(letters, names), key=len, reverse=True)
    return re.sub("|".join(map(re.escape, longest_first)), "", letters(in_full(thing["said"])))


def parts_of(step: Step, domain: Domain) -> list[Hashable]:
    """What is done, each object with its thing and amount, and the manner. Unknown words are all alike."""
    action = step.action if step.action and step.action in domain.known.actions else UNKNOWN
    doing = frozenset(domain.kitchen.meanings_of(action) & domain.kitchen.meanings.keys() or {action})
    # In "a large latte", the size is an object of its own, although its word belongs to the drink's phrase.
    within = [key for key, thing in zip(step.objects, step.things, strict=True) if not thing["said"]]
    things = [
        (key, thing["id"], in_full(thing["amount"]), thing["id"] is None and describing(thing, [key, *within], domain))
        if key in domain.known.objects or thing["id"] is not None
        else UNKNOWN
        for key, thing in zip(step.objects, step.things, strict=True)
    ]
    return [doing, *things, in_full(step.manner)]


def meanings(readings: Iterable[Reading], domain: Domain) -> list[Meaning]:
    """The likeliest first."""
    groups: dict[tuple[Hashable, ...], list[Reading]] = {}
    for each in readings:
        decision = each.turn.decision
        parts = [part for step in decision.steps for part in parts_of(step, domain)]
        is_about_steps = parts and each.after and decision.level not in ("refuse", "cancel")
        groups.setdefault(tuple(parts) if is_about_steps else (decision.code,), []).append(each)
    return sorted((Meaning(*group) for group in groups.items()), key=lambda meaning: -meaning.p)


def with_hearing(meaning: Meaning, others: Sequence[Meaning], sure: float) -> Decision:
    """The best reading's decision, with the doubt about what was said. `sure` is for the earlier turns."""
    decision = meaning.best.turn.decision
    same = [each for each in meaning.for_it if each.turn.decision.reading == decision.reading]
    p = sure * sum(each.p * each.turn.decision.p for each in same)
    each_step = (p / decision.p) ** (1 / len(decision.steps)) if decision.p and decision.steps else 1.0
    steps = [
        replace(step, confidence=min(1.0, step.confidence * each_step), p_bad=disputed(decision, number, others))
        for number, step in enumerate(decision.steps)
    ]
    rivals = {tuple(own.words): replace(own, p=own.p * meaning.p * sure) for own in decision.rivals}
    for other in others:
        words, chance = joined(other.best.turn.decision.reading), other.joint() * sure
        rivals[tuple(words)] = Hypothesis(words, [1.0] * len(words), source="another transcript", p=chance)
    likely = [own for own in rivals.values() if own.p >= LEAST_RIVAL and own.steps not in ([], decision.reading)]
    likely.sort(key=lambda own: -own.p)
    return replace(decision, steps=steps, p=p, p_meaning=sure * meaning.joint(), rivals=likely)


def disputed(decision: Decision, number: int, others: Sequence[Meaning]) -> list[float]:
    """A step's `p_bad`. Each other meaning adds its probability at the places where it differs."""
    step = decision.steps[number]
    p_bad = list(step.p_bad)
    for other in others:
        if len(theirs := other.best.turn.decision.reading) == len(decision.steps):
            for at, tag in enumerate(tag_errors(step.words, theirs[number])):
                p_bad[at] += other.p * (tag == BAD) * (1 - step.p_bad[at])
    return [round(min(1.0, p), 4) for p in p_bad]
