"""The notebooks and the manual as pages."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pandas as pd
import pytest
from bs4 import BeautifulSoup
from helpers import ROOT
from playwright.sync_api import sync_playwright

from kqe.files import read_json
from kqe.lab.parameters import STEPS
from kqe.lab.profiles import PUBLISHED
from kqe.lab.site import relink
from kqe.lab.site_pages import body_of


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, "-m", "kqe.lab.site", folder], cwd=ROOT, check=True)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def pages(site):
    return {path: BeautifulSoup(path.read_text(), "html.parser") for path in site.rglob("*.html")}


def links(path, page):
    """Each link within the site, with the file and the anchor that it leads to."""
    for link in page.select("a[href]"):
        if not (address := urlsplit(link["href"])).scheme:
            yield link, (path.parent / unquote(address.path)).resolve() if address.path else path, address.fragment


def test_every_link_of_the_site_leads_somewhere(site, pages):
    assert {site / f"notebooks/{step}.html" for step in STEPS} <= pages.keys()
    broken = [
        f"{path.name}: {link['href']}"
        for path, page in pages.items()
        for link, target, anchor in links(path, page)
        if not target.is_file() or (anchor and not pages[target].find(id=anchor))
    ]
    assert broken == []


def test_the_front_page_leads_to_every_published_file_and_profile(site, pages):
    reached, waiting = set(), [site / "index.html"]
    while waiting:
        if (path := waiting.pop()) not in reached:
            reached.add(path)
            waiting += [target for _, target, _ in links(path, pages[path])] if path in pages else []
    files = [file for folder in ("figures", "params") for file in (ROOT / folder).rglob("[!.]*") if file.is_file()]
    assert files and [file for file in files if site / file.relative_to(ROOT) not in reached] == []


def test_text_files_are_shown_and_not_downloaded(site, pages):
    followed = [found for path, page in pages.items() for found in links(path, page)]
    kinds = {target.suffix for link, target, _ in followed if not link.has_attr("download")}
    assert kinds <= {".html", ".png", ".gif", ".svg", ".xz"}
    for name in ["LICENSE", "CITATION.cff", "params/epic.yaml", "figures/epic/manifest.json"]:
        assert pages[site / f"{name}.html"].pre.get_text().strip() == (ROOT / name).read_text().strip()
    table, page = (
        pd.read_csv(PUBLISHED / "estimators_by_run.csv"),
        pages[site / "figures/epic/estimators_by_run.csv.html"],
    )
    assert [cell.get_text() for cell in page.select("th")] == list(table)
    assert [cell.get_text() for cell in page.select("td:first-child")] == list(table.estimator)


@pytest.mark.parametrize("name", ["a.csv", "a.yaml", "a.py", "NOTICE"])
def test_markup_in_a_text_file_stays_text(tmp_path, name):
    (tmp_path / name).write_text("<b>head</b>\n<i>salt & pepper</i>\n")
    body = body_of(tmp_path / name)
    assert not body.select("b, i") and "<i>salt & pepper</i>" in body.get_text()


def test_a_link_to_a_file_that_the_checkout_lacks_is_reported(tmp_path, monkeypatch, capsys):
    (tmp_path / "checkout").mkdir()
    (tmp_path / "beside.png").touch()
    monkeypatch.chdir(tmp_path / "checkout")
    body = BeautifulSoup('<a href="gone.csv"></a><img src="../beside.png">', "html.parser")
    assert relink(body, Path("README.md"), tmp_path / "site") == [] and not (tmp_path / "site").exists()
    assert len(re.findall("README.md links to (gone.csv|../beside.png)", capsys.readouterr().err)) == 2


def test_a_long_page_has_one_list_of_contents(site, pages):
    for path in [*site.glob("docs/*.html"), *site.glob("notebooks/*.html")]:
        sections = {f"#{heading['id']}" for heading in pages[path].select("h2")}
        lists = [{link["href"] for link in part.select("a[href]")} for part in pages[path].select("main ul")]
        assert len(sections) < 3 or sum(sections <= listed for listed in lists) == 1, path.name


def test_a_notebook_shows_the_parameters_of_the_run_that_it_shows(site, pages):
    unrecorded = {"run_dir": "", "data_dir": "", "processes": 1}
    for step in STEPS:
        run = PUBLISHED.with_name("barista") if step == "16_hear_speech" else PUBLISHED
        values = read_json(run / "manifest.json")["parameters"] | unrecorded
        published = {
            name: re.sub(r" sha256:\w+", "", own) if isinstance(own, str) else own for name, own in values.items()
        }
        source, shown = pages[site / f"notebooks/{step}.html"].select_one(".input_area pre").get_text(), {}
        exec(source, {}, shown)
        assert "profile" in shown and shown == {name: published[name] for name in shown}, step


def test_a_page_whose_source_is_gone_leaves_a_rebuilt_site(site):
    (site / "notebooks/solutions/gone.html").write_text("a deleted solution")
    subprocess.run([sys.executable, "-m", "kqe.lab.site", site], cwd=ROOT, check=True)
    assert not (site / "notebooks/solutions/gone.html").exists() and (site / "index.html").exists()


def test_a_solution_leads_back_to_its_exercises(site, pages):
    solutions = [path for path in site.glob("notebooks/solutions/*.html") if path.stem != "index"]
    back = {path.name: [found[1:] for found in links(path, pages[path].main)] for path in solutions}
    assert back and [name for name in back if (site / "notebooks" / name, "Exercises") not in back[name]] == []


def test_no_table_of_a_notebook_has_a_cut_or_missing_cell(site, pages):
    faults = []
    for step in STEPS:
        for output in pages[site / f"notebooks/{step}.html"].select(".output_subarea"):
            cells = [cell.get_text().strip() for cell in output.select("td, th")]
            faults += [(step, cell) for cell in cells if cell.endswith("...")]
            faults += [(step, "<NA>")] * ("<NA>" in output.get_text())
    assert faults == []


def test_the_site_reads_without_a_network_in_a_narrow_window(site, chromium):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page, asked = browser.new_context(offline=True, viewport={"width": 400, "height": 800}).new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        one_run = [*site.glob("figures/epic/*.html")]  # the other runs' tables are like these
        for path in {*site.rglob("*.html")} - {*site.glob("figures/*/*.html")} | {*one_run}:
            page.goto(path.as_uri())
            assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)"), path.name
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path.name
            formulas = page.locator("math").all_text_contents()
            assert "$$" not in page.inner_text("main") and not any("\\" in text for text in formulas), path.name
        page.goto((site / "notebooks/A_transformer_primer.html").as_uri())
        above, below = (page.locator("mfrac").first.locator("> *").nth(at).bounding_box() for at in (0, 1))
        assert above["y"] + above["height"] <= below["y"], "a fraction is set as one"
    assert asked and all(address.startswith(("file:", "data:")) for address in asked)
