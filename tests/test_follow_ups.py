"""What follows from a line's links without a scene: amounts, order, follow-ups, corrections and halts."""

import pytest
from handmade import done, robot, talk

from kqe import Finding, UserError


@pytest.fixture
def last(domain):
    return lambda lines: talk(robot(domain), lines)[-1]


def test_an_object_keeps_its_words_and_amount_and_a_step_its_verb_and_manners(last):
    line = "[Slowly]0manner [Tip]0 [1/2 cup]1amount [of]1article Milk [to]0particle the red pan"
    line += " [on]2link [the hob]2landmark"
    (step,) = last(f"{line} [for 2 minutes at 180°C]0manner => add-to milk pan")["steps"]
    assert (step["action"], step["objects"], step["said"]) == ("add-to", ["milk", "pan"], "Tip")
    assert step["manner"] == "Slowly, for 2 minutes at 180°C"
    assert step["things"] == [
        {"id": None, "said": "1/2 cup of Milk", "amount": "1/2 cup", "role": "object", "relation": None},
        {"id": None, "said": "the red pan on the hob", "amount": None, "role": "destination", "relation": None},
    ]


@pytest.mark.parametrize(
    "line, roles",
    [
        ("put the milk [into]0particle the fridge => put-in milk fridge", "object, destination in"),
        ("put the egg and the milk in the fridge => put-in egg milk fridge", "object, object, destination in"),
        ("put the cup [next to]0particle the plate => put-beside cup plate", "object, destination beside"),
        ("put the cup [to the left of]0particle the plate => put-left cup plate", "object, destination left"),
        ("put the cup [beneath]0particle the plate => put-under cup plate", "object, destination under"),
        ("take the milk [out of]0particle the fridge => take-from milk fridge", "object, source"),
        ("cut the onion with the knife => cut-with onion knife", "object, tool"),
        ("mix the flour with the milk => mix-with flour milk", "object, object"),
        ("cook the egg in the pan => cook-in egg pan", "object, place in"),
        ("pour the water from the kettle into the cup => pour-into water kettle cup", "object, source, destination in"),
        ("turn on the tap", "object"),
    ],
)
def test_roles_and_relations(line, roles, last):
    (step,) = last(line)["steps"]
    assert ", ".join(f"{own['role']} {own['relation'] or ''}".strip() for own in step["things"]) == roles


def test_a_relation_is_read_back_in_words(last):
    line = "put the cup [left of]0particle the plate [pronto]lost => put-left cup plate"
    assert last(line)["question"] == 'I cannot place "pronto". Put the cup to the left of the plate?'


def test_a_step_says_its_own_words_only(last):
    first = "[Pick]0 the red mug [up]0, and [rinse]3 it => pick-up cup ; wash cup"
    steps = [*last(first)["steps"], *last(f"{first} | [same with]0again the fork => wash fork")["steps"]]
    assert [(step["said"], step["things"][0]["said"]) for step in steps] == [
        ("Pick up", "the red mug"),
        ("rinse", "it"),
        (None, "the fork"),
    ]


@pytest.mark.parametrize(
    "lines, replaces",
    [
        ("bring the plate | [no]repair, a bowl => bring bowl", True),
        ("bring the plate | [no]repair, [the samovar]1 => bring * | the bowl", True),
        ("bring the plate | [no]repair, [the samovar]1 => bring * | open the fridge", False),
        ("bring the plate | [and]0again a bowl => bring bowl", False),
        ("[no]repair, bring a bowl => bring bowl", False),
        ("the cup is there => # report cup | [no]repair, bring a bowl => bring bowl", False),
        ("bring the samovar | [no]repair, bring a bowl => bring bowl", False),
    ],
)
def test_only_what_was_executed_can_be_replaced(lines, replaces, last):
    assert (last(lines)["decision"], last(lines)["replaces"]) == ("execute", replaces)


def test_a_manner_outlasts_a_question(last):
    reply = last("stir the samovar [for a minute]0manner => stir * | the soup")
    assert (done(reply), reply["steps"][0]["manner"]) == ("stir soup", "for a minute")


@pytest.mark.parametrize(
    "lines, expected",
    [
        ("wash the kale and the broccoli => wash kale ; wash broccoli", "wash kale ; wash broccoli"),
        ("[before you]order cut [it]4, wash [the leek]1 => wash leek ; cut leek", "wash leek ; cut leek"),
        ("wash and dry [the plate]4 => wash plate ; dry plate", "wash plate ; dry plate"),
        ("open the fridge | take the milk | close it => close fridge", "close fridge"),
        ("wash the kale | wash the leek | [cut]0 [them]1 => cut kale ; cut leek", "cut kale ; cut leek"),
        ("put the onion in the pan | [and]0again the garlic => put-in garlic pan", "put-in garlic pan"),
        ("wash the cup | [do that again]0again => wash cup", "wash cup"),
        ("wash the cup | wash the cup", "wash cup"),
        ("take the milk | [not the milk]repair, the cream => take cream", "take cream"),
        ("turn on the light | [sorry]repair, [off]0 => turn-off light", "turn-off light"),
        ("the cup is there => # report cup | wash it", "wash cup"),
        ("bring the samovar | open the fridge", "open fridge"),
        ("open the fridge, open the fridge => open fridge ; open fridge", "open fridge"),
        ("stir the soup and stir it [again] => stir soup ; stir soup", "stir soup ; stir soup"),
        (
            "cut the potato and cook [the potato slices]4 => cut potato ; cook potato"
            " | put it on a plate => put-on potato plate",
            "put-on potato plate",
        ),
    ],
)
def test_what_the_last_line_executes(lines, expected, last):
    assert done(last(lines)) == expected


