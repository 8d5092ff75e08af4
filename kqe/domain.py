"""What the robot knows of its world and of English, apart from what its models have learnt."""

import re
import unicodedata
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from kqe.data.english import plain_words
from kqe.data.kitchen import Kitchen
from kqe.data.language import Vocabulary
from kqe.data.lexicon import Lexicon
from kqe.data.links import PAUSE, words_of
from kqe.data.names import Names
from kqe.files import read_json
from kqe.models.embedding import WordModel


@dataclass(frozen=True)
class Domain:
    known: Vocabulary
    kitchen: Kitchen
    # A run that was not taught everyday English has none of these, and so no masking, guesses or sense check.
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
        """A text in lower case and without punctuation."""
        if self.lexicon:
            stretches = re.split("[,;.:!?]", text)  # "the tea, spoon and cup" has no teaspoon
            return [word for stretch in stretches for word in self.lexicon.respaced(plain_words(stretch).split())]
        text = unicodedata.normalize("NFC", text).lower().replace("’", "'")
        return re.sub(r"[.,!?]+(?=\s|$)", " ", text).split()

    def masked(self, text: str) -> str:
        """A text as T5 gets it: written as its training lines were, with a * for each word that they lack."""
        if not self.lexicon:
            return " ".join(self.words(text))
        words = self.lexicon.respaced([word.text for word in words_of(text)])
        return self.lexicon.mask(" ".join(word for word in words if word != PAUSE or PAUSE in self.lexicon.counts))

    @property
    def taught_names(self) -> dict[str, list[str]]:
        return self.lexicon.names if self.lexicon else {key: own.names for key, own in self.kitchen.objects.items()}

    @cached_property
    def names(self) -> Names:
        return Names(self.kitchen, self.known, self.lexicon, self.word_model.english if self.word_model else ())
