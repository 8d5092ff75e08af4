import nbformat
import numpy as np
import pandas as pd
import pytest
from helpers import ROOT, solutions

from kqe.lab.exercise import check, same
from kqe.lab.parameters import STEPS


@pytest.mark.parametrize("step", [step for step in STEPS if step not in ("00_overview", "13_demo")])
def test_a_chapters_check_passes_its_solution_and_not_the_blank(step, capsys):
    cell, space = nbformat.read(ROOT / f"notebooks/{step}.ipynb", 4).cells[-1], {}
    exec(cell.source, space)
    assert "returns nothing yet" in capsys.readouterr().out
    exec(solutions(step)[-1], space)
    assert capsys.readouterr().out.startswith("Right")
    check(lambda *_: space["CASES"][0][1], space["CASES"])
    assert capsys.readouterr().out.startswith("Not yet"), "one answer does not fit all cases"


def test_an_answer_may_be_an_array_or_rounded_but_not_wrong():
    assert same(np.array([1 / 3, 0]), [0.3333, 0.0]) and same((["a"], np.float32(0.5)), (["a"], 0.5))
    assert same(pd.Series([1, 2]), [1, 2]) and same(np.True_, True)
    wrong = [([0.34], [1 / 3]), ([1], [1, 2]), ("ab", ["a", "b"]), (None, 0.0), ({}, {"a": 1}), (np.zeros(2), 0)]
    assert not any(same(found, expected) for found, expected in wrong)


def test_a_try_cannot_spoil_the_cases(capsys):
    cases = [(([1, 2],), 2)]
    for _ in range(2):
        check(lambda numbers: numbers.pop(), cases)
    assert capsys.readouterr().out.count("Right") == 2
