"""What an unknown word may have been meant as: another spelling, or a known word of similar meaning."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from pathlib import Path

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA
from tokenizers import Tokenizer

from kqe.data.language import verb_of
from kqe.data.lexicon import Lexicon
from kqe.models.embedding import Encoder, embed, load_encoder
from kqe.models.pretrained import fetch_model, quiet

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


def copy_word_model(work: Path, name: str) -> Path:
    """A run keeps its own copy, so that it can answer without a network."""
    from transformers import AutoModel, AutoTokenizer

    quiet()
    for kind in (AutoModel, AutoTokenizer):
        kind.from_pretrained(fetch_model(name)).save_pretrained(work / "model")
    return work / "model"


class Guesser:
    def __init__(self, lexicon: Lexicon, word_model: Path) -> None:
        self.counts, self.folder = lexicon.counts, word_model
        self.tokenizer = Tokenizer.from_file(str(word_model / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.english = self.tokenizer.get_vocab()
        self.words = [word for word in lexicon.counts if word.replace("'", "").isalpha()]
        taught = [name for names in lexicon.names.values() for name in names if lexicon.mask(name) == name]
        verbs = {verb_of(key.split()[0]) for key in lexicon.wordings}
        self.options = {"object": taught, "action": sorted(verb for verb in verbs if lexicon.counts.get(verb, 0) > 4)}
        self.vectors: dict[str, np.ndarray] = {}

    def respellings(self, before: str, word: str, after: str) -> list[tuple[float, str]]:
        """Known words a few edits away, each with a cost: lower for fewer edits and for likelier neighbours."""
        if word in self.english or not word.isalpha():  # "parrot" is no misspelling of "carrot"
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
            drafts.append(Draft(text.split(), [words[at] for at in options], sum(cost for cost, _ in picks)))
        return sorted(drafts, key=lambda draft: draft.cost)[:MOST_DRAFTS]

    def reworded(self, words: list[str], unknown: range, role: str) -> list[Draft]:
        phrase = " ".join(words[unknown.start : unknown.stop])
        known, similarity = self.nearest(phrase, role)
        cost = 4 * EDIT_COST * (1 - similarity)
        draft = Draft([*words[: unknown.start], *known.split(), *words[unknown.stop :]], [phrase], cost, True)
        return [draft] if similarity >= SIMILAR else []

    @cached_property
    def encoder(self) -> Encoder:
        return load_encoder(self.folder)

    def nearest(self, phrase: str, role: str) -> tuple[str, float]:
        """The known name or verb that is closest in meaning, and how close."""
        if not self.options[role]:
            return "", 0.0
        if role not in self.vectors:
            self.vectors[role] = embed(self.options[role], self.tokenizer, self.encoder)
        similarities = self.vectors[role] @ embed([phrase], self.tokenizer, self.encoder)[0]
        return self.options[role][int(similarities.argmax())], float(similarities.max())
