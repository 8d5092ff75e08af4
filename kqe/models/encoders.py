"""Two small encoders on CTranslate2: the marker, which gives words their roles, and the judge of what fits what."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import ctranslate2
import numpy as np
from safetensors.numpy import load_file
from scipy.special import softmax
from tokenizers import Tokenizer

from kqe.context.marks import ALIKE, ROLES, WORD, Word
from kqe.files import read_json

GROUPS = np.array([[a == b or any({a, b} <= group for group in ALIKE) for a in ROLES] for b in ROLES])


@dataclass
class Encoder:
    """It is loaded when it is first needed."""

    folder: Path

    @cached_property
    def tokenizer(self) -> Tokenizer:
        tokenizer = Tokenizer.from_file(str(self.folder / "tokenizer.json"))
        tokenizer.no_padding()
        tokenizer.no_truncation()
        return tokenizer

    @cached_property
    def layers(self) -> ctranslate2.Encoder:
        return ctranslate2.Encoder(str(self.folder), compute_type="int8", intra_threads=1)

    @cached_property
    def head(self) -> dict[str, np.ndarray]:
        return load_file(self.folder / "head.safetensors")

    def states(self, ids: list[list[int]]) -> np.ndarray:
        """From token ids to vectors (texts, tokens, width)."""
        return np.array(self.layers.forward_batch(ids).last_hidden_state)


class Marker(Encoder):
    def mark(self, text: str) -> list[Word]:
        found = list(WORD.finditer(text))
        encoded = self.tokenizer.encode([word[0].replace("’", "'") for word in found], is_pretokenized=True)
        chances = softmax(np.matvec(self.head["weight"], self.states([encoded.ids])[0]) + self.head["bias"], axis=1)
        words = []
        for number, word in enumerate(found):
            tokens = encoded.word_to_tokens(number)
            own = chances[tokens[0]] if tokens else np.full(len(ROLES), 1 / len(ROLES))  # an invisible character
            words.append(
                Word(word[0], ROLES[own.argmax()], min(1.0, float(own @ GROUPS[own.argmax()])), word.start(), text)
            )
        return words


class Judge(Encoder):
    """A RoBERTa that says whether one sentence follows from another."""

    @cached_property
    def entailment(self) -> int:
        labels = read_json(self.folder / "model.json")["id2label"]
        return next(int(number) for number, label in labels.items() if label.lower() == "entailment")

    def follows(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """For each premise and claim, the probability that the claim is true."""
        head, first = self.head, self.states([self.tokenizer.encode(*pair).ids for pair in pairs])[:, 0]
        hidden = np.tanh(np.matvec(head["dense.weight"], first) + head["dense.bias"])
        scores = np.matvec(head["out_proj.weight"], hidden) + head["out_proj.bias"]
        return softmax(scores.astype(float), axis=1)[:, self.entailment].tolist()
