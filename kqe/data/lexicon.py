"""The English that a run has been taught, and which words stand for which actions and objects."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import pandas as pd

from kqe.data.english import plural, stem, stems
from kqe.data.kitchen import Kitchen
from kqe.data.language import SIGNS, UNKNOWN, spoken, steps_of, verb_of
from kqe.data.polite import FORMS
from kqe.data.usage import corpus_frames, kitchen_frames, names_of
from kqe.lab.runs import read_json

SMALL_WORDS = set(
    "the a an i me us to in on into onto of off up down out over with from and it back can do for".split()
)
POLITE_WORDS = set(stems(" ".join(FORMS)))


@dataclass(frozen=True)
class Lexicon:
    counts: dict[str, int]  # every word of the training commands, and every pair of neighbours
    names: dict[str, list[str]]  # for each object
    cues: dict[str, list[str]]  # for each object, and each verb with a hyphen after it: stems that stand for it
    wordings: dict[str, str]  # for each action and number of objects, such as "put-in 2": how to say it

    @classmethod
    def load(cls, path: Path) -> "Lexicon | None":
        """None for a run that was not taught everyday English."""
        return cls(**stored) if (stored := read_json(path)) else None

    @cached_property
    def singulars(self) -> dict[str, str]:
        return {plural(word): word for word in self.counts if " " not in word}

    def known_form(self, word: str) -> str | None:
        """The word if training had it, its singular if training had only that, else None."""
        return word if word in self.counts else self.singulars.get(word)

    def mask(self, command: str) -> str:
        """The command as T5 reads it: a sign in the place of each word that it was never taught."""
        return " ".join(self.known_form(word) or UNKNOWN for word in command.split())


def learn_cues(train: pd.DataFrame) -> dict[str, set[str]]:
    """A word stands for the objects that it comes with most, if half of the time. A first word stands for its verb."""
    sentences: Counter[str] = Counter()
    objects: dict[str, Counter[str]] = defaultdict(Counter)
    cues = defaultdict(set)
    for command, target in zip(train.command, train.target, strict=True):
        said = [word for word in stems(command) if word not in SMALL_WORDS | POLITE_WORDS]
        cues[f"{verb_of(target.split()[0])}-"].update(said[:1])
        for word in set(said[1:]):
            sentences[word] += 1
            objects[word].update({key for step in steps_of(target.split()) for key in step[1:]})
    for word, counts in objects.items():
        for key in (key for key, count in counts.items() if count >= max(sentences[word] / 2, *counts.values())):
            cues[key].add(word)
    return cues


def build_lexicon(kitchen: Kitchen, train: pd.DataFrame, commands: list[str]) -> Lexicon:
    """From the description, the corpus's training rows, and the further commands that T5 will be trained on."""
    counts: Counter[str] = Counter()
    for command in [*train.command, *commands]:
        words = command.split()
        counts.update(word for word in words if word not in SIGNS)
        counts.update(map(" ".join, pairwise(["^", *words, "$"])))
    names, cues, usual = names_of(kitchen, train), learn_cues(train), corpus_frames(train)
    for key, thing in kitchen.objects.items():
        cues[key] |= {stem(name.split(" of ")[-1].split()[-1]) for name in [*names[key], *thing.names, spoken(key)]}
    wordings: dict[str, str] = {}
    common = sorted(usual.values(), key=lambda frame: -len(frame.fillers[0]))
    for frame in [frame for group in kitchen_frames(kitchen, usual) for frame in group]:
        cues[f"{verb_of(frame.action)}-"] |= {w for w in stems(frame.wording) if "{" not in w} - SMALL_WORDS
    for frame in [*(group[0] for group in kitchen_frames(kitchen, {})), *common]:
        if frame.wording.split()[0] == verb_of(frame.action) and " and " not in frame.wording:
            wordings.setdefault(f"{frame.action} {len(frame.fillers)}", frame.wording)
    return Lexicon(dict(counts), names, {key: sorted(words) for key, words in sorted(cues.items())}, wordings)
