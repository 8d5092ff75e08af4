"""Fine-tuning the marker and the judge, and handing them over to CTranslate2."""

import random
from pathlib import Path
from typing import Any

import pandas as pd
import torch
from ctranslate2.converters import TransformersConverter
from safetensors.torch import save_file
from transformers import (
    AutoModel,
    AutoModelForSequenceClassification,
    AutoModelForTokenClassification,
    AutoTokenizer,
    set_seed,
)

from kqe.context.marks import ROLES
from kqe.models.pretrained import fetch_model, quiet
from kqe.models.training import IGNORED, Example, Plan, fit, in_batches, pad

BATCH, CHECKS = 32, 4
MARKER_RATE = 3e-4  # the marker has a new job to learn
JUDGE_RATE, JUDGE_LAYERS = 2.4e-4, 12  # the judge must keep what it knows: its top layers alone share this rate


def convert(work: Path, model: Any, tokenizer: Any) -> Path:
    """CTranslate2 runs the layers, with 8-bit weights. The classifier on top is a product or two in NumPy."""
    body, folder = AutoModel.from_config(model.config), work / "model"  # with the pooler that the converter expects
    body.load_state_dict(model.base_model.state_dict(), strict=False)
    for part in (body, tokenizer):
        part.save_pretrained(work / "body")
    TransformersConverter(str(work / "body")).convert(str(folder), quantization="int8", force=True)
    tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"))
    model.config.to_json_file(folder / "model.json")
    save_file(model.classifier.state_dict(), folder / "head.safetensors")
    return folder


def fine_tune(work: Path, model: Any, tokenizer: Any, parts: list[list[Example]], rate: float, seed: int) -> Path:
    """One pass over the first part. The second is only watched: it is too small to choose a checkpoint by."""
    model.get_input_embeddings().requires_grad_(False)  # words that no example has must stay comparable
    examples = in_batches(parts[0], BATCH, random.Random(seed))
    steps = len(examples) // BATCH

    def score() -> dict[str, float]:
        batch = {key: value.to(model.device) for key, value in pad(parts[1], tokenizer.pad_token_id).items()}
        with torch.no_grad():
            found = model.eval()(**batch)
        labels = batch["labels"].flatten()
        right = (found.logits.argmax(-1).flatten() == labels)[labels != IGNORED]
        return {"loss": found.loss.item(), "right": right.float().mean().item()}

    checks = sorted({max(1, steps * check // CHECKS) for check in range(1, CHECKS + 1)})
    label = "training the " + ("marker" if model.config.num_labels == len(ROLES) else "judge")
    best = {"best": lambda scores: scores["step"]}
    fit(work, model, tokenizer, Plan(label, examples, BATCH, rate, 1 + steps // 16, checks, score, best, seed))
    folder = convert(work, type(model).from_pretrained(work / "result/best"), tokenizer)
    (folder / "history.json").write_bytes((work / "result/history.json").read_bytes())
    return folder


def train_marker(work: Path, name: str, lines: pd.DataFrame, tuning: pd.DataFrame, seed: int) -> Path:
    quiet()
    set_seed(seed)
    tokenizer = AutoTokenizer.from_pretrained(fetch_model(name))
    options = {"num_labels": len(ROLES), "dtype": torch.float32, "ignore_mismatched_sizes": True}
    model = AutoModelForTokenClassification.from_pretrained(fetch_model(name), **options)

    def labelled(words: list[str], roles: list[str]) -> Example:
        """Each role goes on its word's first token. The other tokens do not count in the loss."""
        encoded = tokenizer(words, is_split_into_words=True)
        owners = encoded.word_ids()
        firsts = [None if owner == before else owner for before, owner in zip([None, *owners], owners, strict=False)]
        labels = [IGNORED if owner is None else ROLES.index(roles[owner]) for owner in firsts]  # type: ignore[arg-type]
        return {"input_ids": encoded.input_ids, "attention_mask": encoded.attention_mask, "labels": labels}

    parts = [list(map(labelled, rows.words, rows.roles)) for rows in (lines, tuning)]
    return fine_tune(work, model, tokenizer, parts, MARKER_RATE, seed)


def train_judge(work: Path, name: str, pairs: pd.DataFrame, tuning: pd.DataFrame, seed: int) -> Path:
    """A pair has a `premise`, a `claim`, and whether that is `true`."""
    quiet()
    set_seed(seed)
    tokenizer = AutoTokenizer.from_pretrained(fetch_model(name))
    model = AutoModelForSequenceClassification.from_pretrained(fetch_model(name), dtype=torch.float32)
    ids = {label.lower(): number for number, label in model.config.id2label.items()}

    def labelled(premise: str, claim: str, true: bool) -> Example:
        encoded, label = tokenizer(premise, claim), ids["entailment" if true else "contradiction"]
        return {"input_ids": encoded.input_ids, "attention_mask": encoded.attention_mask, "labels": [label]}

    parts = [list(map(labelled, rows.premise, rows.claim, rows.true)) for rows in (pairs, tuning)]
    layers = model.base_model.encoder.layer
    for frozen in [model.base_model.embeddings, layers[:-JUDGE_LAYERS]]:
        frozen.requires_grad_(False)
    return fine_tune(work, model, tokenizer, parts, JUDGE_RATE / min(len(layers), JUDGE_LAYERS), seed)
