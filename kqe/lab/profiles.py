"""Profiles: the steps to run and their parameters, checked before anything starts."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from kqe.data.located_yaml import Entry
from kqe.errors import UserError, brief
from kqe.files import user_path
from kqe.lab.parameters import HELD, STEPS, checked, number_of, run_name, suggestion

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries `notebooks/` and `params/` inside the package; a checkout has them beside it.
HOME = PACKAGE if (PACKAGE / "params").is_dir() else PACKAGE.parent
PUBLISHED = HOME / "figures/epic"  # the run that `notebooks/` shows
MOST_MEGABYTES = 0.1
IN_CONTEXT = "15_ground_in_scene"
# Parameters that an old profile or run may still name
GONE = "allowance marker_model marker_lines new_risk other_speech_models dropout_passes llm_model llm_rows".split()


@dataclass(frozen=True)
class Profile:
    steps: list[str]
    values: dict[str, Any]
    keeps_data: bool = False  # the corpus and description are those that the run's folder holds

    @property
    def solved(self) -> set[str]:
        """The steps whose solutions are run too."""
        given = self.steps if self.values["solutions"] == "all" else self.values["solutions"]
        return named_steps("solutions", given) if given else set()


def read_yaml(path: Path) -> dict[str, Any]:
    top = Entry.read(path, MOST_MEGABYTES)
    if not isinstance(top.node, yaml.MappingNode):
        raise UserError(f"{path} holds no parameters; write one `name: value` a line.")
    top.pairs()  # refuses a name that is set twice
    return top.value()


def find_step(name: str, steps: Sequence[str]) -> str:
    """A step by its name, its number or its notebook's file name."""
    wanted = Path(name).stem.lower()
    for step in steps:
        if wanted and {wanted, wanted.zfill(2)} & {step.lower(), number_of(step).lower()}:
            return step
    raise UserError(f"There is no step {brief(name)} here; {suggestion(name, steps)}")


def named_steps(parameter: str, given: Any) -> set[str]:
    names = given.replace(",", " ").split() if isinstance(given, str) else given
    if not isinstance(names, list) or not names or any(isinstance(name, list | dict) for name in names):
        raise UserError(f"{parameter} cannot be {brief(given)}; give a list of notebooks, such as [01, 02] or [A, B].")
    return {find_step(str(name), list(STEPS)) for name in names}


def in_order(chosen: set[str]) -> list[str]:
    for step in sorted(chosen):
        for needed in set(STEPS[step].split()) - chosen:
            raise UserError(f"Step {step} needs {needed}; add it to steps.")
    return [step for step in STEPS if step in chosen]


def packaged_profiles() -> dict[str, Path]:
    return {path.stem: path for path in sorted((HOME / "params").glob("*.yaml"))}


def load_profile(name: str, overrides: Sequence[Sequence[str]] = ()) -> Profile:
    """A packaged profile or a YAML file. What a file leaves out is as in `starter`."""
    packaged = packaged_profiles()
    if name not in packaged and Path(name).suffix.lower() not in (".yaml", ".yml"):
        raise UserError(f"There is no profile {name!r}; name a .yaml file, or: {suggestion(name, packaged)}")
    path = packaged.get(name) or user_path(name)
    return profile_of({"profile": path.stem} | read_yaml(path), overrides)


def profile_of(own: dict[str, Any], overrides: Sequence[Sequence[str]] = ()) -> Profile:
    values = read_yaml(HOME / "params/starter.yaml") | own | {parameter: value for parameter, value in overrides}
    if gone := [name for name in GONE if name in values]:
        print(f"kqe: left out {', '.join(gone)}, which no notebook reads any more.", file=sys.stderr)
        values = {name: value for name, value in values.items() if name not in gone}
    chosen, also = named_steps("steps", values.pop("steps")), values.pop("also", None)
    asked = named_steps("also", also) if also else set()
    values = {parameter: checked(parameter, value) for parameter, value in values.items()}
    if not values["everyday_rows"]:  # scenes build on everyday commands
        if IN_CONTEXT in asked:
            raise UserError(f"Step {IN_CONTEXT} needs everyday commands; give everyday_rows, or leave it out.")
        chosen.discard(IN_CONTEXT)
    steps = in_order(chosen | asked)
    if values["qe_small_share"] >= values["qe_large_share"]:
        raise UserError("qe_small_share is not below qe_large_share; lower the one or raise the other.")
    if values["everyday_rows"] and "05_search_thresholds" in steps and "07_check_sense" not in steps:
        raise UserError("A run with everyday_rows needs 07_check_sense to give replies; add it to steps.")
    return Profile(steps, values)


def in_a_folder_of_its_own(profile: Profile, given: dict[str, str]) -> Profile:
    """A run on the user's own files must not take the place of the profile's."""
    names = [re.sub(r"\W+", "-", Path(given[name]).stem) for name in HELD if given.get(name)]
    if profile.values["run_dir"] or not names:
        return profile
    folder = "-".join([run_name(profile.values), *dict.fromkeys(names)])
    return replace(profile, values=profile.values | {"run_dir": f"runs/{folder}"})
