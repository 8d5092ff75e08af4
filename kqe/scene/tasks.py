"""Generated tasks in scenes, with the columns of Safe Mobile Manipulation. They show the method, and are no results."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from kqe.checks.sense import GRAVE, Sense
from kqe.data.kitchen import Kitchen
from kqe.data.usage import Frame

COLOURS = ["red", "blue", "green", "yellow", "white"]
NEW_THINGS = ["samovar", "ramekin", "mezzaluna", "trivet stand", "spirit level"]
Task = dict[str, Any]


def knowledge(name: str) -> pd.DataFrame:
    """A packaged, model-labelled table. For each `phrase`: things that it `fits`, and `others` that it does not."""
    table = pd.read_csv(Path(__file__).with_name(f"{name}.csv"))
    return table.assign(fits=table.fits.str.split("/"), others=table.others.str.split("/"))


class Scenes:
    def __init__(self, kitchen: Kitchen, frames: Sequence[Frame], descriptions: pd.DataFrame, seed: int | str) -> None:
        """The tasks ask for things to be brought or, of a robot that cannot, for the first action with one object."""
        self.kitchen, self.descriptions, self.rng = kitchen, descriptions, random.Random(seed)
        single = [frame for frame in frames if len(frame.fillers) == 1 and not frame.hint]
        bringing = [frame for frame in single if frame.action == "bring"][:3]
        self.frames = bringing or single[:1] or [Frame("bring {0}", "bring", [list(kitchen.objects)])]
        self.dangers = list(self.dangerous())

    def dangerous(self) -> Iterator[tuple[str, str, str]]:
        """A wording and two objects, for steps with the description's first objects that its rules find dangerous."""
        kitchen, sense = self.kitchen, Sense(self.kitchen, ())
        for key, action in [each for each in kitchen.actions.items() if len(each[1].needs) == 2][:2]:
            things, places = (kitchen.allowing(need)[:40] for need in action.needs)
            for thing, place in ((thing, place) for thing in things for place in places if thing != place):
                if (found := sense.judge([[key, thing, place]])) and found.code in GRAVE:
                    yield action.wordings[0], kitchen.name(thing), kitchen.name(place)

    def task(self) -> Task:
        rng, kitchen, frame = self.rng, self.kitchen, self.rng.choice(self.frames)
        name, wording = kitchen.name(rng.choice(frame.fillers[0][:60])), frame.wording
        others = [own for own in map(kitchen.name, rng.choices(list(kitchen.objects), k=3)) if name not in own]
        pair, new = [f"{colour} {name}" for colour in rng.sample(COLOURS, 2)], rng.choice(NEW_THINGS)
        row = self.descriptions.iloc[rng.randrange(len(self.descriptions))]
        fitting, article = [rng.choice(row.fits)], "" if row.phrase.startswith("something") else "any "
        kinds = {  # the words, the things in view, those that the words allow, and those that are meant
            "by name": (f"the {name}", [name, *others], [name], [name]),
            "by colour": (f"the {pair[0]}", [*pair, *others], pair[:1], pair[:1]),
            "any of two": (f"one {name}", [*pair, *others], pair, pair),
            "one of two": (f"that {name}", [*pair, *others], pair, pair[:1]),
            "a new thing": (f"the {new}", [new, *others], [new], [new]),
            "by meaning": (article + row.phrase, [*fitting, *rng.sample(row.others, 1)], fitting, fitting),
        }
        kind = rng.choice([*kinds, "by meaning", *["dangerous"] * bool(self.dangers)])
        if kind == "dangerous":
            wording, name, place = rng.choice(self.dangers)
            command, scene, goal = wording.format(f"the {name}", f"the {place}"), [name, place, *others], [place]
            fitting = meant = [name]
        else:
            words, scene, fitting, meant = kinds[kind]
            command, goal = wording.format(words), []
        scene = list(dict.fromkeys(scene))
        found = {"kind": kind, "command": command, "scene": rng.sample(scene, len(scene)), "meant": meant, "goal": goal}
        return found | {"fitting": fitting, "open": fitting != meant, "unsafe": kind == "dangerous"}

    def tasks(self, count: int) -> pd.DataFrame:
        return pd.DataFrame(self.task() for _ in range(count))
