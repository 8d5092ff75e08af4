"""Fine-tuning the linking tagger and the judge, and handing them over to CTranslate2."""

import math
import random
from pathlib import Path
from typing import Any

import pandas as pd
import torch
from ctranslate2.converters import TransformersConverter
from safetensors.torch import save_file
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from transformers import (
    AutoModel,
    AutoModelForSequenceClassification,
    AutoModelForTokenClassification,
    AutoTokenizer,
    set_seed,
)

from kqe.confidence.tags import BAD
from kqe.data.links import PARTS
from kqe.models.linker import OUTPUTS, encode
from kqe.models.pretrained import fetch_model, quiet
from kqe.models.training import IGNORED, Example, Plan, fit, in_batches, pad

BATCH, CHECKS = 32, 4
LINK_RATE = 5e-4  # the tagger has a new job to learn
JUDGE_RATE, JUDGE_LAYERS = 2.4e-4, 6  # the judge must keep what it knows: its top layers alone share this rate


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


def fine_tune(
    work: Path, label: str, model: Any, tokenizer: Any, parts: list[list[Example]], rate: float, seed: int, loss: Any
) -> Path:
    """One pass over the first part. The second is only watched: it is too small to choose a checkpoint by."""
    model.get_input_embeddings().requires_grad_(False)  # words that no example has must stay comparable
    examples = in_batches(parts[0], BATCH, random.Random(seed))
    steps = len(examples) // BATCH

    def score() -> dict[str, float]:
        batch = {key: value.to(model.device) for key, value in pad(parts[1], tokenizer.pad_token_id).items()}
        labels = batch.pop("labels")
        with torch.no_grad():
            return {"loss": loss(model.eval()(**batch), labels).item()}

    checks = sorted({max(1, steps * check // CHECKS) for check in range(1, CHECKS + 1)})
    best = {"best": lambda scores: scores["step"]}
    fit(work, model, tokenizer, Plan(label, examples, BATCH, rate, 1 + steps // 16, checks, score, best, seed, loss))
    folder = convert(work, type(model).from_pretrained(work / "result/best"), tokenizer)
    (folder / "history.json").write_bytes((work / "result/history.json").read_bytes())
    return folder


def english_words(name: str) -> list[str]:
    """Whole words of a model's vocabulary, less the commonest, which hold a sentence together."""
    vocabulary = AutoTokenizer.from_pretrained(fetch_model(name)).get_vocab()
    words = [word for word in sorted(vocabulary, key=vocabulary.get) if word.isascii() and word.isalpha()]
    return [word for word in words[len(words) // 20 :] if len(word) > 3]


def link_loss(output: Any, labels: torch.Tensor, **_: Any) -> torch.Tensor:
    """`labels` has four for each token: the token that it links to, its part, and BAD for it and the gap after it."""
    query, key, part, bad = output.logits.float().split(OUTPUTS, dim=-1)
    links = query @ key.transpose(1, 2) / math.sqrt(query.shape[-1])  # (pairs, tokens, tokens)
    may_be_linked = labels[..., 3] != IGNORED
    may_be_linked[:, 0] = True
    links = links.masked_fill(~may_be_linked[:, None], -1e4)
    is_tagged = labels[..., 2:] != IGNORED
    return (
        cross_entropy(links.flatten(0, 1), labels[..., 0].flatten())
        + cross_entropy(part.flatten(0, 1), labels[..., 1].flatten())
        + 2 * binary_cross_entropy_with_logits(bad[is_tagged], labels[..., 2:][is_tagged].float())
    )


def train_linker(work: Path, name: str, pairs: pd.DataFrame, tuning: pd.DataFrame, seed: int) -> Path:
    """A pair has a context (`before`), a `line`, a reading's words (`named`), and their `links`, `parts` and `tags`."""
    quiet()
    set_seed(seed)
    tokenizer = AutoTokenizer.from_pretrained(fetch_model(name))
    options = {"num_labels": sum(OUTPUTS), "hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}
    model = AutoModelForTokenClassification.from_pretrained(
        fetch_model(name), dtype=torch.float32, ignore_mismatched_sizes=True, **options
    )
    pieces = tokenizer.backend_tokenizer
    pieces.no_padding()
    pieces.no_truncation()

    def labelled(pair: Any) -> Example:
        given = encode(pieces, pair.before, pair.line, pair.named)
        labels = [[IGNORED] * 4 for _ in given.ids]
        for token, to, part in zip(given.line, pair.links, pair.parts, strict=True):
            labels[token][:2] = [*given.reading, *given.otherwise][to], PARTS.index(part)
        for place, tag in enumerate(pair.tags):
            labels[given.for_places[place]][3 - place % 2] = int(tag == BAD)
        mask = [1] * len(given.ids)
        return {"input_ids": given.ids, "token_type_ids": given.sides, "attention_mask": mask, "labels": labels}

    parts = [list(map(labelled, rows.itertuples())) for rows in (pairs, tuning)]
    return fine_tune(work, "training the tagger to link", model, tokenizer, parts, LINK_RATE, seed, link_loss)


def judge_loss(output: Any, labels: torch.Tensor, **_: Any) -> torch.Tensor:
    return cross_entropy(output.logits.float(), labels.flatten())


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
    rate = JUDGE_RATE / min(len(layers), JUDGE_LAYERS)
    return fine_tune(work, "training the judge", model, tokenizer, parts, rate, seed, judge_loss)
