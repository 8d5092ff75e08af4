"""The description of a kitchen, or of another domain: its objects and actions, their English, and its rules."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any

from kqe.data.language import spoken, verb_of

LEVELS = ["senseless", "costly", "dangerous", "forbidden"]


@dataclass(frozen=True)
class Thing:
    names: list[str]  # the usual one first
    properties: list[str]
    allows: list[str]


@dataclass(frozen=True)
class Action:
    needs: list[str]  # what each of its objects must allow
    wordings: list[str]  # the plainest first; {0} and {1} stand for the objects
    hints: list[str] = field(default_factory=list)  # whole sentences that ask for it indirectly


@dataclass(frozen=True)
class Rule:
    level: str
    doing: list[str]  # meanings
    thing: list[str]  # conditions that must all hold, each `A or B` or `not A or B`
    other: list[str]  # the same for a second object; none: the rule is about one object
    because: str


@dataclass(frozen=True)
class Kitchen:
    objects: dict[str, Thing]  # both with the most common first
    actions: dict[str, Action]
    meanings: dict[str, list[str]] = field(default_factory=dict)  # what is done: the verbs and actions that do it
    materials: dict[str, list[str]] = field(default_factory=dict)  # a property: the words that give it to an object
    rules: list[Rule] = field(default_factory=list)
    examples: list[str] = field(default_factory=list)  # of its own turns of phrase, written as in lines/orders.txt

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> "Kitchen":
        """The inverse of `dataclasses.asdict`, for the copy that a run keeps."""
        objects = {key: Thing(**thing) for key, thing in stored["objects"].items()}
        actions = {key: Action(**action) for key, action in stored["actions"].items()}
        rules = [Rule(**rule) for rule in stored["rules"]]
        return cls(objects, actions, stored["meanings"], stored["materials"], rules, stored.get("examples", []))

    def allowing(self, affordance: str) -> list[str]:
        return [key for key, thing in self.objects.items() if affordance in thing.allows]

    def name(self, key: str) -> str:
        return self.objects[key].names[0] if key in self.objects else spoken(key)

    def meanings_of(self, action: str) -> set[str]:
        """What an action does: itself, its verb, and the meanings that list either."""
        own = {action, verb_of(action)}
        return own | {meaning for meaning, verbs in self.meanings.items() if not own.isdisjoint(verbs)}

    def related(self, ours: list[list[str]], theirs: list[list[str]]) -> bool:
        """Whether two readings share an object, or what is done."""
        first, second = ({w for a, *keys in steps for w in [*self.meanings_of(a), *keys]} for steps in (ours, theirs))
        return not first.isdisjoint(second)

    def only(self, objects: Collection[str], actions: Collection[str]) -> "Kitchen":
        """These objects, described or not, and those of the actions that can still be done with them."""
        things = {key: self.objects.get(key) or Thing([spoken(key)], [], []) for key in objects}
        small = replace(self, objects=things, actions={})
        for key, action in self.actions.items():
            if key in actions and all(len(small.allowing(need)) >= action.needs.count(need) for need in action.needs):
                small.actions[key] = action
        return small

    def without(self, unsaid: Collection[str]) -> "Kitchen":
        """The same objects and actions, less some names and wordings."""
        objects = {k: replace(t, names=[n for n in t.names if n not in unsaid]) for k, t in self.objects.items()}
        actions = {k: replace(a, wordings=[w for w in a.wordings if w not in unsaid]) for k, a in self.actions.items()}
        return replace(self, objects=objects, actions=actions)

    def first(self, count: int) -> "Kitchen":
        """A smaller kitchen: the first objects, and the actions that leave a choice among them."""
        small = self.only(list(self.objects)[:count], self.actions)
        choice = [
            key for key, a in small.actions.items() if all(len(small.allowing(n)) >= len(a.needs) for n in a.needs)
        ]
        return small.only(small.objects, choice)
