"""Vectors for words and names. A BERT runs on NumPy, since loading PyTorch would double the robot's memory."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file
from scipy.special import erf, softmax
from tokenizers import Tokenizer

from kqe.lab.runs import read_json
from kqe.models.pretrained import quiet

Encoder = Callable[[np.ndarray], np.ndarray]  # token ids (texts, tokens) to vectors (texts, tokens, width)
BATCH = 64
PARTS = ["query", "key", "value"]


def bert(folder: Path) -> Encoder:
    config, weights = read_json(folder / "config.json"), load_file(folder / "model.safetensors")

    def dense(x: np.ndarray, name: str) -> np.ndarray:
        return np.tensordot(x, weights[f"{name}.weight"], (-1, 1)) + weights[f"{name}.bias"]

    def normed(x: np.ndarray, name: str) -> np.ndarray:
        x = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + config["layer_norm_eps"])
        return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    def encode(ids: np.ndarray) -> np.ndarray:
        rows = {"word": ids, "position": np.arange(ids.shape[1]), "token_type": np.zeros_like(ids)}
        embedded = np.asarray(sum(weights[f"embeddings.{kind}_embeddings.weight"][at] for kind, at in rows.items()))
        x, by_head = normed(embedded, "embeddings"), (*ids.shape, config["num_attention_heads"], -1)
        for layer in (f"encoder.layer.{number}" for number in range(config["num_hidden_layers"])):
            q, k, v = (dense(x, f"{layer}.attention.self.{part}").reshape(by_head).swapaxes(1, 2) for part in PARTS)
            seen = (softmax(q @ k.mT / q.shape[-1] ** 0.5, axis=-1) @ v).swapaxes(1, 2).reshape(x.shape)
            x = normed(x + dense(seen, f"{layer}.attention.output.dense"), f"{layer}.attention.output")
            wide = dense(x, f"{layer}.intermediate.dense")
            x = normed(x + dense(wide * (1 + erf(wide / 2**0.5)) / 2, f"{layer}.output.dense"), f"{layer}.output")
        return x

    return encode


def on_pytorch(folder: Path) -> Encoder:
    import torch
    from transformers import AutoModel

    quiet()
    model = AutoModel.from_pretrained(folder, use_safetensors=True, dtype=torch.float32).requires_grad_(False)
    return lambda ids: model(torch.from_numpy(ids)).last_hidden_state.numpy()


def load_encoder(folder: Path) -> Encoder:
    config = read_json(folder / "config.json")
    is_plain_bert = [config.get(key) for key in ("model_type", "hidden_act", "dtype")] == ["bert", "gelu", "float32"]
    return bert(folder) if is_plain_bert else on_pytorch(folder)


def embed(texts: Sequence[str], tokenizer: Tokenizer, encoder: Encoder) -> np.ndarray:
    """For each text, the mean of its tokens' vectors, at length 1. Texts of one length go together, unpadded."""
    ids, vectors = [tokenizer.encode(text).ids for text in texts], dict[int, np.ndarray]()
    for length in set(map(len, ids)):
        alike = [at for at, own in enumerate(ids) if len(own) == length]
        for batch in (alike[start : start + BATCH] for start in range(0, len(alike), BATCH)):
            vectors.update(zip(batch, encoder(np.array([ids[at] for at in batch])).sum(1), strict=True))
    found = np.array([vectors[at] for at in range(len(texts))])
    return found / np.linalg.norm(found, axis=1, keepdims=True)
