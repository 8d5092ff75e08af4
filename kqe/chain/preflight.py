"""What can be found wrong before any step runs: data, pretrained models, devices."""

from typing import Any

from kqe.corpus.epic import FILES
from kqe.corpus.sources import fetch
from kqe.errors import UserError
from kqe.pretrained import check_processes, fetch_model
from kqe.runs import read_json

# Step: the prefix of its parameters, and the architectures that it can train.
MODELS = {
    "03_train_t5": ("t5", ["t5"]),
    "04_train_qe": ("qe", ["xlm-roberta", "bert", "distilbert", "electra", "mpnet"]),
}


def preflight(steps: list[str], values: dict[str, Any]) -> None:
    if "01_prepare_data" in steps:
        for name in FILES.get(values["corpus"], []):
            fetch(name, values["data_dir"])
    for prefix, architectures in (MODELS[step] for step in steps if step in MODELS):
        check_processes(values["processes"], values[f"{prefix}_batch_size"])
        name = values[f"{prefix}_model"]
        if read_json(fetch_model(name) / "config.json").get("model_type") not in architectures:
            raise UserError(f"{prefix}_model cannot be {name!r}; give a model of type {' or '.join(architectures)}.")
