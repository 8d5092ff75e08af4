"""`kqe publish`: copy a run's results into the repository."""

import lzma
import shutil
from pathlib import Path
from typing import Any

import nbformat
import pandas as pd
from nbformat import NotebookNode

from kqe.errors import UserError
from kqe.files import naming, write_json, write_text
from kqe.lab.notebooks import code_cells, code_checksum, read_notebook
from kqe.lab.parameters import names_for, run_name
from kqe.lab.tables import as_csv, read_csv
from kqe.runs import Run

WIDGET = "application/vnd.jupyter.widget-view+json"


def with_outputs(path: Path, executed: NotebookNode) -> NotebookNode:
    """Today's notebook, prose and all, with the outputs of its executed copy."""
    notebook = read_notebook(path)
    if code_checksum(notebook) != code_checksum(executed):
        raise UserError(f"A code cell of {path} has changed since the run; repeat its `kqe run`, then publish.")
    for count, (cell, source) in enumerate(zip(code_cells(notebook), code_cells(executed), strict=True), 1):
        # A widget needs a live kernel, and breaks GitHub's rendering without one.
        cell.outputs = [output for output in source.outputs if WIDGET not in output.get("data", {})]
        cell.execution_count = count
        for output in cell.outputs:
            if "execution_count" in output:
                output.execution_count = count
    notebook.metadata.pop("widgets", None)
    return notebook


def earlier_steps(target: Path) -> dict[str, dict[str, Any]]:
    """For each step that is published there already, the parameters that it ran with and its minutes."""
    if not (target / "manifest.json").is_file():
        return {}
    manifest = Run(target).manifest()
    minutes = read_csv(target / "minutes.csv").set_index("step").minutes
    return manifest.get("kept", {}) | {
        step: {
            "parameters": {name: own for name, own in manifest["parameters"].items() if name in names_for(step)},
            "minutes": float(minutes.get(step, 0)),
        }
        for step in manifest["steps"]
    }


def publish(folder: Path, repository: Path, notebooks: bool) -> tuple[Path, list[str]]:
    """Everything is checked first, so a refusal leaves the repository as it was. The published steps that the run
    lacks stay as they are; they are returned, and the manifest lists them as `kept`."""
    run = Run.open(folder)
    with run.lock("kqe publish"), naming(repository.resolve()):
        manifest = run.manifest()
        for step in manifest["steps"]:
            if cause := run.fault(step):
                raise run.unusable(cause)
        records = {step: run.records()[step] for step in manifest["steps"]}
        for step, record in records.items():
            if not record.parameters.items() <= manifest["parameters"].items():
                raise run.unusable(f"step {step} ran with other parameters than the rest")
        filled = {}
        for step in records if notebooks else ():
            path = repository / "notebooks" / f"{step}.ipynb"
            if not path.is_file():
                raise UserError(f"There is no {path}; publish notebooks from the top folder of a kqe checkout.")
            filled[path] = with_outputs(path, read_notebook(run.require(f"notebooks/{step}.ipynb")))

        target = repository / "figures" / run_name(manifest["parameters"] | {"profile": manifest["profile"]})
        kept = {step: own for step, own in earlier_steps(target).items() if step not in records}
        target.mkdir(parents=True, exist_ok=True)
        # A repeat's scores are published with the run that compares them, and its figures would show nothing new.
        wanted = "tables/" if manifest["parameters"].get("repeat") else ""
        for name in (name for record in records.values() for name in record.outputs if name.startswith(wanted)):
            if name.startswith(("figures/", "tables/")):
                shutil.copyfile(run.folder / name, target / Path(name).name)
            elif name.startswith("stored/"):
                (target / "stored").mkdir(exist_ok=True)
                (target / f"{name}.xz").write_bytes(lzma.compress((run.folder / name).read_bytes()))
        write_json(target / "manifest.json", manifest | ({"kept": kept} if kept else {}))
        minutes = {step: (record.seconds + record.kept_seconds) / 60 for step, record in records.items()}
        minutes |= {step: own["minutes"] for step, own in kept.items()}
        write_text(target / "minutes.csv", as_csv(pd.DataFrame({"minutes": minutes}).round(1), index_label="step"))
        for path, notebook in filled.items():
            write_text(path, nbformat.writes(notebook) + "\n")
    return target, list(kept)
