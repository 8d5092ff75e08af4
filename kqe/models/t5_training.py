"""Fine-tuning T5 on commands and their targets."""

import random
from dataclasses import asdict, dataclass
from functools import cache
from itertools import accumulate
from pathlib import Path
from statistics import fmean
from typing import Any

import pandas as pd
import sacrebleu
import torch
from transformers import AutoTokenizer, T5ForConditionalGeneration, set_seed

from kqe.models.pretrained import fast_in_bf16, fetch_model, gpus, quiet
from kqe.models.sparse import skip_zeros
from kqe.models.surgery import add_whole_words, thin_decoder
from kqe.models.training import Example, Plan, Scores, fit, in_batches, launch
from kqe.models.translator import Translator


@dataclass(frozen=True)
class T5Recipe:
    model: str
    batch_size: int
    learning_rate: float
    decay: bool
    dropout: float
    trim: bool
    seed: int
    whole_words: bool = False
    decoder_layers: int = 0  # 0: all


def train_t5(
    work: Path,
    recipe: T5Recipe,
    epochs: list[pd.DataFrame],
    tuning: pd.DataFrame,
    objects: list[str],
    processes: int = 1,
) -> Path:
    """Train on each epoch's table in turn, and keep the epoch with the most exact matches on `tuning`."""
    job = {
        "recipe": asdict(recipe),
        "epochs": [epoch[["command", "target"]].to_dict("list") for epoch in epochs],
        "tuning": tuning[["command", "target"]].to_dict("list"),
        "objects": objects,
    }
    return launch(work, run_job, job, processes)


def encode(translator: Translator, commands: list[str], targets: list[str]) -> list[Example]:
    """Teacher forcing: the decoder reads the target one place late, and is scored on the next token."""
    position = {token: index for index, token in enumerate(translator.tokens)}
    start = translator.model.config.decoder_start_token_id
    sources, outputs = translator.tokenizer(commands).input_ids, list(map(cache(translator.target_ids), targets))
    return [
        {
            "input_ids": source,
            "attention_mask": [1] * len(source),
            "decoder_input_ids": [start, *output[:-1]],
            "labels": [position[token] for token in output],
        }
        for source, output in zip(sources, outputs, strict=True)
    ]


def score(translator: Translator, commands: list[str], targets: list[str]) -> Scores:
    readings = [" ".join(translation.words) for translation in translator.translate(commands)]
    return {
        "BLEU": sacrebleu.corpus_bleu(readings, [targets], force=True).score,
        "exact match": fmean(reading == target for reading, target in zip(readings, targets, strict=True)),
    }


def run_job(work: Path, job: dict[str, Any]) -> None:
    quiet()
    recipe = T5Recipe(**job["recipe"])
    set_seed(recipe.seed)
    folder = fetch_model(recipe.model)
    tokenizer = AutoTokenizer.from_pretrained(folder)
    model = T5ForConditionalGeneration.from_pretrained(folder, dropout_rate=recipe.dropout, dtype=torch.float32)
    words = {
        *job["objects"],
        *(word for epoch in job["epochs"] for target in epoch["target"] for word in target.split()),
    }
    if recipe.decoder_layers:
        thin_decoder(model, recipe.decoder_layers)
    if recipe.whole_words:
        add_whole_words(model, tokenizer, words)
    if recipe.trim:
        model.config.output_tokens = sorted(set(Translator(model, tokenizer).target_ids(" ".join(words))))
        model.shared.requires_grad_(False)
    if not (recipe.dropout or gpus() or fast_in_bf16()):  # those multiply by zero faster than we can skip it
        skip_zeros(model)
    translator = Translator(model, tokenizer)
    rng = random.Random(recipe.seed)
    epochs = [in_batches(encode(translator, e["command"], e["target"]), recipe.batch_size, rng) for e in job["epochs"]]
    checks = list(accumulate(len(epoch) // recipe.batch_size for epoch in epochs))
    plan = Plan(
        label="training T5",
        examples=[example for epoch in epochs for example in epoch],
        batch_size=recipe.batch_size,
        learning_rate=recipe.learning_rate,
        warm_up=min(30, 1 + checks[-1] // 10) if recipe.decay else 0,
        checks=checks,
        score=lambda: score(translator, job["tuning"]["command"], job["tuning"]["target"]),
        best={"best": lambda scores: scores["exact match"]},
        seed=recipe.seed,
    )
    fit(work, model, tokenizer, plan)
