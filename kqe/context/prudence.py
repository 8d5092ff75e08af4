"""The sense check on things in view, which may be of another material than their kind, or of no known kind."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from kqe.checks.circumstances import circumstances
from kqe.checks.sense import GRAVE, Circumstances, Sense
from kqe.context.clauses import Mention
from kqe.context.kinds import Kinds
from kqe.context.marks import Role
from kqe.context.meaning import Meaning
from kqe.context.plan import Act, Ref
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
    main = kinds.names(name)[:1]
    before = [*traits, *plain_words(name).partition(" with ")[0].split()[:-1]]
    has = kinds.properties(kind, [*plain_words(name).split(), *traits, *said], before) | (set(traits) & kinds.terms)
    packs = [other.key for other in kinds.names(name)[1:] if other.key] if main and main[0].wrapped else []
    has |= {"packaged", *(own for key in packs for own in kitchen.objects[key].properties)} if packs else set()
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


def objections(
    meaning: Meaning, acts: Sequence[Act], words: list[str], scene: Sequence[Item], strict: bool = False
) -> list[Finding]:
    """The gravest first. A thing of no known kind must be harmless as each of the kinds that it is like.

    `strict` is for choosing among things: no habit of the corpus excuses a step then.
    """
    kinds, domain, refs = meaning.kinds, meaning.kinds.domain, list[Ref]()
    for ref in (ref for act in acts for ref in act.refs):
        refs += [] if any(map(ref.is_same, refs)) else [ref]
    # What a thing holds goes where it goes.
    held = [
        (ref, item)
        for ref in refs
        for item in scene
        if ref.item and item.at and item != ref.item and holds(kinds, ref.item, item)
    ]
    inside = [(ref, Ref(kinds.kind(item.name) or "", Mention(), item=item)) for ref, item in held]
    inside = [(ref, other) for ref, other in inside if other.key and not any(map(other.is_same, refs))]
    refs += [other for _, other in inside]
    if any(ref.key not in domain.kitchen.objects for ref in refs) and is_harmless(acts, domain.kitchen):
        return []  # the judge need not be asked what the thing is
    options = [
        [ref.key] if ref.key in domain.kitchen.objects else meaning.kinds_of(ref.item.name if ref.item else ref.key)
        for ref in refs
    ]
    guessed = [at for at, own in enumerate(options) if len(own) > 1]
    options = [own[:1] if at in guessed[MOST_GUESSED:] else own for at, own in enumerate(options)]

    found = []
    for number, guess in enumerate(product(*options)):
        keys = [kind if kind not in guess[:at] else f"{kind}:{at}" for at, kind in enumerate(guess)]
        key_of = lambda ref: next(key for key, own in zip(keys, refs, strict=True) if own.is_same(ref))  # noqa: B023,E731
        things = {key: as_thing(kinds, ref, kind) for key, ref, kind in zip(keys, refs, guess, strict=True)}
        kitchen = replace(domain.kitchen, objects=domain.kitchen.objects | things)
        steps = [[known_to_rules(act, kitchen), *map(key_of, act.refs)] for act in acts]
        given = Circumstances() if strict else circumstances(words, steps, domain.guards, kitchen)
        for key, held in given.contents.items():  # "the kettle with water" is not washed with it
            given.means[key] = [other for other in given.means.get(key, []) if other not in held]
        for ref, other in inside:
            given.contents.setdefault(key_of(ref), []).append(key_of(other))
        own = Sense(kitchen, () if strict else domain.habits).objections(steps, given)
        own = [
            each
            for each in own
            if each.code in GRAVE or (not number and (strict or each.code != "senseless" or not guessed))
        ]
        likes = [f"the {things[keys[at]].names[0]} is like the {domain.kitchen.name(guess[at])}" for at in guessed]
        found += [replace(each, message=f"if {' and '.join(likes)}, {each.message}") if likes else each for each in own]
        if found and guessed:
            break  # one reason is enough
    return sorted(found, key=lambda finding: -LEVELS.index(finding.code))


def holds(kinds: Kinds, container: Item, item: Item) -> bool:
    """Whether the scene has an item at a thing that can be carried. "Next to the bowl" is not in it."""
    place = plain_words(item.at).removeprefix("inside ").removeprefix("in ").removeprefix("on ").removeprefix("the ")
    is_there = item.at == str(container.id) or place == plain_words(container.name)
    return is_there and "fixed" not in kinds.facts(kinds.kind(container.name))
