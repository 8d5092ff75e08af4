"""Putting an answer into a reading, and keeping the rest."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from kqe.confidence.tags import BAD, OK
from kqe.data.kitchen import Kitchen
from kqe.data.language import PLAINER, UNKNOWN, Vocabulary, verb_of
from kqe.dialogue.answers import Answer
from kqe.dialogue.asking import Doubt
from kqe.dialogue.phrasing import PREPOSITIONS
from kqe.dialogue.questions import Question
from kqe.types import Step, Steps


def certain(said: list[str], steps: Steps, tag: str = OK) -> Doubt:
    """A reading without doubts. With BAD, one that is yet to be confirmed as a whole."""
    tags = [[OK, tag, *[OK] * (2 * len(step) - 1)] for step in steps]
    return Doubt(said, steps, tags, [[0.0] * len(own) for own in tags], [])


def matching(question: Question, answer: Answer, doubt: Doubt) -> list[Steps]:
    """The options of a question that have all that the answer names."""

    def has(option: Steps) -> bool:
        steps = option if len(option) != len(doubt.steps) else [option[number] for number in question.covers]
        actions, objects = {step[0] for step in steps}, {key for step in steps for key in step[1:]}
        particles = {PLAINER.get(part, part) for action in actions for part in action.split("-")[1:]} & PREPOSITIONS
        linked = not (answer.link and particles) or PLAINER.get(answer.link, answer.link) in particles
        named = bool(answer.objects) and objects.issuperset(answer.objects) and linked
        return named or answer.action in actions | set(map(verb_of, actions) if question.kind == "choice" else ())

    fitting = [option for option in question.options if has(option)]
    if question.kind == "yes/no" and not answer.said:  # a bare "the milk" is a yes only if the milk was the doubt
        doubted = [doubt.steps[at][doubt.place(at) // 2 :][:1] for at in doubt.open_steps() if doubt.place(at) % 2]
        return fitting if not question.excuses and doubted in ([answer.objects], [[answer.action]]) else []
    return fitting


def with_objects(step: list[str], place: int, answer: Answer, known: Vocabulary) -> list[str]:
    """The step with the answer's objects at a word or in a gap. "In the pan" also settles the action's preposition."""
    after = step[place // 2 + place % 2 :]
    action, *objects = [*step[: place // 2], *answer.objects, *after]
    if answer.link and len(objects) > 1 and not after:
        linked = known.plainer([f"{verb_of(action)}-{answer.link}", *objects])[0]
        action = linked if linked in known.actions else verb_of(action)
    return [action, *objects]


def with_action(step: list[str], action: str, known: Vocabulary, link: str | None) -> list[str]:
    """A new verb takes over the preposition of the command: "plonk it in the sink", then "put", is `put-in`."""
    linked = f"{action}-{link}"
    takes_over = len(step) > 2 and linked in known.actions and verb_of(step[0]) != action
    return [linked if takes_over else action, *step[1:]]


def place_for(answer: Answer, doubt: Doubt, number: int, is_place: bool) -> tuple[int, bool]:
    """Where objects go that were not asked for by their place, as in "no, the bowl", and whether that is clear."""
    step, p_bad = doubt.steps[number], doubt.p_bad[number]
    if denied := [at for at, word in enumerate(step) if at and word in answer.denied]:
        return 2 * denied[0] + 1, True
    if answer.link or is_place:
        return (2 * len(step) - 1 if len(step) > 2 else 2 * len(step)), len(step) < 4
    if len(step) == 2 and re.fullmatch(r"(?!turn|switch)\w+-(in|into|inside|on|onto|to|from)", step[0]):
        # The one object of `put-in microwave` may be the place. If it was said, the thing is what is missing.
        return (2 if step[1].split(":")[0] in doubt.said else 3), False
    if len(step) <= 2:
        return len(step) + 1, True
    first, second, *_ = sorted(range(3, len(p_bad), 2), key=lambda at: -p_bad[at])
    return first, p_bad[first] >= max(0.05, 3 * p_bad[second])


def most_alike(step: list[str], key: str, kitchen: Kitchen) -> int:
    """The place of the step's object that has most in common with another."""

    def traits(key: str) -> set[str]:
        return {*thing.properties, *thing.allows} if (thing := kitchen.objects.get(key)) else set()

    return 2 * max(range(1, len(step)), key=lambda at: len(traits(step[at]) & traits(key))) + 1


