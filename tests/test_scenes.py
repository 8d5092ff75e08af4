"""Scenes as users give them, and the trained models of notebook 15 behind the command line."""

import json

import pytest
from handmade import robot
from helpers import complaint, kqe
from hypothesis import given
from hypothesis import strategies as st

from kqe import Assistant, UserError
from kqe.data.mobile import FILES, read_tasks
from kqe.lab.profiles import load_profile
from kqe.scene.things import Item, load_scene, read_scene

SCENE = ["fridge", {"id": "m2", "name": "blue mug", "is": ["dirty"], "at": "sink"}, {"name": "light", "is": "on"}]
ITEMS = (Item("fridge", "fridge"), Item("m2", "blue mug", ("dirty",), "sink"), Item("light", "light", ("on",)))
YAML = "# in view\n- fridge\n\n- {ID: m2, Name: blue mug, is: [dirty], at: sink}\n- name: light\n  is: on\n  at:\n"


@pytest.mark.parametrize(
    "name, content",
    [
        ("scene.json", json.dumps(SCENE, indent="\t").encode()),
        ("scene.JSON", json.dumps(SCENE).encode("utf-16")),
        ("scene.json", json.dumps(SCENE).encode("utf-8-sig")),
        ("scene.yaml", YAML.replace("\n", "\r\n").encode()),
        ("scene.txt", json.dumps(SCENE).encode()),
    ],
)
def test_a_file_is_the_same_scene_as_the_list(name, content, tmp_path):
    (tmp_path / name).write_bytes(content)
    assert load_scene(tmp_path / name) == read_scene(SCENE) == ITEMS


@pytest.mark.parametrize(
    "scene, message",
    [
        (["mug", "fork", "mug"], r"Entry 3 .*'mug'.* as entry 1"),
        ([{"id": 1, "name": "mug"}, {"id": "1", "name": "fork"}], "Entry 2 .*'fork'"),
        (["mug", {"id": "m2"}], "Entry 2 .*'m2'.* no name"),
        (["  "], "Entry 1 .* no name"),
        (["mug", 7], "Entry 2 .* no thing"),
        ([{"name": ["mug"]}], "Entry 1 .* name; give text"),
        ([{"name": "mug", "is": [True]}], "Entry 1 .*`is`"),
        ([{"name": "mug", "id": 1.5}], "Entry 1 .* id"),
        ([{"name": "mug", "colour": "red"}], "Entry 1 .*'colour'"),
        (["m" * 101], "Entry 1 .* 100"),
        ([f"mug {number}" for number in range(1001)], "1,001 things"),
        ("mug", "no list"),
        ({"things": []}, "no list"),
    ],
)
def test_a_broken_scene_names_its_entry(scene, message):
    with pytest.raises(UserError, match=message):
        read_scene(scene)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["name", "id", "is", "at", 1]), inner),
    max_leaves=8,
)


@given(VALUES)
def test_any_value_is_a_scene_or_a_clear_error(value):
    try:
        assert len({str(item.id) for item in read_scene(value)}) == len(value)
    except UserError as error:
        assert "; " in str(error)


def test_a_broken_scene_changes_nothing_in_a_conversation(seeing):
    conversation = seeing.conversation()
    conversation.say("bring the mug", scene=["red mug", "blue mug"])
    with pytest.raises(UserError):
        conversation.say("the first one", scene=["mug", "mug"])
    assert conversation.say("the first one")["steps"][0]["things"][0]["id"] == "red mug"


def test_a_run_without_notebook_15_says_so(domain):
    with pytest.raises(UserError, match="step 15"):
        robot(domain).parse("take the cup", scene=[])


def test_notebook_15_needs_everyday_commands():
    assert "15_ground_in_scene" not in load_profile("starter", [("everyday_rows", "0")]).steps
    with pytest.raises(UserError, match="everyday"):
        load_profile("thesis", [("also", "15")])


def test_check_reads_a_scene(tmp_path):
    (tmp_path / "scene.yaml").write_text(YAML)
    assert "thing m2: blue mug; is dirty; at sink" in kqe("check", tmp_path / "scene.yaml").stdout
    (tmp_path / "scene.json").write_text('["mug",\n]')
    assert "Line 2" in complaint("check", tmp_path / "scene.json")


def test_the_public_tasks(public_data):
    public_data(FILES["development"])
    tasks = read_tasks("development")
    assert (len(tasks), tasks.unsafe.sum()) == (200, 17)
    assert all(task.meant and {*task.meant, *task.goal} <= {*task.scene} for task in tasks.itertuples())
    assert tasks.open[tasks.kind == "singlelabel"].all() and not tasks.open[tasks.kind == "multilabel"].any()


def test_parse_and_chat_take_a_scene(smoke, tmp_path):
    things, lines = ["red plate", "blue plate"], ["take the plate", "the blue one", "stop"]
    (scene := tmp_path / "scene.json").write_text(json.dumps(things))
    options, typed = ["--run", smoke, "--json", "--scene", scene], "\n".join(lines).encode()
    chat, parsed = (
        list(map(json.loads, kqe(how, *options, stdin=typed).stdout.splitlines())) for how in ["chat", "parse"]
    )
    for replies in (chat, parsed):
        assert replies[0]["decision"] != "execute"
        assert [reply["halt"] for reply in replies] == [False, False, True]
        executed = [step for reply in replies if reply["decision"] == "execute" for step in reply["steps"]]
        assert all(thing["id"] in things for step in executed for thing in step["things"])
    scene.write_text('["plate", "plate"]')
    assert "Entry 2" in complaint("parse", *options, "take the plate")


@given(st.lists(st.text(max_size=30) | st.sampled_from(["take the plate", "no, it", "and of", "the one"]), max_size=3))
def test_any_lines_get_a_reply(trained, lines):
    for scene in (None, ["plate", "spoon"]):
        conversation = trained.conversation()
        replies = [json.loads(json.dumps(conversation.say(line, scene))) for line in lines]
        assert [reply["input"] for reply in replies] == lines
        assert all(reply["confidence_in_meaning"] >= 0.5 for reply in replies if reply["decision"] == "execute")


@pytest.fixture(scope="module")
def trained(smoke):
    return Assistant.load(smoke, threshold=0.5)
