"""A stored result is made again when the code that made it changes, and only then."""

import linecache
import os
import subprocess
import sys

import pandas as pd
import pytest
from helpers import ROOT, python_without_extras

from kqe.lab.fingerprint import fingerprint, imported_code, is_ours, read_module
from kqe.lab.step import Step
from kqe.runs import Run

CELL = """
OFFSET, UNUSED, table = 1, 5, pd.DataFrame({"x": [1]})

class Scale:
    def of(self, n, by=2):
        return by * n

def helper(n):
    '''Says what it does.'''
    return Scale().of(n) + OFFSET  # and why

def other():
    return UNUSED

def compute(n):
    return [helper(n) + int(table.x[0]) for _ in range(1)] + sorted({7, 8}, reverse=False)
"""


def compute_of(cell):
    names = {"__name__": "__main__", "pd": pd}
    name = f"<cell {hash(cell)}>"  # as IPython keeps a cell's source
    linecache.cache[name] = len(cell), None, cell.splitlines(keepends=True), name
    exec(compile(cell, name, "exec"), names)
    return names["compute"]


@pytest.mark.parametrize(
    "old, new",
    [
        ("helper(n) + ", "helper(n) + 100 + "),
        ("+ OFFSET", "- OFFSET"),
        ("= 1, 5", "= 2, 5"),
        ("by * n", "by + n + 3"),
        ("by=2", "by=3"),
        ("[1]})", "[2]})"),
        ("range(1)", "range(2)"),
        ("{7, 8}", "{7, 9}"),
    ],
)
def test_an_edit_that_matters_gives_the_new_value(old, new, tmp_path):
    step, edited = Step("01_prepare_data", Run(tmp_path), {}), compute_of(CELL.replace(old, new))
    before = step.keep("value.json", compute_of(CELL), 1)
    assert step.keep("value.json", edited, 1) == edited(1) != before
    step.finish()


@pytest.mark.parametrize(
    "old, new",
    [
        ("and why", "and how"),
        ("what it", "all that it"),
        ("= 1, 5", "= 1, 6"),
        ("return UNUSED", "pass"),
        ("\n\n", "\n\n\n"),
        ("sorted({7, 8}, ", "sorted(\n{7, 8},\n"),
    ],
)
def test_any_other_edit_changes_nothing(old, new):
    assert old in CELL and fingerprint(compute_of(CELL)) == fingerprint(compute_of(CELL.replace(old, new)))


def test_the_name_of_a_keyword_counts():
    first = fingerprint(lambda: dict(a=1))
    assert first != fingerprint(lambda: dict(b=1))


def test_a_library_is_one_wherever_it_is_installed(tmp_path, monkeypatch):
    for folder, name in [(tmp_path / ".local/lib/python3.11/site-packages", "theirs"), (tmp_path, "mine")]:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{name}.py").touch()
        monkeypatch.syspath_prepend(folder)
    assert list(map(is_ours, ["theirs", "mine", "json", "pandas.core"])) == [False, True, False, False]


def test_a_value_that_is_kept_is_not_computed(tmp_path, capsys):
    step = Step("01_prepare_data", Run(tmp_path), {})
    assert [step.keep("value.json", lambda n: print("computing") or n + 1, 1) for _ in range(2)] == [2, 2]
    step.finish()
    assert capsys.readouterr().out == "computing\n"


def test_the_package_counts_as_far_as_it_is_used(monkeypatch):
    from kqe.confidence import signals, synthetic

    def compute():
        return signals.wordwise_signals(0.5, 0.5)

    before = fingerprint(compute)
    monkeypatch.setattr(synthetic, "KINDS", {})
    monkeypatch.setattr(signals, "t5_signals", None)
    assert fingerprint(compute) == before
    monkeypatch.setattr(signals, "log", lambda p: p)
    assert fingerprint(compute) != before


def test_a_module_of_the_readers_own_counts(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)

    def compute():
        from my_signals import value

        return value()

    names = set()
    for number in (1, 200):
        (tmp_path / "my_signals.py").write_text(f"def value():\n    return {number}\n")
        read_module.cache_clear()
        names |= {fingerprint(compute), imported_code("from my_signals import value")}
        del sys.modules["my_signals"]
    assert len(names) == 4


def test_a_module_that_needs_a_missing_library_counts_by_its_text(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)

    def compute():
        import my_ears

        return my_ears.RATE

    names = []
    for rate in ("1", "1  # a comment", "200"):
        (tmp_path / "my_ears.py").write_text(f"import a_library_that_is_missing\nRATE = {rate}\n")
        read_module.cache_clear()
        names.append(fingerprint(compute))
    assert names[0] == names[1] != names[2]


def test_the_robot_has_a_fingerprint_without_the_extras(tmp_path):
    program = """
from importlib.util import find_spec
from kqe import Assistant
from kqe.lab.fingerprint import fingerprint
from kqe.speech.ears import EXTRAS
assert not any(find_spec(name) for names in [*EXTRAS.values(), ["playwright"]] for name in names)
print(fingerprint(Assistant))
"""
    done = subprocess.run([python_without_extras(tmp_path), "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert len(done.stdout.strip()) == 16, done.stderr


def test_an_edited_example_counts_for_the_notebooks_that_use_it(monkeypatch, checkout):
    monkeypatch.setattr("kqe.lab.fingerprint.PACKAGE", checkout / "kqe")
    before = imported_code("from kqe.data.examples import Generator")
    with (checkout / "kqe/data/lines/orders.txt").open("a") as file:
        file.write("cheerio => # chat\n")
    read_module.cache_clear()
    assert imported_code("from kqe.data.examples import Generator") != before


def test_a_keyword_argument_of_a_training_counts(tmp_path):
    def fit(work, epochs):
        (work / "model").write_text(str(epochs))
        return work / "model"

    step = Step("01_prepare_data", Run(tmp_path), {})
    assert [step.train("model", fit, epochs=epochs).read_text() for epochs in (3, 30)] == ["3", "30"]
    step.finish()


def test_a_fingerprint_is_the_same_in_every_process():
    program = "from kqe.lab.fingerprint import fingerprint; from kqe.robot import Robot; print(fingerprint(Robot))"
    own = [os.environ | {"PYTHONHASHSEED": seed} for seed in "12"]
    assert len({subprocess.check_output([sys.executable, "-c", program], env=each) for each in own}) == 1
