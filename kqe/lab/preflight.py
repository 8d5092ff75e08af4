"""What can be found wrong before any step runs: data, pretrained models, devices."""

import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from kqe.data import barista, mobile, own
from kqe.data.cases import read_baseline, read_cases
from kqe.data.epic import FILES, VERBS
from kqe.data.kitchen_file import load_kitchen
from kqe.data.outside import alfred_cases
from kqe.data.sources import CLINC, GRAMMAR, KITCHEN_NOISE, RECIPES, fetch
from kqe.errors import UserError
from kqe.files import read_json, user_path
from kqe.lab.parameters import HELD, folders_in, is_model, is_recorded, names_for, settings_for
from kqe.lab.profiles import Profile
from kqe.lab.recordings import read_recordings, read_sounds
from kqe.models.pretrained import check_processes, commit_of, fetch_model
from kqe.runs import Run
from kqe.speech import ears

# Step: for each of its models, the prefix of the parameters and the architectures that it can train.
MODELS = {
    "03_train_t5": {"t5": ["t5"]},
    "04_train_qe": {"qe": ["xlm-roberta", "bert", "distilbert", "electra", "mpnet"]},
    "08_learn_from_errors": {"link": ["bert"]},
    "15_ground_in_scene": {"judge": ["roberta"]},
}
MAY_DIFFER = {"repeat", "profile", "experiments", "resamples"}  # between runs that notebook 14 gathers


def check_files(steps: list[str], values: dict[str, Any]) -> None:
    """Read the user's files once, before a run folder is touched."""
    if "01_prepare_data" in steps:
        for name in (name for name in HELD if is_recorded(values[name])):
            raise UserError(f"Step 01 must be done anew, from {values[name].rpartition(' ')[0]}; give -p {name} FILE.")
        kitchen = load_kitchen(values["kitchen"])
        if values["corpus_file"]:
            own.load(user_path(values["corpus_file"]), kitchen, bool(values["kitchen"]))
    readers: dict[str, Callable[[Path], Any]] = {"cases": read_cases, "baseline": read_baseline, "alfred": alfred_cases}
    for name, read in (readers | {"recordings": read_recordings}).items():
        if values[name]:
            read(user_path(values[name]))
    if "14_compare_estimators" in steps:
        check_repeats(values)


def check_repeats(values: dict[str, Any]) -> None:
    for folder in folders_in(values["other_runs"]):
        other = Run.open(folder)
        if other.is_old():
            raise UserError(f"The run in {folder} is of format 1; migrate it with `kqe run --out` on that folder.")
        if not other.has("10_calibrate_risk"):
            raise UserError(f"The run in {folder} lacks step 10; run it that far, or take it out of other_runs.")
        other.require("models/certificate.json")
        for step in [step for step in other.records() if step[:2] in ("03", "08", "09", "10")]:
            theirs, ours = other.records()[step].parameters, settings_for(step, values)
            for name in (name for name in ours if name not in MAY_DIFFER and theirs.get(name) != ours[name]):
                raise UserError(f"The run in {folder} has another {name} than this one; vary only repeat.")


def pretrained_models(steps: list[str], values: dict[str, Any]) -> dict[str, str | None]:
    """The commit of each model that these steps use. Getting it fetches the model."""
    unused = {"word_model": not values["everyday_rows"], "sense_model": not values["experiments"]}
    names = {name for step in steps for name in names_for(step) if is_model(name)}
    return {values[name]: commit_of(values[name]) for name in sorted(names) if not unused.get(name)}


def speech_extras(values: dict[str, Any]) -> list[str]:
    return ["speech"] if values["recordings"] or values["corpus"] == "barista" else ["speech", "voices"]


def as_installed(profile: Profile) -> Profile:
    """Without notebook 16, if its extras are missing."""
    try:
        ears.require(*speech_extras(profile.values))
    except UserError as error:
        print(f"kqe: left out step {ears.STEP}. {error}", file=sys.stderr)
        return replace(profile, steps=[step for step in profile.steps if step != ears.STEP])
    return profile


def check_speech(values: dict[str, Any]) -> None:
    ears.require(*(extras := speech_extras(values)))
    has_people = "voices" not in extras

    from kqe.speech import voices
    from kqe.speech.whisper_files import fetch_whisper

    fetch_whisper(values["speech_model"])
    if values["kitchen_noise"]:
        fetch(KITCHEN_NOISE, values["data_dir"])
    if values["recordings"]:
        read_sounds(read_recordings(user_path(values["recordings"])).file)
    elif has_people:
        barista.recordings(values["data_dir"])
    for name in [] if has_people else voices.VOICES:
        voices.fetch_voice(name)


def preflight(steps: list[str], values: dict[str, Any]) -> None:
    corpus = [] if values["corpus_file"] else FILES.get(values["corpus"], [])
    for name in corpus if "01_prepare_data" in steps else []:
        fetch(name, values["data_dir"])
    if "01_prepare_data" in steps and values["corpus"] == "barista" and not values["corpus_file"]:
        fetch(GRAMMAR, values["data_dir"])
    if ears.STEP in steps:
        check_speech(values)
    if "10_calibrate_risk" in steps and corpus:
        fetch(VERBS, values["data_dir"])
    if "02_augment_data" in steps and values["other_domains"]:
        fetch(CLINC, values["data_dir"])
    for name in RECIPES if "12_test_robustness" in steps and values["other_domains"] else []:
        fetch(name, values["data_dir"])
    for name in mobile.FILES.values() if "15_ground_in_scene" in steps and values["public_scenes"] else []:
        fetch(name, values["data_dir"])
    for prefix, architectures in (model for step in steps for model in MODELS.get(step, {}).items()):
        if f"{prefix}_batch_size" in values:
            check_processes(values["processes"], values[f"{prefix}_batch_size"])
        name = values[f"{prefix}_model"]
        if read_json(fetch_model(name) / "config.json").get("model_type") not in architectures:
            raise UserError(f"{prefix}_model cannot be {name!r}; give a model of type {' or '.join(architectures)}.")
        labels = read_json(fetch_model(name) / "config.json").get("id2label", {}).values()
        if prefix == "judge" and not {"entailment", "contradiction"} <= {label.lower() for label in labels}:
            raise UserError(f"judge_model cannot be {name!r}; give one with the labels entailment and contradiction.")
