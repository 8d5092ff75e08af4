"""Warning words, such as "not" and "if". A line with one is not executed, unless the steps account for it."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile

from kqe.data.links import PAUSE, Part, Word
from kqe.data.words import WORDS

HARMLESS = re.compile(rf"(?<!\S){WORDS.patterns['harmless']}(?!\S)")
WARNINGS = {kind: re.compile(rf"(?<!\S){pattern}(?!\S)") for kind, pattern in WORDS.warnings.items()}
ORDERING = {Part.VERB, Part.NAME, Part.AMOUNT}
AFTER_A_PLAIN_NO = WORDS.articles | {"no", "wait", "sorry", "actually", "i"}


def negates_nothing(line: Sequence[Word], at: int, verbs: Collection[str]) -> bool:
    """As in "no, the bowl" and "a soda, not the cola". The tagger's word for that is not enough."""
    clause = list(takewhile(lambda word: word.text != PAUSE, line[at + 1 :]))
    if line[at].text == "no" and (not clause or clause[0].text in AFTER_A_PLAIN_NO):
        return any(word.to >= 0 for word in line[at + 1 :])  # something must follow in the place of what it rejects
    if line[at].part == Part.CHAT or all(word.text in WORDS.small for word in clause) or clause[0].text in verbs:
        return False
    return not any(word.part in ORDERING or (word.text in verbs and word.part != Part.EXCLUDED) for word in clause)


def warnings(line: Sequence[Word], verbs: Collection[str] = (), steps: int = 0) -> Iterator[tuple[str, Word]]:
    """Each kind of warning, with its word."""
    text = HARMLESS.sub(lambda found: re.sub(r"\S+", "_", found[0]), " ".join(word.text for word in line))
    for kind, pattern in WARNINGS.items():
        for found in pattern.finditer(text):
            at = len(text[: found.start()].split())
            word = line[at]
            is_accounted = WORDS.accounted.get(word.part, set()) >= set(found[0].split())
            is_accounted &= word.part != Part.ORDER or steps > 1
            if not is_accounted or (kind == "negation" and not negates_nothing(line, at, verbs)):
                yield kind, word
