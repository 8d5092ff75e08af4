"""The packaged description of a kitchen: its objects, its actions, and the English for both."""

from dataclasses import dataclass
from pathlib import Path

import yaml

DESCRIPTION = Path(__file__).with_name("kitchen.yaml")


@dataclass(frozen=True)
class Thing:
    names: list[str]  # the usual one first
    properties: list[str]
    allows: list[str]


@dataclass(frozen=True)
class Action:
    needs: list[str]  # what each of its objects must allow
    wordings: list[str]  # the plainest first; {0} and {1} stand for the objects


@dataclass(frozen=True)
class Kitchen:
    objects: dict[str, Thing]  # both with the most common first
    actions: dict[str, Action]

    def allowing(self, affordance: str) -> list[str]:
        return [key for key, thing in self.objects.items() if affordance in thing.allows]

    def first(self, count: int) -> "Kitchen":
        """A smaller kitchen: the first objects, and the actions that can still be done with them."""
        small = Kitchen(dict(list(self.objects.items())[:count]), {})
        for key, action in self.actions.items():
            if all(len(small.allowing(need)) >= len(action.needs) for need in action.needs):
                small.actions[key] = action
        return small


def load_kitchen() -> Kitchen:
    description = yaml.safe_load(DESCRIPTION.read_text(encoding="utf-8"))
    return Kitchen(
        {key: Thing(entry["names"], entry["is"], entry["allows"]) for key, entry in description["objects"].items()},
        {key: Action(entry["needs"], entry["say"]) for key, entry in description["actions"].items()},
    )
