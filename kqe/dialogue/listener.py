"""From typed text to a command that the models can read, or to the reason why there is none."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from kqe.data.english import plain_words
from kqe.data.language import MAX_CHARACTERS, Vocabulary
from kqe.data.lexicon import Lexicon


def tidy(text: str) -> str:
    """A command as the training commands are written: lower case, single spaces, no sentence punctuation."""
    text = unicodedata.normalize("NFC", text).lower().replace("’", "'")
    return " ".join(re.sub(r"[.,!?]+(?=\s|$)", " ", text).split())


def heard(text: str, lexicon: Lexicon | None) -> str:
    """A text as the models get it."""
    return lexicon.mask(plain_words(text)) if lexicon else tidy(text)


@dataclass(frozen=True)
class Listener:
    known: Vocabulary
    translator: Any  # on either back end
    lexicon: Lexicon | None  # None: the run was not taught everyday English

    def tidy(self, text: str) -> str:
        return plain_words(text) if self.lexicon else tidy(text)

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
