"""What has been said about one command, over several turns."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING

from kqe.data.english import stem
from kqe.types import Steps

if TYPE_CHECKING:
    from kqe.domain import Domain


@dataclass
class History:
    turns: list[tuple[list[str], set[str]]] = field(default_factory=list)  # the words, and the objects read in them

    def add(self, words: list[str], steps: Steps) -> None:
        self.turns.append((words, {key for step in steps for key in step[1:]}))

    @property
    def words(self) -> list[str]:
        return [word for words, _ in self.turns for word in ["then", *words]][1:]

    def still_true(self, steps: Steps, domain: "Domain") -> list[str]:
        """The words, without those for an object that has since been replaced or been given another material.

        "The metal bowl" is still metal two answers later, but "in the microwave" is over once it is the oven.
        """
        if not domain.lexicon:
            return self.words
        materials = {word for words in domain.kitchen.materials.values() for word in words}
        current, described, kept = {key for _, *keys in steps for key in keys}, set[str](), list[str]()

        def cues(keys: set[str]) -> set[str]:
            return {cue for key in keys for cue in domain.guards.cues(key, is_action=False)}

        for words, read in reversed(self.turns):
            # What has left the step with nothing in its place may still be there: "the bowl with the fork".
            replaced = read - current if len(read - current) <= len(current - read) else set()
            over = cues(replaced) - cues(current) | described
            kept = ["then", *(word for word in words if stem(word) not in over), *kept]
            described |= {stem(noun) for word, noun in pairwise(words) if word in materials} & cues(current)
        return kept[1:]
