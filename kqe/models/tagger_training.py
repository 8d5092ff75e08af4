"""Training the tagger on right and corrupted translations."""

import random
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import pandas as pd
import torch
from transformers import AutoConfig, AutoModelForTokenClassification, AutoTokenizer, set_seed

from kqe.confidence.metrics import tag_scores
from kqe.confidence.tags import BAD, OK
from kqe.models.pretrained import fetch_model, quiet
from kqe.models.tagger import Tagger, add_doubts, encode
from kqe.models.training import IGNORED, Example, Plan, fit, in_batches, launch

CRITERIA = {"loss": lambda scores: -scores["loss"], "f1": lambda scores: scores["F1-BAD"]}


@dataclass(frozen=True)
class TaggerRecipe:
    model: str
    batch_size: int
    learning_rate: float
    dropout: float
    freeze: float  # the share of layers, from the bottom, left as they are; above 0, the embeddings too
    checks: int
    seed: int


def train_tagger(
    work: Path,
    recipe: TaggerRecipe,
    epochs: list[pd.DataFrame],
    tuning: pd.DataFrame,
    criteria: list[str],
    processes: int = 1,
) -> Path:
    """Train on each epoch's pairs in turn, and keep the best model on `tuning` by each of the criteria."""
    job = {
        "recipe": asdict(recipe),
        "epochs": [epoch.to_dict("records") for epoch in epochs],
        "tuning": tuning.to_dict("records"),
        "criteria": criteria,
    }
    return launch(work, run_job, job, processes)


def labelled(tokenizer: Any, pair: dict[str, Any]) -> Example:
    """Each tag goes on its word's first token. The other tokens do not count in the loss."""
    example, positions = encode(tokenizer, pair["command"], pair["words"])
    labels = [IGNORED] * len(example["input_ids"])
    for position, tag in zip(positions, pair["source_tags"] + pair["tags"], strict=True):
        if position is not None:
            labels[position] = int(tag == BAD)
    return example | {"labels": labels}


def build_model(folder: Path, recipe: TaggerRecipe) -> Any:
    config = AutoConfig.from_pretrained(folder, id2label={0: OK, 1: BAD}, label2id={OK: 0, BAD: 1})
    config.update({name: recipe.dropout for name in config.to_dict() if "dropout" in name})
    model = AutoModelForTokenClassification.from_pretrained(folder, config=config, dtype=torch.float32)
    if recipe.freeze:
        layers = next(module for module in model.modules() if isinstance(module, torch.nn.ModuleList))
        layers[: round(recipe.freeze * len(layers))].requires_grad_(False)
        model.base_model.embeddings.requires_grad_(False)
    return model


def run_job(work: Path, job: dict[str, Any]) -> None:
    quiet()
    recipe = TaggerRecipe(**job["recipe"])
    set_seed(recipe.seed)
    folder = fetch_model(recipe.model)
    tagger = Tagger(build_model(folder, recipe), AutoTokenizer.from_pretrained(folder))
    rng, tuning = random.Random(recipe.seed), pd.DataFrame(job["tuning"])
    examples = []
    for epoch in job["epochs"]:
        examples += in_batches([labelled(tagger.tokenizer, pair) for pair in epoch], recipe.batch_size, rng)
    steps = len(examples) // recipe.batch_size
    plan = Plan(
        label="training the tagger",
        examples=examples,
        batch_size=recipe.batch_size,
        learning_rate=recipe.learning_rate,
        warm_up=1 + steps // 16,
        checks=sorted({max(1, steps * check // recipe.checks) for check in range(1, recipe.checks + 1)}),
        score=lambda: tag_scores(add_doubts(tagger, tuning)),
        best={name: CRITERIA[name] for name in job["criteria"]},
        seed=recipe.seed,
    )
    fit(work, tagger.model, tagger.tokenizer, plan)
