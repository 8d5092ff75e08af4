"""`kqe lessons`: copies of the notebooks that can run on the published scores."""

import os
import re
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from kqe.files import read_json, write_text
from kqe.lab.notebooks import clear_outputs, notebook_path, read_notebook, solutions_of
from kqe.lab.profiles import PUBLISHED
from kqe.lab.publish import published_run

LESSONS = [
    "05_search_thresholds",
    "06_evaluate_fusion",
    "09_learn_fusion",
    "10_calibrate_risk",
    "14_compare_estimators",
]
NEEDS_RUN = "needs-run"  # the tag of a cell that uses a model, or the text of the commands
NOTE = (
    "> **This copy is yours to change.** It runs on the stored scores of the `epic` run, and saves nothing. "
    "A cell that needs a model or the commands themselves is shown as text, with what it gave in that run."
)


def as_text(cell: NotebookNode, is_published: bool) -> NotebookNode:
    """A code cell and its published outputs, to be read and not run."""
    parts = [f"*Not run in this copy:*\n\n```python\n{cell.source}\n```"]
    for data in (output.get("data", {"text/plain": output.get("text", "")}) for output in cell.outputs * is_published):
        table = re.sub(r"<style.*?</style>", "", data.get("text/html", ""), flags=re.DOTALL).replace("$", "&#36;")
        parts.append(data.get("text/markdown") or re.sub(r"\n\s*", "", table) or f"```\n{data['text/plain']}\n```")
    return new_markdown_cell("\n\n".join(parts))


def with_published_values(source: str, run: str = PUBLISHED.name) -> str:
    values = read_json(PUBLISHED.with_name(run) / "manifest.json")["parameters"]
    return re.sub(
        r"^(\w+) = \S+",
        lambda line: f"{line[1]} = {values[line[1]]!r}" if line[1] in values else line[0],
        re.sub(r"\A# Defaults for a run of your own.*\n+", "", source),
        flags=re.MULTILINE,
    )


def lesson(step: str, folder: Path) -> NotebookNode:
    def from_the_copy(link: re.Match[str]) -> str:
        own = Path(link[1]).stem in LESSONS and (notebook_path(step).parent / link[1]).is_file()
        path = Path(os.path.relpath(notebook_path(step).parent / link[1], folder))
        return link[0] if own else f"]({path.as_posix().replace(' ', '%20')}"

    notebook = read_notebook(notebook_path(step))
    is_published = published_run(notebook) == PUBLISHED.name  # and not what the checkout's owner has saved over it
    cells = [notebook.cells[0], new_markdown_cell(NOTE), *notebook.cells[1:]]
    for at, cell in enumerate(cells):
        tags = cell.metadata.get("tags", [])
        if NEEDS_RUN in tags:
            cells[at] = as_text(cell, is_published)
        elif cell.cell_type == "markdown":
            cell.source = re.sub(r"\]\((?!https?:)([^)#]+)", from_the_copy, cell.source)
        else:
            source = with_published_values(cell.source) if "parameters" in tags else cell.source
            cell.source = source.replace("from kqe.lab.step import", "from kqe.lab.stored import")
    notebook.cells = cells
    clear_outputs(notebook)
    return notebook


def write_lessons(folder: Path) -> dict[Path, bool]:
    """Each copy's path, and whether it was written. One that is there may hold a student's work, and is kept."""
    copies = {folder / f"{step}.ipynb": lesson(step, folder) for step in LESSONS}
    for step in (step for step in LESSONS if solutions_of(notebook_path(step)).is_file()):  # they link back to the copy
        copies[solutions_of(folder / f"{step}.ipynb")] = solved = read_notebook(solutions_of(notebook_path(step)))
        if published_run(solved) != PUBLISHED.name:
            clear_outputs(solved)
    is_new = {path: not path.exists() for path in copies}
    for path in filter(is_new.get, is_new):
        write_text(path, nbformat.writes(copies[path]) + "\n")
    return is_new
