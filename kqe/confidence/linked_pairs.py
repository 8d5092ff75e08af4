"""What the linking tagger learns from: a line with a right or a wrong reading, and the links between the two."""

import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import pandas as pd
from rapidfuzz.distance import Levenshtein

from kqe.confidence.tags import tag_errors
from kqe.data.examples import Example, Generator, Unfit, bare
from kqe.data.language import SIGNS, THEN, UNKNOWN, joined, spoken, steps_of
from kqe.data.links import LOST, NOTHING, Part, as_named, by_names, is_action, words_of

# The thesis's missing, replaced and random word and its missing particle, and errors that only longer lines allow.
ERRORS = {"missing word": 4, "replaced word": 4, "other action": 2, "other particle": 1, "random word": 2}
ERRORS |= {"other order": 1, "missing step": 3, "extra step": 1, "more was said": 3}


def with_links(rows: pd.DataFrame, names: dict[str, list[str]]) -> pd.DataFrame:
    """A corpus's rows as turns. Their labels are taken to be whole, so no word is lost: it tells of the last object."""
    turns = []
    for row in rows.itertuples():
        line, target = [word.text for word in words_of(row.command)], row.target.split()
        said = {key: [spoken(name)] for key, name in zip(target[1:], row.mentions.split(), strict=False)}
        links = by_names(line, target, {key: [*said.get(key, []), *names.get(key, [])] for key in target})
        last = NOTHING, Part.CHAT
        for at, (to, part) in enumerate(links):
            last = (to, Part.TRAIT) if part == Part.NAME else last
            links[at] = last if to == LOST else (to, part)
        turns.append(("", " ".join(line), row.target, [to for to, _ in links], [str(part) for _, part in links]))
    return pd.DataFrame(turns, rows.index, ["before", "command", "target", "links", "parts"])


@dataclass
class Pairs:
    generator: Generator
    english: Sequence[str]  # any of these can stand for a *
    rng: random.Random

    def pair(self, turn: Any, words: list[str], more: Sequence[str] = ()) -> dict[str, Any]:
        """A turn with some reading. Its links follow the alignment, and what stood for a missing word is lost."""
        target, moved = turn.target.split(), {NOTHING: NOTHING}
        for edit in Levenshtein.opcodes(target, words):
            for old, new in zip(
                range(edit.src_start, edit.src_end), range(edit.dest_start, edit.dest_end), strict=False
            ):
                if words[new] != THEN and is_action(target, old) == is_action(words, new):
                    moved[old] = new
        links = [moved.get(to, LOST) for to in turn.links] + [LOST] * len(more)
        said = [*zip(turn.command.split(), turn.parts, strict=True), *((word, Part.CHAT) for word in more)]
        line = [self.any_word(part) if word == UNKNOWN else word for word, part in said]
        parts = [str(Part.CHAT if to == LOST else part) for to, (_, part) in zip(links, said, strict=True)]
        given = {"before": turn.before, "line": line, "named": as_named(line, words, self.generator.usage.names)}
        return given | {"words": words, "links": links, "parts": parts, "tags": tag_errors(words, target)}

    def any_word(self, part: str) -> str:
        is_figure = part == Part.AMOUNT or (part == Part.MANNER and self.rng.random() < 0.7)
        return str(self.rng.randrange(2, 500)) if is_figure else self.rng.choice(self.english)

    def spoilt(self, turn: Any) -> dict[str, Any]:
        """With one error made on purpose, if the turn allows the kind that is drawn."""
        rng, generator, steps = self.rng, self.generator, steps_of(turn.target.split())
        kind, number = rng.choices(list(ERRORS), list(ERRORS.values()))[0], rng.randrange(len(steps))
        step, other = steps[number], generator.earlier_line()
        at = rng.randrange(1, len(step))
        # T5 seldom invents a thing. It takes one that was named in passing, or earlier.
        near = [key for key, names in generator.usage.names.items() if f" {names[0]}" in turn.command]
        near += [key for key in turn.before.split() if key in generator.kitchen.objects]
        key = rng.choice([own for own in near * (rng.random() < 0.5) if own not in step] or other[1:])
        meanings = generator.kitchen.meanings_of
        if kind == "more was said":
            return self.pair(turn, joined(steps), bare(Example(generator).fill("<loss>")).split())
        if kind == "missing word" and len(step) > 2:
            del step[at]
        elif kind in ("replaced word", "random word") and key not in SIGNS:
            step[at + (kind == "random word") : at + 1] = [key]
        elif kind == "other action" and other[0] in generator.usage.described:
            step[0] = other[0] if meanings(other[0]).isdisjoint(meanings(step[0])) else step[0]
        elif kind == "other particle":
            step[0] = rng.choice(generator.usage.contrasts(step[0]) or step[:1])
        elif kind == "other order" and len(step) == 3 and "-" in step[0]:
            step[1:] = step[:0:-1]
        elif kind == "missing step" and len(steps) > 1:
            del steps[number]
        elif kind == "extra step":
            steps.insert(number + 1, rng.choice([step, [generator.frame("A", 1, 2).action, step[1]]]))
        return self.pair(turn, joined(steps))

    def of(self, turns: pd.DataFrame, wrong_share: float = 0.5) -> list[dict[str, Any]]:
        pairs = []
        for turn in turns.itertuples():
            with suppress(Unfit):  # the domain has nothing for this error
                is_wrong = self.rng.random() < wrong_share
                pairs.append(self.spoilt(turn) if is_wrong else self.pair(turn, turn.target.split()))
        return pairs
