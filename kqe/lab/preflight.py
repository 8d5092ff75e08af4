"""What can be found wrong before any step runs: data, pretrained models, devices."""

from pathlib import Path
from typing import Any

from kqe.data import clinc, own
from kqe.data.cases import read_baseline, read_cases
from kqe.data.epic import FILES, VERBS
from kqe.data.kitchen_file import load_kitchen
from kqe.data.sources import fetch
from kqe.errors import UserError
from kqe.lab.parameters import names_for
from kqe.lab.runs import read_json
from kqe.models.pretrained import check_processes, fetch_model

# Step: the prefix of its parameters, and the architectures that it can train.
MODELS = {
    "03_train_t5": ("t5", ["t5"]),
    "04_train_qe": ("qe", ["xlm-roberta", "bert", "distilbert", "electra", "mpnet"]),
}


def check_files(values: dict[str, Any]) -> None:
    """Read the user's files once, before a run folder is touched."""
    kitchen = load_kitchen(values["kitchen"])
    if values["corpus_file"]:
        own.load(Path(values["corpus_file"]).expanduser(), kitchen, bool(values["kitchen"]))
    for name, read in {"cases": read_cases, "baseline": read_baseline}.items():
        if values[name]:
            read(Path(values[name]).expanduser())


def preflight(steps: list[str], values: dict[str, Any]) -> None:
    corpus = [] if values["corpus_file"] else FILES.get(values["corpus"], [])
    for name in corpus if "01_prepare_data" in steps else []:
        fetch(name, values["data_dir"])
    if "10_calibrate_risk" in steps and corpus:
        fetch(VERBS, values["data_dir"])
    if "02_augment_data" in steps and values["other_domains"]:
        fetch(clinc.FILE, values["data_dir"])
    if "02_augment_data" in steps and values["everyday_rows"]:
        fetch_model(values["word_model"])
    if "07_check_sense" in steps and values["experiments"]:
        fetch_model(values["sense_model"])
    if any("large_encoder" in names_for(step) for step in steps):
        fetch_model(values["large_encoder"])
    for prefix, architectures in (MODELS[step] for step in steps if step in MODELS):
        check_processes(values["processes"], values[f"{prefix}_batch_size"])
        name = values[f"{prefix}_model"]
        if read_json(fetch_model(name) / "config.json").get("model_type") not in architectures:
            raise UserError(f"{prefix}_model cannot be {name!r}; give a model of type {' or '.join(architectures)}.")