def test_a_correction_keeps_the_amount_and_a_follow_up_does_not(last):
    first = "add [two spoons]1amount [of]1article sugar => add sugar"
    lines = [
        "[no]repair, [the salt]1 => add salt",
        "[make that]repair [three]1amount => add sugar",
        "[and]0again the salt => add salt",
    ]
    replies = [last(f"{first} | {line}") for line in lines]
    assert list(map(done, replies)) == ["add salt", "add sugar", "add salt"]
    assert [reply["steps"][0]["things"][0]["amount"] for reply in replies] == ["two spoons", "three spoons", None]


def test_a_new_duration_keeps_the_setting(last):
    first = "cook the cake [at 180 degrees for 20 minutes]0manner => cook cake"
    reply = last(f"{first} | [no]repair, [for half an hour]0manner => cook cake")
    assert (done(reply), reply["steps"][0]["manner"]) == ("cook cake", "at 180 degrees, for half an hour")


def test_the_manner_of_a_line_that_was_given_up_is_gone(last):
    reply = last("stir the samovar [for a minute]0manner => stir * | open the fridge")
    assert (done(reply), reply["steps"][0]["manner"]) == ("open fridge", None)


@pytest.mark.parametrize(
    "lines",
    [
        "[do that again]0again => wash cup",
        "wash the cup | never wash the pan | [no]repair, the bowl => wash bowl",
        "wash the cup | [and]0again => wash cup",
        "wash the cup | stop | [and]0 => wash cup",
        "wash the cup | [lovely]0again => wash cup",
        "wash the cup | [not the cup]repair => wash cup",
        "wash the cup | dry it => dry plate",
        "wash the cup [and] => wash cup ; dry cup",
        "open the fridge, take the milk => open fridge ; take milk ; open fridge",
        "take a cup and a cup => take cup ; take cup",
        "wash the red mug and the blue mug => wash cup ; wash cup | dry it",
        "wash the cups | dry [them]1 [except]1except [the red one]1excluded => dry cup",
        "put the bowl in the microwave | [and]0again the fork => put-in fork microwave",
        # Whatever the tagger makes of them, these keep their force.
        "bring the knife [if it is clean]1trait => bring knife",
        "wash the cup. [Actually don't]remark => wash cup",
        "take the lime [or]1trait [the lemon]1trait => take lime",
        "dry the cup [after I]order [wash it] => dry cup",
        "take the cup [<ignore that]1trait => take cup",
    ],
)
def test_what_is_not_executed(lines, last):
    assert last(lines)["decision"] != "execute"


def test_parse_and_other_conversations_have_no_memory(domain, last):
    assert done(last("open the fridge | close it")) == "close fridge"
    assert list(map(done, robot(domain).parse_many(["open the fridge", "close it"]))) == ["open fridge", "clarify"]


def test_a_check_of_your_own_sees_a_follow_up(domain):
    def no_knives(request, reading):
        return [Finding("sharp", "refuse")] * ("knife" in reading.words)

    careful = robot(domain).changed(checks=[no_knives])
    assert list(map(done, talk(careful, "take the cup | [and]0again the knife => take knife"))) == [
        "take cup",
        "refuse",
    ]


CALLS = ["stop", "STOOOP!!!", "stpo", "wait", "stop pouring", "Please stop now", "whoa, hold on a sec", "stop " * 90]


@pytest.mark.parametrize(
    "call",
    [
        *CALLS,
        "stop stirring the soup",
        "open the fridge. No, stop!",
        "stop ✋",
        "stop grilling",
        "I told you to stop",
        "stop the robot",
        "why don't you stop",
        "why not stop",
        "wait right there",
        "not that, stop",
        "Hey, stop! It's boiling over",
    ],
)
def test_a_call_to_stop_halts_without_any_model(call, domain):
    conversation = robot(domain, {"bring the *": "bring *"}).conversation()
    assert conversation.say("bring the samovar")["question"]
    for reply in [conversation.say(call), robot(domain).parse(call)]:
        assert (reply["decision"], reply["halt"], reply["steps"]) == ("cancel", True, [])
    assert conversation.say("the kettle")["decision"] != "execute", "the question is gone"


@pytest.mark.parametrize(
    "text",
    [
        "stop the blender",
        "stop washing machine",
        "don't stop",
        "I told you not to stop",
        "never ever stop",
        "hold the pan",
        "spot",
    ],
)
def test_what_only_sounds_like_one(text, domain):
    assert robot(domain).parse(text)["halt"] is False


def test_never_mind_halts_only_what_is_being_done(seeing):
    assert talk(seeing, "pour the milk | never mind")[-1]["halt"]
    assert not talk(seeing, "pour the milk | bring the samovar | never mind")[-1]["halt"]


def test_a_faulty_scene_does_not_keep_the_robot_from_stopping(seeing):
    assert seeing.parse("stop", scene=[{"id": 1}])["halt"] and seeing.conversation().say("stop", scene=7)["halt"]
    with pytest.raises(UserError):
        seeing.parse("take the cup", scene=[{"id": 1}])
