"""The word model: a sentence encoder, which finds the known name that is nearest in meaning to an unknown one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import ctranslate2
import numpy as np
from safetensors.numpy import load_file, save_file
from tokenizers import Tokenizer

from kqe.models.pretrained import fetch_model, quiet


def prepare_word_model(work: Path, name: str, options: dict[str, list[str]]) -> Path:
    """A run keeps its own copy, with the vectors of what it knows, so that it answers at once and without a network."""
    from ctranslate2.converters import TransformersConverter
    from transformers import AutoConfig, AutoModel, AutoTokenizer

    quiet()
    source, folder = fetch_model(name), work / "model"
    if AutoConfig.from_pretrained(source).model_type == "bert":
        TransformersConverter(str(source)).convert(str(folder), quantization="int8", force=True)
    else:
        AutoModel.from_pretrained(source).save_pretrained(folder)
    AutoTokenizer.from_pretrained(source).save_pretrained(folder)
    model = WordModel(folder)
    save_file({role: model.embed(texts) for role, texts in options.items() if texts}, folder / "known.safetensors")
    return folder


@dataclass(frozen=True)
class WordModel:
    folder: Path

    @cached_property
    def tokenizer(self) -> Tokenizer:
        tokenizer = Tokenizer.from_file(str(self.folder / "tokenizer.json"))
        tokenizer.no_padding()
        return tokenizer

    @cached_property
    def english(self) -> dict[str, int]:
        return self.tokenizer.get_vocab()

    @cached_property
    def vectors(self) -> dict[str, np.ndarray]:
        """Of the known names and verbs."""
        return load_file(self.folder / "known.safetensors")

    @cached_property
    def encoder(self) -> Callable[[list[list[int]]], np.ndarray]:
        """From token ids (texts, tokens) to vectors (texts, tokens, width)."""
        if (self.folder / "model.bin").is_file():
            fast = ctranslate2.Encoder(str(self.folder), compute_type="float32")
            return lambda ids: np.array(fast.forward_batch(ids).last_hidden_state)
        import torch
        from transformers import AutoModel

        quiet()
        model = AutoModel.from_pretrained(self.folder, use_safetensors=True, dtype=torch.float32).requires_grad_(False)
        return lambda ids: model(torch.tensor(ids)).last_hidden_state.numpy()

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """For each text, the mean of its tokens' vectors, at length 1. Texts of one length go together, unpadded."""
        ids, vectors = [self.tokenizer.encode(text).ids for text in texts], dict[int, np.ndarray]()
        for length in set(map(len, ids)):
            alike = [at for at, own in enumerate(ids) if len(own) == length]
            vectors.update(zip(alike, self.encoder([ids[at] for at in alike]).sum(1), strict=True))
        found = np.array([vectors[at] for at in range(len(texts))])
        return found / np.linalg.norm(found, axis=1, keepdims=True)

    def nearest(self, phrase: str, role: str, options: list[str]) -> tuple[str, float]:
        """The option that is closest in meaning, and how close."""
        similarities = self.vectors[role] @ self.embed([phrase])[0]
        return options[int(similarities.argmax())], float(similarities.max())
