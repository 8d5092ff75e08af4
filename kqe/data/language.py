"""Robot language: a step is an action and its objects, and three signs say what a step cannot."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

THEN = ";"  # between steps
UNKNOWN = "*"  # a word that the robot does not know, in a command or in a step
NO_COMMAND = "#"  # opens a target that has a reason in place of steps
SIGNS = {THEN, UNKNOWN, NO_COMMAND}
MAX_CHARACTERS = 200  # of a command
KEY = re.compile(r"(?=.{1,40}$)[a-z0-9]+([-:_][a-z0-9]+)*")  # an action or an object
PLAINER = {"into": "in", "inside": "in", "onto": "on", "at": "on"}

LINE = "/"  # in the context of a line: between the earlier ones
ASKED = "?"  # in the context of a line: the place that the robot has asked about
SEEN = "seen"  # in the context of a line: in place of an action, for things that were only spoken of
# After NO_COMMAND. A report also names the things that it is about.
REASONS = "negation question report condition exception choice other harm chat agree halt".split()


@dataclass(frozen=True)
class Vocabulary:
    actions: Collection[str]
    objects: Collection[str]

    @classmethod
    def from_dict(cls, stored: dict[str, list[str]]) -> "Vocabulary":
        return cls(set(stored["actions"]), set(stored["objects"]))

    def lacks_action(self, words: Sequence[str]) -> bool:
        return words[0] not in self.actions and words[0] in self.objects

    def well_formed(self, words: Sequence[str]) -> bool:
        """Whether the words are steps of one known action and at least one known object."""
        steps = [step.split() for step in " ".join(words).split(THEN)]
        return all(words) and all(
            len(s) > 1 and s[0] in self.actions and all(key in self.objects for key in s[1:]) for s in steps
        )

    def plainer(self, words: list[str]) -> list[str]:
        """T5 joins any verb to any preposition. For the robot, `drop-inside pan sink` is `drop-in pan sink`."""
        known = list(words)
        for at, word in enumerate(words):
            verb, _, particle = word.partition("-")
            objects = list(takewhile(THEN.__ne__, words[at + 1 :]))
            if particle in PLAINER and word not in self.actions and len(objects) > 1:
                options = [f"{verb}-{PLAINER[particle]}", verb]
                known[at] = next((option for option in options if option in self.actions), word)
        return known


def steps_of(words: Sequence[str]) -> list[list[str]]:
    """The steps of a target; none where it is not a command."""
    if NO_COMMAND in words:
        return []
    return [list(step) for between, step in groupby(words, THEN.__eq__) if not between]


def joined(steps: Sequence[Sequence[str]]) -> list[str]:
    """The other way round."""
    return [word for step in steps for word in [THEN, *step]][1:]


def verb_of(action: str) -> str:
    return action.split("-")[0]


def head_first(name: str) -> str:
    """A name as EPIC writes it: `frying pan` is `pan:frying`."""
    *rest, head = name.split()
    return ":".join([head, *rest])


def spoken(key: str) -> str:
    """The other way round: `pan:frying` is `frying pan`."""
    head, *rest = key.replace("_", " ").replace("-", " ").split(":")
    return " ".join([*rest, head]).strip()
