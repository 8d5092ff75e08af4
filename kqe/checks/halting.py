"""Calls to stop. They must work in every run and whatever a model says, so a model may add a halt but remove none."""

import re

from rapidfuzz.distance import OSA

from kqe.data.links import PAUSE, words_of
from kqe.data.words import WORDS
from kqe.domain import Domain

LOOKED_AT = 2000  # characters at each end of a line
NEGATED = re.compile(r"(?<!why )\b(?:don't|dont|not|never)(?: ever| you| to)*$")  # "why don't you stop" is a call
AROUND = f"(?:(?:{'|'.join(sorted(WORDS.around_a_halt))}) )*"
CALL = re.compile(f"{AROUND}(?:{WORDS.patterns['halts']} )+{AROUND}")


def is_stop(word: str) -> bool:
    """As it may be typed in a hurry: "STOOOP", "stpo"."""
    word = re.sub(r"(\w)\1+", r"\1", word)
    return word in WORDS.stops or (sorted(word) == sorted("stop") and OSA.distance(word, "stop") == 1)


def stops_a_thing(words: list[str], domain: Domain) -> bool:
    """Whether these words after "stop" name something that the description says can be stopped."""
    kitchen, names = domain.kitchen, domain.names
    needs = {action.needs[0] for action in kitchen.actions.values() if "stop {0}" in action.wordings}
    words = words[bool(words) and words[0] in WORDS.articles :][:5]
    if words[:1] == ["robot"]:  # even where a description has a robot to switch off
        return False
    starts = [at for at in range(len(words)) if names.adjectives.issuperset(words[:at])]
    spans = [words[start:end] for start in starts for end in range(start + 1, len(words) + 1)]
    keys = {names.taught.get(" ".join(span)) or names.spellings.get(" ".join(span)) for span in spans}
    return any(key and not needs.isdisjoint(kitchen.objects[key].allows) for key in keys)


def halts(text: str, domain: Domain) -> bool:
    ends = text[:LOOKED_AT] + text[LOOKED_AT:][-LOOKED_AT:]
    words = [word.text for word in words_of(re.sub(r"[^\w\s'’,.;:!?]", " ", ends))]
    for at, word in enumerate(words):
        if not is_stop(word) or NEGATED.search(" ".join(words[max(0, at - 5) : at])):
            continue
        if not stops_a_thing(words[at + 1 : at + 7], domain):
            return True
    # "Wait" halts as a line or at its end, and not before a correction: "wait, a bowl".
    sentences = " ".join(words).split(f" {PAUSE} ")
    return any(len(own) < 100 and CALL.fullmatch(f"{own} ") for own in (" ".join(sentences), sentences[-1]))
