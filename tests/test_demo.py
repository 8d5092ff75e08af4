import json
import os
import subprocess
import urllib.error
import urllib.request

import pytest
from helpers import KQE, wait_for
from playwright.sync_api import expect, sync_playwright

from kqe import Assistant
from kqe.dialogue.widget import Demo
from kqe.lab.runs import Run
from kqe.settings import thesis_setting

HTML = "<img src=x onerror=alert(1)><b>open</b>"


def test_the_widget(smoke):
    examples = {"unknown": "open the samovar", "plain": "take the spoon"}
    demo = Demo(thesis_setting(Run.open(smoke).require)["parser"], Assistant.load(smoke, risk=0.5), examples)
    assert "Asks" in demo.transcript.value and "samovar" in demo.reading.value
    demo.answers.children[-1].click()
    assert "Stops" in demo.transcript.value and not demo.answers.children
    for command in ["never mind, take the spoon", "take the spoon"]:
        demo.examples[0].click()
        demo.answer(command)
        assert "spoon" in demo.reading.value and "samovar" not in demo.reading.value, "the panels follow a new command"
    demo.examples[1].click()
    assert "<code>take spoon</code>" in demo.transcript.value and demo.methods.value.count("<code>take spoon") == 3
    assert min(demo.assistant.certificate.bounds) == pytest.approx(
        next(risk for risk in demo.risk.options.values() if demo.assistant.at_risk(risk).promise.certified)
    ), "the slider offers the lowest risk that is certified"
    scored = demo.scored
    demo.sliders["posterior"].value = 1
    assert demo.methods.value.count("<code>take spoon</code>") == 2 and "Asks" in demo.methods.value
    assert demo.scored is scored, "a threshold's slider runs no model"
    before, demo.risk.value = demo.cost.value, 0.005
    assert "not certified" in demo.cost.value and "not certified" not in before
    for text in [HTML, "open the samovar", HTML]:
        demo.text.value = text
        demo.send()
        shown = demo.transcript.value + demo.reading.value + demo.methods.value
        assert "<img" not in shown and ("&lt;img" in shown) == (text == HTML)


@pytest.fixture
def server(run, tmp_path):
    folders = {name: str(tmp_path / name) for name in ["JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR"]}
    with subprocess.Popen([*KQE, "demo", "--run", run], env=os.environ | folders | {"BROWSER": "true"}) as process:
        try:
            (found,) = wait_for(lambda: [p for p in tmp_path.glob("*/jpserver-*.json") if p.read_text().endswith("}")])
            yield json.loads(found.read_text())
        finally:
            process.terminate()


def test_the_demo_in_a_browser(chromium, request, run, tmp_path):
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

        box, talk = page.locator(".widget-text input"), page.locator(".widget-html-content").first

        def enter(text):
            box.fill(text)
            box.press("Enter")
            expect(talk).to_contain_text(text)

        page.get_by_role("button", name="negated").click()
        expect(talk).to_contain_text("Refuses")
        enter("open the samovar")
        expect(talk).to_contain_text('Asks: I do not know "samovar"')
        enter("no, the fridge")
        expect(talk).to_contain_text("Executes: open fridge")
        page.screenshot(path=tmp_path / "demo.png")

        expect(page.get_by_text("not certified")).to_be_visible()
        handle = page.locator(".widget-slider", has_text="Stated risk").locator(".noUi-handle")
        handle.press("End")
        expect(page.get_by_text("not certified")).to_have_count(0)
        enter(HTML)
        assert page.locator(".widget-html-content img").count() == 0
        assert page.locator(".jp-RenderedMarkdown img").count() == 0, "the screenshot is not served, so it is left out"
    assert Run(run).record("13_demo") == record, "the demo leaves the run publishable"
