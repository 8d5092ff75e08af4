"""The notebooks and the manual as pages."""

import shutil
import subprocess
import sys
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup
from helpers import ROOT
from playwright.sync_api import sync_playwright

from kqe.lab.parameters import STEPS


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
