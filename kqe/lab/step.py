"""A notebook's view of its run: checked reading, recorded writing, and results kept between runs."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd
from filelock import FileLock
from IPython import get_ipython
from matplotlib.figure import Figure

from kqe.errors import UserError
from kqe.files import checksum, read_json, remove, write_bytes, write_json, write_text
from kqe.lab import style
from kqe.lab.fingerprint import fingerprint
from kqe.lab.manifest import update_manifest
from kqe.lab.parameters import checked, is_model, names_for, settings_for
from kqe.lab.profiles import load_profile
from kqe.lab.show import say_run, show_figure
from kqe.lab.stored import numbers_only
from kqe.lab.successor import ASIDE, NEXT, is_whole, promote, successor_of, workplace, writable
from kqe.lab.tables import as_csv, as_jsonl, from_jsonl, read_csv
from kqe.packs import run_folder
from kqe.runs import INCOMING, Record, Run

_locks: dict[Path, FileLock] = {}


def release(*_: Any) -> None:
    """A notebook holds its folder only while a cell runs, so one that is left open stops no other."""
    while _locks:
        _locks.popitem()[1].release()


def begin(name: str, namespace: dict[str, Any]) -> "Step":
    """Check a notebook's parameters, take its run folder, and set the look of plots and tables."""
    values = {parameter: checked(parameter, namespace[parameter]) for parameter in names_for(name)}
    namespace.update(values)
    # JupyterLab starts a kernel in the notebook's folder, papermill in the caller's.
    base = Path.cwd().parent if Path.cwd().name == "notebooks" else Path.cwd()
    run = Run(run_folder(values["run_dir"] or f"runs/{values['profile']}", base).resolve())
    if name != "01_prepare_data" and not (run.records() or (run.folder / INCOMING).is_dir()):
        raise UserError(f"There is no run in {run.folder}; make one with `kqe run {values['profile']}`.")
    settings = settings_for(name, values)
    step = Step(name, run, settings)
    if shell := get_ipython():
        shell.events.register("post_run_cell", release)
    if step.read_only:
        step.run = Run.open(run.folder)
    elif step.locked_by_runner:
        step.run = Run(Path(os.environ["KQE_WORKPLACE"]))
    else:
        refuse_mix_up(run, name, settings)
        step.home = step.run = writable(run)
        step.hold_folder()
        update_manifest(step.run, settings)
    style.apply()
    say_run(values, settings)
    if step.run.folder.name == ASIDE:
        print("Your changed run has not got this far. So this notebook shows the finished one, and keeps nothing.")
    return step


def refuse_mix_up(run: Run, name: str, settings: dict[str, Any]) -> None:
    """Naming another run in the parameters cell leaves the other values as in `starter`; that must not replace it."""
    if run.is_old():
        raise UserError(f"The run in {run.folder} is of format 1; migrate it with `kqe run --out` on that folder.")
    if not (run.folder / "manifest.json").exists() or not run.records():
        return
    profile, stored = run.manifest()["profile"], run.manifest()["parameters"]
    defaults = settings_for(name, load_profile("starter").values | {"profile": profile})
    differing = [key for key, value in settings.items() if stored.get(key, value) != value]
    if "profile" in differing or (differing and profile != "starter" and settings == defaults):
        raise UserError(
            f"The `{profile}` run in {run.folder} was made with other values of {', '.join(differing)}; "
            "give all of its parameters, as `papermill -f` does, or set another run_dir."
        )


def load(path: Path) -> Any:
    """A table for `.csv` and `.jsonl` (whose cells may be lists), a value for `.json`, else the path."""
    if path.suffix == ".csv":
        return read_csv(path)
    if path.suffix == ".jsonl":
        return from_jsonl(path.read_bytes())
    return read_json(path) if path.suffix == ".json" else path


