"""`kqe run`: execute the steps of a profile that are not done yet."""

import hashlib
import os
import time
from pathlib import Path

from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode
from papermill import PapermillExecutionError

from kqe.errors import GO_ON, StepError, UserError
from kqe.lab.manifest import update_manifest
from kqe.lab.notebooks import code_cells, code_checksum, environment, execute, notebook_path, read_notebook
from kqe.lab.parameters import names_for, settings_for
from kqe.lab.preflight import check_files, preflight
from kqe.lab.profiles import PACKAGE, THESIS_OUTCOMES, Profile, find_step
from kqe.lab.runs import Run, checksum, remove


def all_code(notebook: NotebookNode) -> str:
    """A checksum of the code cells and of the package, whose functions they call and show."""
    sources = sorted([*PACKAGE.rglob("*.py"), *PACKAGE.glob("data/*.yaml"), *PACKAGE.glob("data/*.csv")])
    if "THESIS_OUTCOMES" in "".join(cell.source for cell in code_cells(notebook)):
        sources.append(THESIS_OUTCOMES)
    return hashlib.sha256(repr([code_checksum(notebook), *map(checksum, sources)]).encode()).hexdigest()


def is_done(run: Run, step: str, profile: Profile, notebook: NotebookNode) -> bool:
    record = run.record(step)
    wanted = (settings_for(step, profile.values), all_code(notebook))
    return record is not None and (record.parameters, record.code) == wanted and run.fault(step) is None


def run_step(run: Run, step: str, profile: Profile, notebook: NotebookNode) -> None:
    parameters = {name: profile.values[name] for name in names_for(step)} | {"run_dir": str(run.folder)}
    unfinished, code = run.folder / "notebooks" / f"{step}.unfinished.ipynb", all_code(notebook)
    run.record_path(step).unlink(missing_ok=True)
    started = time.monotonic()
    try:
        with environment(KQE_LOCKED=str(run.folder)):
            execute(notebook, unfinished, parameters)
    except PapermillExecutionError as error:
        cause = f"{error.ename}: {error.evalue}".splitlines()[0]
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


def run_profile(profile: Profile, first_forced: str | None = None) -> Path:
    if int(os.environ.get("WORLD_SIZE", 1)) > 1:
        raise UserError("kqe run starts `accelerate launch` itself; call it directly, with -p processes N.")
    steps, values = profile.steps, profile.values
    forced = steps[steps.index(find_step(first_forced, steps)) :] if first_forced is not None else []
    notebooks = {step: read_notebook(notebook_path(step)) for step in steps}
    run = Run(Path(values["run_dir"] or f"runs/{values['profile']}").expanduser().resolve())
    check_files(values)
    with run.lock():
        to_do = [step for step in steps if step in forced or not is_done(run, step, profile, notebooks[step])]
        preflight(steps[steps.index(to_do[0]) :] if to_do else [], values)
        settings = {name: value for step in steps for name, value in settings_for(step, values).items()}
        update_manifest(run, settings, steps, working=bool(to_do))
        for step in forced:
            remove(run.record_path(step))
            remove(run.folder / "cache" / step)
        for number, step in enumerate(steps, 1):
            heading = f"[{number}/{len(steps)}] {step}"
            # Once a step has run, a later one may have new inputs.
            if not to_do or step not in to_do and is_done(run, step, profile, notebooks[step]):
                print(f"{heading}: up to date", flush=True)
                continue
            print(heading, flush=True)
            started = time.monotonic()
            run_step(run, step, profile, notebooks[step])
            print(f"{heading}: done in {time.monotonic() - started:.0f} s", flush=True)
    return run.folder
