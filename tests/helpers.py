import ast
import json
import os
import re
import subprocess
import sys
import tomllib
import venv
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from types import ModuleType

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[1]
KQE = [sys.executable, "-m", "kqe"]
UP_TO_T5 = ["-p", "steps", "01,02,03"]


def kqe(*arguments, status=0, stdin=b"", cwd=None, python=sys.executable, **variables):
    """Run the command line as a user would, and return what it printed."""
    command = [python, *KQE[1:], *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, cwd=cwd, env=os.environ | variables, timeout=1200)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert done.returncode == status, done.stdout + done.stderr
    return done


def complaint(*arguments, **options):
    """The one line that a user's mistake must give."""
    (line,) = kqe(*arguments, status=2, **options).stderr.splitlines()
    assert line.startswith("kqe: ") and ";" in line, "a cause, then a remedy"
    return line


def python_without_extras(folder):
    """An environment with just what kqe's dependencies bring. Its packages are links to ours, which takes no time."""
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/*/site-packages")
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    waiting, seen = list(map(Requirement, wanted)), set()
    while waiting:
        if (needed := waiting.pop()) in seen:
            continue
        seen.add(needed)
        installed = distribution(needed.name)
        for own in map(Requirement, installed.requires or ()):
            waiting += [own] * any(not own.marker or own.marker.evaluate({"extra": x}) for x in ["", *needed.extras])
        for name in {line.split(",")[0].split("/")[0] for line in installed.read_text("RECORD").splitlines()}:
            if name != "__pycache__" and not (packages / name).exists():
                (packages / name).symlink_to(installed.locate_file(name))
    return folder / "bin/python"


def steps_run(done):
    return [line.split()[1][:2] for line in done.stdout.splitlines() if ": done in" in line]


def solutions(step):
    """The code that solves a notebook's exercises."""
    path = ROOT / f"notebooks/solutions/{step}.ipynb"
    cells = json.loads(path.read_text())["cells"] if path.exists() else []
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


@cache
def defined_in(step):
    """What a notebook's cells import and define, without what they do. Tests may set its variables."""
    cells = json.loads((ROOT / f"notebooks/{step}.ipynb").read_text())["cells"]
    tree = ast.parse("\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"))
    kinds = ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef
    tree.body = [node for node in tree.body if isinstance(node, kinds) or re.match(r"[A-Z]\w+ = ", ast.unparse(node))]
    notebook = sys.modules[step] = ModuleType(step)
    exec(compile(tree, step, "exec"), vars(notebook))
    return notebook


def history(run, model):
    return json.loads((run / "models" / model / "history.json").read_text())


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and not path.name.startswith(".lock"))
    return {path: (path.stat().st_size, path.stat().st_mtime_ns) for path in files}
