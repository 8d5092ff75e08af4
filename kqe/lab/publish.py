"""`kqe publish`: copy a run's results into the repository."""

import hashlib
import json
import lzma
import shutil
from pathlib import Path

import nbformat
import pandas as pd
from nbformat import NotebookNode

from kqe.errors import UserError
from kqe.files import naming, remove, write_json, write_text
from kqe.lab.notebooks import SOLUTION, code_cells, code_checksum, read_notebook, solutions_of
from kqe.lab.parameters import run_name
from kqe.lab.tables import as_csv
from kqe.runs import Run

WIDGET = "application/vnd.jupyter.widget-view+json"


def outputs_checksum(notebook: NotebookNode) -> str:
    """Of their words, which Jupyter leaves alone when it only opens and saves a notebook."""
    shown = [own.get("data", {"text/plain": own.get("text")}) for cell in code_cells(notebook) for own in cell.outputs]
    texts = [[own.get(kind) for kind in ["text/plain", "text/markdown"]] for own in shown]
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()


def published_run(notebook: NotebookNode) -> str | None:
    """The run whose outputs a notebook shows. None once a reader has saved others over them."""
    stamp = notebook.metadata.get("kqe", {})
    return stamp.get("run") if stamp.get("outputs") == outputs_checksum(notebook) else None


def with_outputs(path: Path, executed: list[NotebookNode], run: str) -> NotebookNode:
    """Today's notebook, prose and all, with the outputs of its executed cells."""
    notebook = read_notebook(path)
    if code_checksum(notebook) != code_checksum(NotebookNode(cells=executed)):
        raise UserError(f"A code cell of {path} has changed since the run; repeat its `kqe run`, then publish.")
    for count, (cell, source) in enumerate(zip(code_cells(notebook), executed, strict=True), 1):
        # A widget needs a live kernel, and breaks GitHub's rendering without one.
        cell.outputs = [output for output in source.outputs if WIDGET not in output.get("data", {})]
        cell.execution_count = count
        for output in cell.outputs:
            if "execution_count" in output:
                output.execution_count = count
    notebook.metadata.pop("widgets", None)
    notebook.metadata["kqe"] = {"run": run, "outputs": outputs_checksum(notebook)}
    return notebook


def filled_notebooks(run: Run, step: str, repository: Path, name: str) -> dict[Path, NotebookNode]:
    """A chapter, and its solutions if they ran too."""
    path = repository / "notebooks" / f"{step}.ipynb"
    if not path.is_file():
        raise UserError(f"There is no {path}; publish notebooks from the top folder of a kqe checkout.")
    cells: dict[Path, list[NotebookNode]] = {}
    for cell in code_cells(read_notebook(run.require(f"notebooks/{step}.ipynb"))):
        cells.setdefault(solutions_of(path) if SOLUTION in cell.metadata.get("tags", []) else path, []).append(cell)
    return {own: with_outputs(own, executed, name) for own, executed in cells.items()}


def publish(run: Run, repository: Path, notebooks: bool) -> Path:
    """Everything is checked first, so a refusal leaves the repository as it was."""
    with run.lock("kqe publish"), naming(repository.resolve()):
        manifest = run.manifest()
        for step in manifest["steps"]:
            if cause := run.fault(step):
                raise run.unusable(cause)
        records = {step: run.records()[step] for step in manifest["steps"]}
        for step, record in records.items():
            if not record.parameters.items() <= manifest["parameters"].items():
                raise run.unusable(f"step {step} ran with other parameters than the rest")
        name = run_name(manifest["parameters"] | {"profile": manifest["profile"]})
        filled: dict[Path, NotebookNode] = {}
        for step in records if notebooks else ():
            filled |= filled_notebooks(run, step, repository, name)

        (target := repository / "figures" / name).mkdir(parents=True, exist_ok=True)
        # A repeat's scores are published with the run that compares them, and its figures would show nothing new.
        wanted = ("tables/",) if manifest["parameters"].get("repeat") else ("tables/", "figures/", "stored/")
        made = [own for record in records.values() for own in record.outputs if own.startswith(wanted)]
        copies = {own: f"{own}.xz" if own.startswith("stored/") else Path(own).name for own in made}
        earlier = Run(target).manifest().get("files", []) if Run(target).has_manifest() else []
        for file in (own for own in target.rglob("*") if own.relative_to(target).as_posix() in earlier):
            remove(file)  # so that nothing of an earlier run passes for this one's
        for source, copy in copies.items():
            (target / copy).parent.mkdir(exist_ok=True)
            if source.startswith("stored/"):
                (target / copy).write_bytes(lzma.compress((run.folder / source).read_bytes()))
            else:
                shutil.copyfile(run.folder / source, target / copy)
        write_json(target / "manifest.json", manifest | {"files": sorted(copies.values())})
        minutes = {step: (record.seconds + record.kept_seconds) / 60 for step, record in records.items()}
        write_text(target / "minutes.csv", as_csv(pd.DataFrame({"minutes": minutes}).round(1), index_label="step"))
        for path, notebook in filled.items():
            write_text(path, nbformat.writes(notebook) + "\n")
    return target
