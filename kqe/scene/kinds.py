"""What kind of thing some free English names, and so what the description knows about it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np

from kqe.checks.guesses import known_names
from kqe.checks.sense import Sense, facts
from kqe.data.english import plain_words, plural, stem, stems
from kqe.data.language import PLAINER, head_first
from kqe.data.phrasebook import load_phrasebook
from kqe.domain import Domain
from kqe.types import Scene

SUBSTANCES = {"metal", "plastic", "paper", "glass", "wood", "ceramic"}  # one that is stated replaces the usual one
ARTICLES = re.compile(r"^((a|an|the|some|my|your|our|any|this|that|these|those) )+")
AFTER_THE_NOUN = re.compile(r" (?:with|without|in|on|for|from|that|which|near|by|at|next to) ")
EMPTY = set(stems("a an the some my your our this that which is are it of with in on at to side hand one and you me"))
REMEMBERED = 20_000  # names, so that a scene is worked out once and not for every command


@dataclass(frozen=True)
class Name:
    """In "the red coffee mug", the noun is "coffee mug", its key `cup`, and "red" is the rest."""

    noun: tuple[str, ...]
    key: str | None
    rest: tuple[str, ...]

    @property
    def head(self) -> str:
        return plural(self.noun[-1])  # not its stem, which "tap" shares with "tape"


@lru_cache(REMEMBERED)
def content(text: str) -> frozenset[str]:
    """The stems of the words that tell something."""
    return frozenset(stems(plain_words(text))) - EMPTY


@lru_cache(REMEMBERED)
def words_of_text(text: str) -> list[str]:
    return plain_words(text).split()


def as_key(name: str) -> str:
    """For a thing of no known kind."""
    return head_first(re.sub(r"[\W_]+", " ", plain_words(name).replace("'", "")).strip() or "thing")


@dataclass
class Kinds:
    domain: Domain
    vectors: dict[str, np.ndarray] = field(default_factory=dict, compare=False)

    def __post_init__(self) -> None:
        self.names, self.needs = lru_cache(REMEMBERED)(self._names), lru_cache(REMEMBERED)(self._needs)
        self.facts = lru_cache(REMEMBERED)(self._facts)

    def _names(self, text: str) -> list[Name]:
        """The readings of a name, the main one first. "Milk carton" names both the pack and its contents."""
        whole = ARTICLES.sub("", plain_words(text))
        front, *behind = AFTER_THE_NOUN.split(whole, 1)
        later = "".join(behind).split()
        if not (words := front.split()):
            return []
        if self.key(whole.split()):
            words, later = whole.split(), []
        elif "of" in words[1:-1]:
            pack, contents = words[: words.index("of", 1)], words[words.index("of", 1) + 1 :]
            outer = self.ending(pack, [*contents, *later])
            return [self.ending(contents, [*pack, *later]), outer][: 1 + bool(outer.key)]
        main = self.ending(words, later)
        if self.is_pack(self.key(words[-1:])) and self.is_pack(main.key) and words[:-1]:
            inner = self.ending(words[:-1], [*words[-1:], *later])
            return [main] if words[-2] in self.adjectives else [main, inner]
        packs = [word for word in main.rest if word.endswith("ed") and self.is_pack(self.key([word]))]  # "bottled"
        return [main, *(Name((word,), self.key([word]), main.noun) for word in packs)]

    def key(self, words: Sequence[str]) -> str | None:
        return self.domain.names.key(list(words))

    def words_in(self, scene: Scene) -> set[str]:
        return {word for item in scene for word in words_of_text(f"{item.described} {item.at}")}

    def ending(self, words: list[str], later: list[str]) -> Name:
        """The longest known name that ends the words. A tomato slice is tomato."""
        for end in [len(words), len(words) - 1][: 1 + (stem(words[-1]) in self.pieces)]:
            for start in range(end):
                if key := self.key(words[start:end]):
                    return Name(tuple(words[start:end]), key, (*words[:start], *later))
        return Name(tuple(words[-1:]), None, (*words[:-1], *later))

    def is_pack(self, key: str | None) -> bool:
        """Whether a thing of this kind is called by what it holds, as a jar is and a fridge is not."""
        facts = self.facts(key)
        return "container" in facts and facts.isdisjoint(
            {"appliance", "fixed", "bulky", "cookware", "crockery", "utensil"}
        )

    def is_food(self, key: str | None) -> bool:
        """Food is not counted: one "egg" in a scene may stand for a dozen."""
        return "food" in self.facts(key)

    def slips(self, text: str) -> list[str]:
        """The words that are neither English nor known from training."""
        names, lexicon = self.domain.names, self.domain.lexicon
        words = [word for word in plain_words(text).split() if word.isalpha() and word not in names.english]
        return [word for word in words if not (lexicon and lexicon.known_form(word)) and word not in names.letters]

    def _facts(self, key: str | None) -> set[str]:
        return facts(self.domain.kitchen, key) if key and key in self.domain.kitchen.objects else set()

    def kind(self, text: str) -> str | None:
        return next((name.key for name in self.names(text)[:1]), None)

    @cached_property
    def pieces(self) -> set[str]:
        return set(map(stem, load_phrasebook().words("piece")))

    @cached_property
    def adjectives(self) -> set[str]:
        """Words that describe a thing, as against those that say what sort it is: "red mug", but "bread knife"."""
        return self.domain.names.adjectives

    # By meaning

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        assert self.domain.word_model
        known = {text: self.vectors.get(text) for text in texts}
        if new := [text for text, vector in known.items() if vector is None]:
            known.update(zip(new, self.domain.word_model.embed(new), strict=True))
            if len(self.vectors) > REMEMBERED:
                self.vectors.clear()
            self.vectors.update({text: np.asarray(known[text]) for text in new})
        return np.array([known[text] for text in texts])

    @cached_property
    def known(self) -> tuple[list[str], np.ndarray]:
        """The key of each taught name, and its vector."""
        lexicon, model = self.domain.lexicon, self.domain.word_model
        assert lexicon and model
        names = known_names(lexicon)["object"]
        keys = {name: key for key, own in lexicon.names.items() for name in own}
        return [keys[name] for name in names], model.vectors["object"]

    def by_meaning(self, *texts: str) -> dict[str, float]:
        """Every known kind with the cosine of its nearest name to the texts, the nearest first."""
        (keys, vectors), found = self.known, dict[str, float]()
        cosines = vectors @ self.embed(texts).mean(0)
        for at in np.argsort(-cosines).tolist():
            found.setdefault(keys[at], float(cosines[at]))
        return found

    def nearest(self, text: str) -> dict[str, float]:
        """The kinds that a thing may be like: just one, if its words tell."""
        if kind := self.kind(text):
            return {kind: 1.0}
        # Its last word counts most: "kettle chips" are no kettle, and that word ends a name of crisps.
        noun = "".join(name.noun[-1] for name in self.names(text)[:1])
        found, objects = self.by_meaning(text, noun or text), self.domain.kitchen.objects
        cued = [key for key in list(found)[:3] if any(stems(own)[-1] == stem(noun) for own in objects[key].names)]
        return {cued[0]: found[cued[0]]} if cued else found

    def like(self, text: str) -> str:
        return next(iter(self.nearest(text)))

    # What the description says of it

    @cached_property
    def terms(self) -> set[str]:
        """Its properties and affordances."""
        return {fact for key in self.domain.kitchen.objects for fact in self.facts(key) if not fact.startswith("the ")}

    def is_senseless(self, verb: str, key: str) -> bool:
        return any(
            rule.code == "senseless"
            for rule in Sense(self.domain.kitchen, self.domain.habits).objections([[verb, key]])
        )

    def properties(self, key: str, words: Sequence[str], about_all_of_it: Sequence[str]) -> set[str]:
        """A kind's, with those that some words state. "A plastic tray" is no metal, but "with a plastic handle" is."""
        kitchen = self.domain.kitchen

        def stated(words: Sequence[str]) -> set[str]:
            return {name for name, own in kitchen.materials.items() if not set(own).isdisjoint(words)}

        usual = set(kitchen.objects[key].properties)
        return usual - (SUBSTANCES if stated(about_all_of_it) & SUBSTANCES else set()) | stated(words)

    def _needs(self, action: str, slot: int) -> set[str]:
        """What an action asks of its first or second object, going by the described actions that mean the same."""
        kitchen, link = self.domain.kitchen, action.partition("-")[2]
        meanings = kitchen.meanings_of(action)
        alike = [
            key
            for key, own in kitchen.actions.items()
            if len(own.needs) > slot and meanings & kitchen.meanings_of(key) - {"turn"}
        ]
        closest = [key for key in alike if PLAINER.get(link, link) == key.partition("-")[2]]
        return {kitchen.actions[key].needs[slot] for key in ([action] if action in alike else closest or alike)}

    def allows(self, key: str | None, action: str, slot: int) -> float:
        """1 if the kind suits that place of the action, -1 if not, and 0 where the description does not say."""
        thing, needs = self.domain.kitchen.objects.get(key or ""), self.needs(action, min(slot, 1))
        return 0.0 if not (thing and thing.allows and needs) else 1.0 if needs & set(thing.allows) else -1.0
