"""`kqe demo`: open the demo notebook on a finished run."""

import re
import signal
import subprocess
import sys
from pathlib import Path

import nbformat

from kqe.files import write_text
from kqe.lab.notebooks import code_cells, environment, notebook_path, own_kernel, read_notebook
from kqe.lab.successor import writable
from kqe.runs import Run

NEEDED = ["data/vocabulary.json", "data/lexicon.json", "models/t5", "models/tagger", "models/thresholds.json"]


def demo_copy(run: Run) -> Path:
    """A copy of the demo in the run's folder, with parameters that name this run."""
    notebook = read_notebook(notebook_path("13_demo"))
    for cell in notebook.cells:  # the recording stands in for the widget, and lies outside what Jupyter will serve
        cell.source = re.sub(r"^!\[.*\]\(\.\./docs/.*\)\s*", "", cell.source)
    for cell in code_cells(notebook):
        cell.outputs, cell.execution_count = [], None
        if "parameters" in cell.metadata.get("tags", []):
            cell.source = f"profile = {run.manifest()['profile']!r}\nrun_dir = {str(run.folder.resolve())!r}"
    path = writable(run).folder.resolve() / "demo" / "13_demo.ipynb"
    write_text(path, nbformat.writes(notebook))
    return path


def open_demo(folder: Path) -> int:
    run = Run.open(folder)
    for name in [*NEEDED, *(["models/certificate.json"] if run.has("10_calibrate_risk") else [])]:
        run.require(name)
    path = demo_copy(run)
    # Jupyter refuses to start as root, which is who one is in most containers.
    command = [sys.executable, "-m", "jupyterlab", str(path), "--ip=127.0.0.1", "--allow-root"]
    print("In the page that opens, choose Run > Run All Cells. Press Ctrl-C here to stop.", flush=True)
    with (
        own_kernel(),
        environment(KQE_READ_ONLY="13_demo"),
        subprocess.Popen([*command, "-y"], cwd=path.parent) as server,
    ):
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: server.terminate())
        return server.wait()
