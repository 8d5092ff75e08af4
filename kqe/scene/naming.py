"""Whether some words name a thing, going by the words alone: "the red cup" and the scene's "red coffee mug"."""

import re
from dataclasses import dataclass
from functools import lru_cache

from kqe.data.english import plain_words, plural
from kqe.scene.kinds import REMEMBERED, Kinds, Name, content
from kqe.types import Item

SIDES = content("left right top bottom upper lower front back middle")


@lru_cache(REMEMBERED)
def letters(text: str) -> str:
    return plural(re.sub(r"[\W_]", "", plain_words(text)))


def is_spelt(item: Item, text: str) -> bool:
    """Whether the text is its name or id, however that is spaced."""
    return letters(text) in (letters(item.name), letters(str(item.id)), letters(item.described))


def words_for(item: Item) -> frozenset[str]:
    """All that the scene says of the thing itself. The colour of the table that it stands on is no part of that."""
    return content(item.described) | (content(item.at) & SIDES)


@dataclass(frozen=True)
class Match:
    """A thing whose noun is the one that was asked for, or a synonym of it."""

    item: Item
    wanted: Name
    given: Name

    @property
    def is_literal(self) -> bool:
        return self.wanted.head == self.given.head

    def modifiers(self, name: Name) -> list[str]:
        """Between synonyms, the "coffee" of "coffee mug" is part of the noun. Between two mugs it tells them apart."""
        return [*name.rest, *(name.noun[:-1] if self.is_literal else ())]

    @property
    def lacking(self) -> list[str]:
        """The words that were asked for, and that the scene does not have for it."""
        return [word for word in self.modifiers(self.wanted) if content(word) - words_for(self.item)]

    @property
    def support(self) -> int:
        return len(content(" ".join(self.modifiers(self.wanted))) & words_for(self.item))

    @property
    def further(self) -> list[str]:
        """The words of its name that were not asked for."""
        asked = content(" ".join(self.modifiers(self.wanted)))
        return [word for word in self.modifiers(self.given) if content(word) - asked]


def is_usual(kinds: Kinds, name: Name) -> bool:
    return bool(name.key and letters("".join(name.noun)) == letters(kinds.domain.kitchen.name(name.key)))


def may_be_food(kinds: Kinds, name: Name) -> bool:
    return not name.key or not kinds.facts(name.key).isdisjoint({"food", "drink"})


def match(kinds: Kinds, text: str, item: Item) -> Match | None:
    for wanted in kinds.names(text):
        for given in kinds.names(item.name):
            if wanted.head == given.head and (wanted.key == given.key or None in (wanted.key, given.key)):
                return Match(item, wanted, given)
            if wanted.key and wanted.key == given.key:
                # A tool's other names are synonyms. A food's are mostly sorts of it, as ketchup and mustard are.
                covers = is_usual(kinds, wanted) or (is_usual(kinds, given) and not given.rest)
                if covers or not may_be_food(kinds, wanted):
                    return Match(item, wanted, given)
    return None


def is_a_sort(kinds: Kinds, found: Match) -> bool:
    """Whether the name says more of what the thing is, as "butter knife" does, and not just what it is like."""
    return not kinds.adjectives.issuperset(found.further)


def best_matches(kinds: Kinds, text: str, found: list[Match]) -> list[Match]:
    """Of the things with the right noun, those that the other words point to."""
    wanted = kinds.names(text)[0]
    if not is_usual(kinds, wanted):  # a mug is a cup, but whoever says "mug" means the mug
        found = [each for each in found if each.is_literal] or found
    most = max((each.support for each in found), default=0)
    found = [each for each in found if each.support == most]
    plain = [each for each in found if not is_a_sort(kinds, each)]
    return plain if wanted.rest and any(each.is_literal for each in plain) else found


def is_called(kinds: Kinds, name: str, text: str) -> bool:
    """For places: "the top drawer" is the "drawer" and not the "bottom drawer"."""
    found = match(kinds, text, Item(name, name))
    return bool(found and not (found.lacking and found.further))
