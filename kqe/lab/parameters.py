"""Every parameter of the chain: what it may be, and which notebooks read it."""

import difflib
import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, StrictStr, TypeAdapter

from kqe.data.kitchen_file import kitchen_path
from kqe.errors import UserError, brief
from kqe.files import checksum, user_path

# In running order, each with the steps that it cannot do without.
STEPS = {
    "01_prepare_data": "",
    "02_augment_data": "01_prepare_data",
    "03_train_t5": "02_augment_data",
    "04_train_qe": "02_augment_data",
    "05_search_thresholds": "04_train_qe 03_train_t5",
    "06_evaluate_fusion": "05_search_thresholds",
    "07_check_sense": "02_augment_data",
    "08_learn_from_errors": "05_search_thresholds",
    "09_learn_fusion": "08_learn_from_errors",
    "10_calibrate_risk": "09_learn_fusion 06_evaluate_fusion",
    "11_simulate_dialogue": "10_calibrate_risk",
    "12_test_robustness": "05_search_thresholds",
    "15_ground_in_scene": "10_calibrate_risk",  # before the demo, which shows the whole robot
    "16_hear_speech": "10_calibrate_risk",
    "13_demo": "05_search_thresholds",
    "14_compare_estimators": "10_calibrate_risk",
    "00_overview": "06_evaluate_fusion",
    "A_transformer_primer": "03_train_t5",
    "B_measure_speed": "10_calibrate_risk",
}
CHAIN = [step for step in STEPS if step < "14"]  # what a run that is made by hand is taken to have


def number_of(step: str) -> str:
    return step.partition("_")[0]


EVERY_STEP = " ".join(map(number_of, STEPS))


@dataclass(frozen=True)
class Parameter:
    kind: type
    steps: str  # the numbers of the notebooks that read it
    low: float = -math.inf
    high: float = math.inf
    choices: tuple[str, ...] = ()
    shapes_results: bool = True  # False: a step need not be redone when it changes
    is_file: bool = False  # a step is redone when the file's content changes, and not when it moves

    def convert(self, value: Any) -> Any:
        """Text is converted, since `-p` gives text, and so does YAML for `3e-4`. Raises `ValueError`."""
        if self.kind is str:
            text: Any = Literal[self.choices] if self.choices else StrictStr
            return TypeAdapter(text).validate_python(value)
        if self.kind is bool:
            return TypeAdapter(bool).validate_python(value.strip() if isinstance(value, str) else value)
        if self.kind is float and isinstance(value, str) and value.rstrip().endswith("%"):
            value = float(value.rstrip()[:-1]) / 100
        number: Any = Annotated[self.kind, Field(ge=self.low, le=self.high if self.high < math.inf else None)]
        return TypeAdapter(number).validate_python(None if isinstance(value, bool) else value)

    def describe(self) -> str:
        if self.choices:
            return "one of " + ", ".join(self.choices)
        if self.kind in (str, bool):
            return "text" if self.kind is str else "true or false"
        number = "a whole number" if self.kind is int else "a number"
        return f"{number} from {self.low}" + (f" to {self.high}" if self.high < math.inf else " up")


PARAMETERS = {
    "profile": Parameter(str, EVERY_STEP),
    "run_dir": Parameter(str, EVERY_STEP, shapes_results=False),
    "solutions": Parameter(str, ""),
    "data_dir": Parameter(str, "01 02 10 12 15 16", shapes_results=False),
    "seed": Parameter(int, "01 02 03 04 08 09 10 11 12 15 16 B", 0, 2**32 - 1),
    "repeat": Parameter(int, "03 09", 0, 1000),
    "corpus": Parameter(str, "01 10 16", choices=("starter", "epic", "epic-full", "barista")),
    "corpus_file": Parameter(str, "01 10", is_file=True),
    "kitchen": Parameter(str, "01", is_file=True),
    "held_out_videos": Parameter(int, "01", 2, 100),
    "starter_objects": Parameter(int, "01", 10, 300),
    "starter_video_rows": Parameter(int, "01", 1, 1000),
    "starter_new_share": Parameter(float, "01", 0, 0.5),
    "everyday_rows": Parameter(int, "02", 0, 1_000_000),
    "other_domains": Parameter(bool, "02 12"),
    "word_model": Parameter(str, "02"),
    "redraw": Parameter(bool, "03 04"),
    "processes": Parameter(int, "03 04", 1, 64, shapes_results=False),
    "t5_model": Parameter(str, "03 08 B"),
    "t5_whole_words": Parameter(bool, "03 08 B"),
    "t5_decoder_layers": Parameter(int, "03 08 B", 0, 100),
    "t5_epochs": Parameter(int, "03", 1, 100),
    "t5_batch_size": Parameter(int, "03 08 B", 1, 1024),
    "t5_learning_rate": Parameter(float, "03 08", 1e-8, 1),
    "t5_decay": Parameter(bool, "03"),
    "t5_dropout": Parameter(float, "03", 0, 0.9),
    "t5_trim": Parameter(bool, "03"),
    "qe_model": Parameter(str, "04"),
    "qe_small_share": Parameter(float, "04", 0.01, 1),
    "qe_large_share": Parameter(float, "04", 0.01, 1),
    "qe_epochs": Parameter(int, "04", 1, 100),
    "qe_batch_size": Parameter(int, "04", 1, 1024),
    "qe_learning_rate": Parameter(float, "04", 1e-8, 1),
    "qe_dropout": Parameter(float, "04", 0, 0.9),
    "qe_freeze": Parameter(float, "04", 0, 1),
    "qe_checks": Parameter(int, "04", 1, 1000),
    "qe_check_pairs": Parameter(int, "04", 10),
    "qe_compare_pairs": Parameter(int, "04", 10),
    "search_rounds": Parameter(int, "05", 1, 6),
    "held_share": Parameter(float, "06 09 10 14", 0, 1),
    "experiments": Parameter(bool, "07"),
    "sense_model": Parameter(str, "07"),
    "fold_epochs": Parameter(int, "08", 0, 100),
    "wordwise_epochs": Parameter(int, "09", 1, 100),
    "sure_t5": Parameter(float, "09", 0, 1),
    "fresh_rows": Parameter(int, "08", 20, 100_000),
    "error_pairs": Parameter(int, "08", 32, 1_000_000),
    "link_model": Parameter(str, "08"),
    "link_pairs": Parameter(int, "08", 64, 1_000_000),
    "risk": Parameter(float, "10", 0.001, 0.5),
    "confidence_level": Parameter(float, "10 16", 0.6, 0.999),
    "resamples": Parameter(int, "10 11 12 14 16", 10, 100_000),
    "cases": Parameter(str, "12", is_file=True),
    "baseline": Parameter(str, "12", is_file=True),
    "alfred": Parameter(str, "12", is_file=True),
    "most_cases": Parameter(int, "11 12 15", 20),
    "judge_model": Parameter(str, "15"),
    "judge_pairs": Parameter(int, "15", 64, 100_000),
    "public_scenes": Parameter(bool, "15"),
    "scene_risk": Parameter(float, "15", 0.001, 0.5),
    "speech_model": Parameter(str, "16"),
    "recordings": Parameter(str, "16", is_file=True),
    "spoken_commands": Parameter(int, "16", 14, 100_000),
    "kitchen_noise": Parameter(bool, "16"),
    "speech_risk": Parameter(float, "16", 0.001, 0.5),
    "other_runs": Parameter(str, "14"),
    "large_encoder": Parameter(str, "A B"),
    "timed_commands": Parameter(int, "B", 20, 1_000_000),
}


