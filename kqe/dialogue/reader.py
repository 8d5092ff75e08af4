"""A run's models, from typed text to a scored translation."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from kqe.confidence.tagger import Tagger
from kqe.confidence.thresholds import Thresholds
from kqe.corpus.english import plain_words
from kqe.corpus.language import MAX_CHARACTERS
from kqe.corpus.lexicon import Lexicon
from kqe.dialogue.decision import Reading, Vocabulary
from kqe.runs import SERVED, read_json
from kqe.translation.translator import Translator


def tidy(text: str) -> str:
    """A command as the training commands are written: lower case, single spaces, no sentence punctuation."""
    text = unicodedata.normalize("NFC", text).lower().replace("’", "'")
    return " ".join(re.sub(r"[.,!?]+(?=\s|$)", " ", text).split())


@dataclass(frozen=True)
class Reader:
    known: Vocabulary
    translator: Translator
    tagger: Tagger
    thresholds: Thresholds
    lexicon: Lexicon | None  # None: the run was not taught everyday English

    @classmethod
    def load(cls, locate: Callable[[str], Path]) -> "Reader":
        """`locate` gives the path of a run's file, as `Run.require` and `Step.locate` do."""
        vocabulary, lexicon, t5, tagger, thresholds = map(locate, SERVED)
        known = Vocabulary(**{kind: set(words) for kind, words in read_json(vocabulary).items()})
        models = Translator.load(t5), Tagger.load(tagger / "f1"), Thresholds(**read_json(thresholds))
        return cls(known, *models, Lexicon(**stored) if (stored := read_json(lexicon)) else None)

    def tidy(self, text: str) -> str:
        return plain_words(text) if self.lexicon else tidy(text)

    def read(self, texts: list[str]) -> list[Reading | str]:
        """For each text its scored translation, or the reason why it gets none."""
        objections = [self.objection(text) for text in texts]
        commands = [self.tidy(text) for text, objection in zip(texts, objections, strict=True) if not objection]
        readings = iter(self.score(list(map(self.lexicon.mask, commands)) if self.lexicon else commands))
        return [objection or next(readings) for objection in objections]

    def score(self, commands: list[str]) -> list[Reading]:
        translations = self.translator.translate(commands)
        doubts = self.tagger.doubts(commands, [translation.words for translation in translations])
        return [Reading(t.words, t.posteriors, t.end, d.p_bad) for t, d in zip(translations, doubts, strict=True)]

    def objection(self, text: str) -> str | None:
        if not isinstance(text, str):
            raise TypeError(f"A command is text, not {type(text).__name__}.")
        if len(text) > MAX_CHARACTERS:
            return f"the command is longer than {MAX_CHARACTERS} characters"
        if not text.strip():
            return "the command is empty"
        command = self.tidy(text)
        if not command.isprintable() or not self.translator.can_read(command):
            return "the command has characters that I cannot read"
        if not any(character.isalpha() for character in command):
            return "the command has no words"
        return None
