"""The demo: its room and its marks by themselves, the widget on a run, and the page in a real browser."""

import urllib.error
import urllib.request
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest
from handmade import hypothesis, knowing, plain, robot
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect, sync_playwright
from scipy.io import wavfile

from kqe import Assistant, UserError
from kqe.data.kitchen_file import load_kitchen
from kqe.demo.pointing import asked_about, in_pieces, marked
from kqe.demo.recording import Film, opened, served
from kqe.demo.room import CARRIED, MOST_THINGS, Room
from kqe.demo.widget import Demo
from kqe.dialogue.state import Question
from kqe.plan import Plan
from kqe.runs import Run
from kqe.settings import thesis_setting
from kqe.speech.heard import RATE
from kqe.speech.voices import speak
from kqe.types import Finding, Request

HTML = "<img src=x onerror=alert(1)>"
KITCHEN = load_kitchen()
NAMES = list(Room(KITCHEN).things)


def step(action, *names, role="destination", relation=None):
    """The role and the relation are those of the second thing."""
    roles = [("object", None), (role, relation)]
    things = [{"id": name, "role": own[0], "relation": own[1]} for name, own in zip(names, roles, strict=False)]
    return {"action": action, "objects": list(names), "things": things}


@pytest.mark.parametrize(
    "done, name, place, states",
    [
        (step("put-into", "milk", "fridge"), "milk", "fridge", []),
        (step("put", "milk", "apple", relation="beside"), "milk", "fridge", []),
        (step("put-under", "milk", "bowl", relation="under"), "milk", "cupboard", []),
        (step("take", "milk", "bowl", role="place", relation="in"), "milk", "robot", []),
        (step("put-in", "tomato", "bowl"), "tomato", "bowl", []),
        (step("take-from", "foil", "bowl", role="source"), "bowl", "cupboard", []),
        (step("pick-up", "foil"), "foil", "robot", []),
        (step("bring", "blue mug"), "blue mug", "you", []),
        (step("throw-away", "cheese"), "cheese", "bin", []),
        (step("rinse", "plate"), "plate", "sink", ["clean"]),
        (step("switch-on", "tap"), "tap", "sink", ["on"]),
        (step("pour-into", "milk", "red mug"), "red mug", "counter", ["full"]),
        (step("bring", "spoon", "fork", role="object"), "spoon", "you", []),
        (step("throw-away", "apple", "cheese", role="object"), "cheese", "bin", []),
        (step("put-away", "knife"), "knife", "cupboard", []),
        (step("put-back", "cheese"), "cheese", "fridge", []),
        (step("cut-with", "tomato", "knife", role="tool"), "knife", "counter", []),
    ],
)
def test_a_step_changes_the_room(done, name, place, states):
    room = Room(KITCHEN)
    room.do(done)
    assert (room.things[name].at, room.things[name].states) == (place, states)


@given(st.lists(st.tuples(st.sampled_from([*KITCHEN.actions, *["put-in"] * 99, "remove it"]), st.permutations(NAMES))))
def test_every_thing_stays_somewhere(moves):
    room = Room(KITCHEN)
    for action, (first, second, third, *_) in moves:
        done = step(action, first, second, relation=[None, "on", "left", "under"][NAMES.index(third) % 4])
        with suppress(UserError):
            room.remove(first) if action == "remove it" else room.carry_out([done], replaces=third < "c")
    for thing in room.things.values():
        for _ in NAMES:
            thing = room.things[thing.by[1]] if thing.by else room.things.get(thing.at, thing)
        assert thing.at in ["", *CARRIED], "it is neither in a ring of things, nor in one that is gone"


def test_a_correction_takes_the_last_line_back():
    room = Room(KITCHEN)
    room.carry_out([step("throw-away", "apple")], False)
    room.carry_out([step("throw-away", "tomato")], True)
    assert (room.things["apple"].at, room.things["tomato"].at) == ("fridge", "bin")


def test_a_halt_switches_off_just_what_the_last_line_switched_on():
    room = Room(KITCHEN)
    for name in ["tap", "hob"]:
        room.carry_out([step("turn-on", name)], False)
    assert room.halt() == ["hob"] and (room.things["tap"].states, room.things["hob"].states) == (["on"], [])


def test_the_furniture_is_not_said_to_have_moved():
    with pytest.raises(UserError, match="built in"):
        Room(KITCHEN).carry_out([step("bring", "fridge")], False)


def test_a_domain_that_is_no_kitchen_has_things_to_take():
    room = Room(load_kitchen("workshop"))
    name = list(room.things)[-1]
    room.do(step("take", name))
    assert room.things[name].at == "robot"


