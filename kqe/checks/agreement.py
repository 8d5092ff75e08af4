"""Readings that differ in their words, and would have the robot do the same."""

from collections.abc import Sequence
from dataclasses import dataclass

from kqe.checks.guards import Guards
from kqe.data.english import stem
from kqe.data.kitchen import Kitchen
from kqe.data.language import SIGNS, steps_of, verb_of

WITHIN = {"from", "off", "out", "on", "in", "inside"}
BESIDE = {"and", "with", "left", "right", "front"}


@dataclass(frozen=True)
class Agreement:
    kitchen: Kitchen
    guards: Guards

    def same_steps(self, command: str, best: Sequence[str], rival: Sequence[str]) -> bool:
        ours, theirs = steps_of(best), steps_of(rival)
        pairs = zip(ours, theirs, strict=True)
        return len(ours) == len(theirs) > 0 and all(self.same_step(command.split(), *pair) for pair in pairs)

    def same_step(self, words: list[str], best: list[str], rival: list[str]) -> bool:
        """The verbs mean the same, and the objects differ at most by a last one that says where something is."""
        meanings = [self.kitchen.meanings_of(s[0]) & self.kitchen.meanings.keys() or {s[0]} for s in (best, rival)]
        short, long = sorted([best[1:], rival[1:]], key=len)
        needed = 2 if any(verb_of(step[0]) in self.guards.book.placing for step in (best, rival)) else 1
        if meanings[0] != meanings[1]:
            return False
        if short == long:
            return True
        if short != long[:-1] or len(short) < needed or long[-1] in SIGNS:
            return False
        # What the best reading leaves out, the guards look at later.
        return len(best) < len(rival) or self.says_where(words, long[-1])

    def says_where(self, words: list[str], key: str) -> bool:
        """Whether an object is said as in "off the table", and not as in "next to the plate"."""
        link, links = "", []
        for word in words:
            if word in BESIDE or word in WITHIN or (word in self.guards.book.locating and word != "of"):
                link = word
            elif stem(word) in self.guards.cues(key, is_action=False):
                links.append(link)
        return not WITHIN.isdisjoint(links)
