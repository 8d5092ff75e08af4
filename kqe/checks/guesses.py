"""What an unknown word may have been meant as: another spelling, or a known word of similar meaning."""

import math
from dataclasses import dataclass, replace
from itertools import product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from kqe.data.language import verb_of
from kqe.data.lexicon import Lexicon
from kqe.models.embedding import WordModel

SIMILAR = 0.58  # the least cosine for a near-synonym: just below that of every right guess on the development cases
EDIT_COST = 4.0  # in nats: one edit more must make a word 50 times likelier in its place
MOST_RESPELT, MOST_DRAFTS = 3, 4  # words in one command, and ways to spell them


@dataclass(frozen=True)
class Draft:
    """A command with guesses in the place of some unknown words."""

    words: list[str]
    replaced: list[str]
    cost: float
    by_meaning: bool = False  # a near-synonym, and not another spelling
    far_fetched: bool = False  # it counts against the other guesses, and is not offered itself


def known_names(lexicon: Lexicon) -> dict[str, list[str]]:
    """What an unknown object or action may be a near-synonym of."""
    taught = [name for names in lexicon.names.values() for name in names if lexicon.mask(name) == name]
    verbs = {verb_of(key.split()[0]) for key in lexicon.wordings}
    return {"object": taught, "action": sorted(verb for verb in verbs if lexicon.counts.get(verb, 0) > 4)}


class Guesser:
    def __init__(self, lexicon: Lexicon, word_model: WordModel) -> None:
        self.counts, self.model, self.options = lexicon.counts, word_model, known_names(lexicon)
        self.words = [word for word in lexicon.counts if word.replace("'", "").isalpha()]

    def respellings(self, before: str, word: str, after: str) -> list[tuple[float, str]]:
        """Known words a few edits away, each with a cost: lower for fewer edits and for likelier neighbours."""
        if word in self.model.english or not word.isalpha():  # "parrot" is no misspelling of "carrot"
            return []
        most = 1 if len(word) < 4 else 2 if len(word) < 7 else 3
        near = process.extract(word, self.words, scorer=OSA.distance, score_cutoff=most, limit=40)
        found = [(edits, known) for known, edits, _ in near]
        found += [(1, pair) for at in range(1, len(word)) if (pair := f"{word[:at]} {word[at:]}") in self.counts]

        def cost(edits: int, known: str) -> float:
            pairs = [f"{before} {known.split()[0]}", f"{known.split()[-1]} {after}"]
            fit = sum(math.log(self.counts.get(pair, 0) + 0.2) for pair in pairs) + math.log(self.counts[known])
            return EDIT_COST * (edits + 0.3 * (known[0] != word[0])) - 0.5 * fit

        return sorted((cost(edits, known), known) for edits, known in found)[:3]

    def respelt(self, words: list[str], unknown: list[int]) -> list[Draft]:
        padded = ["^", *words, "$"]
        options = {at: found for at in unknown[:MOST_RESPELT] if (found := self.respellings(*padded[at : at + 3]))}
        drafts = []
        for picks in product(*options.values()) if options else ():
            new = dict(zip(options, (word for _, word in picks), strict=True))
            text = " ".join(new.get(at, word) for at, word in enumerate(words))
            # People seldom miss the first letter. With three edits that may, "samovar" would be a slip for "remover".
            far = any(OSA.distance(words[at], word) > 2 and words[at][0] != word[0] for at, word in new.items())
            cost = sum(cost for cost, _ in picks)
            drafts.append(Draft(text.split(), [words[at] for at in options], cost, far_fetched=far))
        return sorted(drafts, key=lambda draft: draft.cost)[:MOST_DRAFTS]

    def reworded(self, words: list[str], unknown: range, role: str) -> list[Draft]:
        phrase = " ".join(words[unknown.start : unknown.stop])
        if not self.options[role]:
            return []
        known, similarity = self.model.nearest(phrase, role, self.options[role])
        cost = 4 * EDIT_COST * (1 - similarity)
        draft = Draft([*words[: unknown.start], *known.split(), *words[unknown.stop :]], [phrase], cost, True)
        return [replace(draft, far_fetched=self.only_looks_like(phrase, known))] if similarity >= SIMILAR else []

    def only_looks_like(self, phrase: str, known: str) -> bool:
        """A word that the encoder has only in pieces lies near those that start alike: "rutabaga" near "rucksack"."""
        in_pieces = any(word not in self.model.english for word in phrase.split())
        return in_pieces and phrase[0] == known[0] and not any(word in phrase for word in known.split())
