"""Migrating a run of format 1: it is set aside whole, and trained anew from what it holds.

At every moment the old run is whole in the folder or in `format-1/`, so each part can be repeated after a kill.
"""

import os
import shutil
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kqe.errors import UserError
from kqe.files import naming, remove
from kqe.lab.parameters import HELD, PARAMETERS, STEPS, is_model, is_recorded, settings_for
from kqe.lab.profiles import Profile, packaged_profiles, profile_of, read_yaml
from kqe.lab.successor import LARGE, link_or_copy, put
from kqe.runs import Run

OLD = "format-1"
DATA = "01_prepare_data"  # its results have the same form in both formats
PARTS = ["manifest.json", "records", "data", "scores", "notebooks", "figures", "tables", "stored", *LARGE]


def old_run(run: Run) -> Run:
    return Run(run.folder / OLD)


def is_migrating(run: Run) -> bool:
    """Whether a folder holds a run of format 1, or did."""
    return run.has_manifest() and (run.is_old() or old_run(run).has_manifest())


def held_profile(run: Run, overrides: Sequence[Sequence[str]]) -> Profile:
    """The steps and parameters of a folder. Those that it lacks are as in the packaged profile of its name."""
    manifest, given = run.manifest(), {name for name, _ in overrides}
    held, steps = dict(manifest["parameters"]), manifest["steps"]
    if run.is_old():
        whole = old_run(run) if old_run(run).has_manifest() else run
        steps = [step for step in STEPS if whole.has(step)] or steps
    # Of a file, a run keeps only the name and the checksum.
    lost = [name for name in PARAMETERS if is_recorded(held.get(name)) and name not in {*HELD, *given}]
    for name in filter(is_model, lost):
        raise UserError(f"The run in {run.folder} had a local folder as {name}; name it again with -p {name} FOLDER.")
    if lost:
        print(f"kqe: left out {', '.join(lost)}, whose files the run does not hold; -p names them.", file=sys.stderr)
    packaged = packaged_profiles().get(manifest["profile"])
    own = held | dict.fromkeys(lost, "") | {"profile": manifest["profile"], "steps": steps}
    return replace(profile_of((read_yaml(packaged) if packaged else {}) | own, overrides), keeps_data=True)


def has_data(run: Run, values: dict[str, Any]) -> bool:
    """Whether a run holds notebook 1's results, intact and for these values."""
    record = run.record(DATA)
    return record is not None and record.parameters == settings_for(DATA, values) and run.fault(DATA) is None


def is_copy(old: Run, run: Run) -> bool:
    """Whether `old` has all that is left of a run."""
    is_same = old.has_manifest() and old.manifest() == run.manifest()
    return is_same and all(old.record(step) == record for step, record in run.records().items())


def set_aside(run: Run) -> None:
    """Leaves the manifest, for the new one to replace, and any files of the user's own."""
    old, partial = old_run(run), run.folder / f".{OLD}.partial"
    if not old.folder.exists():
        remove(partial)
        partial.mkdir()
        with naming(old.folder):
            for part in (run.folder / name for name in PARTS):
                if part.is_dir():
                    copy = link_or_copy if part.name in LARGE else shutil.copy2
                    shutil.copytree(part, partial / part.name, copy_function=copy)
                elif part.exists():
                    shutil.copy2(part, partial)
        os.replace(partial, old.folder)
    elif not is_copy(old, run):
        raise UserError(f"{old.folder} is in the way, since the old run is to be kept there; move it elsewhere.")
    for name in ["records", *LARGE, *(name for record in old.records().values() for name in record.outputs)]:
        remove(run.folder / name)
    (run.folder / "records").mkdir()


def restore_data(run: Run, holder: Run) -> None:
    """Take notebook 1's results over from the run that has them. Its record comes last."""
    record = holder.records()[DATA]
    for name in record.outputs:
        with naming(run.folder / name):
            put(holder.folder / name, run.folder / name, linked=False)
    run.save_record(DATA, record)
