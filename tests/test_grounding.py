"""Objects and the things in view, with marks made by hand and the real pretrained models."""

import pytest
from handmade import done, talk
from hypothesis import given, settings
from hypothesis import strategies as st

THE, A = "[the]article", "[a]article"
MUGS = ["red mug", {"id": "m2", "name": "blue mug", "is": ["dirty"], "at": "sink"}, "sink", "toaster"]
ALIKE = [
    {"id": 1, "name": "mug", "is": "clean", "at": "left"},
    {"id": 2, "name": "mug", "is": "dirty", "at": "next to the toaster"},
    {"id": 3, "name": "mug", "is": "dirty", "at": "shelf"},
]
BINS = ["compost bin", "recycling bin", "landfill bin"]


def bring(words, article=THE, more=""):
    return f"[bring]verb {article} [{words}]name {more}"


@pytest.mark.parametrize(
    "line, scene, expected",
    [
        (bring("dirty mug"), MUGS, "bring m2"),
        (bring("red cup"), MUGS, "bring red mug"),
        (bring("mug", A), MUGS, "bring red mug"),
        (bring("mugs"), MUGS, "bring red mug ; bring m2"),
        ("[bring]verb [two]amount [mugs]name", ALIKE, "bring 1 ; bring 2"),
        (bring("mug", more="[in]link [the sink]landmark"), MUGS, "bring m2"),
        (bring("mug", more="[by]link [the toaster]landmark"), ALIKE, "bring 2"),
        (bring("mug", more="[on the left]link"), ALIKE, "bring 1"),
        (bring("mug", A, "[but not]except [the red one]excluded"), MUGS, "bring m2"),
        (bring("green sponge"), ["sponge"], "bring sponge"),
        (bring("small knife"), ["butter knife", "knife"], "bring knife"),
        (bring("Red Bull"), ["RedBull", "Coke"], "bring RedBull"),
        (bring("fruit", A), ["fork", "pear", "towel"], "bring pear"),
        ("[bring]verb [something]name [to drink]trait", ["fork", "lemonade", "bread"], "bring lemonade"),
        ("[wash]verb [it]pronoun", ["fridge", "plate"], "wash plate"),
        ("put the bowl in the microwave", ["metal bowl", "plastic bowl", "microwave"], "put-in plastic bowl microwave"),
        ("put the tray in the microwave", ["plastic tray", "microwave"], "put-in plastic tray microwave"),
        (f"[throw away]verb {THE} [pear]name", ["pear", *BINS], "throw-in pear compost bin"),
        (f"[throw away]verb {THE} [cola]name", ["cola", *BINS], "throw-in cola recycling bin"),
        (f"[throw away]verb {THE} [pear]name", ["pear", "bin"], "throw-away pear"),
        ("bring the mug | the dirty one | wash it", MUGS, "wash m2"),
        (f"{bring('red mug')} | [no]repair, {THE} [other one]name", MUGS, "bring m2"),
        (bring("knives"), ["knife", "bread knife"], "bring knife ; bring bread knife"),
        (f"{bring('mug', A)} | [and]again [another]article [mug]name", MUGS, "bring m2"),
        ("put the fork on the table | [in]particle [the drawer]name", ["fork", "drawer"], "put-in fork drawer"),
        ("take the toaster | bring the mug | wash it", MUGS, "clarify"),
        ("[add]verb [two spoons]amount", ["salt", "sugar"], "clarify"),
        ("bring the mugs | wash them", MUGS, "wash red mug ; wash m2"),
    ],
)
def test_the_thing_that_is_meant(line, scene, expected, seeing):
    assert done(talk(seeing, line, scene)[-1]) == expected


def test_a_thing_of_no_known_kind_is_an_object_under_its_name(seeing):
    (step,) = talk(seeing, bring("ramekin"), [{"id": "s", "name": "Small Ramekin"}])[0]["steps"]
    assert (step["objects"], step["things"]) == (
        ["ramekin:small"],
        [{"id": "s", "said": "the ramekin", "amount": None}],
    )


def test_milk_from_a_carton_is_milk(seeing):
    assert talk(seeing, "pour the milk", ["milk carton"])[0]["steps"][0]["objects"] == ["milk"]


