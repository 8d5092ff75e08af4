"""The demo's world: the things in a room, and what an executed step does to them."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from kqe.data.english import plain_words, plural
from kqe.data.kitchen import Kitchen
from kqe.data.language import verb_of
from kqe.data.words import WORDS
from kqe.errors import UserError, brief
from kqe.scene.things import read_item

MOST_THINGS = 40  # more would not fit the drawing
COUNTER, ROBOT, YOU = "counter", "robot", "you"
CARRIED = {ROBOT: "with the robot", YOU: "with the user"}  # places that are no things, as a scene words them
FIXTURES = {"fridge": "fridge", "cupboard": "cupboard", "microwave": "microwave", COUNTER: "top", "sink": "sink"}
FIXTURES |= {"hob": "hob", "bin": "bin"}
AT_FIRST = {
    "fridge": ["cheese", "apple"],
    "cupboard": ["blue mug", "bowl", "foil", "spoon", "fork"],
    COUNTER: ["toaster", "red mug", "milk", "tomato", "knife"],
    "sink": ["tap", "plate"],
    "hob": ["pan"],
}
# For a meaning of the description: the state that it brings about, and the one that it ends.
STATES = {
    "open": ("open", ""),
    "close": ("", "open"),
    "turn-on": ("on", ""),
    "turn-off": ("", "on"),
    "wash": ("clean", "dirty"),
    "wipe": ("clean", "dirty"),
    "dry": ("dry", "wet"),
    "wet": ("wet", "dry"),
    "cut": ("cut", ""),
    "peel": ("peeled", ""),
    "grate": ("grated", ""),
    "cook": ("cooked", ""),
    "break": ("broken", ""),
    "fill": ("full", "empty"),
    "empty": ("empty", "full"),
}
# For one that moves a thing: where that goes if the step names no place.
MOVES = {"take": ROBOT, "hold": ROBOT, "bring": YOU, "throw": "bin"}
MOVES |= dict.fromkeys(["put", "put-in", "move", "add"], COUNTER)
BOXES = {"fridge", "cupboard", "microwave"}  # on which is not in which
APART = 20  # pixels from which one thing is left of another


@dataclass
class Thing:
    name: str  # which is its id too, so that an answer can name just one
    key: str  # its class in the description; "" if that has none
    at: str = ""  # the name of what it is in or on; "" for a fixture
    states: list[str] = field(default_factory=list)
    by: tuple[str, str] | None = None  # a relation and the name of a neighbour, such as "left" and "toaster"
    done: str = ""  # the last action on it, if that changed nothing that we draw

    def __post_init__(self) -> None:
        self.home = self.at


class Room:
    def __init__(self, kitchen: Kitchen) -> None:
        self.kitchen = kitchen
        self._keys = {
            form: key for key, thing in kitchen.objects.items() for name in thing.names for form in (plural(name), name)
        }
        fixtures = {name: key for name, key in FIXTURES.items() if key in kitchen.objects or name == COUNTER}
        self.things = {name: Thing(name, key) for name, key in fixtures.items()}
        known = {name: place for place, names in AT_FIRST.items() for name in names if self.key_of(name)}
        if len(known) < 4:  # no kitchen
            known = {kitchen.name(key): COUNTER for key in list(kitchen.objects)[:12]}
        for name, place in known.items():
            self.things.setdefault(name, Thing(name, self.key_of(name), place if place in fixtures else COUNTER))
        if "plate" in self.things:
            self.things["plate"].states.append("dirty")
        self.drawn: Mapping[str, float] = {}  # how far from the left the page shows each thing
        self._before: dict[str, Thing] = {}  # the things that the last line changed, as they were

    def key_of(self, name: str) -> str:
        """The class whose name is the longest ending of this one."""
        words = plain_words(name).split()
        endings = (" ".join(words[at:]) for at in range(len(words)))
        return next((self._keys[ending] for ending in endings if ending in self._keys), "")

    def add(self, name: str) -> Thing:
        first, *rest = read_item(name.lower(), "That").name.split()
        name = " ".join(rest if rest and first in WORDS.articles else [first, *rest])
        if name.split()[-1] in WORDS.people:
            raise UserError(f"The robot handles no people or animals, so {brief(name)} cannot be added.")
        if name in self.things or name in CARRIED:
            raise UserError(
                f"The kitchen has {brief(name)} already; tell yours apart by a word such as green or small."
            )
        if len(self.things) >= MOST_THINGS:
            raise UserError(f"The kitchen is full at {MOST_THINGS} things; remove one first.")
        self.things[name] = Thing(name, self.key_of(name), COUNTER)
        return self.things[name]

    def remove(self, name: str) -> None:
        """What was in it stays behind. Fixtures stay too."""
        self._before.pop(name, None)
        if name in self.things and (place := self.things[name].at):
            del self.things[name]
            self._leave(name)
            for thing in self._inside(name):
                thing.at = place

    def scene(self) -> list[dict[str, Any]]:
        def where(thing: Thing) -> str:
            return f"on the {thing.by[1]}" if thing.by and thing.by[0] == "on" else CARRIED.get(thing.at, thing.at)

        return [{"name": t.name, "is": [*t.states, *self._side(t)], "at": where(t)} for t in self.things.values()]

    def _side(self, thing: Thing) -> list[str]:
        """Among things of one kind, the user sees one on the left and one on the right."""
        alike = [own.name for own in self.things.values() if own.key == thing.key != "" and own is not thing]
        if not alike or not {thing.name, *alike} <= self.drawn.keys():
            return []
        gaps = [self.drawn[name] - self.drawn[thing.name] for name in alike]
        return ["left"] if min(gaps) > APART else ["right"] if max(gaps) < -APART else []

    def carry_out(self, steps: Sequence[dict[str, Any]], replaces: bool) -> list[str]:
        """The steps of one line, after taking those of the last back if these correct them. Returns their things."""
        if replaces:
            self.things |= self._before
            for thing in self._before.values():  # the user may have removed its place meanwhile
                thing.at = thing.at if thing.at in {"", *self.things, *CARRIED} else COUNTER
                thing.by = thing.by if thing.by and thing.by[1] in self.things else None
        before = deepcopy(self.things)
        try:
            return [name for step in steps for name in self.do(step)]
        finally:
            self._before = {name: thing for name, thing in before.items() if thing != self.things.get(name)}

    def halt(self) -> list[str]:
        """All else is over at once, but what the last line has switched on is still going. Returns its names."""
        changed = [
            self.things[name] for name, old in self._before.items() if name in self.things and "on" not in old.states
        ]
        going = [thing for thing in changed if "on" in thing.states]
        for thing in going:
            self._set(thing, *STATES["turn-off"])
        return [thing.name for thing in going]

    def meant(self, step: dict[str, Any]) -> list[Thing | None]:
        """The thing for each object of a step. Without a scene there are no ids, and the first that fits is taken."""
        ids = [thing["id"] for thing in step["things"]]
        first = {thing.key: thing for thing in reversed(self.things.values())}
        return [self.things.get(own) or first.get(key) for key, own in zip(step["objects"], ids, strict=True)]

    def do(self, step: dict[str, Any]) -> list[str]:
        """Carry a step out. Returns the names of its things, or raises a `UserError` if the drawing cannot follow."""
        things = [thing for thing in self.meant(step) if thing]
        if not things or len(things) < len(step["objects"]):
            raise UserError("The drawing lacks a thing of that step. Add it, and say it again.")
        meaning, first = self._meaning(step["action"]), things[0]
        before, first.done = [(thing.at, thing.by, [*thing.states]) for thing in things], ""
        objects = [thing for thing, own in zip(things, step["things"], strict=True) if own["role"] == "object"]
        goal, by = self._goal(meaning, things, step)
        for thing in objects:
            if meaning in STATES:
                self._set(thing, *STATES[meaning])
                for inner in self._inside(thing.name) if meaning == "empty" else []:
                    self._move(inner, goal or COUNTER)
                    if thing.name == "bin":
                        self.remove(inner.name)
            elif meaning == "pour" and goal in self.things:
                self._set(thing, "", "full")
                self._set(self.things[goal], *STATES["fill"])
            elif meaning in MOVES:
                if not thing.at:
                    raise UserError(f"The {thing.name} is built in, and stays where it is.")
                usual = {"away": "cupboard", "back": thing.home}.get(step["action"].partition("-")[2])
                self._move(thing, goal or (usual if MOVES[meaning] == COUNTER else "") or MOVES[meaning], by)
        if before == [(thing.at, thing.by, thing.states) for thing in things]:
            first.done = step["action"].replace("-", " ")
        return [thing.name for thing in things]

    @staticmethod
    def _goal(meaning: str, things: list[Thing], step: dict[str, Any]) -> tuple[str, tuple[str, str] | None]:
        """Where a step sends its objects, and beside what. In "take it in the sink", that is just where they are."""
        roles = ["destination"] if MOVES.get(meaning) == ROBOT else ["destination", "place"]
        for thing, own in zip(things, step["things"], strict=True):
            if own["role"] in roles:
                if own["relation"] in (None, "in") or (own["relation"] == "on" and thing.name not in BOXES):
                    return thing.name, None
                return thing.at or COUNTER, (own["relation"], thing.name)
        return "", None

    def _meaning(self, action: str) -> str:
        """The whole action counts before its verb: `take-to` moves a thing, and `take-from` takes it."""
        for word in (action, verb_of(action)):
            found = [word, *(name for name, verbs in self.kitchen.meanings.items() if word in verbs)]
            if drawn := [name for name in found if name in {*STATES, *MOVES, "pour"}]:
                return drawn[0]
        return ""

    def _inside(self, name: str) -> list[Thing]:
        return [thing for thing in self.things.values() if thing.at == name]

    def _holders(self, name: str) -> Iterator[str]:
        while name in self.things:
            yield name
            name = self.things[name].at

    def _move(self, thing: Thing, place: str, by: tuple[str, str] | None = None) -> None:
        if place == thing.name or (by and by[1] == thing.name):
            return
        self._leave(thing.name)
        if thing.name in self._holders(place):  # a bowl cannot go into the cup that is in it
            self._move(self.things[place], thing.at)
        thing.at, thing.by = place if place in self.things or place in CARRIED else COUNTER, by

    def _leave(self, name: str) -> None:
        """A thing's neighbours stay behind."""
        for thing in self.things.values():
            thing.by = None if thing.by and thing.by[1] == name else thing.by

    @staticmethod
    def _set(thing: Thing, begins: str, ends: str) -> None:
        thing.states = [state for state in thing.states if state not in (begins, ends)] + [begins] * bool(begins)
