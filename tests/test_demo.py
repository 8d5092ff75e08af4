import json
import os
import shutil
import subprocess
import urllib.error
import urllib.request

import pytest
from helpers import KQE, wait_for
from playwright.sync_api import expect, sync_playwright

from kqe import Assistant
from kqe.dialogue.reader import Reader
from kqe.dialogue.widget import Demo
from kqe.runs import Run

HTML = "<img src=x onerror=alert(1)><b>open</b>"


def test_the_widget(smoke):
    demo = Demo(Reader.load(Run.open(smoke).require), Assistant.load(smoke), ["open the fridge", "take the spoon"])
    assert demo.result.value.count("<code>open fridge</code>") == 4
    demo.picker.value = "take the spoon"
    reading = demo.reading
    demo.sliders["posterior"].value = 1
    assert demo.result.value.count("<code>take spoon</code>") == 3 and "Asks" in demo.result.value
    assert demo.reading is reading, "a slider runs no model"
    demo.text.value = HTML
    assert "<img" not in demo.result.value and "&lt;img" in demo.result.value and "Refuses" in demo.result.value


@pytest.fixture
def server(run, tmp_path):
    folders = {name: str(tmp_path / name) for name in ["JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR"]}
    with subprocess.Popen([*KQE, "demo", "--run", run], env=os.environ | folders | {"BROWSER": "true"}) as process:
        try:
            (found,) = wait_for(lambda: [p for p in tmp_path.glob("*/jpserver-*.json") if p.read_text().endswith("}")])
            yield json.loads(found.read_text())
        finally:
            process.terminate()


def test_the_demo_in_a_browser(request, run, tmp_path):
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not chromium:
        pytest.skip("no browser: install Chromium (apt-get install chromium), or set CHROMIUM to its path")
    record = Run(run).record("13_demo")
    server = request.getfixturevalue("server")
    assert server["hostname"] == "127.0.0.1"
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(viewport={"width": 1400, "height": 1000})
        page.set_default_timeout(120_000)
        expect.set_options(timeout=120_000)
        page.goto(f"{server['url']}lab/tree/13_demo.ipynb?token={server['token']}")
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.urlopen(f"{server['url']}api/contents")
        page.get_by_text("| Idle").wait_for()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
        page.get_by_text("['OK', 'OK', 'OK', 'BAD', 'OK']").wait_for(state="attached")
        page.get_by_text("| Idle").wait_for()
        page.locator(".jp-WindowedPanel-outer").evaluate("panel => panel.scrollTo(0, 500)")

        box, result = page.get_by_label("or type one, then Enter"), page.locator(".widget-html-content")
        box.fill("open the fridge")
        box.press("Enter")
        expect(result.get_by_text("open fridge")).to_have_count(4)
        readout = page.locator(".widget-slider", has_text="posteriors").locator(".widget-readout")
        readout.fill("1")
        readout.press("Enter")
        expect(result).to_contain_text("Asks:")
        page.screenshot(path=tmp_path / "demo.png")
        box.fill(HTML)
        box.press("Enter")
        expect(result).to_contain_text(HTML)
        assert result.locator("img").count() == 0
    assert Run(run).record("13_demo") == record, "the demo leaves the run publishable"
