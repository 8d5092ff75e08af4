"""`kqe demo`: open the demo notebook on a finished run."""

import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_output

from kqe.files import write_text
from kqe.lab.notebooks import clear_outputs, code_cells, environment, notebook_path, own_kernel, read_notebook
from kqe.lab.profiles import HOME
from kqe.lab.successor import writable
from kqe.runs import Run

DEMO = "13_demo"
NEEDED = ["data/vocabulary.json", "data/lexicon.json", "models/t5", "models/tagger", "models/thresholds.json"]
# JupyterLab has no setting that runs a notebook as it opens. This output does so, and is replaced by running.
RUN_ALL = """jupyterapp.restored.then(async () => {
  const panel = [...jupyterapp.shell.widgets("main")].find((each) => each.context?.path === "13_demo.ipynb");
  await panel.sessionContext.ready;
  jupyterapp.shell.activateById(panel.id);
  jupyterapp.commands.execute("notebook:run-all-cells");
});"""


def demo_copy(run: Run) -> Path:
    """The demo, set to this run, beside the chapters and pages that it links to. Those may hold a reader's edits."""
    folder, course = writable(run).folder.resolve() / "demo", notebook_path(DEMO).parent
    named = {"profile": run.manifest()["profile"], "run_dir": str(run.folder.resolve())}
    shutil.copytree(HOME / "docs", folder / "docs", copy_function=shutil.copyfile, dirs_exist_ok=True)
    for source in [*course.glob("*.ipynb"), *course.glob("solutions/*.ipynb")]:
        notebook, path = read_notebook(source), folder / source.relative_to(course)
        for cell in notebook.cells:
            cell.source = cell.source.replace("](../docs/", "](docs/")
            if "parameters" in cell.metadata.get("tags", []):
                cell.source = re.sub("(?m)^(profile|run_dir) = .*", lambda m: f"{m[1]} = {named[m[1]]!r}", cell.source)
        if path.stem == DEMO:
            notebook.cells = [cell for cell in notebook.cells if "demo.gif" not in cell.source]  # the widget's stand-in
            clear_outputs(notebook)
            code_cells(notebook)[0].outputs = [new_output("display_data", {"application/javascript": RUN_ALL})]
            NotebookNotary().sign(notebook)  # as `jupyter trust` does; all of it is the package's own
        if path.stem == DEMO or not path.exists():
            write_text(path, nbformat.writes(notebook))
    return folder / f"{DEMO}.ipynb"


def open_demo(run: Run) -> int:
    for name in [*NEEDED, *(["models/certificate.json"] if run.has("10_calibrate_risk") else [])]:
        run.require(name)
    path = demo_copy(run)
    # Jupyter refuses to start as root, which is who one is in most containers.
    options = ["--ip=127.0.0.1", "--allow-root", "--expose-app-in-browser", "-y"]
    print("The kitchen appears in the page that opens. Press Ctrl-C here to stop.", flush=True)
    with (
        own_kernel(),
        environment(KQE_READ_ONLY=DEMO),
        subprocess.Popen([sys.executable, "-m", "jupyterlab", str(path), *options], cwd=path.parent) as server,
    ):
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: server.terminate())
        return server.wait()
