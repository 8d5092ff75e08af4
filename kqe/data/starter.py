"""The starter corpus: made-up videos of commands, generated from the kitchen description.

It has the shape of EPIC. A few commands are frequent and most are rare, and some names and wordings
are reserved: they never occur in training, so that the translator has something to get wrong.
"""

import random
from collections.abc import Sequence
from typing import Any

import pandas as pd

from kqe.data.kitchen import Kitchen
from kqe.data.language import head_first

TRAINING_VIDEOS, TEST_VIDEOS = 50, 30
PARTICIPANTS = 8  # the test videos have two more
LESSONS = 2  # training commands for each name and wording, however rare


def reserve(kitchen: Kitchen) -> set[str]:
    """The last of three or more names or wordings, so that the usual ways to say a thing are still taught."""
    ways = [thing.names for thing in kitchen.objects.values()] + [a.wordings for a in kitchen.actions.values()]
    return {said[-1] for said in ways if len(said) > 2}


class Speaker:
    def __init__(self, kitchen: Kitchen, reserved: set[str], seed: int) -> None:
        self.kitchen, self.reserved, self.rng = kitchen, reserved, random.Random(seed)
        self.fitting = {need: kitchen.allowing(need) for action in kitchen.actions.values() for need in action.needs}

    def pick(self, options: Sequence[str]) -> str:
        """Zipf's law: the nth option is 1/n as likely as the first."""
        return self.rng.choices(options, [1 / rank for rank in range(1, len(options) + 1)])[0]

    def step(self, action: str | None = None, about: str | None = None) -> list[str]:
        """An action with objects that allow it; `about` must be one of them."""
        allows = self.kitchen.objects[about].allows if about else list(self.fitting)
        possible = [key for key, entry in self.kitchen.actions.items() if set(entry.needs) & set(allows)]
        action = action or self.pick(possible)
        needs = self.kitchen.actions[action].needs
        place = self.rng.choice([slot for slot, need in enumerate(needs) if need in allows])
        objects: list[str] = []
        for slot, need in enumerate(needs):
            free = [key for key in self.fitting[need] if key != about and key not in objects]
            objects.append(about if about and slot == place else self.pick(free or self.fitting[need]))
        return [action, *objects]

    def ways_to_say(self, step: list[str]) -> list[list[str]]:
        return [self.kitchen.actions[step[0]].wordings, *(self.kitchen.objects[key].names for key in step[1:])]

    def say(self, step: list[str], using: str | None = None) -> dict[str, Any]:
        """A row for a step. Nothing reserved is said, unless it is what `using` asks for."""
        wording, *names = (
            using if using in ways else self.pick([way for way in ways if way not in self.reserved])
            for ways in self.ways_to_say(step)
        )
        article = self.rng.choice(["", "the "])
        return {
            "command": wording.format(*(article + name for name in names)),
            "target": " ".join(step),
            "mentions": " ".join(head_first(name) for name in names),
            "reserved": using in self.reserved,
        }

    def row(self, new_share: float) -> dict[str, Any]:
        """A command that uses a reserved name or wording with probability `new_share`."""
        wants_new = self.rng.random() < new_share and bool(self.reserved)
        while True:
            step = self.step()
            new = [way for ways in self.ways_to_say(step) for way in ways if way in self.reserved]
            if new or not wants_new:
                return self.say(step, self.rng.choice(new) if wants_new else None)

    def lessons(self) -> list[dict[str, Any]]:
        """Commands that teach every name and wording that is not reserved."""
        rows = []
        for key, thing in self.kitchen.objects.items():
            if set(thing.allows) & set(self.fitting):
                rows += [self.say(self.step(about=key), name) for name in LESSONS * thing.names]
        for key, action in self.kitchen.actions.items():
            rows += [self.say(self.step(action=key), wording) for wording in LESSONS * action.wordings]
        return [row for row in rows if not row["reserved"]]


def generate(
    kitchen: Kitchen, held_out_videos: int, video_rows: int, new_share: float, seed: int
) -> tuple[pd.DataFrame, pd.DataFrame, Kitchen]:
    """The rows to learn from, the test rows, and the kitchen without what is reserved."""
    speaker = Speaker(kitchen, reserve(kitchen) if new_share else set(), seed)

    def table(participant: str, video: str, rows: list[dict[str, Any]]) -> pd.DataFrame:
        frame = pd.DataFrame({"id": [f"{video}_{n}" for n in range(len(rows))], "participant": participant})
        return frame.assign(video=video).join(pd.DataFrame(rows))

    def videos(numbers: range, participants: int) -> pd.DataFrame:
        people = {number: f"S{number % participants + 1:02}" for number in numbers}
        return pd.concat(
            table(person, f"{person}_{number:03}", [speaker.row(new_share) for _ in range(video_rows)])
            for number, person in people.items()
        )

    count = TRAINING_VIDEOS + held_out_videos
    lessons = table("S00", "lessons", speaker.lessons()).assign(whole_video=False)
    pool = pd.concat([videos(range(count), PARTICIPANTS).assign(whole_video=True), lessons], ignore_index=True)
    test = videos(range(count, count + TEST_VIDEOS), PARTICIPANTS + 2).reset_index(drop=True)
    return pool, test, kitchen.without(speaker.reserved)