HELD = ["corpus_file", "kitchen"]  # the files whose content a run holds, in notebook 1's results


def names_for(step: str) -> list[str]:
    return [name for name, parameter in PARAMETERS.items() if number_of(step) in parameter.steps.split()]


def settings_for(step: str, values: dict[str, Any]) -> dict[str, Any]:
    """The values on which a step's results depend."""
    return {name: recorded(name, values[name]) for name in names_for(step) if PARAMETERS[name].shapes_results}


def is_model(name: str) -> bool:
    return name.endswith(("_model", "_encoder"))


def folders_in(listed: str) -> list[Path]:
    return [user_path(name.strip()) for name in listed.split(",") if name.strip()]


def run_name(values: dict[str, Any]) -> str:
    """A repeat gets folders of its own, so that it replaces nothing."""
    repeat = checked("repeat", values.get("repeat", 0))
    return checked("profile", values["profile"]) + (f"-{repeat}" if repeat else "")


def is_recorded(value: Any) -> bool:
    """Whether a value is a file's name and checksum, and not its path."""
    return bool(re.search(r" sha256:[0-9a-f]{64}\b", str(value)))


def recorded(name: str, value: Any) -> Any:
    """A value as records and the manifest keep it: a file or a model's folder by its name and checksum."""
    if is_model(name) and value and user_path(value).is_dir():
        return f"{user_path(value).name} sha256:{checksum(user_path(value))}"
    if name == "other_runs":  # each by its models, without its path
        return ", ".join(f"{run.name} sha256:{checksum(run / 'models')}" for run in folders_in(value))
    if not PARAMETERS[name].is_file or not value or (name in HELD and is_recorded(value)):
        return value
    path = kitchen_path(value) if name == "kitchen" else user_path(value)
    if not (path.is_file() or (name == "alfred" and path.is_dir())):
        raise UserError(f"There is no file {path} for {name}; check its path.")
    return f"{path.name} sha256:{checksum(path)}"


def suggestion(name: str, known: Iterable[str]) -> str:
    known = list(known)
    close = difflib.get_close_matches(name, known, n=1)
    return f"did you mean {close[0]}?" if close else f"choose from {', '.join(known)}."


def checked(name: str, value: Any) -> Any:
    """The value in its parameter's type."""
    if name not in PARAMETERS:
        raise UserError(f"There is no parameter {brief(name)}; {suggestion(str(name), PARAMETERS)}")
    parameter = PARAMETERS[name]
    if name == "other_runs" and isinstance(value, list) and all(isinstance(each, str) for each in value):
        value = ", ".join(value)
    is_path = parameter.kind is str and (parameter.is_file or not parameter.shapes_results or name == "other_runs")
    try:
        converted = parameter.convert("" if is_path and value is None else value)  # `run_dir:` with nothing after it
    except ValueError:
        raise UserError(f"{name} cannot be {brief(value)}; give {parameter.describe()}.") from None
    if is_path:
        user_path(converted)
    if name == "profile" and not re.fullmatch(r"\w[\w. -]{0,99}", converted):
        raise UserError(f"profile cannot be {brief(value)}, since it names a folder; use letters, digits and hyphens.")
    return converted
