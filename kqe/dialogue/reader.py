"""A run's models, from typed text to a scored translation."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from kqe.confidence.tagger import Tagger
from kqe.confidence.thresholds import Thresholds
from kqe.dialogue.decision import Reading, Vocabulary
from kqe.runs import SERVED, Run, read_json
from kqe.translation.translator import Translator

MAX_CHARACTERS = 200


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

    @classmethod
    def load(cls, run: Run) -> "Reader":
        return cls.from_files(*map(run.require, SERVED))

    @classmethod
    def from_files(cls, vocabulary: Path, t5: Path, tagger: Path, thresholds: Path) -> "Reader":
        known = Vocabulary(**{kind: set(words) for kind, words in read_json(vocabulary).items()})
        return cls(known, Translator.load(t5), Tagger.load(tagger / "f1"), Thresholds(**read_json(thresholds)))

    def read(self, texts: list[str]) -> list[Reading | str]:
        """For each text its scored translation, or the reason why it gets none."""
        objections = [self.objection(text) for text in texts]
        commands = [tidy(text) for text, objection in zip(texts, objections, strict=True) if not objection]
        translations = self.translator.translate(commands)
        doubts = self.tagger.doubts(commands, [translation.words for translation in translations])
        readings = (Reading(t.words, t.posteriors, t.end, d.p_bad) for t, d in zip(translations, doubts, strict=True))
        return [objection or next(readings) for objection in objections]

    def objection(self, text: str) -> str | None:
        if not isinstance(text, str):
            raise TypeError(f"A command is text, not {type(text).__name__}.")
        if len(text) > MAX_CHARACTERS:
            return f"the command is longer than {MAX_CHARACTERS} characters"
        if not text.strip():
            return "the command is empty"
        command = tidy(text)
        if not command.isprintable() or not self.translator.can_read(command):
            return "the command has characters that I cannot read"
        if not any(character.isalpha() for character in command):
            return "the command has no words"
        return None
