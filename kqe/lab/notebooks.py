"""Finding, reading and executing notebooks."""

import hashlib
import json
import logging
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode

from kqe.errors import UserError
from kqe.files import write_json, write_text
from kqe.lab.profiles import HOME

# Linux then keeps freed memory for the next tensor, and in large pages. That makes training about a fifth faster.
MEMORY = ":".join(
    f"glibc.malloc.{own}" for own in ["hugetlb=1", "mmap_threshold=1000000000", "trim_threshold=2000000000"]
)
SOLUTION = "solution"  # the tag of a cell that has come from a chapter's solutions


def notebook_path(step: str) -> Path:
    return HOME / "notebooks" / f"{step}.ipynb"


def read_notebook(path: Path) -> NotebookNode:
    try:
        return nbformat.read(path, as_version=4)
    except (OSError, ValueError, AttributeError, RecursionError, nbformat.ValidationError):
        raise UserError(f"{path} is missing or is not a notebook; restore it.") from None


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    """The notebook's own code cells, without the one that papermill injects."""
    cells = [cell for cell in notebook.cells if cell.cell_type == "code" and cell.source.strip()]
    return [cell for cell in cells if "injected-parameters" not in cell.metadata.get("tags", [])]


def clear_outputs(notebook: NotebookNode) -> None:
    for cell in code_cells(notebook):
        cell.outputs, cell.execution_count = [], None


def solutions_of(path: Path) -> Path:
    return path.parent / "solutions" / path.name


def chapter(step: str, solved: bool) -> NotebookNode:
    """A step's notebook. Its solutions need its variables, so they are run as further cells of it."""
    notebook, path = read_notebook(notebook_path(step)), solutions_of(notebook_path(step))
    for cell in code_cells(read_notebook(path)) if solved and path.is_file() else ():
        notebook.cells.append(nbformat.v4.new_code_cell(cell.source, metadata={"tags": [SOLUTION]}))
    return notebook


def code_checksum(notebook: NotebookNode) -> str:
    return hashlib.sha256(json.dumps([cell.source for cell in code_cells(notebook)]).encode()).hexdigest()


@contextmanager
def environment(**variables: str) -> Iterator[None]:
    before = dict(os.environ)
    os.environ.update(variables)
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)


@contextmanager
def own_kernel() -> Iterator[None]:
    """Make the kernel `python3` this interpreter: the installed one may belong to another environment."""
    argv = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}", "--log-level=CRITICAL"]
    with tempfile.TemporaryDirectory() as folder:
        spec = {"argv": argv, "display_name": "Python 3", "language": "python", "env": {"GLIBC_TUNABLES": MEMORY}}
        write_json(Path(folder, "kernels/python3/kernel.json"), spec)
        with environment(JUPYTER_PATH=os.pathsep.join(filter(None, [folder, os.environ.get("JUPYTER_PATH")]))):
            yield


def is_news(record: logging.LogRecord) -> bool:
    """After Ctrl-C, asyncio may log the stopped kernel as a forgotten task, with a traceback."""
    # By name, since this can run while Python exits and imports no longer work.
    return not (record.exc_info and type(record.exc_info[1]).__name__ == "DeadKernelError")


def execute(notebook: NotebookNode, output: Path, parameters: dict[str, Any]) -> None:
    """Run a notebook with papermill. A user's mistake in it comes out as the same `UserError`."""
    import papermill

    logging.getLogger("asyncio").addFilter(is_news)
    # papermill copies its first argument into the metadata, so that must be a path and not the notebook itself.
    write_text(output, nbformat.writes(notebook))
    path = str(output).replace("{", "{{").replace("}", "}}")  # papermill takes a path as a template
    try:
        with own_kernel():
            papermill.execute_notebook(
                path,
                path,
                parameters,
                kernel_name="python3",
                progress_bar=False,
                start_timeout=300,
                store_widget_state=False,
            )
    except papermill.PapermillExecutionError as error:
        if error.ename == "UserError":
            raise UserError(error.evalue) from None
        raise
