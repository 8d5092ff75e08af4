"""The notebooks as a course: their form, the lessons on stored scores, and the site."""

import gzip
import json
import re
import shutil
import subprocess
import sys
from urllib.parse import unquote, urlsplit

import nbformat
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from helpers import ROOT, kqe, solutions
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell
from playwright.sync_api import sync_playwright

from kqe.lab.lessons import LESSONS
from kqe.lab.notebooks import code_cells
from kqe.lab.parameters import STEPS
from kqe.lab.stored import LABELS, numbers_only

CHAPTERS = [step for step in STEPS if step not in ("00_overview", "13_demo")]


def read(step):
    return nbformat.read(ROOT / f"notebooks/{step}.ipynb", 4)


@pytest.mark.parametrize("step", STEPS)
def test_a_notebook_reads_like_a_chapter(step):
    notebook = read(step)
    code = code_cells(notebook)
    lines = [len(cell.source.splitlines()) for cell in code]
    words = sum(len(cell.source.split()) for cell in notebook.cells if cell.cell_type == "markdown")
    assert max(lines) <= 35 and words >= 5 * sum(lines)
    outputs = [output for cell in code for output in cell.outputs]
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert "This is the `epic` run" in outputs[0].text and all(cell.execution_count for cell in code)


@pytest.mark.parametrize("step", CHAPTERS)
def test_a_chapter_has_aims_and_exercises_with_solutions(step):
    first, *_, last = read(step).cells
    assert "**You will learn**" in first.source and last.source.startswith("## Exercises")
    titles = re.findall(r"^\d\. \*\*(.+?)\.?\*\*", last.source, re.MULTILINE)
    solved = re.findall(r"^## \d\. (.+)", (ROOT / f"notebooks/solutions/{step}.md").read_text(), re.MULTILINE)
    assert titles == solved and len(solutions(step)) == len(titles) in (2, 3)


def test_stored_scores_hold_no_commands():
    with pytest.raises(ValueError, match="no text"):
        numbers_only(pd.DataFrame({"id": ["a"], "candidates": [[{"words": ["take", "cup"]}]]}))
    files = list((ROOT / "figures/epic/stored").iterdir())
    assert files and sum(path.stat().st_size for path in files) < 7e6
    for path in files:
        table = pd.DataFrame(map(json.loads, gzip.decompress(path.read_bytes()).splitlines()))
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
        ("06_evaluate_fusion", "held", "silent_errors_at_one_ask_rate"),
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


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, "-m", "kqe.lab.site", folder], cwd=ROOT, check=True)
    yield folder
    shutil.rmtree(folder)


def test_every_link_of_the_site_leads_somewhere(site):
    pages = {path: BeautifulSoup(path.read_text(), "html.parser") for path in site.rglob("*.html")}
    assert {site / f"notebooks/{step}.html" for step in STEPS} <= pages.keys()
    for path, page in pages.items():
        for link in (urlsplit(a["href"]) for a in page.select("a[href]")):
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            assert link.scheme or target.is_file(), f"{path.name} links to {link.path}"
            assert link.scheme or not link.fragment or pages[target].find(id=link.fragment), f"{path.name}: {link}"


def test_the_site_reads_without_a_network(site, chromium):
    with sync_playwright() as playwright:
        page, asked = playwright.chromium.launch(executable_path=chromium).new_context(offline=True).new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        for path in site.rglob("*.html"):
            page.goto(path.as_uri())
            assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)"), path.name
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path.name
            formulas = page.locator("math").all_text_contents()
            assert "$$" not in page.inner_text("main") and not any("\\" in text for text in formulas), path.name
        page.goto((site / "notebooks/A_transformer_primer.html").as_uri())
        above, below = (page.locator("mfrac").first.locator("> *").nth(at).bounding_box() for at in (0, 1))
        assert above["y"] + above["height"] <= below["y"], "a fraction is set as one"
    assert asked and all(address.startswith(("file:", "data:")) for address in asked)
