"""The English that a run has been taught: its words, its names for objects, and its wordings of actions."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from kqe.data.english import plural
from kqe.data.language import UNKNOWN
from kqe.data.words import WORDS
from kqe.files import read_json

LONGEST_NAME = 4  # words


@dataclass(frozen=True)
class Lexicon:
    counts: dict[str, int]  # every word of the training commands, and every pair of neighbours
    names: dict[str, list[str]]  # for each object
    wordings: dict[str, str]  # for each action and number of objects, such as "put-in 2": how to say it

    @classmethod
    def load(cls, path: Path) -> "Lexicon | None":
        """None for a run that was not taught everyday English."""
        stored = read_json(path)
        return cls(stored["counts"], stored["names"], stored["wordings"]) if stored else None

    @cached_property
    def singulars(self) -> dict[str, str]:
        return {plural(word): word for word in self.counts if " " not in word}

    def known_form(self, word: str) -> str | None:
        """The word if training had it, its singular if training had only that, else None."""
        return word if word in self.counts else self.singulars.get(word)

    @cached_property
    def spellings(self) -> dict[str, list[str]]:
        """The ways in which training spells each name, by its letters alone."""
        found = defaultdict(list)
        for names in self.names.values():
            for form in [*names, *map(plural, names)]:
                if UNKNOWN not in self.mask(form):
                    found[form.replace(" ", "")].append(form)
        return dict(found)

    def respaced(self, words: list[str]) -> list[str]:
        """A name is the same name as one word or as several: "dish washer" becomes "dishwasher", as it was taught."""
        found, at = [], 0
        while at < len(words):
            parts = (words[at:end] for end in range(min(at + LONGEST_NAME, len(words)), at, -1))
            part = next((part for part in parts if self.is_name(part, opens=not at)), words[at : at + 1])
            taught = self.spellings.get("".join(part), [" ".join(part)])
            found += part if " ".join(part) in taught else taught[0].split()
            at += len(part)
        return found

    def is_name(self, words: list[str], opens: bool) -> bool:
        """Not where the first word is there in its own right, as in "a corn" or "pop corn"."""
        stands_alone = words[0] in WORDS.small or (opens and f"^ {words[0]}" in self.counts)
        return "".join(words) in self.spellings and not (stands_alone and len(words) > 1)

    def mask(self, command: str) -> str:
        """The command as T5 reads it: a sign in the place of each word that it was never taught."""
        return " ".join(self.known_form(word) or UNKNOWN for word in command.split())
