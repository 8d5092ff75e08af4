"""The demo's world: the things in a room, and what an executed step does to them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from kqe.data.english import plain_words, plural
from kqe.data.kitchen import Kitchen
from kqe.data.language import verb_of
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
WITHIN = (None, "in", "on")  # any other relation puts a thing where its neighbour is


@dataclass
class Thing:
    name: str  # which is its id too, so that an answer can name just one
    key: str  # its class in the description; "" if that has none
    at: str = ""  # the name of what it is in or on; "" for a fixture
    states: list[str] = field(default_factory=list)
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

    def key_of(self, name: str) -> str:
        """The class whose name is the longest ending of this one."""
        words = plain_words(name).split()
        endings = (" ".join(words[at:]) for at in range(len(words)))
        return next((self._keys[ending] for ending in endings if ending in self._keys), "")

    def add(self, name: str) -> Thing:
        name = read_item(name.lower(), "That").name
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
        if name in self.things and (place := self.things[name].at):
            del self.things[name]
            for thing in self._inside(name):
                thing.at = place

    def scene(self) -> list[dict[str, Any]]:
        return [{"name": t.name, "is": list(t.states), "at": CARRIED.get(t.at, t.at)} for t in self.things.values()]

    def meant(self, step: dict[str, Any]) -> list[Thing | None]:
        """The thing for each object of a step. Without a scene there are no ids, and the first that fits is taken."""
        ids = [thing["id"] for thing in step["things"]]
        first = {thing.key: thing for thing in reversed(self.things.values())}
        return [self.things.get(own) or first.get(key) for key, own in zip(step["objects"], ids, strict=True)]

    def do(self, step: dict[str, Any]) -> list[str]:
        """Carry a step out. Returns the names of its things, or none if the room lacks one of them."""
        things = [thing for thing in self.meant(step) if thing]
        if not things or len(things) < len(step["objects"]):
            return []
        meaning, first = self._meaning(step["action"]), things[0]
        before, first.done = [(thing.at, [*thing.states]) for thing in things], ""
        objects = [thing for thing, own in zip(things, step["things"], strict=True) if own["role"] == "object"]
        goal = self._goal(meaning, things, step)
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
                usual = {"away": "cupboard", "back": thing.home}.get(step["action"].partition("-")[2])
                self._move(thing, goal or (usual if MOVES[meaning] == COUNTER else "") or MOVES[meaning])
        if before == [(thing.at, thing.states) for thing in things]:
            first.done = step["action"].replace("-", " ")
        return [thing.name for thing in things]

    @staticmethod
    def _goal(meaning: str, things: list[Thing], step: dict[str, Any]) -> str:
        """Where a step sends its objects, if it says. The place of "take it in the sink" is just where they are."""
        roles = ["destination"] if MOVES.get(meaning) == ROBOT else ["destination", "place"]
        for thing, own in zip(things, step["things"], strict=True):
            if own["role"] in roles:
                return thing.name if own["relation"] in WITHIN else thing.at or COUNTER
        return ""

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

    def _move(self, thing: Thing, place: str) -> None:
        if not thing.at or place == thing.name:
            return
        if thing.name in self._holders(place):  # a bowl cannot go into the cup that is in it
            self.things[place].at = thing.at
        thing.at = place if place in self.things or place in CARRIED else COUNTER

    @staticmethod
    def _set(thing: Thing, begins: str, ends: str) -> None:
        thing.states = [state for state in thing.states if state not in (begins, ends)] + [begins] * bool(begins)
