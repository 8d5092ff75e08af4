"""World knowledge: is a well-understood step a bad idea? This is no certified safety system."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from kqe.data.kitchen import LEVELS, Kitchen, Rule
from kqe.data.language import verb_of
from kqe.data.words import WORDS
from kqe.types import Finding

GRAVE = ("dangerous", "forbidden")
APART = ("-beside", "-left", "-right", "-front", "-behind")  # such a step does not bring its things together


@dataclass(frozen=True)
class Circumstances:
    things: set[str] = field(default_factory=set)  # acted on, though not first: "the cup and the fridge"
    contents: dict[str, list[str]] = field(default_factory=dict)  # "the bowl with the fork in it"
    means: dict[str, list[str]] = field(default_factory=dict)  # not in the step: "warm the pot in the microwave"


def facts(kitchen: Kitchen, key: str) -> set[str]:
    """All that a rule can ask about an object."""
    thing = kitchen.objects[key]
    return {f"the {key}", *thing.properties, *(f"can {affordance}" for affordance in thing.allows)}


def switched_on(kitchen: Kitchen, action: str, count: int) -> range:
    """The slots of what a step sets going. With foil in the microwave, that is as bad as putting the foil in."""
    doing = kitchen.meanings_of(action)
    if not doing.isdisjoint(["turn-on", "turn-up"]) or action == "set":
        return range(count)
    return range(max(1, count - 1), count if "cook" in doing else 0)


def is_vessel(kitchen: Kitchen, key: str) -> bool:
    """Things in a vessel touch each other. Those in a fridge or a drawer need not."""
    known = facts(kitchen, key) if key in kitchen.objects else set()
    return "can hold-liquid" in known and "fixed" not in known


def holds(conditions: Iterable[str], known: Collection[str]) -> bool:
    """Each condition is `A or B`, or `not A or B` for neither."""
    return all(
        any(fact in known for fact in condition.removeprefix("not ").split(" or ")) != condition.startswith("not ")
        for condition in conditions
    )


def applies(rule: Rule, doing: set[str], thing: set[str], other: set[str] | None) -> bool:
    if doing.isdisjoint(rule.doing) or bool(rule.other) != (other is not None):
        return False
    return holds(rule.thing, thing) and holds(rule.other, other or ())


@dataclass(frozen=True)
class Sense:
    kitchen: Kitchen
    habits: Collection[str]

    def judge_step(self, step: Sequence[str], given: Circumstances) -> list[Finding]:
        """Every rule that a step breaks. A habit excuses what is senseless or costly, but never a danger."""
        action, *objects = step
        described = [
            key for key in objects if key in self.kitchen.objects and facts(self.kitchen, key) != {f"the {key}"}
        ]
        known = {key: facts(self.kitchen, key) for key in described}
        acted_on = [(key,) for key in described if key == objects[0] or key in given.things]
        placing = verb_of(action) in WORDS.placing
        if len(objects) == 1 and action.endswith(("-in", "-into", "-onto", "-from") if placing else "-from"):
            acted_on = []  # "put in fridge" names only the place
        pairs = [pair for pair in combinations(described, 2) if not (placing and pair[1] in given.things)]
        pairs = [] if action.endswith(APART) else pairs
        between = {pair for pair in pairs if pair[1] != objects[-1]}  # perhaps just two things that go together
        doing, found = self.kitchen.meanings_of(action), []
        for keys in [*acted_on, *pairs]:
            names = dict(zip(["thing", "other"], map(self.kitchen.name, keys), strict=False))
            for rule in self.kitchen.rules:
                excused = rule.level not in GRAVE and (" ".join([action, *keys]) in self.habits or keys in between)
                if not excused and applies(rule, doing, known[keys[0]], known[keys[1]] if keys[1:] else None):
                    level = "refuse" if rule.level == "forbidden" else "confirm"
                    found.append(Finding(rule.level, level, rule.because.format(**names)))
        return found

    def judge(self, steps: Sequence[Sequence[str]], given: Circumstances | None = None) -> Finding | None:
        """The gravest objection to some steps."""
        return next(iter(self.objections(steps, given)), None)

    def objections(self, steps: Sequence[Sequence[str]], given: Circumstances | None = None) -> list[Finding]:
        """All of them, the gravest first."""
        given = given or Circumstances()
        found, inside = [], {key: set(held) for key, held in given.contents.items()}
        for action, *objects in steps:
            found += self.judge_step([action, *objects], given)
            others = [[action, key, other] for key in objects for other in given.means.get(key, ())]
            running = [objects[slot] for slot in switched_on(self.kitchen, action, len(objects))]
            others += [["put-in", held, key] for key in running for held in sorted(inside.get(key, ()))]
            if len(objects) > 1 and not action.endswith(APART):
                # What is in a bowl goes wherever the bowl goes, and meets whatever is put into the bowl.
                *carried, place = objects
                along = {key for own in carried for key in inside.get(own, ())}
                others += [[action, key, place] for key in sorted(along)]
                if verb_of(action) in WORDS.placing:
                    met = sorted(inside.get(place, ())) if is_vessel(self.kitchen, place) else []
                    others += [[action, key, held] for key in carried for held in met]
                    inside.setdefault(place, set()).update(carried, along)
            if "take" in self.kitchen.meanings_of(action):
                for source in objects[1:] or list(inside):  # one from the drawer leaves that in the bowl
                    inside.get(source, set()).difference_update(objects[:1])
            found += [o for step in others for o in self.judge_step(step, given) if o.code in GRAVE]
        return sorted(dict.fromkeys(found), key=lambda objection: -LEVELS.index(objection.code))
