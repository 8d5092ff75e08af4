"""`kqe run`: execute the steps of a profile that are not done yet."""

import math
import os
import re
import shutil
import time
from itertools import takewhile
from pathlib import Path
from typing import Any

from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode
from papermill import PapermillExecutionError

from kqe.errors import GO_ON, StepError, UserError
from kqe.files import checksum, naming, read_json, remove, user_path
from kqe.lab.fingerprint import digest, imported_code
from kqe.lab.manifest import update_manifest
from kqe.lab.migration import DATA, has_data, old_run, restore_data, set_aside
from kqe.lab.notebooks import chapter, code_cells, code_checksum, environment, execute
from kqe.lab.parameters import names_for, run_name, settings_for
from kqe.lab.preflight import check_files, preflight, pretrained_models
from kqe.lab.profiles import HOME, PUBLISHED, Profile, find_step
from kqe.lab.successor import (
    ASIDE,
    NEXT,
    SERVING,
    answers,
    copy_of,
    discard,
    finish_promotion,
    is_whole,
    promote,
    successor_of,
    take_over,
)
from kqe.lab.tables import read_csv
from kqe.runs import Run

FULL = 10**8  # bytes left on a disk; a model that did not fit may have been removed again


def all_code(notebook: NotebookNode) -> str:
    """A name for the code cells and for the parts of the package, or the reader's own modules, that they import."""
    source = "\n".join(cell.source for cell in code_cells(notebook))
    imports = re.findall(
        r"^ *(from [\w.]+ import (?:\([^)]*\)|[\w, *]+)|import [\w.]+(?:, [\w.]+)*)", source, re.MULTILINE
    )
    return digest([code_checksum(notebook), imported_code("\n".join(imports))])


def is_done(run: Run, step: str, profile: Profile, notebook: NotebookNode) -> bool:
    record = run.record(step)
    wanted = (settings_for(step, profile.values), all_code(notebook))
    return record is not None and (record.parameters, record.code) == wanted and run.fault(step) is None


def run_step(home: Run, run: Run, step: str, profile: Profile, notebook: NotebookNode) -> None:
    parameters = {name: profile.values[name] for name in names_for(step)} | {"run_dir": str(home.folder)}
    unfinished, code = run.folder / "notebooks" / f"{step}.unfinished.ipynb", all_code(notebook)
    run.record_path(step).unlink(missing_ok=True)
    started = time.monotonic()
    try:
        with environment(KQE_LOCKED=str(home.folder), KQE_WORKPLACE=str(run.folder)), naming(unfinished):
            execute(notebook, unfinished, parameters)
    except PapermillExecutionError as error:
        cause = f"{error.ename}: {error.evalue}".splitlines()[0]
        if shutil.disk_usage(run.folder).free < FULL:  # each library has its own error for that
            raise UserError(f"The disk with {run.folder} is full, or nearly ({cause}); free some space.") from None
        raise StepError(f"Step {step} failed ({cause}); {unfinished} shows where.") from None
    except DeadKernelError:
        raise StepError(f"The kernel of step {step} died, perhaps for want of memory; {GO_ON}") from None
    # papermill returns as usual after Ctrl-C or sys.exit(0), so only the notebook's own record counts.
    record = run.record(step)
    if record is None:
        raise StepError(f"Step {step} stopped before its end; {GO_ON}")
    os.replace(unfinished, run.folder / f"notebooks/{step}.ipynb")
    record.outputs[f"notebooks/{step}.ipynb"] = checksum(run.folder / f"notebooks/{step}.ipynb")
    record.code, record.seconds = code, time.monotonic() - started
    run.save_record(step, record)


def first_answer(run: Run, profile: Profile) -> str:
    """What T5 alone makes of one command, and the time left if this machine keeps its pace against a published run."""
    example = read_json(run.require("scores/example.json"))
    usual: dict[str, float] = {}
    for folder in (PUBLISHED, HOME / "figures" / profile.values["profile"]):
        if (folder / "minutes.csv").is_file():
            usual |= read_csv(folder / "minutes.csv").set_index("step").minutes.to_dict()
    done, ahead = profile.steps[:3], profile.steps[3:]
    spent = sum(record.seconds + record.kept_seconds for step, record in run.records().items() if step in done) / 60
    left = spent * sum(usual.get(step, 0) for step in ahead) / sum(usual[step] for step in done)
    rest = f"\n  It has yet to learn when to ask. That will take about {math.ceil(left)} more min." if ahead else ""
    return f'  A first answer of the half-trained robot: "{example["command"]}" is `{example["reading"]}`.{rest}'


