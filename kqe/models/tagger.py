"""TransQuest's word-level model (Ranasinghe et al., 2021): an encoder and one linear layer."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd
import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer

from kqe.models.batching import map_distinct
from kqe.models.pretrained import device, quiet

GAP = "_"


@dataclass(frozen=True)
class Doubts:
    source_p_bad: list[float]  # for each word of the command
    p_bad: list[float]  # gap, word, gap, ..., gap


def with_gaps(words: Sequence[str]) -> list[str]:
    return [GAP, *(token for word in words for token in (word, GAP))]


def encode(tokenizer: Any, command: str, words: Sequence[str]) -> tuple[dict[str, list[int]], list[int | None]]:
    """The model's input, and where each source word, gap and target word has its first token."""
    source, target = command.split(), with_gaps(words)
    encoding = tokenizer(source, target, is_split_into_words=True)
    first: dict[tuple[int, int], int] = {}
    for position, place in enumerate(zip(encoding.sequence_ids(), encoding.word_ids(), strict=True)):
        first.setdefault(place, position)
    places = [(0, at) for at in range(len(source))] + [(1, at) for at in range(len(target))]
    return dict(encoding), [first.get(place) for place in places]


@dataclass
class Tagger:
    model: Any = field(compare=False, repr=False)
    tokenizer: Any = field(compare=False, repr=False)
    folder: Path | None = None  # stands for both in a fingerprint

    @classmethod
    def load(cls, folder: Path) -> "Tagger":
        quiet()
        model = AutoModelForTokenClassification.from_pretrained(folder, use_safetensors=True)
        return cls(model.to(device()), AutoTokenizer.from_pretrained(folder), folder)

    def doubts(self, commands: Sequence[str], words: Sequence[Sequence[str]], label: str | None = None) -> list[Doubts]:
        """The probability of BAD at every place of each command and its translation."""
        self.model.eval()
        pairs = list(zip(commands, map(tuple, words), strict=True))
        return map_distinct(self._doubt_batch, pairs, size=32, length=self._length, label=label)

    def _length(self, pair: tuple[str, tuple[str, ...]]) -> int:
        return len(encode(self.tokenizer, *pair)[0]["input_ids"])

    @torch.no_grad()
    def _doubt_batch(self, pairs: Sequence[tuple[str, tuple[str, ...]]]) -> list[Doubts]:
        inputs, positions = zip(*(encode(self.tokenizer, *pair) for pair in pairs), strict=True)
        batch = self.tokenizer.pad(list(inputs), return_tensors="pt").to(self.model.device)
        probabilities = self.model(**batch).logits.float().softmax(-1)[..., 1].tolist()  # (batch, tokens)
        doubts = []
        for (command, _), places, row in zip(pairs, positions, probabilities, strict=True):
            # A word that the tokenizer dropped was never looked at, so it is not OK.
            p_bad = [1.0 if place is None else row[place] for place in places]
            doubts.append(Doubts(p_bad[: len(command.split())], p_bad[len(command.split()) :]))
        return doubts


def add_doubts(tagger: Tagger, rows: pd.DataFrame, label: str | None = None) -> pd.DataFrame:
    doubts = tagger.doubts(rows.command.tolist(), rows.words.tolist(), label)
    return rows.assign(source_p_bad=[d.source_p_bad for d in doubts], p_bad=[d.p_bad for d in doubts])


def tag_rows(model: Path, rows: pd.DataFrame) -> pd.DataFrame:
    """The rows with the tagger's `source_p_bad` and `p_bad`."""
    return add_doubts(Tagger.load(model), rows, label="tagging")
