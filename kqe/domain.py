"""What the robot knows of its world and of English, apart from what its models have learnt."""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from kqe.checks.agreement import Agreement
from kqe.checks.guards import Guards
from kqe.checks.guesses import Guesser
from kqe.checks.sense import Sense
from kqe.data.english import plain_words
from kqe.data.kitchen import Kitchen
from kqe.data.language import Vocabulary, joined
from kqe.data.lexicon import Lexicon
from kqe.dialogue.answers import AnswerReader
from kqe.dialogue.phrasing import Phrasing
from kqe.files import read_json
from kqe.models.embedding import WordModel
from kqe.types import Steps


@dataclass(frozen=True)
class Domain:
    known: Vocabulary
    kitchen: Kitchen
    # A run that was not taught everyday English has none of these, and so no masking, guesses or checks of its own.
    lexicon: Lexicon | None = None
    habits: Collection[str] = ()
    word_model: WordModel | None = None

    @classmethod
    def load(cls, locate: Callable[[str], Path]) -> "Domain":
        known = Vocabulary.from_dict(read_json(locate("data/vocabulary.json")))
        kitchen = Kitchen.from_dict(read_json(locate("data/kitchen.json")))
        if not (lexicon := Lexicon.load(locate("data/lexicon.json"))):
            return cls(known, kitchen)
        habits = set(read_json(locate("models/sense.json"))["habits"])
        return cls(known, kitchen, lexicon, habits, WordModel(locate("models/words")))

    def words(self, text: str) -> list[str]:
        """A text as the training commands are written."""
        if self.lexicon:
            stretches = re.split("[,;.:!?]", text)  # "the tea, spoon and cup" has no teaspoon
            return [word for stretch in stretches for word in self.lexicon.respaced(plain_words(stretch).split())]
        text = unicodedata.normalize("NFC", text).lower().replace("’", "'")
        return re.sub(r"[.,!?]+(?=\s|$)", " ", text).split()

    def masked(self, words: Sequence[str]) -> str:
        """Those words as the models get them."""
        return self.lexicon.mask(" ".join(words)) if self.lexicon else " ".join(words)

    def unsaid(self, words: list[str], steps: Steps) -> list[str]:
        return self.guards.unsaid(words, steps) if self.lexicon else []

    def is_whole(self, words: list[str], steps: Steps) -> bool:
        """Whether a reading is well formed, and every part of it was said."""
        return self.known.well_formed(joined(steps)) and not self.unsaid(words, steps)

    def agree(self, command: str, best: Sequence[str], rival: Sequence[str]) -> bool:
        """Whether two readings would have the robot do the same."""
        return best == rival or bool(
            self.lexicon and Agreement(self.kitchen, self.guards).same_steps(command, best, rival)
        )

    @cached_property
    def guards(self) -> Guards:
        assert self.lexicon
        return Guards(self.lexicon)

    @cached_property
    def guesser(self) -> Guesser:
        assert self.lexicon and self.word_model
        return Guesser(self.lexicon, self.word_model)

    @cached_property
    def sense(self) -> Sense:
        return Sense(self.kitchen, self.habits)

    @cached_property
    def phrasing(self) -> Phrasing:
        return Phrasing(self.kitchen, self.lexicon)

    @cached_property
    def answers(self) -> AnswerReader:
        return AnswerReader(self.kitchen, self.known, self.lexicon, self.word_model.english if self.word_model else ())
