"""When two targets mean the same: their objects are equal, and their verbs are of one class."""

from dataclasses import dataclass

from kqe.data.language import steps_of, verb_of


@dataclass(frozen=True)
class Meanings:
    classes: dict[str, str]  # of actions and verbs

    def class_of(self, action: str) -> str:
        return self.classes.get(action) or self.classes.get(verb_of(action), verb_of(action))

    def of(self, target: str) -> list[list[str]]:
        return [[self.class_of(action), *objects] for action, *objects in steps_of(target.split())]
