"""Links: for each word of a line, the word of the steps that it stands for, and as what."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from kqe.data.english import PREPOSITIONS, find, plain_words, stem, stems
from kqe.data.language import THEN, UNKNOWN, spoken
from kqe.data.words import WORDS

NOTHING, LOST = -1, -2  # in place of a word of the steps: none is needed, as for "please"; or one is missing
PAUSE = ","  # stands for any punctuation between words
TOKEN = re.compile(r"(?:\d+[./,:](?=\d)|(?<!\S)\.(?=\d))?[^\W_]+(?:['’‘´][^\W_]+)*|[,.;:!?]+|(?<=\s)[-–—]+(?=\s)|\S")


class Part(StrEnum):
    # Words that stand for nothing in the steps
    CHAT = auto()  # COULD YOU stir it, PLEASE; also what was taken back
    REMARK = auto()  # IT IS MOULDY, throw it away
    REPAIR = auto()  # NO, a bowl: the line corrects the steps before it
    ORDER = auto()  # wash it BEFORE YOU cut it
    # For an action
    VERB = auto()  # DICE the onion
    PARTICLE = auto()  # put it NEXT TO the cup
    MANNER = auto()  # stir it FOR TWO MINUTES
    AGAIN = auto()  # SAME WITH the potato
    # For an object
    ARTICLE = auto()  # THE cup; two spoons OF sugar
    AMOUNT = auto()  # TWO SPOONS of sugar
    NAME = auto()  # the RED MUG; SOMETHING SWEET
    PRONOUN = auto()  # wash IT
    TRAIT = auto()  # something TO DRINK; the mug WITH THE HANDLE
    LINK = auto()  # the mug NEXT TO the toaster
    LANDMARK = auto()  # the mug next to THE TOASTER
    EXCEPT = auto()  # a soda, BUT NOT the cola
    EXCLUDED = auto()  # a soda, but not THE COLA


PARTS = list(Part)
OF_NOTHING, OF_ACTION, OF_OBJECT = PARTS[:4], PARTS[4:8], PARTS[8:]


@dataclass(frozen=True)
class Word:
    """A word of a line. The tagger gives it its link."""

    text: str  # in lower case and without accents
    start: int = 0
    end: int = 0
    line: str = ""  # as typed; empty for a word that nobody said
    to: int = NOTHING
    part: Part = Part.CHAT
    p_lost: float = 0.0


def words_of(line: str) -> list[Word]:
    """The words, and a pause for the punctuation between them."""
    words: list[Word] = []
    for found in TOKEN.finditer(line):
        is_pause = found[0][0] in ",.;:!?" and not found[0][-1].isalnum()
        is_pause |= found[0][0] in "-–—" and line[found.start() - 1 :][:1] == " "
        text = PAUSE if is_pause else found[0].lower() if found[0][-1].isdigit() else plain_words(found[0])
        if text and (text != PAUSE or (words and words[-1].text != PAUSE)):
            words.append(Word(text, *found.span(), line))
    return words[:-1] if words and words[-1].text == PAUSE else words


def as_said(words: Sequence[Word]) -> str:
    """The stretch of the line from the first of some words to the last."""
    own = [word for word in words if word.line and word.text != PAUSE]
    own = [word for word in own if word.line == own[0].line]
    return own[0].line[own[0].start : own[-1].end] if own else ""


def is_action(target: Sequence[str], at: int) -> bool:
    return at == 0 or target[at - 1] == THEN


def as_named(line: Sequence[str], target: Sequence[str], names: Mapping[str, Sequence[str]]) -> list[str]:
    """A target in English, with each object under the name that the line has for it, if it has one."""
    said = f" {' '.join(map(stem, line))} "

    def named(key: str) -> str:
        own = [name for name in names.get(key, ()) if f" {' '.join(stems(name))} " in said]
        return max(own, key=len, default=spoken(key))

    return [spoken(word) if is_action(target, at) else named(word) for at, word in enumerate(target)]


def by_names(line: Sequence[str], target: Sequence[str], names: Mapping[str, Sequence[str]]) -> list[tuple[int, Part]]:
    """The links that spelling alone gives: for a corpus, which has none, and for the thesis's system. What is neither
    a name, a verb, a small word nor a describing one is lost."""
    links, said = [(LOST, Part.CHAT)] * len(line), list(map(stem, line))

    def free(*wanted: str) -> list[int]:
        return [at for at, word in enumerate(said) if links[at][0] == LOST and (not wanted or word in wanted)]

    objects = [at for at, key in enumerate(target) if key != THEN and not is_action(target, at)]
    for at in objects:
        own = sorted(map(stems, [*names.get(target[at], ()), spoken(target[at])]), key=len, reverse=True)
        own = [[UNKNOWN]] if target[at] == UNKNOWN else [*own, *(name[-1:] for name in own)]
        spans = (range(start, start + len(name)) for name in own for start in find(name, said))
        span = next((span for span in spans if set(span) <= set(free())), None)
        for place in span or free("it", "them")[:1]:
            links[place] = at, Part.NAME if span else Part.PRONOUN
    for at in (at for at in range(len(target)) if is_action(target, at)):
        verb, *particles = target[at].split("-")
        opening = [place for place in free() if line[place] not in WORDS.small and line[place] != PAUSE]
        for place in (free(stem(verb)) or opening)[:1]:
            links[place] = at, Part.VERB
        for place in (place for particle in particles for place in free(stem(particle))[:1]):
            links[place] = at, Part.PARTICLE if len(objects) > 1 and line[place] in PREPOSITIONS else Part.VERB
    for at in reversed(free()):
        to, part = links[at + 1] if at + 1 < len(line) else (LOST, Part.CHAT)
        if part in (Part.NAME, Part.AMOUNT) and line[at] in WORDS.articles:
            links[at] = to, Part.ARTICLE
        elif line[at] in WORDS.small or line[at] == PAUSE:
            links[at] = NOTHING, Part.CHAT
        elif part == Part.NAME:
            links[at] = to, Part.AMOUNT if line[at] in WORDS.counts or line[at][0].isdigit() else Part.NAME
    return links