def test_a_thing_is_added_once_and_the_room_fills_up():
    room = Room(KITCHEN)
    assert [room.add(name).key for name in [" Green  Mug", "tape", "eggs", "samovar"]] == ["cup", "tape", "egg", ""]
    assert room.add("A banana").name == "banana"
    refused = {
        "green mug": "already",
        "robot": "already",
        "?!": "no name",
        "x" * 101: "at most 100",
        "a cat": "animals",
    }
    for name, cause in refused.items():
        with pytest.raises(UserError, match=cause):
            room.add(name)
    with pytest.raises(UserError, match="full"):
        for number in range(MOST_THINGS):
            room.add(f"egg {number}")


@given(st.lists(st.sampled_from(["red", "Mugs", "the", " ", ", ", "<b>", "é", "\n"])).map("".join))
def test_the_marked_pieces_are_the_users_text(text):
    assert "".join(piece["text"] for piece in in_pieces(text, dict.fromkeys(range(0, len(text), 2), "a"))) == text


@pytest.mark.parametrize(
    "line, reading, expected",
    [
        ("Please [rinse]0 the pan", hypothesis("wash? pan", 0.6), "Please <rinse: 60% sure> the pan"),
        ("wash [the Red mug]1", hypothesis("wash cup?", 0.6), "wash the <Red mug: 60% sure>"),
        (
            "open the fridge, close [it]4",
            hypothesis("open fridge ; close fridge?", 0.6),
            "open the fridge, close <it: 60% sure>",
        ),
        ("wash the samovar", hypothesis("wash *"), "wash the <samovar: unknown word>"),
        ("wash the pan [twice over]lost", hypothesis("wash pan"), "wash the pan <twice over: left over>"),
        ("Please!!! put the mlik in the fridge", None, "Please!!! put the <mlik: unknown word> in the fridge"),
        (
            "wash the pan, put the foil in the microwave",
            hypothesis("wash pan ; put-in foil microwave"),
            "wash the pan, put the <foil: dangerous> in the <microwave: dangerous>",
        ),
    ],
)
def test_the_linked_words_are_underlined(domain, line, reading, expected):
    assistant = robot(
        domain,
        {
            "please, put the milk in the fridge": "put-in milk fridge",
            "please, put the mlik in the fridge": "put-in * fridge",
        },
    )
    conversation = knowing(assistant, {line: [reading]} if reading else {}).conversation()
    conversation.say(plain(line))
    pieces = marked(conversation.turn.decision)
    assert "".join("<{text}: {note}>".format(**own) if own["note"] else own["text"] for own in pieces) == expected


@pytest.fixture(scope="module")
def parts(smoke):
    return thesis_setting(Run.open(smoke).require)["parser"], Assistant.load(smoke, risk=0.5)


def say(demo, text, how="say"):
    demo.handle({"do": how, "text": text})
    return demo.page.shown


def notes(shown):
    return {piece["text"]: piece["note"] for piece in shown["turns"][-1]["pieces"] if piece["note"]}


def test_a_question_points_at_words_and_things(parts):
    demo = Demo(*parts, {"plain": "take the spoon"})
    assert notes(demo.page.shown) == {"mug": "which one?"} and sorted(demo.page.shown["lit"]) == ["blue mug", "red mug"]
    assert demo.page.shown["compared"]["thesis"] == {"kind": "executes", "text": "bring the cup"}
    reading = demo.inside.reading
    demo.inside.sliders["posterior"].value = 1
    assert demo.inside.methods.value.count("execute: bring cup") == 2 and demo.inside.reading is reading
    assert say(demo, demo.page.shown["answers"]["red mug"])["touched"] == ["red mug"]
    say(demo, "knife", "remove")
    assert notes(say(demo, "take the knife"))["knife"] == "not here"
    say(demo, "take the spoon", "example")
    assert demo.room.things["spoon"].at == "robot", "an example is a new command, and no answer"
    shown = say(demo, "throw away the fridge")
    assert shown["turns"][-1]["kind"] == "asks" and shown["lit"] == ["fridge"]
    assert not shown["answers"], "a click on a thing is no consent to an objection"
    shown = say(demo, "bowl", "remove")
    assert not shown["options"] and "question is dropped" in shown["notice"]


def test_a_click_names_the_thing_that_was_clicked():
    room, reply = Room(KITCHEN), {"steps": []}
    plan = Plan(Request("put the mlik in the fridge", []))

    def answers(question, *codes):
        stated = [Finding(code, "confirm") for code in codes]
        return asked_about(replace(question, stated=stated), reply, room)["answers"]

    assert answers(Question("choice", "", plan, labels=["the red mug", "the red jug"])) == {"red mug": "the red mug"}
    offer = Question("yes/no", "Put the milk in the fridge?", plan)
    assert answers(offer, "guess") == {"milk": "yes"} and not answers(offer, "guess", "dangerous")


