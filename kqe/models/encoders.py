"""Small encoders on CTranslate2, and among them the judge of what fits what."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import ctranslate2
import numpy as np
from safetensors.numpy import load_file
from scipy.special import softmax
from tokenizers import Tokenizer

from kqe.files import read_json
from kqe.models.threads import apart

LONGEST = 120  # characters of a sentence that the judge reads; each may take two of its 512 tokens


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
        return apart(ctranslate2.Encoder, str(self.folder), compute_type="int8", intra_threads=1)

    @cached_property
    def head(self) -> dict[str, np.ndarray]:
        return load_file(self.folder / "head.safetensors")

    def states(self, ids: list[list[int]], sides: list[list[int]] | None = None) -> np.ndarray:
        """From token ids to vectors (texts, tokens, width)."""
        return np.array(self.layers.forward_batch(ids, token_type_ids=sides).last_hidden_state)


class Judge(Encoder):
    """A RoBERTa that says whether one sentence follows from another."""

    @cached_property
    def entailment(self) -> int:
        labels = read_json(self.folder / "model.json")["id2label"]
        return next(int(number) for number, label in labels.items() if label.lower() == "entailment")

    def follows(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """For each premise and claim, the probability that the claim is true."""
        ids = [self.tokenizer.encode(premise[:LONGEST], claim[:LONGEST]).ids for premise, claim in pairs]
        head, first = self.head, self.states(ids)[:, 0]
        hidden = np.tanh(np.matvec(head["dense.weight"], first) + head["dense.bias"])
        scores = np.matvec(head["out_proj.weight"], hidden) + head["out_proj.bias"]
        return softmax(scores.astype(float), axis=1)[:, self.entailment].tolist()
