"""The thesis's tagger with richer source tags: it links each word of a line to the word of a reading that it stands
for, and tags each word and gap of the reading OK or BAD."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

import numpy as np
from scipy.special import expit, softmax
from tokenizers import Tokenizer

from kqe.data.english import find, stems
from kqe.data.language import THEN, spoken
from kqe.data.links import LOST, NOTHING, OF_ACTION, OF_NOTHING, OF_OBJECT, PARTS, Part, Word, as_named, is_action
from kqe.models.batching import map_distinct
from kqe.models.encoders import Encoder

OUTPUTS = [64, 64, len(PARTS), 2]  # for each token: a query, a key, its part, and BAD for it and for the gap after it
BATCH = 16


@dataclass(frozen=True)
class Encoded:
    ids: list[int]
    sides: list[int]  # 0 for the context and the line, 1 for the reading
    line: list[int]  # each word's first token
    reading: list[int]

    @property
    def otherwise(self) -> list[int]:
        """A lost word links to the separator, and one that stands for nothing to the opening token."""
        return [self.sides.index(1) - 1, 0]

    @property
    def for_places(self) -> list[int]:
        """The token that carries the tag of each gap and word. A gap's is the one before it."""
        return [self.otherwise[0], *(token for token in self.reading for _ in range(2))]


def encode(tokenizer: Tokenizer, before: str, line: Sequence[str], reading: Sequence[str]) -> Encoded:
    context = [*map(spoken, before.split()), ":"] * bool(before)
    found = tokenizer.encode([*context, *line], list(reading), is_pretokenized=True)

    def firsts(side: int, words: range) -> list[int]:
        return [(found.word_to_tokens(at, side) or (0,))[0] for at in words]

    in_line = range(len(context), len(context) + len(line))
    return Encoded(found.ids, found.type_ids, firsts(0, in_line), firsts(1, range(len(reading))))


def handed_over(line: list[Word], reading: Sequence[str], named: Sequence[str]) -> list[Word]:
    """The tagger finds a phrase better than it counts. One that spells an object which got no words, and not the one
    that it points to, goes to the former."""
    objects = [at for at, word in enumerate(reading) if word != THEN and not is_action(reading, at)]
    unlinked, found = [at for at in objects if all(word.to != at for word in line)], []
    for to, run in groupby(line, lambda word: word.to):
        phrase = list(run)
        name = stems(" ".join(word.text for word in phrase if word.part == Part.NAME))
        spelt = [at for at in objects if find(stems(named[at]), name)]
        if to not in spelt and (free := [at for at in spelt if at in unlinked]):
            unlinked.remove(free[0])
            phrase = [replace(word, to=free[0]) for word in phrase]
        found += phrase
    return found


@dataclass(frozen=True)
class Linked:
    line: list[Word]
    p_bad: list[float]  # gap, word, gap, ..., gap


@dataclass
class Linker(Encoder):
    """It gets `cup` as "mug" where the line says so. Finding a word again is easier to learn than every synonym."""

    names: dict[str, list[str]] = field(default_factory=dict)

    def link(self, before: str, line: Sequence[Word], reading: Sequence[str]) -> Linked:
        return self.link_many([(before, line, reading)])[0]

    def link_many(self, pairs: Sequence[tuple[str, Sequence[Word], Sequence[str]]]) -> list[Linked]:
        """A batch reads the weights once for all of its pairs, which is most of the work."""
        prepared = []
        for before, line, reading in pairs:
            said = [word.text for word in line]
            named = as_named(said, reading, self.names)
            prepared.append((line, reading, named, encode(self.tokenizer, before, said, named)))
        tokens = [(tuple(given.ids), tuple(given.sides)) for *_, given in prepared]
        outputs = map_distinct(self.outputs, tokens, BATCH, length=lambda own: len(own[0]))
        return [self.linked(*own, found) for own, found in zip(prepared, outputs, strict=True)]

    def outputs(self, batch: Sequence[tuple[Sequence[int], Sequence[int]]]) -> list[np.ndarray]:
        states = self.states([list(ids) for ids, _ in batch], [list(sides) for _, sides in batch])
        return list(np.matvec(self.head["weight"], states) + self.head["bias"])

    def linked(
        self, line: Sequence[Word], reading: Sequence[str], named: Sequence[str], given: Encoded, outputs: np.ndarray
    ) -> Linked:
        query, key, parts, bad = np.split(outputs, np.cumsum(OUTPUTS)[:-1], axis=1)
        options = [at for at, word in enumerate(reading) if word != THEN] + [LOST, NOTHING]
        tokens = np.array([*given.reading, *given.otherwise])[options]
        chances = softmax(np.inner(query[given.line], key[tokens]) / math.sqrt(OUTPUTS[0]), axis=1)  # (words, options)
        words = []
        for word, token, own in zip(line, given.line, chances.tolist(), strict=True):
            to = options[own.index(max(own))]
            possible = OF_NOTHING if to < 0 else OF_ACTION if is_action(reading, to) else OF_OBJECT
            part = Part.CHAT if to == LOST else max(possible, key=lambda part: parts[token, PARTS.index(part)])
            words.append(replace(word, to=to, part=part, p_lost=own[-2]))
        words = handed_over(words, reading, named)
        return Linked(words, [float(expit(bad[token, 1 - at % 2])) for at, token in enumerate(given.for_places)])
