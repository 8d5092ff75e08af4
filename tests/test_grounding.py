"""Objects and the things in view, with readings made by hand and the real pretrained models."""

import pytest
from handmade import done, hypothesis, knowing, talk
from hypothesis import given, settings
from hypothesis import strategies as st

MUGS = ["red mug", {"id": "m2", "name": "blue mug", "is": ["dirty"], "at": "sink"}, "sink", "toaster"]
ALIKE = [
    {"id": 1, "name": "mug", "is": "clean", "at": "left"},
    {"id": 2, "name": "mug", "is": "dirty", "at": "next to the toaster"},
    {"id": 3, "name": "mug", "is": "dirty", "at": "shelf"},
]
LIGHTS = [{"id": room, "name": "light", "at": room} for room in ["kitchen", "pantry", "hall"]]
BINS = ["compost bin", "recycling bin", "landfill bin"]


def bring(words, key="cup", more=""):
    return f"bring [{words}]1 {more} => bring {key}"


@pytest.mark.parametrize(
    "line, scene, expected",
    [
        (bring("the dirty mug"), MUGS, "bring m2"),
        (bring("the red cup"), MUGS, "bring red mug"),
        (bring("a mug"), MUGS, "bring red mug"),
        (bring("the mugs"), MUGS, "bring red mug ; bring m2"),
        ("bring [two]1amount [mugs]1 => bring cup", ALIKE, "bring 1 ; bring 2"),
        (bring("the mug", more="[in]1link [the sink]1landmark"), MUGS, "bring m2"),
        (bring("the mug", more="[by]1link [the toaster]1landmark"), ALIKE, "bring 2"),
        (bring("the mug", more="[on the left]1link"), ALIKE, "bring 1"),
        (bring("a mug", more="[but not]1except [the red one]1excluded"), MUGS, "bring m2"),
        (bring("the green sponge", "sponge"), ["sponge"], "bring sponge"),
        (bring("the small knife", "knife"), ["butter knife", "knife"], "bring knife"),
        (bring("the Red Bull", "*"), ["RedBull", "Coke"], "bring RedBull"),
        (bring("a fruit", "fruit"), ["fork", "pear", "towel"], "bring pear"),
        (bring("something", "*", "[to drink]1trait"), ["fork", "lemonade", "bread"], "bring lemonade"),
        (bring("something", "*", "[to drink]1trait"), ["methanol", "water"], "bring water"),
        (bring("something", "*", "[to drink]1trait"), ["methanol", "fork"], "confirm"),
        ("[turn off]0 [the kitchen lights]1 => turn-off light", LIGHTS, "turn-off kitchen"),
        ("[turn off]0 [the garage lights]1 => turn-off light", LIGHTS, "clarify"),
        ("wash [both]1article [mugs]1 => wash cup", MUGS, "wash red mug ; wash m2"),
        ("wash [both]1article [mugs]1 => wash cup", [*MUGS, "green mug"], "clarify"),
        ("wash it", ["fridge", "plate"], "wash plate"),
        ("put the bowl in the microwave", ["metal bowl", "plastic bowl", "microwave"], "put-in plastic bowl microwave"),
        ("put the tray in the microwave", ["plastic tray", "microwave"], "put-in plastic tray microwave"),
        ("[throw away]0 the pear => throw-away pear", ["pear", *BINS], "throw-in pear compost bin"),
        ("throw away [the cola]1 => throw-away soda", ["cola", *BINS], "throw-in cola recycling bin"),
        ("[throw away]0 the pear => throw-away pear", ["pear", "bin"], "throw-away pear"),
        ("bring the mug | the dirty one | wash it", MUGS, "wash m2"),
        (f"{bring('the red mug')} | [no]repair, [the other one]1 => bring cup", MUGS, "bring m2"),
        (f"{bring('the red mug')} | [and]0again [the blue one]1 => bring cup", MUGS, "bring m2"),
        (bring("the knives", "knife"), ["knife", "bread knife"], "bring knife ; bring bread knife"),
        ("bring a mug | [and]0again [another mug]1 => bring cup", MUGS, "bring m2"),
        (f"{bring('the ramekin', '*')} | wash it", ["ramekin", "plate"], "wash ramekin"),
        (
            "put the fork on the table | [in]0particle the drawer => put-in fork drawer",
            ["fork", "drawer"],
            "put-in fork drawer",
        ),
        (
            "put the milk in [the blorp]2 => put-in milk * | the fridge",
            ["milk", "fridge", {"name": "cheese", "at": "fridge"}],
            "put-in milk fridge",
        ),
        ("take the toaster | bring the mug | wash [it]1 => wash cup", MUGS, "clarify"),
        ("add [two spoons]1amount => add *", ["salt", "sugar"], "clarify"),
        ("bring the mugs | wash them => wash cup", MUGS, "wash red mug ; wash m2"),
        ("bring the mugs | wash it", MUGS[:2], "clarify"),
        ("bring the mugs | [do that again]0again => bring cup", MUGS, "bring red mug ; bring m2"),
        (f"{bring('the red mug')} | {bring('the blue mug')} | wash them => wash cup", MUGS, "wash red mug ; wash m2"),
        (f"{bring('the red mug')} | {bring('the blue mug')} | [again]0again => bring cup", MUGS, "bring m2"),
        ("wash [the red mug]1, wash [the cup]4 => wash cup ; wash cup", MUGS[:1], "confirm"),
    ],
)
def test_the_thing_that_is_meant(line, scene, expected, seeing):
    assert done(talk(seeing, line, scene)[-1]) == expected


