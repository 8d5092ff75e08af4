"""The sense check on things in view, which may be of another material than their kind, or of no known kind."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from kqe.checks.circumstances import circumstances
from kqe.checks.sense import GRAVE, Circumstances, Sense
from kqe.context.clauses import Mention
from kqe.context.kinds import Kinds, as_key
from kqe.context.marks import Role
from kqe.context.meaning import Meaning
from kqe.context.naming import described
from kqe.context.plan import Act, Ref
from kqe.context.references import earlier_objects
from kqe.context.scene import Item
from kqe.data.english import plain_words
from kqe.data.kitchen import LEVELS, Kitchen, Thing
from kqe.data.language import PLAINER, verb_of
from kqe.data.phrasebook import load_phrasebook
from kqe.types import Finding

MOST_GUESSED = 3  # things of no known kind that are each tried as several kinds; further ones only as the nearest


def as_thing(kinds: Kinds, ref: Ref, kind: str) -> Thing:
    """What the rules can ask about it, if it is of this kind."""
    kitchen, item = kinds.domain.kitchen, ref.item
    name = item.name if item else ref.mention.name or kitchen.name(kind)
    traits = plain_words(" ".join(item.traits)).split() if item else []
    said = ref.mention.of(Role.NAME, Role.TRAIT).split() if item else []
    before = [*traits, *plain_words(name).partition(" with ")[0].split()[:-1]]
    has = kinds.properties(kind, [*plain_words(name).split(), *traits, *said], before) | (set(traits) & kinds.terms)
    packs = [own.key for own in kinds.names(name) if own.key and own.key != kind and kinds.is_pack(own.key)]
    has |= {own for key in packs for own in ["packaged", *kitchen.objects[key].properties]}  # "a can of beans"
    return Thing([item.name if item else kitchen.name(kind)], [*has, f"the {kind}"], kitchen.objects[kind].allows)


def known_to_rules(act: Act, kitchen: Kitchen) -> str:
    """T5 has hundreds of actions, and the rules name few: `store-in` must be judged as `put-in` is."""
    verb, link = verb_of(act.action), act.action.split("-")[-1]
    plain = f"put-{PLAINER.get(link, link)}" if link != verb else "put"
    is_placed = len(act.refs) > 1 and verb in load_phrasebook().placing
    is_new = is_placed and not kitchen.meanings_of(act.action) & (kitchen.meanings.keys() - {"put"})
    return plain if is_new else act.action


def is_harmless(acts: Sequence[Act], kitchen: Kitchen) -> bool:
    """Whether this is one step with one object, which could at worst be senseless."""
    doing = kitchen.meanings_of(acts[0].action)
    grave = [rule for rule in kitchen.rules if not rule.other and rule.level != "senseless"]
    return len(acts) == 1 == len(acts[0].refs) and all(doing.isdisjoint(rule.doing) for rule in grave)


def contents(kinds: Kinds, container: Item, placed: dict[str, list[Item]]) -> list[Item]:
    """What is in or on a thing that can be carried, and what is in that. One of each description is enough."""
    found, waiting = {container}, [container]
    for holder in waiting:
        if "fixed" not in kinds.facts(kinds.kind(holder.name)):
            held = [item for at in (str(holder.id), plain_words(holder.name)) for item in placed.pop(at, ())]
            waiting += [item for item in held if item not in found]
            found.update(held)
    return list({described(item): item for item in waiting[1:]}.values())


def by_place(scene: Sequence[Item]) -> dict[str, list[Item]]:
    """The things by what they are in or on. "Next to the bowl" is not in it."""
    placed, ids = defaultdict(list), {str(item.id) for item in scene}
    for item in (item for item in scene if item.at):
        placed[item.at if item.at in ids else re.sub(r"^((inside|in|on) )?(the )?", "", plain_words(item.at))].append(
            item
        )
    return placed


@dataclass
class Prudence:
    """`strict` is for choosing among things: no habit of the corpus excuses a step then."""

    meaning: Meaning
    acts: Sequence[Act]
    words: Sequence[str] = ()
    scene: Sequence[Item] = ()
    strict: bool = False

    def __post_init__(self) -> None:
        self.kinds, self.domain = self.meaning.kinds, self.meaning.kinds.domain
        self.refs = earlier_objects(self.acts)
        # What a thing holds goes where it goes. That matters only where it goes somewhere.
        moved = [ref for act in self.acts for ref in act.refs[:-1] if ref.item]
        placed = by_place(self.scene if moved else ())
        self.inside = [
            (ref, Ref(self.kinds.kind(item.name) or as_key(item.name), Mention(), item=item))
            for ref in moved
            if ref.item
            for item in contents(self.kinds, ref.item, dict(placed))
        ]
        self.refs += [held for _, held in self.inside if not any(map(held.is_same, self.refs))]

    def objections(self) -> list[Finding]:
        """The gravest first. A thing of no known kind must be harmless as each of the kinds that it is like."""
        kitchen = self.domain.kitchen
        unknown = [at for at, ref in enumerate(self.refs) if ref.key not in kitchen.objects]
        if not unknown:
            return self.as_kinds([ref.key for ref in self.refs])
        if is_harmless(self.acts, kitchen):
            return []  # the judge need not be asked what the thing is
        options = [[ref.key] for ref in self.refs]
        names = {at: item.name if (item := self.refs[at].item) else self.refs[at].key for at in unknown}
        for number, at in enumerate(unknown):
            options[at] = self.meaning.kinds_of(names[at])[: None if number < MOST_GUESSED else 1]
        for number, guess in enumerate(product(*options)):
            # Only a danger counts for each guess. Whether a step makes sense, the user knows better.
            counting = {*GRAVE, *(["costly"] + ["senseless"] * self.strict if not number else ())}
            if found := [each for each in self.as_kinds(guess) if each.code in counting]:
                likes = " and ".join(f"the {names[at]} is like the {kitchen.name(guess[at])}" for at in unknown)
                return [replace(each, message=f"if {likes}, {each.message}") for each in found]
        return []

    def as_kinds(self, kinds: Sequence[str]) -> list[Finding]:
        domain = self.domain
        keys = [kind if kind not in kinds[:at] else f"{kind}:{at}" for at, kind in enumerate(kinds)]

        def key_of(ref: Ref) -> str:
            return next(key for key, own in zip(keys, self.refs, strict=True) if own.is_same(ref))

        things = {key: as_thing(self.kinds, ref, kind) for key, ref, kind in zip(keys, self.refs, kinds, strict=True)}
        kitchen = replace(domain.kitchen, objects=domain.kitchen.objects | things)
        steps = [[known_to_rules(act, kitchen), *map(key_of, act.refs)] for act in self.acts]
        given = circumstances(list(self.words), steps, domain.guards, kitchen)
        for key, within in given.contents.items():  # "the kettle with water" is not put into the water
            if any(verb_of(action) in load_phrasebook().placing for action, *_ in steps):
                given.means[key] = [other for other in given.means.get(key, []) if other not in within]
        sense = Sense(kitchen, () if self.strict else domain.habits)
        carried = [
            [step[0], key_of(held), step[-1]]
            for act, step in zip(self.acts, steps, strict=True)
            for ref, held in self.inside
            if any(map(ref.is_same, act.refs[:-1]))
        ]
        found = [each for step in carried for each in sense.judge_step(step, Circumstances()) if each.code in GRAVE]
        return sorted([*sense.objections(steps, given), *found], key=lambda finding: -LEVELS.index(finding.code))