def test_the_robot_sees_which_thing_is_drawn_on_the_left():
    room = Room(KITCHEN)
    for left, right in [("red mug", "blue mug"), ("blue mug", "red mug")]:
        room.drawn = {left: 100, right: 300, "knife": 0}
        sides = {own["name"]: own["is"] for own in room.scene() if own["is"]}
        assert sides == {left: ["left"], right: ["right"], "plate": ["dirty"]}


def test_the_opening_question_knows_left_from_right(parts):
    demo = Demo(*parts, {"plain": "take the spoon"})
    demo.handle({"do": "say", "text": "the left one", "drawn": {"red mug": 100, "blue mug": 300}})
    assert demo.page.shown["touched"] == ["red mug"] and len(demo.page.shown["turns"]) == 2


def test_an_unexpected_error_is_shown(parts, monkeypatch):
    demo = Demo(*parts, {"plain": "take the spoon"})
    monkeypatch.setattr(demo.room, "add", lambda name: 1 / 0)
    assert "ZeroDivisionError" in say(demo, "egg", "add")["notice"]


def test_things_are_drawn_where_they_were_put(parts, chromium):
    demo = Demo(*parts, {"plain": "take the spoon"})
    demo.room = Room(KITCHEN)
    wanted = {
        ("knife", "left", "toaster"): lambda a, b: a["right"] <= b["left"] and b["left"] - a["right"] < 40,
        ("tomato", "right", "toaster"): lambda a, b: a["left"] >= b["right"] and a["left"] - b["right"] < 40,
        ("spoon", "behind", "milk"): lambda a, b: 0 <= b["top"] - a["bottom"] < 20 and a["left"] < b["right"],
        ("fork", "front", "milk"): lambda a, b: 0 <= a["top"] - b["bottom"] < 20 and a["left"] < b["right"],
        ("apple", "beside", "sink"): lambda a, b: 0 <= a["left"] - b["right"] < 20,
        ("bowl", "on", "microwave"): lambda a, b: (
            0 <= b["top"] - a["bottom"] < 20 and b["left"] < a["left"] < b["right"]
        ),
    }
    for name, relation, other in wanted:
        demo.room.do(step("put", name, other, relation=relation))
    demo.handle({"do": "nothing"})
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.add_style_tag(content=demo.page._css)
        page.add_script_tag(content=demo.page._esm.replace("export default", "window.demo ="))
        model = "{get: () => shown, on() {}, send(own) {window.sent = own}}"
        page.evaluate(f"shown => void demo.render({{el: document.body, model: {model}}})", demo.page.shown)
        for (name, relation, other), holds in wanted.items():
            found = [page.locator(f'.thing[data-name="{own}"], .place.{own}') for own in (name, other)]
            assert holds(*(own.evaluate("own => own.getBoundingClientRect().toJSON()") for own in found)), relation

        text = page.get_by_label("Your command or answer")
        text.fill("wash that plate please")
        page.locator('[data-name="plate"]').click()
        expect(text).to_have_value("wash the plate please")
        page.locator('.lit[data-name="red mug"]').click()
        sent = page.evaluate("sent")
        assert sent["text"] == "red mug" and sent["drawn"]["knife"] < sent["drawn"]["toaster"]
        expect(page.get_by_role("status")).to_contain_text("If the kernel has restarted", timeout=30_000)


def test_the_slider_executes_nothing_and_keeps_the_question(parts):
    demo = Demo(*parts, {"plain": "take the spoon"})
    scene, reached = demo.room.scene(), []
    for at in range(len(demo.risks)):
        demo.handle({"do": "risk", "at": at})
        reached += [demo.risks[at]] * (not demo.page.shown["promise"]["warning"])
        assert demo.room.scene() == scene and demo.page.shown["options"]
    costs = [parts[1].certificate.promise(risk) for risk in demo.risks]
    assert len({(round(100 * own.ask_rate), own.warning is None) for own in costs}) == len(costs), "each is another"
    assert reached, "it offers a risk that it can reach"
    assert say(demo, "red mug")["touched"] == ["red mug"] and demo.compared["command"] == "bring me the mug"


def test_a_robot_that_sees_nothing_still_moves_things(parts):
    demo = Demo(parts[0], replace(parts[1], eyes=None).changed(threshold=0.0), {"plain": "take the spoon"})
    assert demo.page.shown["blind"] and not demo.page.shown["promise"] and demo.room.things["spoon"].at == "robot"


