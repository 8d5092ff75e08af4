"""Which things in view a mention can stand for: by its words where they match, and else by their meaning."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rapidfuzz.distance import OSA

from kqe.context.clauses import NO_NOUN, SOMETHING, Mention
from kqe.context.kinds import Kinds, Name, content
from kqe.context.marks import Role
from kqe.context.meaning import JUDGED, Meaning
from kqe.context.scene import Item, Scene
from kqe.data.english import plain_words, stem

OFFER = 0.5  # the probability of a thing that is near enough to offer, and must not be taken unasked
CONTRAST = 0.4  # two describing words with a higher cosine are about the same respect, as "red" and "blue" are
NEAR = 0.6  # the cosine from which a thing that does not fit is offered: "cup" and "mug", but not "cup" and "plate"
WITHIN = {"in", "on", "inside", "from", "off", "out", "at"}
LACKING = re.compile(r"\b(without|no|have)\b")  # "without sugar" speaks of contents, and "not the cola" of a thing


@dataclass(frozen=True)
class Fit:
    item: Item
    p: float = 1.0
    by_meaning: bool = False  # `p` comes from the judge


def described(item: Item) -> str:
    return " ".join([*item.traits, item.name])


def letters(text: str) -> str:
    return stem(re.sub(r"[\W_]", "", plain_words(text)))


@dataclass
class Grounder:
    kinds: Kinds
    meaning: Meaning

    def fits(self, mention: Mention, scene: Scene) -> list[Fit]:
        """The things that may be meant, the likeliest first."""
        name, traits = mention.name, mention.of(Role.TRAIT)
        if name.split()[:1] and name.split()[0] in SOMETHING:
            found = self.by_meaning(f"{name} {traits}".strip(), scene)
        elif mention.is_pronoun or mention.lacks_noun:
            found = self.by_traits(" ".join(word for word in name.split() if word not in NO_NOUN), scene)
        else:
            found = self.by_name(name, scene)
            if traits and mention.is_any and not any(content(traits) <= self.words(fit.item) for fit in found):
                found = self.by_meaning(f"{name} {traits}", [fit.item for fit in found])  # "a drink with caffeine"
        found = self.narrowed(mention, self.without_excluded(mention, found, scene), scene)
        return sorted((fit for fit in found if fit.p > 0), key=lambda fit: -fit.p)

    def words(self, item: Item) -> set[str]:
        return content(f"{described(item)} {item.at}")

    def by_meaning(self, phrase: str, items: Sequence[Item]) -> list[Fit]:
        if phrase in SOMETHING:
            return [Fit(item, OFFER) for item in items]
        chances = self.meaning.fits(phrase, list(map(described, items)))
        return [Fit(item, p, by_meaning=True) for item, p in zip(items, chances, strict=True)]

    def by_traits(self, traits: str, items: Sequence[Item]) -> list[Fit]:
        """For "the blue one", and for "it", which fits anything."""
        stated = [Fit(item) for item in items if content(traits) <= self.words(item)]
        return stated or self.by_meaning(f"something {traits}", items)

    # By name

    def by_name(self, text: str, scene: Scene) -> list[Fit]:
        kinds, wanted = self.kinds, self.kinds.names(text)
        spelt = letters(text)
        exact = [item for item in scene if spelt in self.spellings(item)]
        pairs = [(item, pair) for item in scene if (pair := self.same_noun(wanted, kinds.names(item.name)))]
        named = [(item, *pair) for item, pair in pairs]
        if exact:  # "the knife" is not the butter knife, but "the mug" may well be the red mug
            others = [
                item for item, ours, theirs in named if ours.noun == theirs.noun and self.is_plain(ours, theirs, item)
            ]
            return [Fit(item) for item in scene if item in exact or item in others]
        if not wanted:
            return []
        main = wanted[0]
        if not self.is_usual(main) and any(ours.head == theirs.head for _, ours, theirs in named):
            named = [(item, ours, theirs) for item, ours, theirs in named if ours.head == theirs.head]
        support = {item: len(self.asked_for(ours, theirs) & self.words(item)) for item, ours, theirs in named}
        if most := max(support.values(), default=0):
            named = [each for each in named if support[each[0]] == most]
        if plain := [each for each in named if each[1].head == each[2].head and not self.is_a_sort(*each[1:])]:
            named = [each for each in named if each in plain or not self.is_a_sort(*each[1:])] if main.rest else named
        found = [self.as_described(text, *each) for each in named]
        is_general = not main.key or "general" in kinds.facts(main.key)
        if most or (any(fit.p == 1 for fit in found) and not is_general):
            return found
        rest = [item for item in scene if item not in support]
        possible = [item for item in rest if self.may_be(main, item, is_general)]
        judged = self.by_meaning(text, possible)
        if kinds.is_pack(main.key):  # whether a cola is in a can or a bottle, only the scene could tell
            packed = [
                item for item in possible[:JUDGED] if "packaged" in kinds.facts(self.meaning.kinds_of(item.name)[0])
            ]
            judged = [Fit(fit.item, OFFER) if fit.item in packed and fit.p < OFFER else fit for fit in judged]
        found += judged
        if any(fit.p >= OFFER for fit in found):
            return found
        near = self.nearest(text, rest)
        return [*near, *(fit for fit in found if all(fit.item != own.item for own in near))]

    def may_be(self, wanted: Name, item: Item, is_general: bool) -> bool:
        """Two kinds of the description are different things, unless one is as general as "fruit" or "can"."""
        given = self.kinds.names(item.name)[:1]
        if not given or not wanted.key or given[0].key in (None, wanted.key):
            return True
        return is_general and self.is_food(given[0]) == (self.is_food(wanted) or self.kinds.is_pack(wanted.key))

    def is_a_sort(self, ours: Name, theirs: Name) -> bool:
        """Whether the thing's name says more of what it is than was asked for: a butter knife, for "the small knife"."""
        return bool(set(self.modifiers(theirs, ours)) - set(self.modifiers(ours, theirs)) - self.kinds.adjectives)

    def spellings(self, item: Item) -> set[str]:
        return {letters(item.name), letters(str(item.id)), letters(described(item))}

    def is_usual(self, name: Name) -> bool:
        return bool(name.key) and letters("".join(name.noun)) == letters(self.kinds.domain.kitchen.name(name.key or ""))

    def is_food(self, name: Name) -> bool:
        return not name.key or not self.kinds.facts(name.key).isdisjoint({"food", "drink"})

    def same_noun(self, wanted: list[Name], given: list[Name]) -> tuple[Name, Name] | None:
        """A food's other names are mostly sorts of it, as ketchup and mustard are sauces. A tool's are synonyms."""
        for ours in wanted:
            for theirs in given:
                if ours.head == theirs.head and (ours.key == theirs.key or None in (ours.key, theirs.key)):
                    return ours, theirs
                is_synonym = (
                    not self.is_food(ours) or self.is_usual(ours) or (self.is_usual(theirs) and not theirs.rest)
                )
                if ours.key and ours.key == theirs.key and is_synonym:
                    return ours, theirs
        return None

    def asked_for(self, ours: Name, theirs: Name) -> set[str]:
        return content(" ".join(self.modifiers(ours, theirs)))

    def modifiers(self, ours: Name, theirs: Name) -> list[str]:
        return [*ours.rest, *(ours.noun[:-1] if ours.head == theirs.head else ())]

    def is_plain(self, ours: Name, theirs: Name, item: Item) -> bool:
        """Whether a thing has all that was asked for, and besides only words that describe it."""
        more = set(theirs.rest) - set(ours.rest)
        return self.asked_for(ours, theirs) <= self.words(item) and more <= self.kinds.adjectives

    def as_described(self, text: str, item: Item, ours: Name, theirs: Name) -> Fit:
        """A scene need not tell all: "the red mug" may be its "mug" or its "dirty mug", but not its "blue mug"."""
        adjectives, has, said = self.kinds.adjectives, self.words(item), content(text)
        lacking = [word for word in self.modifiers(ours, theirs) if content(word) - has]
        if not lacking:
            return Fit(item)
        stated = [*self.modifiers(theirs, ours), *plain_words(" ".join(item.traits)).split()]
        stated = [word for word in stated if content(word) - said]
        sorts = [word for word in lacking if word not in adjectives and not word.endswith("ed")]
        if self.kinds.slips(" ".join(lacking)):
            return Fit(item, OFFER)
        other_sort = sorts and (self.is_food(ours) or self.is_a_sort(ours, theirs))
        if other_sort or (stated and any(self.meaning.closeness(word, stated).max() > CONTRAST for word in lacking)):
            (fit,) = self.by_meaning(text, [item])  # "large" is "big"
            return fit if fit.p > OFFER else Fit(item, OFFER)
        return Fit(item)

    def nearest(self, text: str, items: Sequence[Item]) -> list[Fit]:
        """A thing whose name is one slip away, or close in meaning."""
        english = self.kinds.domain.answers.english
        odd = [word for word in text.split() if word not in english and len(word) > 2]
        slips = [
            item for item in items if any(OSA.distance(w, o) == 1 for w in odd for o in plain_words(item.name).split())
        ]
        if slips or not items:
            return [Fit(item, OFFER) for item in slips]
        closeness = self.meaning.closeness(text, [item.name for item in items])
        return [Fit(items[int(closeness.argmax())], OFFER)] if closeness.max() >= NEAR else []

    # Telling apart those that fit

    def without_excluded(self, mention: Mention, found: list[Fit], scene: Scene) -> list[Fit]:
        for excluded in mention.runs(Role.EXCLUDED):
            items = tuple(fit.item for fit in found if fit.p > 0.05)
            for phrase in re.split(r" (?:or|and|nor) ", excluded):
                words = phrase.split()
                if literal := [
                    item for item in items if content(phrase) and content(phrase) <= content(described(item))
                ]:
                    is_general = "general" in self.kinds.facts(self.kinds.kind(phrase))
                    out = [*(self.by_name(phrase, items) if is_general else ()), *map(Fit, literal)]
                elif LACKING.search(mention.of(Role.EXCEPT)):
                    out = self.by_meaning(f"something with {phrase}", items)
                    out = [replace(fit, p=min(fit.p, 1 - OFFER / 2)) for fit in out]  # it knows little of contents
                elif words[-1] in NO_NOUN or words[-1] in self.kinds.adjectives:
                    out = self.by_traits(" ".join(sorted(content(phrase))), items)
                else:
                    out = [fit for fit in self.by_name(phrase, items) if fit.p != OFFER]
                gone = {fit.item: fit for fit in out}
                found = [
                    Fit(fit.item, fit.p * (1 - own.p), fit.by_meaning or own.by_meaning)
                    if (own := gone.get(fit.item))
                    else fit
                    for fit in found
                ]
        return found

    def narrowed(self, mention: Mention, found: list[Fit], scene: Scene) -> list[Fit]:
        """Those for which most of the mention's places and further words are known to be true."""
        places = mention.places
        further = content(" ".join([mention.of(Role.TRAIT), *(link for link, landmark in places if not landmark)]))
        if not (places or further) or not (likely := [fit for fit in found if fit.p >= OFFER]):
            return found
        by_id = {str(item.id): item for item in scene}
        landmarks = [(link, landmark, self.named(landmark, scene)) for link, landmark in places if landmark]

        def support(item: Item) -> int:
            return len(further & self.words(item)) + sum(self.is_at(item, *place, by_id) for place in landmarks)

        supports = [support(fit.item) for fit in likely]
        if max(supports):
            return [fit for fit, own in zip(likely, supports, strict=True) if own == max(supports)]
        # It was said to be in one place, and the scene has it in another.
        within = [landmark for link, landmark, _ in landmarks[:1] if WITHIN & set(link.split())]
        is_placed = any(self.kinds.kind(landmark) for landmark in within)
        is_open = len(likely) > 1 and not mention.name.startswith(tuple(SOMETHING)) and bool(landmarks)
        return [replace(fit, p=min(fit.p, OFFER)) if (is_placed and fit.item.at) or is_open else fit for fit in found]

    def named(self, text: str, scene: Scene) -> list[Item]:
        return [item for item in scene if self.is_called(item.name, text)]

    def is_called(self, name: str, text: str) -> bool:
        pair = self.same_noun(self.kinds.names(text), self.kinds.names(name))
        if not pair or not (asked := self.asked_for(*pair)):
            return bool(pair)
        return asked <= content(name) or not self.asked_for(*reversed(pair))

    def is_at(self, item: Item, link: str, landmark: str, there: list[Item], by_id: dict[str, Item]) -> bool:
        """`at` names the landmark, by its id or in words. Next to it is also what is in the same place as it."""
        at = by_id[item.at].name if item.at in by_id else item.at
        if not at:
            return False
        *relation, place = re.split(r"\b(?:the|to|of|in|on|at|by|near|behind|under|inside|beside) ", plain_words(at))
        sides = [content(text) & {"left", "right"} for text in (link, " ".join(relation))]
        if all(sides) and sides[0] != sides[1]:
            return False
        is_beside = not WITHIN & set(link.split()[:1]) and any(other.at == item.at for other in there if other != item)
        return self.is_called(place, landmark) or is_beside