def save(path: Path, value: Any) -> None:
    if path.suffix == ".csv":
        write_text(path, as_csv(value, index=False))
    elif path.suffix == ".jsonl":
        write_text(path, as_jsonl(value))
    elif path.suffix == ".json":
        write_json(path, value)
    else:
        remove(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        os.replace(value, path)
        usual = path.parent.stat().st_mode & 0o666  # safetensors writes files that only their owner may read
        for file in (own for own in [path, *path.rglob("*")] if own.is_file()):
            file.chmod(usual)


class Step:
    def __init__(self, name: str, run: Run, settings: dict[str, Any]) -> None:
        self.name, self.home, self.run = name, run, run  # `run` is the folder that it works in
        self.record = Record(settings, inputs={}, outputs={})
        self.started = time.monotonic()
        self.locked_by_runner = os.environ.get("KQE_LOCKED") == str(run.folder)
        self.read_only = os.environ.get("KQE_READ_ONLY") == name  # as `kqe demo` opens its notebook

    def hold_folder(self) -> None:
        """Called before each write, since a reader may run a cell again after `finish`."""
        if not self.locked_by_runner and self.home.folder not in _locks:
            _locks[self.home.folder] = self.home.lock(f"notebook {self.name}")
        if not self.locked_by_runner and self.run == self.home:  # which may have been finished since the last cell
            self.run = workplace(self.home, self.name)
        if self.run != self.home and not self.run.has_manifest():
            raise UserError(f"The run in {self.home.folder} has changed meanwhile; run this notebook from its top.")

    def locate(self, name: str) -> Path:
        """Find what an earlier step wrote, and remember that this step depends on it."""
        if name in self.record.outputs:  # the run vouches for this step's own files only once it has finished
            return self.run.folder / name
        path = self.run.require(name)
        self.record.inputs[name] = checksum(path)
        return path

    def has(self, step: str) -> bool:
        """Whether the run has an optional step. If not, this step is to be redone once it has."""
        if not (found := self.run.has(step)):
            self.record.inputs[f"notebooks/{step}.ipynb"] = None
        return found

    def read(self, name: str) -> Any:
        return load(self.locate(name))

    def write(self, name: str, value: Any) -> None:
        self.hold_folder()
        save(self.run.folder / name, value)
        self._note(name)

    def store(self, name: str, scores: pd.DataFrame) -> None:
        """Save scores for publishing, as `stored/<name>.jsonl`. A lesson works on those in place of a run."""
        self.write(f"stored/{name}.jsonl", numbers_only(scores))

    def table(self, name: str, table: pd.DataFrame) -> pd.DataFrame:
        """Save a table for publishing, and hand it back for display."""
        self.hold_folder()
        write_text(self.run.folder / f"tables/{name}.csv", as_csv(table, float_format="%.6g"))
        self._note(f"tables/{name}.csv")
        return table

    def figure(self, name: str, figure: Figure) -> None:
        """Save a figure for publishing, and show it."""
        picture = show_figure(name, figure)
        if not self.read_only:
            self.hold_folder()
            write_bytes(self.run.folder / f"figures/{name}.png", picture)
            self._note(f"figures/{name}.png")

    def train(self, name: str, fit: Callable[..., Path], *given: Any, **options: Any) -> Path:
        """The model that `fit(work_folder, *given, **options)` trains, kept as `keep` keeps a result."""
        shaping = {key: value for key, value in options.items() if key != "processes"}
        return self._keep(name, [fit, given, shaping], lambda work: fit(work, *given, **options))

    def keep(self, name: str, compute: Callable[..., Any], *given: Any) -> Any:
        """The result of `compute(*given)`, kept while `given`, `compute` and all that it uses stay the same."""
        return self._keep(name, [compute, given], lambda work: compute(*given))

    def finish(self) -> None:
        """Write the record that marks this step as done, and free the run folder."""
        if self.read_only:
            return
        self.hold_folder()
        self.record.seconds = time.monotonic() - self.started
        # Running a notebook by hand to the same results leaves the fuller record of `kqe run` in place.
        earlier, now = self.run.record(self.name), self.record
        same_start = earlier is not None and (earlier.parameters, earlier.inputs) == (now.parameters, now.inputs)
        if not (earlier and same_start and now.outputs.items() <= earlier.outputs.items()):
            self.run.save_record(self.name, now)
        is_changed = self.run == successor_of(self.home) and self.run.records() != self.home.records()
        if is_changed and not self.locked_by_runner:
            if is_whole(self.run):
                promote(self.home)
            else:
                print(
                    f"This is kept in {NEXT}/ of the run. The robot stays as it was until the later notebooks have run."
                )
        release()

    def _note(self, name: str) -> None:
        self.record.outputs[name] = checksum(self.run.folder / name)

    def _keep(self, name: str, made_from: list[Any], make: Callable[[Path], Any]) -> Any:
        # A pretrained model is passed by its name, which says nothing of what a folder of that name holds.
        folders = [value for key, value in self.record.parameters.items() if is_model(key) and " sha256:" in value]
        self.hold_folder()
        path, key = self.run.folder / name, fingerprint(made_from, folders)
        cache = self.run.folder / "cache" / self.name / name.replace("/", "-")
        self._note(name)
        try:
            stamp = read_json(cache / "kept.json")
            if (stamp["key"], stamp["checksum"]) == (key, self.record.outputs[name]):
                self.record.kept_seconds += stamp["seconds"]
                return load(path)
        except (UserError, ValueError, KeyError, TypeError):
            pass  # nothing usable was kept
        started = time.monotonic()
        (cache / key).mkdir(parents=True, exist_ok=True)  # after a kill, it holds the last checkpoint
        self.write(name, make(cache / key))
        stamp = {"key": key, "checksum": self.record.outputs[name], "seconds": time.monotonic() - started}
        write_json(cache / "kept.json", stamp)
        for work in cache.glob("*/"):
            remove(work)
        return load(path)
