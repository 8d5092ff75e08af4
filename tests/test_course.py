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
from playwright.sync_api import expect

from kqe.demo.recording import opened, served
from kqe.lab.lessons import LESSONS
from kqe.lab.notebooks import code_cells
from kqe.lab.parameters import STEPS, settings_for
from kqe.lab.profiles import load_profile
from kqe.lab.publish import published_run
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
    assert step == "13_demo" or any("image/png" in output.get("data", {}) for output in outputs)
    assert published_run(notebook) == ("barista" if step == "16_hear_speech" else "epic")
    assert f"This is the `{published_run(notebook)}` run" in outputs[0].text


def test_all_published_outputs_belong_to_a_published_run():
    for step in STEPS:
        manifest = json.loads((ROOT / f"figures/{published_run(read(step))}/manifest.json").read_text())
        assert step in manifest["steps"]
    for folder in (ROOT / "figures").glob("*/"):
        files = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
        assert files == {*json.loads((folder / "manifest.json").read_text())["files"], "manifest.json", "minutes.csv"}


@pytest.mark.parametrize("step", CHAPTERS)
def test_a_chapter_has_aims_and_exercises_with_solutions(step):
    first, *_, last, to_build = read(step).cells
    assert "**You will learn**" in first.source and last.source.startswith("## Exercises")
    assert to_build.metadata.tags == ["exercise"]
    titles = re.findall(r"^\d\. \*\*(.+?)\.?\*\*", last.source, re.MULTILINE)
    solved = read(f"solutions/{step}")
    assert titles == re.findall(r"^## \d\. (.+)", "\n".join(cell.source for cell in solved.cells), re.MULTILINE)
    assert len(solutions(step)) == len(titles) in (3, 4)
    assert published_run(solved) == published_run(read(step)) and all(cell.outputs for cell in code_cells(solved))


def test_every_citation_is_in_the_bibliography():
    listed = next(cell.source for cell in read("00_overview").cells if "## Bibliography" in cell.source)
    works = set(re.findall(r"^- \*\*(\S+)\*\*.*?\((\d{4}\w?)\)", listed, re.MULTILINE))
    prose = " ".join(cell.source for step in STEPS for cell in read(step).cells)
    assert works == set(re.findall(r"[\[(;] ?([A-Z][\w-]+)[^\];()]*, (20\d\d[ab]?|199\d)[\];)]", prose))


def test_a_link_to_a_section_works_in_jupyterlab(chromium, run):
    with served(run) as server, opened(server, chromium) as page:
        page.get_by_role("link", name="the overview").click()
        expect(page.get_by_role("heading", name="The map")).to_be_in_viewport(timeout=60_000)
        page.get_by_role("link", name="1. Prepare the data").click()
        page.get_by_role("link", name="Damen et al., 2022").click()
        expect(page.get_by_role("heading", name="Bibliography")).to_be_in_viewport(timeout=60_000)


def test_every_link_to_a_section_is_spelt_as_jupyter_wants_it():
    paths = [*ROOT.glob("notebooks/*.ipynb"), *ROOT.glob("notebooks/solutions/*.ipynb")]
    cells = {path: [c.source for c in nbformat.read(path, 4).cells if c.cell_type == "markdown"] for path in paths}
    anchors = {
        path: {title.replace(" ", "-") for title in re.findall(r"(?m)^#+ (.+)", "\n".join(own))}
        for path, own in cells.items()
    }
    for path, own in cells.items():
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)\)", "\n".join(own)):
            assert anchor in anchors.get((path.parent / target).resolve() if target else path, ()), (path.name, anchor)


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
    assert sorted(path.stem for path in (tmp_path / "lessons").glob("*.ipynb")) == LESSONS
    assert f"](../{LESSONS[0]}.ipynb#Exercises)" in (tmp_path / f"lessons/solutions/{LESSONS[0]}.ipynb").read_text()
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
        ("14_compare_estimators", "per_run.rename_axis([None, 'system'])", "headline_by_run"),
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
    for ours, theirs in zip(lesson.cells[-len(solutions(step)) :], code_cells(read(f"solutions/{step}")), strict=True):
        assert numbers_in(ours) == pytest.approx(numbers_in(theirs), rel=0.02, abs=0.1), ours.source


def numbers_in(cell):
    texts = [own.get("text") or own.data.get("text/markdown") or own.data["text/plain"] for own in cell.outputs]
    return [float(number) for number in re.findall(r"\d+(?:\.\d+)?", re.sub(r"\(.*?\)", "", " ".join(texts)))]
