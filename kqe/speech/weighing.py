"""From Whisper's probabilities to ours: the domain's words and the scene help to choose among the transcripts."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise

from kqe.data.english import plain_words
from kqe.data.links import PAUSE, words_of
from kqe.speech.expectation import Expectation
from kqe.speech.heard import Heard, Transcript


@dataclass(frozen=True)
class Weights:
    """Factors on a transcript's probability. Notebook 16 fits the first three; these serve a run without it."""

    unknown_word: float = 0.03
    new_pair: float = 0.3  # of neighbours that training never had
    unlisted: float = 0.1  # on all that the search did not list, most of which is nonsense or means the same
    in_view: float = 3.0  # for a word of the scene; small, since people also ask for what is not there


def counted(text: str, expected: Expectation) -> tuple[int, int, int]:
    """A transcript's unknown words, new pairs and words in view. An answer is a fragment, so its pairs do not count."""
    words = plain_words(text).split()
    unknown = [word for word in words if word not in expected.words and word.removesuffix("s") not in expected.words]
    exempt = {*unknown, *expected.in_view}
    pairs = [pair for pair in pairwise(["^", *words, "$"]) if exempt.isdisjoint(pair)]
    line = [word.text for word in words_of(text)]
    paused = {(line[at - 1], line[at + 1]) for at, word in enumerate(line) if word == PAUSE}

    def is_known(one: str, other: str) -> bool:
        """Training counts a pause as a word. Whisper may write one or not, so it need not have been there."""
        halves = f"{one} {PAUSE}" in expected.counts and f"{PAUSE} {other}" in expected.counts
        return f"{one} {other}" in expected.counts or (halves and (one, other) in paused)

    new = 0 if expected.is_answer else sum(not is_known(*pair) for pair in pairs)
    return len(unknown), new, len(set(words).intersection(expected.in_view))


def weighed(heard: Heard, expected: Expectation, weights: Weights) -> Heard:
    if not heard.transcripts:
        return heard
    factors = weights.unknown_word, weights.new_pair, weights.in_view
    fits = [math.prod(map(pow, factors, counted(each.text, expected))) for each in heard.transcripts]
    scores = [each.p * fit for each, fit in zip(heard.transcripts, fits, strict=True)]
    # What is not listed is taken to fit the domain as well as the winner does.
    left = max(0.0, 1 - sum(each.p for each in heard.transcripts))
    total = sum(scores) + weights.unlisted * left * fits[scores.index(max(scores))] or 1.0
    ranked = sorted(zip(scores, heard.transcripts, strict=True), key=lambda pair: -pair[0])
    return replace(heard, transcripts=[Transcript(each.text, score / total) for score, each in ranked])
