"""Checks that need no knowledge of English: can the text be read, and is a plan well formed?"""

import re
from collections.abc import Iterator

from kqe.data.language import MAX_CHARACTERS, UNKNOWN, Vocabulary
from kqe.data.links import words_of
from kqe.domain import Domain
from kqe.plan import Plan
from kqe.types import Finding, Hypothesis, Parser, Request

NO_READING = Hypothesis([], [])  # of a text that cannot be read
MEASURES = re.compile("[°%⁄]")  # T5 gets a * for these, and the tagger reads them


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


def malformed(plan: Plan, known: Vocabulary) -> Iterator[Finding]:
    """A step is one known action and at least one object, which is known or in view."""
    for number, step in enumerate(plan.steps):
        if step.action not in known.actions:
            said = [step.said] if step.said and step.action == UNKNOWN else []
            yield Finding("unknown" if said else "doubt", "clarify", words=said, step=number, places=[1])
        for slot, argument in enumerate(step.arguments):
            if not argument.item and argument.key not in known.objects:
                name, is_pronoun = argument.mention.name, argument.mention.is_pronoun
                code = (
                    "doubt"
                    if argument.key != UNKNOWN
                    else "pronoun"
                    if is_pronoun
                    else "unknown"
                    if name
                    else "missing"
                )
                yield Finding(code, "clarify", words=[argument.shown], step=number, places=[2 * slot + 3])
        if not step.arguments:
            yield Finding("doubt", "clarify", step=number, places=[2])
