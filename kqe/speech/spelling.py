"""Transcripts that are the same speech, written down in different ways."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable

from kqe.data.english import plain_words
from kqe.speech.heard import Transcript

NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty"
).split()
IN_FULL = {str(number): word for number, word in enumerate(NUMBERS)} | {"oz": "ounce"}


def as_taught(text: str, words: Collection[str]) -> str:
    """Whisper writes "12" or "twelve" as it pleases. Where the robot knows only the word, it gets that."""

    def spelt(found: re.Match[str]) -> str:
        return IN_FULL[found[0]] if found[0] not in words and IN_FULL.get(found[0]) in words else found[0]

    return re.sub(r"(?<![\w.,:/])(\d+|oz)(?![.,:/]?\w)", spelt, re.sub(r"(?<=\d)oz\b", " oz", text))


def merged(transcripts: Iterable[Transcript], words: Collection[str]) -> list[Transcript]:
    """Those that differ only in capitals, punctuation and digits add up, in the spelling of the first."""
    texts: dict[str, str] = {}
    sums: dict[str, float] = defaultdict(float)
    for each in transcripts:
        text = as_taught(each.text, words)
        sums[texts.setdefault(plain_words(text), text)] += each.p
    return sorted((Transcript(text, p) for text, p in sums.items()), key=lambda each: -each.p)
