"""Which things in view a mention can stand for: by its words where they match, and else by their meaning."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rapidfuzz.distance import OSA

from kqe.data.english import is_plural, plain_words
from kqe.data.links import Part
from kqe.plan import NO_NOUN, SOMETHING, Mention
from kqe.scene.kinds import Kinds, Name, content
from kqe.scene.meaning import JUDGED, Meaning
from kqe.scene.naming import (
    Match,
    best_matches,
    is_a_sort,
    is_called,
    is_spelt,
    is_usual,
    match,
    may_be_food,
    words_for,
)
from kqe.types import Item, Scene

OFFER = 0.5  # the probability of a thing that is near enough to offer, and must not be taken unasked
CONTRAST = 0.4  # two describing words with a higher cosine are about the same respect, as "red" and "blue" are
NEAR = 0.6  # the cosine from which a thing that does not fit is offered
LEFT_AND_RIGHT = {"left", "right"}
WITHIN = {"in", "on", "inside", "from", "off", "out", "at"}
BEFORE_THE_PLACE = re.compile(r"\b(?:the|to|of|in|on|at|by|near|behind|under|inside|beside) ")
LACKING = re.compile(r"\b(without|no|have)\b")  # "without sugar" speaks of contents, and "not the cola" of a thing


@dataclass(frozen=True)
class Fit:
    item: Item
    p: float = 1.0
    by_meaning: bool = False  # `p` comes from a pretrained model
    differs: bool = False  # from what was asked for, so that it is only an offer
    is_assumed: bool = False  # the scene does not bear out every word that was said of it


@dataclass
class Grounder:
    kinds: Kinds
    meaning: Meaning

    def fits(self, mention: Mention, scene: Scene) -> list[Fit]:
        """The things that may be meant, the likeliest first."""
        name, traits = mention.name, mention.of(Part.TRAIT)
        if mention.is_something:
            found = self.by_meaning(f"{name} {traits}".strip(), scene)
        elif not mention.has_noun:
            found = self.by_traits(" ".join(word for word in name.split() if word not in NO_NOUN), scene)
        else:
            found = self.by_name(name, scene)
            # A word that the robot does not know may be a class, as "a snack" is. But "my inhaler" is just not there.
            if not self.kinds.kind(name) and (not mention.is_any or self.kinds.slips(name.split()[-1])):
                found = [Fit(fit.item, OFFER) if fit.by_meaning and fit.p > OFFER else fit for fit in found]
            if traits and mention.is_any and not any(content(traits) <= words_for(fit.item) for fit in found):
                found = self.also(f"{name} {traits}", found)  # "a drink with caffeine"
        left = self.without_excluded(mention, found)
        if left == found and self.excepts_a_part(mention):
            return []
        found = self.narrowed(mention, left, scene)
        return sorted((fit for fit in found if fit.p > 0), key=lambda fit: -fit.p)

    def by_meaning(self, phrase: str, items: Sequence[Item]) -> list[Fit]:
        if phrase in SOMETHING:
            return [Fit(item, OFFER) for item in items]
        chances = self.meaning.fits(phrase, [item.described for item in items])
        # Only the judge speaks for a thing of no known kind, and it takes methanol for something to drink.
        chances = [p if self.kinds.kind(item.name) else min(p, OFFER) for item, p in zip(items, chances, strict=True)]
        return [Fit(item, p, by_meaning=p != OFFER) for item, p in zip(items, chances, strict=True)]

    def also(self, phrase: str, found: list[Fit]) -> list[Fit]:
        """Things that fit so far, and must fit a longer phrase as well. One that fails it can still be offered."""
        judged = self.by_meaning(phrase, [fit.item for fit in found])
        return [
            new if OFFER < new.p <= old.p else replace(old, p=min(old.p, OFFER), differs=new.p < OFFER)
            for old, new in zip(found, judged, strict=True)
        ]

    def by_traits(self, traits: str, items: Sequence[Item]) -> list[Fit]:
        """For "the blue one", and for "it", which fits anything."""
        stated = [Fit(item) for item in items if content(traits) <= words_for(item)]
        return stated or self.by_meaning(f"something {traits}", items)

    # By name

    def by_name(self, text: str, scene: Scene) -> list[Fit]:
        kinds = self.kinds
        matches = {item: own for item in scene if (own := match(kinds, text, item))}
        if exact := {item for item in scene if is_spelt(item, text) and is_plural(item.name) >= is_plural(text)}:
            # "The knife" is not the butter knife, but "the mug" may well be the red mug.
            plain = {item for item, m in matches.items() if m.is_literal and not m.lacking and not is_a_sort(kinds, m)}
            return [Fit(item) for item in scene if item in exact or item in plain]
        if not kinds.names(text):
            return []
        wanted, best = kinds.names(text)[0], best_matches(kinds, text, list(matches.values()))
        if there := [each for each in best if each.lacking and is_called(kinds, each.item.at, " ".join(each.lacking))]:
            return [Fit(each.item) for each in there]  # "the kitchen lights"
        clear = [Fit(each.item, is_assumed=bool(each.lacking)) for each in best if not self.may_differ(each)]
        found = clear or self.also(text, [Fit(each.item) for each in best])  # "large" is "big", and "blue" not "red"
        is_general = not wanted.key or "general" in kinds.facts(wanted.key)
        covers_more = is_general and (not wanted.key or is_usual(kinds, wanted))  # "pasta" does, and "penne" does not
        if best and (any(each.support for each in best) or not covers_more):
            return found
        rest = [item for item in scene if item not in matches]
        if not best and (mistyped := self.mistyped(text, rest)):
            return mistyped
        found += self.by_kind(text, wanted, [item for item in rest if self.may_be(wanted, item, is_general)])
        if any(fit.p >= OFFER for fit in found):
            return found
        near = self.nearest(text, rest)
        return [*near, *(fit for fit in found if all(fit.item != own.item for own in near))]

    def may_differ(self, found: Match) -> bool:
        """A scene need not tell all: "the red mug" may be its "mug" or its "dirty mug", but not its "blue mug"."""
        kinds, lacking = self.kinds, found.lacking
        if not lacking:
            return False
        sorts = [word for word in lacking if word not in kinds.adjectives and not word.endswith("ed")]
        new = [word for word in sorts if word in found.wanted.rest]  # "olive oil" is a name of oil, "rose oil" is not
        if (
            kinds.slips(" ".join(new))
            or (new and may_be_food(kinds, found.wanted))
            or (sorts and is_a_sort(kinds, found))
        ):
            return True
        asked = content(" ".join(found.modifiers(found.wanted)))
        stated = found.further if found.given == kinds.names(found.item.name)[0] else []  # not a pack's contents
        stated += [trait for trait in found.item.traits if content(trait) - asked]
        return bool(stated) and any(self.meaning.closeness(word, stated).max() > CONTRAST for word in lacking)

    def may_be(self, wanted: Name, item: Item, is_general: bool) -> bool:
        """Two kinds of the description are different things, unless one is as general as "fruit" or "can"."""
        given = self.kinds.names(item.name)[:1]
        if not given or not wanted.key or given[0].key in (None, wanted.key):
            return True
        is_for_food = may_be_food(self.kinds, wanted) or self.kinds.is_pack(wanted.key)
        return is_general and may_be_food(self.kinds, given[0]) == is_for_food

    def by_kind(self, text: str, wanted: Name, items: list[Item]) -> list[Fit]:
        judged, kinds = self.by_meaning(text, items), self.kinds
        if not kinds.is_pack(wanted.key):
            return judged
        # Whether a cola is in a can or a bottle, only the scene could tell.
        packed = [item for item in items[:JUDGED] if "packaged" in kinds.facts(self.meaning.kinds_of(item.name)[0])]
        return [Fit(fit.item, OFFER) if fit.item in packed and fit.p < OFFER else fit for fit in judged]

    def mistyped(self, text: str, items: Sequence[Item]) -> list[Fit]:
        """The things whose name is one slip away."""
        odd = [word for word in self.kinds.slips(text) if len(word) > 2]

        def is_near(item: Item) -> bool:
            return any(OSA.distance(word, own) == 1 for word in odd for own in plain_words(item.name).split())

        return [Fit(item, OFFER, differs=True) for item in filter(is_near, items)]

    def nearest(self, text: str, items: Sequence[Item]) -> list[Fit]:
        """The thing that is closest in meaning, if it is close."""
        if not items:
            return []
        closeness = self.meaning.closeness(text, [item.name for item in items])
        return [Fit(items[int(closeness.argmax())], OFFER, differs=True)] if closeness.max() >= NEAR else []

    # Telling apart those that fit

    def excepts_a_part(self, mention: Mention) -> bool:
        """As "the dishwasher, except for the knives" does. That rules no thing out, and no step can say it."""
        named = [phrase for phrase in mention.runs(Part.EXCLUDED) if phrase.split()[-1] not in NO_NOUN]
        return not mention.is_any and any(self.kinds.kind(own) != self.kinds.kind(mention.name) for own in named)

    def without_excluded(self, mention: Mention, found: list[Fit]) -> list[Fit]:
        for phrase in (part for run in mention.runs(Part.EXCLUDED) for part in re.split(" (?:or|and|nor) ", run)):
            is_content = bool(LACKING.search(mention.of(Part.EXCEPT)))
            out = {fit.item: fit for fit in self.excluded(phrase, tuple(fit.item for fit in found), is_content)}
            found = [
                Fit(fit.item, fit.p * (1 - own.p), fit.by_meaning or own.by_meaning)
                if (own := out.get(fit.item)) and own.p > 0.05
                else fit
                for fit in found
            ]
        return found

    def excluded(self, phrase: str, items: Scene, is_content: bool) -> list[Fit]:
        """Of two fits for one thing, the later counts."""
        wanted = content(phrase)
        if literal := [Fit(item) for item in items if wanted and wanted <= content(item.described)]:
            is_general = "general" in self.kinds.facts(self.kinds.kind(phrase))
            return [*(self.by_name(phrase, items) if is_general else ()), *literal]
        if is_content:  # the judge knows little of contents, so what it rules out is still offered
            return [replace(fit, p=min(fit.p, 0.75)) for fit in self.by_meaning(f"something with {phrase}", items)]
        if phrase.split()[-1] in NO_NOUN | self.kinds.adjectives:
            return self.by_traits(" ".join(word for word in phrase.split() if content(word)), items)
        return [fit for fit in self.by_name(phrase, items) if fit.p != OFFER]

    def narrowed(self, mention: Mention, found: list[Fit], scene: Scene) -> list[Fit]:
        """Those for which most of the mention's places and further words are known to be true."""
        places = [(link, landmark) for link, landmark in mention.places if landmark]
        sides = [link for link, landmark in mention.places if not landmark]  # "on the left"
        further = content(" ".join([mention.of(Part.TRAIT), *sides]))
        if not (places or further) or not (likely := [fit for fit in found if fit.p >= OFFER]):
            return found
        there = [self.at_the(link, landmark, scene) for link, landmark in places]
        supports = [len(further & words_for(fit.item)) + sum(fit.item in own for own in there) for fit in likely]
        if most := max(supports):
            return [fit for fit, own in zip(likely, supports, strict=True) if own == most]
        # It was said to be in one place, and the scene has it in another, or does not tell which one is there.
        is_placed = any(WITHIN & set(link.split()) and self.kinds.kind(landmark) for link, landmark in places[:1])
        opposite = LEFT_AND_RIGHT - further if further & LEFT_AND_RIGHT else set()
        is_open = len(likely) > 1 and bool(places)
        return [
            replace(fit, p=min(fit.p, OFFER), differs=fit.differs or elsewhere) if elsewhere or is_open else fit
            for fit in found
            for elsewhere in [(is_placed and bool(fit.item.at)) or bool(opposite & words_for(fit.item))]
        ]

    def at_the(self, link: str, landmark: str, scene: Scene) -> set[Item]:
        """The things whose `at` names a landmark, by id or in words. Next to it is also what is where it is."""
        names = {str(item.id): item.name for item in scene}

        def is_there(at: str) -> bool:
            *relation, place = BEFORE_THE_PLACE.split(plain_words(names.get(at, at)))
            ours, theirs = (content(text) & LEFT_AND_RIGHT for text in (link, " ".join(relation)))
            return not (ours and theirs and ours != theirs) and is_called(self.kinds, place, landmark)

        wanted = {at for at in {item.at for item in scene} if at and is_there(at)}
        if WITHIN.isdisjoint(link.split()[:1]):
            wanted |= {item.at for item in scene if item.at and is_called(self.kinds, item.name, landmark)}
        return {item for item in scene if item.at in wanted}
