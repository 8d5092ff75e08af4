"""What pretrained models know of a thing that the words do not name: that a pear is a fruit, and Fanta a drink."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

import numpy as np
from scipy.special import logit, softmax

from kqe.data.english import plain_words, stem
from kqe.data.kitchen import Kitchen
from kqe.data.language import spoken
from kqe.models.encoders import Judge
from kqe.plan import SOMETHING
from kqe.scene.kinds import REMEMBERED, Kinds, content
from kqe.types import Signals

JUDGED = 6  # of a scene's things, the nearest in meaning: the judge takes as long for each as the tagger for a line
EMBEDDED = 50  # things whose whole descriptions are compared with a phrase
ASKED = 12  # properties that the judge is asked about, for a thing of no known kind
GUESSES = 3  # the kinds as which such a thing is tried
NEARNESS = 10.0  # in nats for a cosine of 1, when those are chosen: 0.1 nearer makes up for one unlikely property


def weighed(weights: Signals, signals: Signals) -> float:
    return sum(weights.get(name, 0.0) * value for name, value in signals.items())


def this_is(phrase: str) -> str:
    article = "" if phrase.startswith(tuple(SOMETHING)) else "an " if phrase[0].lower() in "aeiou" else "a "
    return f"This is {article}{phrase}."


def has_property(name: str) -> str:
    return f"It is {spoken(name)}."


def telling_properties(kitchen: Kitchen) -> list[str]:
    """Those that the rules go by most, as far as enough objects have them to learn from."""
    having = Counter(name for thing in kitchen.objects.values() for name in thing.properties)
    conditions = [condition for rule in kitchen.rules for condition in rule.thing + rule.other]
    used = Counter(name for condition in conditions for name in condition.removeprefix("not ").split(" or "))
    enough = [name for name, count in having.items() if 4 <= count < len(kitchen.objects)]
    return [name for name, _ in used.most_common() if name in enough][:ASKED]


@dataclass
class Meaning:
    kinds: Kinds
    judge: Judge
    weights: dict[str, Signals] = field(default_factory=dict)  # "remark", as notebook 15 learns them
    judged: dict[tuple[str, str], float] = field(default_factory=dict, compare=False)

    def follows(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        known = {pair: self.judged.get(pair) for pair in pairs}
        if new := [pair for pair, p in known.items() if p is None]:
            if len(self.judged) > REMEMBERED:
                self.judged.clear()
            self.judged.update(found := dict(zip(new, self.judge.follows(new), strict=True)))
            known.update(found)
        return [known[pair] or 0.0 for pair in pairs]

    def closeness(self, phrase: str, names: Sequence[str]) -> np.ndarray:
        vectors = self.kinds.embed([phrase, *names])
        return vectors[1:] @ vectors[0]

    def nearest(self, phrase: str, names: Sequence[str], suits: dict[str, int]) -> list[str]:
        """Those to ask the judge about. Long descriptions are slow to embed, so many are first cut to their ends."""

        def best(among: Sequence[str], texts: list[str], count: int) -> list[str]:
            promise = self.closeness(phrase, texts) + [0.2 * suits.get(name, 0) for name in among]
            return [among[at] for at in np.argsort(-promise, kind="stable")[:count]]

        if len(names) > EMBEDDED:
            wanted = content(phrase)
            short = [[w for w in name.split()[:-2] if content(w) & wanted] + name.split()[-2:] for name in names]
            names = best(names, list(map(" ".join, short)), EMBEDDED)
        return best(names, list(names), JUDGED)

    def suits(self, phrase: str, name: str) -> int:
        """1 or -1 if the description knows the thing, and the phrase has one of its terms: "something to cut with"."""
        words, kinds = plain_words(phrase).split(), self.kinds
        if not (key := kinds.kind(name)):
            return 0
        noun = [stem(own.noun[-1]) for own in kinds.names(phrase.partition(" to ")[0])[:1]]
        verbs = [verb for before, verb in pairwise(words) if before == "to"][:1]
        wanted = {
            *noun,
            *map(stem, set(verbs) & set(words[-1:])),
            *(f"can {verb}-with" for verb in verbs if "with" in words),
        }
        if terms := {term for term in kinds.terms if term in wanted or stem(term) in wanted}:
            return 1 if terms & kinds.facts(key) else -1
        return -1 if words[-1:] == verbs and kinds.is_senseless(verbs[0], key) else 0

    def fits(self, phrase: str, names: Sequence[str]) -> list[float]:
        """For each name, the probability that the phrase is true of it."""
        suits = {name: self.suits(phrase, name) for name in names}
        if not (possible := [name for name in suits if suits[name] >= 0]):
            return [0.0] * len(names)
        if len(content(phrase) - content(" ".join(SOMETHING))) == 1 and 1 in suits.values():
            return [float(suits[name] > 0) for name in names]  # the description says all that is asked: "a drink"
        if len(possible) > JUDGED:
            possible = self.nearest(phrase, possible, suits)
        chances = dict(
            zip(possible, self.follows([(this_is(name), this_is(phrase)) for name in possible]), strict=True)
        )
        return [chances.get(name, 0.0) for name in names]

    @cached_property
    def properties(self) -> list[str]:
        return telling_properties(self.kinds.domain.kitchen)

    def kinds_of(self, name: str) -> list[str]:
        """Its kind. Or a few that are near in meaning, and have the properties which the judge expects of it."""
        if len(cosines := self.kinds.nearest(name)) == 1:
            return list(cosines)
        chances = self.follows([(this_is(name), has_property(own)) for own in self.properties])
        odds = dict(zip(self.properties, logit(np.clip(chances, 0.02, 0.98)), strict=True))
        objects = self.kinds.domain.kitchen.objects
        scores = {
            key: NEARNESS * own + sum(odds.get(p, 0) for p in objects[key].properties) for key, own in cosines.items()
        }
        return sorted(scores, key=lambda key: -scores[key])[:GUESSES]

    def remark_signals(self, remark: str, names: Sequence[str]) -> list[Signals]:
        judged = logit(
            np.clip(self.follows([(this_is(name), f"{remark.capitalize()}.") for name in names]), 0.01, 0.99)
        )
        kinds = [self.kinds.domain.kitchen.name(self.kinds_of(name)[0]) for name in names]
        columns = {
            "closeness": self.closeness(remark, names),
            "closeness of its kind": self.closeness(remark, kinds),
            "the judge": judged,
        }
        return [{name: float(column[at]) for name, column in columns.items()} for at in range(len(names))]

    def is_about(self, remark: str, names: Sequence[str]) -> list[float]:
        """For "it is mouldy": the probability of each name, given that it is one of them."""
        nearest = self.nearest(remark, names, {})
        scores = [weighed(self.weights["remark"], own) for own in self.remark_signals(remark, nearest)]
        chances = dict(zip(nearest, softmax(scores).tolist(), strict=True))
        return [chances.get(name, 0.0) / names.count(name) for name in names]
