"""Calls to stop. They must work in every run and whatever a model makes of them, so the phrasebook is asked as well."""

import re
from functools import cache
from itertools import groupby
from statistics import fmean
from typing import TYPE_CHECKING

from rapidfuzz.distance import OSA

from kqe.context.marks import Role, Word
from kqe.data.dialogue_book import load_dialogues
from kqe.data.english import plain_words
from kqe.data.language import MAX_CHARACTERS

if TYPE_CHECKING:
    from kqe.domain import Domain

BRIEF = 8  # words
LIKELY, SURE = 0.7, 0.9  # a needless halt costs little; but if the line has more to say, the marker must be sure


@cache
def call() -> re.Pattern[str]:
    book = load_dialogues()
    calls = f"({book.pattern('halt')}|{book.pattern('stop doing')})".replace(re.escape(", "), "")
    return re.compile(f"{book.pattern('filler')}?{calls}{book.pattern('thanks')}?")


def is_call(text: str, domain: "Domain") -> bool:
    """As it may be typed in a hurry: "STOOOP", "stpo", "stop stop stop"."""
    words = re.sub(r"[^a-z' ]", " ", re.sub(r"(\w)\1\1+", r"\1", plain_words(text))).split()
    if len(words) == 1 and sorted(set(words[0])) == sorted("stop") and OSA.distance(words[0], "stop") == 1:
        return True
    words = [word for word, _ in groupby(words)]
    at = next((at for at, word in enumerate(words) if word.endswith("ing")), len(words))
    is_thing = " ".join(words[at:]) in domain.answers.spellings  # "stop washing machine"
    return not is_thing and bool(call().fullmatch(" ".join(words) + " "))


def halts(text: str, words: list[Word], domain: "Domain") -> bool:
    """Whether the marker finds a call, or the line or a part of it is one."""
    said = [word for word in words if not word.is_sign]
    chances = [word.p for word in said if word.role == Role.HALT]
    is_brief = len(said) <= BRIEF and all(word.role in (Role.HALT, Role.CHAT) for word in said)
    if chances and fmean(chances) >= (LIKELY if is_brief else SURE):
        return True
    # Of a line that is too long to read, both ends count.
    parts = re.split(r"[,.;:!?]+ *(?=\w)", text[:MAX_CHARACTERS] + text[MAX_CHARACTERS:][-MAX_CHARACTERS:])
    goes_on = any(word.role in (Role.NAME, Role.VERB, Role.AMOUNT, Role.MANNER, Role.PARTICLE) for word in said)
    # "Stop" counts anywhere. "Wait" does not before a correction or a command: "wait, a bowl".
    tried = [" ".join(parts), *(part for part in parts if "stop" in part.lower() or not goes_on), parts[-1]]
    return any(is_call(part, domain) for part in dict.fromkeys(tried))
