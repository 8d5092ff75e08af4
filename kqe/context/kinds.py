"""What kind of thing some free English names, and so what the description knows about it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np

from kqe.checks.guesses import known_names
from kqe.checks.sense import facts
from kqe.data.dialogue_book import load_dialogues
from kqe.data.english import plain_words, plural, stem, stems
from kqe.data.language import PLAINER, head_first
from kqe.domain import Domain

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
        answers, taught = self.domain.answers, self.domain.guards.keys_by_name if self.domain.lexicon else {}
        exact = taught.get(" ".join(words)) or answers.letters.get("".join(words))  # T5's label comes first
        return exact or answers.names.get(tuple(map(stem, words)))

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
        answers = self.domain.answers
        words = [word for word in plain_words(text).split() if word.isalpha() and word not in answers.english]
        return [
            word
            for word in words
            if not (answers.lexicon and answers.lexicon.known_form(word)) and word not in answers.letters
        ]

    def _facts(self, key: str | None) -> set[str]:
        return facts(self.domain.kitchen, key) if key and key in self.domain.kitchen.objects else set()

    def kind(self, text: str) -> str | None:
        return next((name.key for name in self.names(text)[:1]), None)

    @cached_property
    def pieces(self) -> set[str]:
        return set(map(stem, load_dialogues().words("piece", "part")))

    @cached_property
    def adjectives(self) -> set[str]:
        """Words that describe a thing, as against those that say what sort it is: "red mug", but "bread knife"."""
        stated = {word for words in self.domain.kitchen.materials.values() for word in words}
        return (
            load_dialogues().words("quality", "state") - {"orange"} | stated | load_dialogues().words("piece", "part")
        )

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
        return [keys[name] for name in names], model.vectors["object"] if model.vectors else model.embed(names)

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
        # Its last word counts most: "kettle chips" are no kettle, and that word is T5's cue for crisps.
        noun = "".join(name.noun[-1] for name in self.names(text)[:1])
        found = self.by_meaning(text, noun or text)
        cued = [key for key in list(found)[:3] if stem(noun) in self.domain.guards.cues(key, is_action=False)]
        return {cued[0]: found[cued[0]]} if cued else found

    def like(self, text: str) -> str:
        return next(iter(self.nearest(text)))

    # What the description says of it

    @cached_property
    def commonest(self) -> list[str]:
        """Its objects, those first that suit most actions."""
        objects = self.domain.kitchen.objects
        return sorted(objects, key=lambda key: -len(objects[key].allows))

    @cached_property
    def terms(self) -> set[str]:
        """Its properties and affordances."""
        return {fact for key in self.domain.kitchen.objects for fact in self.facts(key) if not fact.startswith("the ")}

    def likeness(self, key: str, other: str) -> float:
        """The share of their properties and affordances that two kinds have in common."""
        ours, theirs = self.facts(key), self.facts(other)
        return len(ours & theirs) / len(ours | theirs)

    def is_senseless(self, verb: str, key: str) -> bool:
        return any(rule.code == "senseless" for rule in self.domain.sense.objections([[verb, key]]))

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