def settled(doubt: Doubt, number: int, step: list[str], place: int | None = None, limit: float = 1.0) -> Doubt:
    """The doubt with a new step in the place of one. If just a place was settled, other words keep their doubt."""
    p_bad = [0.0] * (2 * len(step) + 1)
    for at, word in enumerate(doubt.steps[number]):
        if place is not None and 2 * at + 1 != place and word in step:
            p_bad[2 * step.index(word) + 1] = 1.0 if word in doubt.unknown else doubt.p_bad[number][2 * at + 1]
    tags = [OK if p <= limit else BAD for p in p_bad]

    def put(values: list, value: list) -> list:
        return [*values[:number], value, *values[number + 1 :]]

    given = step if place is None else step[place // 2 :][:1]
    unknown = [word for word in doubt.unknown if word not in given]
    return Doubt(doubt.said, put(doubt.steps, step), put(doubt.tags, tags), put(doubt.p_bad, p_bad), [], unknown)


def passed_on(doubt: Doubt, number: int, old: str, new: str, limit: float) -> Doubt:
    """In "wash the samovar and dry it", the later steps' "it" stands for whatever the first object turns out to be."""
    for later in range(number + 1, len(doubt.steps)):
        step = doubt.steps[later]
        if places := [at for at, word in enumerate(step) if at and word in (old, UNKNOWN)]:
            doubt = settled(doubt, later, [*step[: places[0]], new, *step[places[0] + 1 :]], 2 * places[0] + 1, limit)
    return doubt


def refused(question: Question, answer: Answer) -> list[Steps]:
    """The options that a no rules out: all of them, or those with an object that it names."""
    if answer.denied_number is not None:
        return list(question.options[answer.denied_number :][:1])
    named = [option for option in question.options if any(key in step for key in answer.denied for step in option)]
    return named or list(question.options)


def disputing(doubt: Doubt, denied: list[str]) -> Doubt:
    """Objects that the user has ruled out need another, wherever they still stand."""
    tags = [list(own) for own in doubt.tags]
    for step, own in zip(doubt.steps, tags, strict=True):
        own[1::2] = [BAD if word in denied else tag for word, tag in zip(step, own[1::2], strict=True)]
    return replace(doubt, tags=tags, unknown=[*denied, *doubt.unknown])


def with_form_checked(doubt: Doubt, known: Vocabulary) -> Doubt:
    tags = [list(own) for own in doubt.tags]
    for step, own in zip(doubt.steps, tags, strict=True):
        for at, word in enumerate(step):
            own[2 * at + 1] = own[2 * at + 1] if word in (known.objects if at else known.actions) else BAD
        own[-1] = own[-1] if len(step) > 1 else BAD
    return replace(doubt, tags=tags)


def all_of(options: Sequence[Steps]) -> Steps:
    """The options of a choice, one after the other. A step that they share is done once."""
    return [step for alike in zip_longest(*options) for at, step in enumerate(alike) if step and step not in alike[:at]]


def as_steps(doubt: Doubt) -> list[Step]:
    """The reading as it now stands, for a reply."""
    return [
        Step(action or None, objects, 1 - max(p_bad), tags[0 if action else 2 :], p_bad[0 if action else 2 :])
        for (action, *objects), tags, p_bad in zip(doubt.steps, doubt.tags, doubt.p_bad, strict=True)
    ]