def test_what_is_no_recording_is_refused(parts):
    demo = Demo(*parts, {"plain": "take the spoon"})
    demo.handle({"do": "reset"})
    demo.handle({"do": "hear"}, [memoryview(b"not a sound")])
    assert demo.page.shown["turns"][-1]["kind"] == "refuses" and not demo.page.shown["touched"]


def test_the_demo_in_a_browser(chromium, run, tmp_path):
    record, sound = Run(run).record("13_demo"), tmp_path / "command.wav"
    (samples,) = speak(["Do not open the refrigerator."], voices=["en_US-john-medium"])
    wavfile.write(sound, RATE, (30000 * np.pad(samples, RATE) / abs(samples).max()).astype(np.int16))
    flags = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    flags.append(f"--use-file-for-fake-audio-capture={sound}%noloop")
    expect.set_options(timeout=120_000)
    with served(run) as server, opened(server, chromium, flags) as page:
        assert server["hostname"] == "127.0.0.1"
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.urlopen(f"{server['url']}api/contents")
        loaded = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
        assert loaded and all(name.startswith((server["url"], "blob:")) for name in loaded), "it needs no network"
        assert page.locator(".jp-RenderedMarkdown img").count() == 0, "the recording is not served, so it is left out"
        demo = page.locator(".kqe-demo")
        talk, cells = demo.get_by_role("log"), page.locator(".jp-Cell").count()

        def press(name):
            demo.get_by_role("button", name=name, exact=True).press("Enter")

        def enter(label, text):
            demo.get_by_label(label).press_sequentially(text)
            page.keyboard.press("Enter")

        expect(demo.locator(".room")).to_be_in_viewport()
        demo.locator(".examples button").last.focus()
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(page.get_by_text("Reset thresholds")).to_be_visible()

        # All by keyboard, and none of the keys may reach JupyterLab.
        expect(talk.locator("mark")).to_have_text("mug")
        expect(demo.locator(".lit")).to_have_count(2)
        demo.locator('.lit[data-name="blue mug"]').press("Enter")
        expect(demo.locator('.you [data-name="blue mug"]')).to_be_focused()
        page.keyboard.type("aa")
        press("Start again")  # the smoke run is sure only of a first command
        expect(talk).to_be_empty()
        enter("Your command or answer", "open the fridge")
        expect(demo.locator(".place.fridge")).to_have_attribute("data-states", "open")
        demo.get_by_label("Compare with").press("Space")
        expect(demo.locator(".card")).to_contain_text(["open the fridge", "open the fridge"])
        expect(demo.locator(".cost")).to_contain_text("cannot reach")
        demo.get_by_role("slider").press("End")
        expect(demo.locator(".cost")).not_to_contain_text("cannot reach")

        enter("A thing to add", HTML)
        enter("Your command or answer", HTML)
        expect(talk).to_contain_text(HTML)
        assert demo.locator("img").count() == 0 and page.locator(".jp-Cell").count() == cells
        press("Remove things")
        demo.locator(".counter .thing", has_text=HTML).click()
        expect(demo.locator(".thing", has_text=HTML)).to_have_count(0)
        expect(demo.get_by_text("Stop removing")).to_be_focused()
        press("Stop removing")

        press("Start again")
        expect(talk).to_be_empty()
        demo.locator("[type=file]").set_input_files(sound)
        expect(talk.locator(".said")).to_contain_text("refrigerator")
        press("Start again")
        expect(talk).to_be_empty()
        press("Speak")
        expect(demo.get_by_text("Stop and send")).to_be_visible()
        page.wait_for_timeout(1000 * (len(samples) / RATE + 3))
        press("● Stop and send")
        expect(talk.locator(".said")).to_contain_text("refrigerator")
        expect(demo.locator(".place.fridge")).to_have_attribute("data-states", "")

        press("Start again")
        expect(talk).to_be_empty()
        film = Film(page)
        film.say("open the fridge")
        film.save(tmp_path / "demo.gif")
        assert film.frames[0][0] != film.frames[-1][0] and (tmp_path / "demo.gif").stat().st_size

        page.get_by_role("menuitem", name="Settings", exact=True).click()
        page.locator(".lm-Menu").get_by_text("Theme", exact=True).click()
        page.get_by_text("JupyterLab Dark", exact=True).click()
        expect(demo).to_have_css("background-color", "rgb(17, 17, 17)")
        page.keyboard.press("Control+b")
        page.set_viewport_size({"width": 500, "height": 1600})
        page.wait_for_function("document.querySelector('.kqe-demo').clientWidth < 420")
        assert demo.evaluate("demo => demo.scrollWidth <= demo.clientWidth + 16"), "only an open door may stick out"
    assert Run(run).record("13_demo") == record, "the demo leaves the run publishable"