def is_within(one: Path, other: Path) -> bool:
    return one.is_relative_to(other) or other.is_relative_to(one)


def goes_on(home: Run, profile: Profile, settings: dict[str, Any], notebooks: dict[str, NotebookNode]) -> bool:
    """Whether an unfinished successor was meant for this profile, or has got further in it than the run."""

    def progress(run: Run) -> int:
        return len(list(takewhile(lambda step: is_done(run, step, profile, notebooks[step]), profile.steps)))

    if not (answers(home) and (successor := successor_of(home)).has_manifest()):
        return False
    return settings.items() <= successor.manifest()["parameters"].items() or progress(successor) > progress(home)


def hand_over(home: Run, steps: list[str]) -> Path:
    """The successor takes the run's place, if it is a whole robot. Returns the folder that has the results."""
    successor = successor_of(home)
    if not any(successor.outdated(step) for step in SERVING if successor.has(step)):
        for step in (own for own in successor.records() if own not in steps and successor.outdated(own)):
            remove(successor.record_path(step))
    if not is_whole(successor):
        print(f"The robot in {home.folder} stays as it was, until the later steps have been redone too.")
        return successor.folder
    promote(home)
    for name in (NEXT, ASIDE):
        discard(home.folder / name)
    return home.folder


def run_profile(profile: Profile, first_forced: str | None = None, base: Run | None = None) -> Path:
    if int(os.environ.get("WORLD_SIZE", 1)) > 1:
        raise UserError("kqe run starts `accelerate launch` itself; call it directly, with -p processes N.")
    steps, values = profile.steps, profile.values
    forced = steps[steps.index(find_step(first_forced, steps)) :] if first_forced is not None else []
    notebooks = {step: chapter(step, step in profile.solved) for step in steps}
    home = Run(user_path(values["run_dir"] or f"runs/{run_name(values)}").resolve())
    holders = [home, old_run(home), *filter(None, [base])] if profile.keeps_data and DATA not in forced else []
    kept = [DATA] if any(has_data(holder, values) for holder in holders) else []
    own = [step for step in steps if step not in kept]
    check_files(own, values)
    if base and is_within(base.folder.resolve(), home.folder):
        raise UserError(f"{home.folder} is the base, or one lies in the other; name another folder with --out.")
    with home.lock("kqe run"):
        finish_promotion(home)
        if base and not home.is_old():
            take_over(base, home, steps)
        settings = {name: value for step in steps for name, value in settings_for(step, values).items()}
        run = successor_of(home) if goes_on(home, profile, settings, notebooks) else home
        forced = own if run.is_old() else forced
        to_do = [step for step in own if step in forced or not is_done(run, step, profile, notebooks[step])]
        ahead = steps[steps.index(to_do[0]) :] if to_do else []
        preflight(ahead, values)
        models = pretrained_models(ahead, values) if ahead else None
        if run.is_old():
            set_aside(run)
            print(f"This run is of format 1, and is trained anew. The old one is kept in {old_run(run).folder}.")
        elif to_do and run == home and answers(home):
            run = copy_of(home, successor_of(home).folder)
        elif to_do and run == home:
            discard(successor_of(home).folder)
        if kept and not has_data(run, values):
            restore_data(run, next(holder for holder in [old_run(home), *holders] if has_data(holder, values)))
        update_manifest(run, settings, steps, models)
        for step in forced:
            remove(run.record_path(step))
            remove(run.folder / "cache" / step)
        for number, step in enumerate(steps, 1):
            heading = f"[{number}/{len(steps)}] {step}"
            if step in kept:
                print(f"{heading}: kept", flush=True)
                continue
            # Once a step has run, a later one may have new inputs.
            if not to_do or step not in to_do and is_done(run, step, profile, notebooks[step]):
                print(f"{heading}: up to date", flush=True)
                continue
            print(heading, flush=True)
            started = time.monotonic()
            run_step(home, run, step, profile, notebooks[step])
            print(f"{heading}: done in {time.monotonic() - started:.0f} s", flush=True)
            if step == "03_train_t5":
                print(first_answer(run, profile), flush=True)
        return home.folder if run == home else hand_over(home, steps)