def test_a_thing_of_no_known_kind_is_an_object_under_its_name(seeing):
    (step,) = talk(seeing, bring("the ramekin", "*"), [{"id": "s", "name": "Small Ramekin"}])[0]["steps"]
    assert (step["objects"], step["things"]) == (
        ["ramekin:small"],
        [{"id": "s", "said": "the ramekin", "amount": None, "role": "object", "relation": None}],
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
        ("no, the toaster", "bring toaster"),
        ("open the fridge", "open fridge"),
        ("never mind", "cancel"),
        ("yes", "clarify"),
        ("not either", "cancel"),
        ("not all of them", "cancel"),
        ("the clean one is mine", "clarify"),
        ("bring the clean one", "bring 1"),
        ("the fourth", "clarify"),
        ("no, the second", "bring 2"),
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
        (bring("the ketchup", "ketchup"), ["mustard"], None),
        (bring("my inhaler", "*"), ["airer"], None),
        (bring("the green mug"), MUGS[:1], ["yes", "no"]),
        (bring("the almond milk", "milk"), ["milk"], None),
        (bring("the mug", more="[from]1link [the cupboard]1landmark"), MUGS[1:], ["yes", "no"]),
        (bring("the mug", more="[on the right]1link"), ALIKE[:1], ["yes", "no"]),
        ("bring [10]1amount mugs => bring cup", MUGS, ["yes", "no"]),
        ("bring three mugs => bring cup", MUGS, ["yes", "no"]),
        ("empty the dishwasher [except]1except [the knives]1excluded => empty dishwasher", ["dishwasher", "knife"], []),
        (
            "[I am allergic to sesame]remark. " + bring("some crackers", "cracker"),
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


@pytest.mark.parametrize(
    "line, holder, held",
    [
        ("[turn on]0 the microwave => turn-on microwave", "microwave", "foil"),
        ("[turn on]0 the toaster => turn-on toaster", "toaster", "knife"),
        ("[turn on]0 the hob => turn-on hob", "hob", "tea towel"),
        ("put the bowl in the microwave", "plastic bowl", "fork"),
        ("pour [the dish soap]1 into the pot => pour-into liquid:washing pot", "pot", "soup"),
    ],
)
def test_what_a_thing_holds_can_be_a_danger(line, holder, held, seeing):
    others = [name for name in ["microwave", "dish soap"] if name != holder]
    for at, is_fine in [(f"in the {holder.split()[-1]}", False), ("on the table", True)]:
        (reply,) = talk(seeing, line, [holder, {"name": held, "at": at}, *others])
        assert reply["decision"] == "execute" if is_fine else reply["reason"].startswith("dangerous")


def test_a_danger_that_an_earlier_step_takes_away_is_none(seeing):
    line = "take the foil, [turn on]3 the microwave => take foil ; turn-on microwave"
    assert talk(seeing, line, ["microwave", {"name": "foil", "at": "microwave"}])[0]["decision"] == "execute"


def test_nobody_is_a_thing(seeing):
    assert done(talk(seeing, "wash [the baby]1 => wash baby", ["baby"])[0]) == "refuse"


def test_the_newest_scene_counts_and_stays(seeing):
    conversation = seeing.conversation()
    assert done(conversation.say("take the mug", scene=["red mug"])) == "take red mug"
    assert done(conversation.say("wash it")) == "wash red mug"
    assert "do not see" in conversation.say("dry it", scene=["blue mug", "green mug"])["question"]
    assert conversation.say("take the mug")["options"] == ["blue mug", "green mug"]
    assert done(conversation.say("the blue one", scene=["green mug"])) == "clarify"


def test_a_slip_in_a_name_is_only_offered(seeing):
    assert list(map(done, talk(seeing, "bring the mgu | yes", MUGS[:1]))) == ["confirm", "bring red mug"]


@pytest.mark.parametrize("before", [None, [{"id": 1, "name": "milk"}]])
def test_a_yes_does_not_cover_a_thing_that_has_changed(before, seeing):
    conversation = knowing(seeing, {"take the milk": [hypothesis("take milk?", 0.6)]}).conversation()
    assert done(conversation.say("take the milk", before)) == "confirm"
    again = conversation.say("yes", [{"id": 1, "name": "milk", "is": "sour"}])
    assert again["question"] == "The scene has changed. Take the sour milk?"
    assert done(conversation.say("yes")) == "take 1"


def test_nor_does_a_choice_that_was_narrowed_meanwhile(seeing):
    conversation, changed = seeing.conversation(), [*ALIKE[:2], {"id": 3, "name": "knife"}]
    conversation.say("bring the mug", ALIKE)
    assert [done(conversation.say(line, changed)) for line in ["the dirty one", "the second"]] == ["clarify", "confirm"]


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


def test_a_thing_may_have_long_traits(seeing):
    scene = [{"name": "pear", "is": [sign * 100 for sign in "日本茶葉水"]}, "fork"]
    assert talk(seeing, bring("something sweet", "*"), scene)[0]["steps"]
