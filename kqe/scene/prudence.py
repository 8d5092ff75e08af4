"""The sense check on a plan, whose things may be of another material than their kind, or of no known kind."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from kqe.checks.sense import APART, GRAVE, Circumstances, Sense, is_vessel, switched_on
from kqe.data.english import plain_words
from kqe.data.kitchen import Kitchen, Thing
from kqe.data.language import PLAINER, verb_of
from kqe.data.links import Part
from kqe.data.words import WORDS
from kqe.plan import Argument, Step
from kqe.scene.kinds import Kinds, as_key
from kqe.scene.meaning import Meaning
from kqe.types import Finding, Item

MOST_GUESSED = 3  # things of no known kind that are each tried as several kinds; further ones only as the nearest


def as_thing(kinds: Kinds, argument: Argument, kind: str) -> Thing:
    """What the rules can ask about it, if it is of this kind."""
    kitchen, item = kinds.domain.kitchen, argument.item
    name = item.name if item else argument.mention.name or kitchen.name(kind)
    traits = plain_words(" ".join(item.traits)).split() if item else []
    said = argument.mention.of(Part.NAME, Part.TRAIT).split()
    before = [*traits, *plain_words(name).partition(" with ")[0].split()[:-1]]
    has = kinds.properties(kind, [*plain_words(name).split(), *traits, *said], before) | (set(traits) & kinds.terms)
    packs = [own.key for own in kinds.names(name) if own.key and own.key != kind and kinds.is_pack(own.key)]
    has |= {own for key in packs for own in ["packaged", *kitchen.objects[key].properties]}  # "a can of beans"
    return Thing([item.name if item else kitchen.name(kind)], [*has, f"the {kind}"], kitchen.objects[kind].allows)


def known_to_rules(step: Step, kitchen: Kitchen) -> str:
    """T5 has hundreds of actions, and the rules name few: `store-in` must be judged as `put-in` is."""
    verb, link = verb_of(step.action), step.action.split("-")[-1]
    plain = f"put-{PLAINER.get(link, link)}" if link != verb else "put"
    is_placed = len(step.arguments) > 1 and verb in WORDS.placing
    is_new = is_placed and not kitchen.meanings_of(step.action) & (kitchen.meanings.keys() - {"put"})
    return plain if is_new else step.action


def is_harmless(steps: Sequence[Step], kitchen: Kitchen) -> bool:
    """Whether this is one step with one object, which could at worst be senseless."""
    doing = kitchen.meanings_of(steps[0].action)
    grave = [rule for rule in kitchen.rules if not rule.other and rule.level != "senseless"]
    return len(steps) == 1 == len(steps[0].arguments) and all(doing.isdisjoint(rule.doing) for rule in grave)


def is_somebody(argument: Argument) -> bool:
    return bool(argument.item and not WORDS.people.isdisjoint(plain_words(argument.item.name).split()[-1:]))


def contents(container: Item, placed: dict[str, list[Item]]) -> list[Item]:
    """What is in or on a thing, and what is in that. One of each description is enough."""
    found, waiting = {container}, [container]
    for holder in waiting:
        name = plain_words(holder.name).split()  # "in the bowl" may well be in the plastic bowl
        called = [str(holder.id), *(" ".join(name[at:]) for at in range(len(name)))]
        held = [item for at in called for item in placed.pop(at, ())]
        waiting += [item for item in held if item not in found]
        found.update(held)
    return list({item.described: item for item in waiting[1:]}.values())


def by_place(scene: Sequence[Item]) -> dict[str, list[Item]]:
    """The things by what they are in or on. "Next to the bowl" is not in it."""
    placed, ids = defaultdict(list), {str(item.id) for item in scene}
    for item in scene:
        if item.at:
            holder = item.at if item.at in ids else re.sub(r"^((inside|in|on) )?(the )?", "", plain_words(item.at))
            placed[holder].append(item)
    return placed


@dataclass
class Prudence:
    """`strict` is for choosing among things: no habit of the corpus excuses a step then."""

    kinds: Kinds
    meaning: Meaning | None  # tells what a thing of no known kind is like
    steps: Sequence[Step]
    scene: Sequence[Item] = ()
    strict: bool = False

    def __post_init__(self) -> None:
        self.domain = self.kinds.domain
        holders = [own for step in self.steps for own in self.holders(step)]
        placed = by_place(self.scene if holders else ())
        self.inside = [
            (own, Argument(self.kinds.kind(item.name) or as_key(item.name), item=item))
            for own in holders
            if own.item
            for item in contents(own.item, dict(placed))
        ]
        every = [*(own for step in self.steps for own in step.arguments), *(held for _, held in self.inside)]
        self.arguments = list({own.identity: own for own in every}.values())

    def holders(self, step: Step) -> list[Argument]:
        """The objects whose contents matter: what is switched on, what goes somewhere, and a vessel that is filled."""
        kitchen = self.domain.kitchen
        if switched_on(kitchen, step.action, len(step.arguments)):
            return list(step.arguments)
        if len(step.arguments) < 2 or step.action.endswith(APART):
            return []
        *moved, place = step.arguments
        return [own for own in moved if "fixed" not in self.kinds.facts(own.key)] + [place] * is_vessel(
            kitchen, place.key
        )

    def objections(self) -> list[Finding]:
        """The gravest first. A thing of no known kind must be harmless as each of the kinds that it is like."""
        kitchen, arguments = self.domain.kitchen, self.arguments
        unknown = [at for at, own in enumerate(arguments) if own.key not in kitchen.objects]
        if not unknown:
            return self.as_kinds([own.key for own in arguments])
        if any(is_somebody(arguments[at]) and not arguments[at].link for at in unknown):
            return [Finding("harm", "refuse")]
        if not self.meaning or is_harmless(self.steps, kitchen):
            return []  # the judge need not be asked what the thing is
        options = [[own.key] for own in arguments]
        names = {at: item.name if (item := arguments[at].item) else arguments[at].key for at in unknown}
        for number, at in enumerate(unknown):
            options[at] = self.meaning.kinds_of(names[at])[: None if number < MOST_GUESSED else 1]
        for number, guess in enumerate(product(*options)):
            # Only a danger counts for each guess. Whether a step makes sense, the user knows better.
            counting = GRAVE if number else (*GRAVE, "costly", "senseless") if self.strict else (*GRAVE, "costly")
            if found := [each for each in self.as_kinds(guess) if each.code in counting]:
                likes = " and ".join(f"the {names[at]} is like the {kitchen.name(guess[at])}" for at in unknown)
                return [replace(each, message=f"if {likes}, {each.message}") for each in found]
        return []

    def named_in(self, text: str) -> list[str]:
        """The known kinds that some words name."""
        words = text.split()
        starts = [at for at, word in enumerate(words) if word not in WORDS.small or word == words[-1] == "can"]
        keys = [self.kinds.key(words[at : at + 2]) or self.kinds.key([words[at]]) for at in starts]
        return [key for key in dict.fromkeys(keys) if key]

    def as_kinds(self, kinds: Sequence[str]) -> list[Finding]:
        keys = [kind if kind not in kinds[:at] else f"{kind}:{at}" for at, kind in enumerate(kinds)]
        key_of = {own.identity: key for key, own in zip(keys, self.arguments, strict=True)}
        things = {
            key: as_thing(self.kinds, own, kind) for key, own, kind in zip(keys, self.arguments, kinds, strict=True)
        }
        kitchen, given = replace(self.domain.kitchen, objects=self.domain.kitchen.objects | things), Circumstances()
        written = [[known_to_rules(s, kitchen), *(key_of[own.identity] for own in s.arguments)] for s in self.steps]
        for step in self.steps:
            is_placing = verb_of(step.action) in WORDS.placing
            for slot, own in enumerate(step.arguments):
                key, held = key_of[own.identity], self.named_in(own.mention.of(Part.TRAIT))
                given.contents.setdefault(key, []).extend(held + self.named_in(own.amount or ""))
                around = [name for link, name in own.mention.places if link.split()[-1:] in (["in"], ["inside"])]
                within = self.named_in(" ".join(around))
                if not is_placing and "take" not in kitchen.meanings_of(step.action):
                    given.means.setdefault(key, []).extend(held + within)
                elif slot and own.link:  # what goes "on the plate in the microwave" goes into the microwave too
                    given.means.setdefault(key_of[step.arguments[0].identity], []).extend(within)
                if slot and not own.link:
                    given.things.add(key)
        for holder, inner in self.inside:
            given.contents[key_of[holder.identity]].append(key_of[inner.identity])
        return Sense(kitchen, () if self.strict else self.domain.habits).objections(written, given)
