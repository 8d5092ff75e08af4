"""Checks of form: can the text be read, and can a plan be done as it stands?"""

import re
from collections.abc import Iterator

from kqe.checks.agreement import relation_of
from kqe.data.kitchen import Kitchen
from kqe.data.language import MAX_CHARACTERS, UNKNOWN, Vocabulary, verb_of
from kqe.data.links import Part, words_of
from kqe.data.words import WORDS
from kqe.domain import Domain
from kqe.plan import Argument, Plan, repeats
from kqe.types import Finding, Hypothesis, Parser, Request

NO_READING = Hypothesis([], [])  # of a text that cannot be read
MEASURES = re.compile("[°%⁄]")  # T5 gets a * for these, and the tagger reads them
SIDE = re.compile(r"\b(left|right|front)\b.* of$")


def listen(domain: Domain, parser: Parser, text: str, before: str = "") -> Request:
    if len(text) > MAX_CHARACTERS:
        return Request(text, [], "too_long")
    if not text.strip():
        return Request(text, [], "empty")
    words = " ".join(domain.words(text))
    if not words.isprintable() or not parser.can_read(MEASURES.sub("0", words) if domain.lexicon else words):
        return Request(text, [], "unreadable")
    if not any(map(str.isalnum if before else str.isalpha, words)):
        return Request(text, [], "no_words")
    return Request(text, words.split(), line=words_of(text), command=domain.masked(text), before=before)


def why_unknown(argument: Argument) -> str:
    if argument.key != UNKNOWN:
        return "doubt"
    if argument.mention.is_pronoun:
        return "pronoun"
    return "unknown" if argument.mention.name else "missing"


def malformed(plan: Plan, known: Vocabulary) -> Iterator[Finding]:
    """A step is one known action and at least one object, which is known or in view."""
    for number, step in enumerate(plan.steps):
        if step.action == UNKNOWN and step.said:
            yield Finding("unknown", "clarify", words=[step.said], step=number, places=[1])
        elif step.action not in known.actions or step.is_unsaid:
            yield Finding("unsaid" if step.is_unsaid else "doubt", "clarify", step=number, places=[1])
        for slot, own in enumerate(step.arguments):
            if not own.item and own.key not in known.objects:
                yield Finding(why_unknown(own), "clarify", words=[own.shown], step=number, places=[2 * slot + 3])
        if not step.arguments:
            yield Finding("doubt", "clarify", step=number, places=[2])


def unsayable(plan: Plan, has_scene: bool, kitchen: Kitchen) -> Iterator[Finding]:
    """What the words for an object may say, and a reply cannot."""
    for number, step in enumerate(plan.steps):
        for slot, own in enumerate(step.arguments):
            if "or" in own.mention.name.split():
                yield Finding("choice", "clarify", step=number, places=[2 * slot + 3])
            if own.mention.of(Part.EXCEPT) and not has_scene:
                yield Finding("exception", "clarify")
            if own.link in WORDS.other_relations and verb_of(step.action) in WORDS.placing:
                yield Finding("relation", "clarify", words=[own.link])
            is_a_place = own.key in kitchen.objects and "fixed" in kitchen.objects[own.key].properties
            # "The left of the table" is a part of it. "The left of the plate" may lie beside it.
            side = SIDE.search(own.mention.of(Part.TRAIT))
            if side and slot and not is_a_place and relation_of(step.action) != side[1]:
                yield Finding("side", "confirm", words=[side[0]])
            # A pan can be turned around. What is done around the hob is not done to it.
            if is_a_place and (relation := WORDS.other_relations & {own.link, *step.action.split("-")}):
                yield Finding("relation", "clarify", words=sorted(relation))


def doubled(plan: Plan) -> Iterator[Finding]:
    """A step that the plan has twice needs its own verb, and either an "again" or another action in between."""
    says_again = not WORDS.again.isdisjoint(plan.request.words)
    for number, step in enumerate(plan.steps):
        before = plan.steps[:number]
        is_asked_for = step.said and (says_again or not repeats(step, before))
        if not is_asked_for and any(own.identity == step.identity for own in before):
            yield Finding("twice", "confirm")
