"""Profiles: the steps to run and their parameters, checked before anything starts."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from kqe.errors import UserError
from kqe.lab.parameters import STEPS, checked, number_of, suggestion

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries `notebooks/` and `params/` inside the package; a checkout has them beside it.
HOME = PACKAGE if (PACKAGE / "params").is_dir() else PACKAGE.parent
PUBLISHED = HOME / "figures/epic"  # the run that `notebooks/` shows
THESIS_OUTCOMES = HOME / "figures/thesis/case_outcomes.csv"  # the baseline of notebook 12


@dataclass(frozen=True)
class Profile:
    steps: list[str]
    values: dict[str, Any]


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        text = path.read_bytes()
        values, tree = yaml.safe_load(text), yaml.compose(text, yaml.SafeLoader)
    except OSError as error:
        raise UserError(f"Cannot read {path} ({error.strerror}); check its path.") from None
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        where = f"line {mark.line + 1} of {path}" if mark else str(path)
        raise UserError(f"{where} is not valid YAML; write one `name: value` a line, and save it as UTF-8.") from None
    if tree is None or not isinstance(values, dict):
        raise UserError(f"{path} holds no parameters; write one `name: value` a line.")
    names = [name.value for name, _ in tree.value]
    if twice := [name for name in names if names.count(name) > 1]:  # YAML would silently take the last
        raise UserError(f"{path} sets {twice[0]} twice; keep one of them.")
    return values


def find_step(name: str, steps: Sequence[str]) -> str:
    """A step by its name, its number or its notebook's file name."""
    wanted = Path(name).stem.lower()
    for step in steps:
        if wanted and {wanted, wanted.zfill(2)} & {step.lower(), number_of(step).lower()}:
            return step
    raise UserError(f"There is no step {name!r} here; {suggestion(name, steps)}")


def named_steps(parameter: str, given: Any) -> set[str]:
    names = given.replace(",", " ").split() if isinstance(given, str) else given
    if not isinstance(names, list) or not names:
        raise UserError(f"{parameter} cannot be {given!r}; give a list of notebooks, such as [01, 02] or [A, B].")
    return {find_step(str(name), list(STEPS)) for name in names}


def in_order(chosen: set[str]) -> list[str]:
    for step in sorted(chosen):
        for needed in set(STEPS[step].split()) - chosen:
            raise UserError(f"Step {step} needs {needed}; add it to steps.")
    return [step for step in STEPS if step in chosen]


def load_profile(name: str, overrides: Sequence[Sequence[str]] = ()) -> Profile:
    """A packaged profile or a YAML file. What a file leaves out is as in `starter`."""
    packaged = {path.stem: path for path in sorted((HOME / "params").glob("*.yaml"))}
    if name not in packaged and Path(name).suffix.lower() not in (".yaml", ".yml"):
        raise UserError(f"There is no profile {name!r}; name a .yaml file, or: {suggestion(name, packaged)}")
    path = packaged.get(name, Path(name))
    values = read_yaml(packaged["starter"]) | {"profile": path.stem} | read_yaml(path)
    values |= {parameter: value for parameter, value in overrides}
    chosen, also = named_steps("steps", values.pop("steps")), values.pop("also", None)
    steps = in_order(chosen | named_steps("also", also) if also else chosen)
    values = {parameter: checked(parameter, value) for parameter, value in values.items()}
    if values["qe_small_share"] >= values["qe_large_share"]:
        raise UserError("qe_small_share is not below qe_large_share; lower the one or raise the other.")
    if values["everyday_rows"] and "05_search_thresholds" in steps and "07_check_sense" not in steps:
        raise UserError("A run with everyday_rows needs 07_check_sense to give replies; add it to steps.")
    return Profile(steps, values)