@pytest.mark.parametrize(
    "answer, expected",
    [
        ("the left one", "bring 1"),
        ("the clean one", "bring 1"),
        ("the last one", "bring 3"),
        ("either", "bring 1"),
        ("the one on the shelf", "bring 3"),
        ("mug next to the toaster", "bring 2"),
        ("not the dirty one", "bring 1"),
        ("the dirty one | the second", "bring 3"),
        ("all of them", "bring 1 ; bring 2 ; bring 3"),
        ("[no]repair, the [toaster]name", "bring toaster"),
        ("open the fridge", "open fridge"),
        ("never mind", "cancel"),
        ("yes", "clarify"),
        ("not either", "clarify"),
        ("not all of them", "clarify"),
        ("the [clean one]name [is mine]remark", "clarify"),
        ("maybe | hm | who knows", "cancel"),
    ],
)
def test_answers_to_which(answer, expected, seeing):
    asked, *_, reply = talk(seeing, f"bring the mug | {answer}", [*ALIKE, "toaster", "fridge"])
    assert asked["options"] == ["clean mug", "mug next to the toaster", "mug at the shelf"]
    assert asked["steps"][0]["things"][0]["id"] is None and asked["confidence"] < 0.5
    assert done(reply) == expected


@pytest.mark.parametrize(
    "line, scene, options",
    [
        ("bring the mug", [], []),
        ("bring the apple", ["fork", "towel", "sink"], []),
        ("bring the tap", ["tape"], []),
        (bring("ketchup"), ["mustard"], None),
        (bring("inhaler", "[my]article"), ["airer"], None),
        (bring("green mug"), MUGS[:1], ["yes", "no"]),
        (bring("mgu"), MUGS[:1], ["yes", "no"]),
        (bring("almond milk"), ["milk"], None),
        (bring("mug", more="[from]link [the cupboard]landmark"), MUGS[1:], ["yes", "no"]),
        (bring("mug", more="[on the right]link"), ALIKE[:1], ["yes", "no"]),
        ("[bring]verb [10]amount [mugs]name", MUGS, ["yes", "no"]),
        ("[bring]verb [three]amount [mugs]name", MUGS, ["yes", "no"]),
        (f"[empty]verb {THE} [dishwasher]name [except]except [the knives]excluded", ["dishwasher", "knife"], []),
        (
            f"[I am allergic to sesame]remark. {bring('crackers', '[some]article')}",
            ["sesame crackers", "rye crackers"],
            ["sesame crackers", "rye crackers"],
        ),
    ],
)
def test_what_does_not_fit_is_not_taken(line, scene, options, seeing):
    (reply,) = talk(seeing, line, scene)
    assert reply["question"] and reply["steps"][0]["things"][0]["id"] is None
    assert options is None or reply["options"] == options


@pytest.mark.parametrize(
    "scene",
    [
        ["metal bowl"],
        [{"name": "bowl", "is": ["metal"]}],
        ["bowl", {"name": "fork", "at": "bowl"}],
        ["bowl", {"name": "cup", "at": "in the bowl"}, {"name": "fork", "at": "cup"}],
        [{"id": 7, "name": "bowl"}, {"name": "fork", "at": 7}],
    ],
)
def test_the_scene_feeds_the_sense_check(scene, seeing):
    asked, agreed = talk(seeing, "put the bowl in the microwave | yes", [*scene, "microwave"])
    assert asked["reason"].startswith("dangerous") and agreed["decision"] == "execute"


def test_nobody_is_a_thing(seeing):
    assert done(talk(seeing, f"[wash]verb {THE} [baby]name", ["baby"])[0]) == "refuse"


def test_the_newest_scene_counts_and_stays(seeing):
    conversation = seeing.conversation()
    assert done(conversation.say("take the mug", scene=["red mug"])) == "take red mug"
    assert done(conversation.say("wash it")) == "wash red mug"
    assert "do not see" in conversation.say("dry it", scene=["blue mug", "green mug"])["question"]
    assert conversation.say("take the mug")["options"] == ["blue mug", "green mug"]
    assert done(conversation.say("the blue one", scene=["green mug"])) == "clarify"


NAMES = ["red mug", "blue mug", "cup", "pear", "metal bowl", "microwave", "samovar", "fork", "日本茶", "a", "of the"]
LINES = ["bring the mug", "wash it", "put the bowl in the microwave", "yes", "no", "the first one", "both", "the fork"]


@settings(max_examples=60)
@given(st.lists(st.tuples(st.sampled_from(LINES), st.lists(st.sampled_from(NAMES), unique=True)), max_size=6))
def test_what_is_executed_is_in_view(seeing, turns):
    conversation = seeing.conversation()
    for line, scene in turns:
        reply = conversation.say(line, scene=scene)
        assert all(len(step["things"]) == len(step["objects"]) for step in reply["steps"])
        if reply["decision"] == "execute":
            assert reply["steps"] and all(thing["id"] in scene for step in reply["steps"] for thing in step["things"])
