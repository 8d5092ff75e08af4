"""The notebooks as a course: their form, their exercises, and the lessons on stored scores."""

import json
import lzma
import re

import nbformat
import pandas as pd
import pytest
from helpers import ROOT, kqe, solutions
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell

from kqe.lab.lessons import LESSONS
from kqe.lab.notebooks import code_cells
from kqe.lab.parameters import STEPS, settings_for
from kqe.lab.profiles import load_profile
from kqe.lab.show import say_run
from kqe.lab.stored import LABELS, numbers_only

CHAPTERS = [step for step in STEPS if step not in ("00_overview", "13_demo")]


def read(step):
    return nbformat.read(ROOT / f"notebooks/{step}.ipynb", 4)


@pytest.mark.parametrize("step", STEPS)
def test_a_notebook_reads_like_a_chapter(step):
    notebook = read(step)
    code = code_cells(notebook)
    lines = [len(cell.source.splitlines()) for cell in code]
    assert max(lines) <= 35
    outputs = [output for cell in code for output in cell.outputs]
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert "This is the `epic` run" in outputs[0].text and all(cell.execution_count for cell in code)


@pytest.mark.parametrize("step", CHAPTERS)
def test_a_chapter_has_aims_and_exercises_with_solutions(step):
    first, *_, last, to_build = read(step).cells
    assert "**You will learn**" in first.source and last.source.startswith("## Exercises")
    assert to_build.metadata.tags == ["exercise"]
    titles = re.findall(r"^\d\. \*\*(.+?)\.?\*\*", last.source, re.MULTILINE)
    solved = re.findall(r"^## \d\. (.+)", (ROOT / f"notebooks/solutions/{step}.md").read_text(), re.MULTILINE)
    assert titles == solved and len(solutions(step)) == len(titles) in (3, 4)


def test_every_citation_is_in_the_bibliography():
    listed = next(cell.source for cell in read("00_overview").cells if "## Bibliography" in cell.source)
    works = set(re.findall(r"^- \*\*(\S+)\*\*.*?\((\d{4})\)", listed, re.MULTILINE))
    prose = " ".join(cell.source for step in STEPS for cell in read(step).cells)
    assert works == set(re.findall(r"\[([\w-]+)[^\]]*, (\d{4})\]\([\w.]*#bibliography", prose))


def test_a_run_lists_its_own_values_but_no_path(capsys, tmp_path):
    paths = dict.fromkeys(["run_dir", "alfred", "t5_model"], str(tmp_path))
    values = load_profile("starter").values | {"profile": "mine", "t5_epochs": 9} | paths
    say_run(values, {"t5_epochs": 9} | settings_for("12_test_robustness", values) | settings_for("03_train_t5", values))
    assert capsys.readouterr().out.split("\n")[1:-1] == [
        "  t5_epochs = 9",
        "  alfred = (a local path)",
        "  t5_model = (a local path)",
    ]


def test_stored_scores_hold_no_commands():
    with pytest.raises(ValueError, match="no text"):
        numbers_only(pd.DataFrame({"id": ["a"], "candidates": [[{"words": ["take", "cup"]}]]}))
    files = list((ROOT / "figures/epic/stored").iterdir())
    assert files and sum(path.stat().st_size for path in files) < 7e6
    for path in files:
        table = pd.DataFrame(map(json.loads, lzma.decompress(path.read_bytes()).splitlines()))
        pd.testing.assert_frame_equal(numbers_only(table), table)
        labels = table.filter(LABELS).drop(columns="kind", errors="ignore").select_dtypes(exclude="number").stack()
        assert (
            labels.empty
            or labels.str.fullmatch(
                r"P[\d_]+|(fresh|trial) [\d_]+|tuning|everyday|misspelt|fold|calibration|test|ALFRED"
            ).all()
        )


def test_lessons_keep_a_students_work(tmp_path):
    kqe("lessons", cwd=tmp_path)
    assert sorted(path.stem for path in (tmp_path / "lessons").iterdir()) == LESSONS
    (tmp_path / f"lessons/{LESSONS[0]}.ipynb").write_text("mine")
    assert "was kept" in kqe("lessons", cwd=tmp_path).stdout
    assert (tmp_path / f"lessons/{LESSONS[0]}.ipynb").read_text() == "mine"


@pytest.mark.parametrize(
    "step, variable, table",
    [
        ("05_search_thresholds", "table", "tuning_outcomes"),
        ("06_evaluate_fusion", "silent", "silent_errors_at_one_ask_rate"),
        ("09_learn_fusion", "compared", "fusion_learners"),
        ("10_calibrate_risk", "found", "certificate"),
        ("14_compare_estimators", "numbers", "estimators"),
    ],
)
def test_a_lesson_gives_the_published_figures_without_a_run(step, variable, table, tmp_path, monkeypatch):
    kqe("lessons", "--out", tmp_path)
    lesson = nbformat.read(tmp_path / f"{step}.ipynb", 4)
    code_cells(lesson)[0].source += "\nresamples = 10"
    lesson.cells += map(new_code_cell, [f"{variable}.to_csv('result.csv')", *solutions(step)])
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "no models"))
    NotebookClient(lesson, resources={"metadata": {"path": tmp_path}}).execute()
    ours, published = (pd.read_csv(path) for path in [tmp_path / "result.csv", ROOT / f"figures/epic/{table}.csv"])
    # Another processor may round differently, and so move a row or two across a cut.
    pd.testing.assert_frame_equal(ours.iloc[:, 1:], published.iloc[:, 1:], check_dtype=False, atol=0.002)
    assert not (tmp_path / "runs").exists()
