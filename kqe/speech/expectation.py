"""What the robot expects to hear: a prompt for Whisper, and the words that it knows."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from kqe.data.english import plain_words
from kqe.data.words import WORDS
from kqe.domain import Domain
from kqe.types import Scene

PROMPT_WORDS, MOST_NAMES = 100, 20
MOST_TRIED = 5000  # commands; the shortest
ANSWERS = " ".join(WORDS.patterns[kind] for kind in ["yes", "no", "cancel", "nothing", "either", "both"])
ANSWER_WORDS = {*re.findall("[a-z']{2,}", ANSWERS), *WORDS.ordinals}
HALT_WORDS = {*re.findall("[a-z']{2,}", WORDS.patterns["halts"]), *WORDS.stops}


def prompt_for(commands: Iterable[str]) -> str:
    """A few commands that between them have many of the common words. They work better than a list of those words."""
    every = sorted({tuple(command.split()) for command in commands}, key=lambda words: (len(words), words))
    worth = {word: math.log1p(count) for word, count in Counter(word for words in every for word in words).items()}
    tried, chosen = [words for words in every if len(words) > 1][:MOST_TRIED], list[tuple[str, ...]]()
    while tried and sum(len(words) + 1 for words in chosen) < PROMPT_WORDS:
        best = max(tried, key=lambda words: sum(map(worth.__getitem__, dict.fromkeys(words))) / (len(words) + 1))
        chosen.append(best)
        tried.remove(best)
        worth |= dict.fromkeys(best, 0.0)
    return re.sub(r"\bi\b", "I", " ".join(f"{' '.join(words).capitalize()}." for words in chosen))


@dataclass(frozen=True)
class Expectation:
    prompt: str
    counts: dict[str, int]  # of the words of the training commands, and of each pair of neighbours
    words: Collection[str]  # those, and others that the robot understands
    in_view: Collection[str] = ()  # the words of the scene's names
    is_answer: bool = False

    @classmethod
    def of(cls, domain: Domain, commands: list[str], prompt: str = "") -> "Expectation":
        """`commands` are the corpus's."""
        if domain.lexicon:
            counts = domain.lexicon.counts
        else:
            split = [command.split() for command in commands]
            counts = Counter(own for words in split for own in [*words, *map(" ".join, pairwise(["^", *words, "$"]))])
        return cls(prompt or prompt_for(commands), counts, {word for word in counts if " " not in word} | HALT_WORDS)

    def given(self, scene: Scene | None, is_answer: bool) -> "Expectation":
        """With the things in view, and after a question."""
        names = [plain_words(" ".join([*item.traits, item.name])) for item in scene or ()]
        in_view = {word for name in names for word in name.split() if word.isalnum()} - WORDS.small
        strange = in_view.difference(self.words)  # Whisper may not know how to spell them either
        news = dict.fromkeys(name for name in names if not strange.isdisjoint(name.split()))
        prompt = " ".join([self.prompt, *(f"The {name}." for name in list(news)[:MOST_NAMES])])
        words = {*self.words, *in_view, *(ANSWER_WORDS if is_answer else ())}
        return replace(self, prompt=prompt, words=words, in_view=in_view, is_answer=is_answer)
