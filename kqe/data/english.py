"""The little English grammar that the generator and the checks need."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

PREPOSITIONS = set(
    "in into inside on onto to from off with using over under at against through around along across for "
    "beside behind left right front".split()
)
PAST = dict(
    pair.split(":")
    for pair in (
        "take:took get:got put:put set:set cut:cut shut:shut lay:laid throw:threw shake:shook bring:brought hold:held "
        "keep:kept stick:stuck give:gave eat:ate drink:drank break:broke tear:tore hang:hung leave:left make:made"
    ).split()
)


def plain_words(text: str) -> str:
    """Text without capitals, accents and sentence punctuation. Other signs stay, and so remain unknown words."""
    text = unicodedata.normalize("NFKD", text.lower().replace("’", "'").replace("‘", "'").replace("´", "'"))
    text = re.sub("[\u0300-\u036f]", "", text).replace("&", " and ")
    text = re.sub(r"(?<=\d)/(?=\d)", " ", text).replace("/", " or ")
    text = re.sub(r"""[-.,!?;:()"“”«»¿¡‐‑–—]|(?<!\w)'|'(?!\w)""", " ", text)
    return " ".join(text.split())


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """What the forms of a word share: `knives` and `knife`, `slicing` and `slice`. Not always a word itself."""
    word = re.sub(r"(kni|lea|loa|l)ves$", r"\1f", word)
    word = re.sub(r"(?<=\w\w)i(es|ed|e|s)?$", "y", word)
    if word.endswith("ss"):
        return word
    word = re.sub(r"(?<=\w\w)'?s$", "", word)
    word = re.sub(r"(?<=\w\w\w)(ing|ed)$", "", word)
    return re.sub(r"([^sl])\1$", r"\1", re.sub(r"(?<=\w\w)e$", "", word))


def stems(text: str) -> list[str]:
    return [stem(word) for word in text.split()]


def find(phrase: Sequence[str], words: Sequence[str]) -> list[int]:
    """Every place where a phrase starts."""
    if phrase and phrase[0] not in words:  # the usual case, and the checks ask very often
        return []
    return [at for at in range(len(words)) if list(words[at : at + len(phrase)]) == list(phrase)]


def plural(name: str) -> str:
    if re.search(r"[^s]s$", name):
        return name
    name = re.sub(r"(?<=[^aeou])y$", "ie", re.sub(r"(?<=kni)fe$|(?<=[la])f$", "ve", name))
    return name + ("es" if re.search(r"(ss|x|ch|sh|ato)$", name) else "s")


def is_plural(name: str) -> bool:
    word = "".join(name.lower().split()[-1:])
    return plural(word) == word and stem(word) != word


def with_ending(phrase: str, ending: str) -> str:
    """A phrase with its first word, a verb, in the form for `ing` or `ed`."""
    verb, *rest = phrase.split()
    if ending == "ed" and verb in PAST:
        return " ".join([PAST[verb], *rest])
    if re.fullmatch(r"([^aeiou]|qu)*[aeiou][^aeiouwxy]", verb):
        verb += verb[-1]
    verb = re.sub(r"(?<=[^aeiou])y$", "i", verb) if ending == "ed" else verb
    return " ".join([verb.removesuffix("e") + ending, *rest])


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
