"""Checks that need no knowledge of English: can the text be read, and is the reading complete and well formed?"""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from kqe.confidence.tags import BAD
from kqe.data.language import MAX_CHARACTERS, NO_COMMAND, REASONS, THEN, Vocabulary
from kqe.types import Finding, Hypothesis, Parser, Request

if TYPE_CHECKING:
    from kqe.domain import Domain

NOTHING = Hypothesis([], [])  # the reading of a text that cannot be read
PARTIAL = ("no_reading", "cut_off")


def listen(domain: "Domain", parser: Parser, text: str) -> Request:
    if not isinstance(text, str):
        raise TypeError(f"A command is text, not {type(text).__name__}.")
    if len(text) > MAX_CHARACTERS:
        return Request(text, [], "too_long")
    if not text.strip():
        return Request(text, [], "empty")
    command = " ".join(domain.words(text))
    if not command.isprintable() or not parser.can_read(command):
        return Request(text, [], "unreadable")
    if not any(character.isalpha() for character in command):
        return Request(text, [], "no_words")
    return Request(text, command.split())


def unreadable(request: Request) -> Iterator[Finding]:
    if request.fault:
        yield Finding(request.fault, "clarify" if request.unknown else "refuse", words=request.unknown)


def not_a_command(reason: str) -> Finding:
    return Finding(
        reason if reason in REASONS else "other", "clarify" if reason in ("choice", "exception") else "refuse"
    )


def incomplete(best: Hypothesis) -> Iterator[Finding]:
    if NO_COMMAND in best.words:
        yield not_a_command(best.words[-1])
    elif len(best.steps) <= best.words.count(THEN):
        yield Finding("no_reading", "clarify")
    elif not best.end:
        yield Finding("cut_off", "clarify")


def check_form(words: Sequence[str], tags: Sequence[str], known: Vocabulary) -> list[str]:
    """The tags, with BAD wherever the words are not one known action and at least one known object."""
    tags = list(tags)
    if known.lacks_action(words):
        tags[0] = BAD
    has_action = tags[0] != BAD  # after a missing action, every word must be an object
    for at, word in enumerate(words):
        if word not in (known.actions if at == 0 and has_action else known.objects):
            tags[2 * at + 1] = BAD
    if has_action and len(words) == 1:
        tags[-1] = BAD
    return tags
