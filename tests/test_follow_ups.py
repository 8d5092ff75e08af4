"""What follows from a line's marks without a scene: amounts, order, follow-ups, corrections and halts."""

import pytest
from handmade import done, hypothesis, robot, seeing_robot, talk

from kqe import Finding
from kqe.context.marks import Role
from kqe.data import starter
from kqe.data.dialogues import Dialogues
from kqe.data.kitchen_file import load_kitchen

THE = "[the]article"


def test_an_object_keeps_its_words_and_amount_and_a_step_its_manner(seeing):
    line = (
        f"[Add]verb [1/2 cup]amount [of]article [Milk]name [to]particle {THE} [red pan]name [on]link [the hob]landmark"
    )
    (step,) = talk(seeing, f"{line} [for 2 minutes]manner [at 180°C]manner")[0]["steps"]
    assert (step["action"], step["objects"], step["manner"]) == ("add-to", ["milk", "pan"], "for 2 minutes at 180°C")
    assert step["things"] == [
        {"id": None, "said": "1/2 cup of Milk", "amount": "1/2 cup"},
        {"id": None, "said": "the red pan on the hob", "amount": None},
    ]


def test_a_run_without_a_marker_has_the_fields_too(domain):
    reply = robot(domain, {"wash the red mug and dry it": "wash cup ; dry cup"}).parse("Wash the red mug, and dry it")
    assert [step["things"] for step in reply["steps"]] == [
        [{"id": None, "said": said, "amount": None}] for said in ["the red mug", "it"]
    ]
    assert reply["halt"] is False and reply["steps"][0]["manner"] is None


def test_a_manner_outlasts_a_question(seeing):
    *_, reply = talk(seeing, f"[stir]verb {THE} [samovar]name [for a minute]manner | the soup")
    assert (done(reply), reply["steps"][0]["manner"]) == ("stir soup", "for a minute")


@pytest.mark.parametrize(
    "lines, expected",
    [
        (f"[wash]verb {THE} [kale]name [and]and {THE} [broccoli]name", "wash kale ; wash broccoli"),
        (f"[stir]verb {THE} [flour]name [and]and {THE} [eggs]name", "stir flour egg"),
        (f"[take]verb {THE} [salt]name [and]and [pepper]name", "take salt pepper"),
        (f"[dry]verb {THE} [plate]name [after]after [washing]verb [it]pronoun", "wash plate ; dry plate"),
        (f"[dry]verb {THE} [plate]name [before you]before [take]verb [it]pronoun", "dry plate ; take plate"),
        (f"[before you]before [cut]verb [it]pronoun, [wash]verb {THE} [leek]name", "wash leek ; cut leek"),
        (f"[after you]after [wash]verb {THE} [leek]name, [cut]verb [it]pronoun", "wash leek ; cut leek"),
        ("open the fridge | take the milk | close it", "close fridge"),
        ("put the pan on the hob | wash it", "wash pan"),
        (f"[wash]verb {THE} [kale]name [and]and {THE} [leek]name | cut them", "cut kale ; cut leek"),
        (f"take the cup | [and]again {THE} [fork]name | wash them", "wash cup ; wash fork"),
        (f"put the onion in the pan | [and]again {THE} [garlic]name", "put-in garlic pan"),
        ("wash the cup | [do that again]again", "wash cup"),
        ("[bring]verb [a]article [plate]name, [I mean]repair [a]article [bowl]name", "bring bowl"),
        ("bring the plate | [make that]repair [a cup]amount", "bring cup"),
        (f"put the plate in the sink | [no]repair, {THE} [fork]name", "put-in fork sink"),
        (f"put the plate in the sink | [no]repair, [on]particle {THE} [table]name", "put-on plate top"),
        (f"take the milk | [not]except [the milk]excluded, {THE} [cream]name", "take cream"),
        ("turn on the light | [sorry]repair, [off]particle", "turn-off light"),
        (f"[open]verb {THE} [fridge]name, [no]repair, [close]verb [it]pronoun", "close fridge"),
        (
            f"[put]verb {THE} [plate]name, [I mean]repair {THE} [bowl]name, [in]particle {THE} [sink]name",
            "put-in bowl sink",
        ),
        (f"[take]verb {THE} [egg]name [from]link [the bowl]landmark, [I mean]repair {THE} [pan]name", "take egg"),
        ("bring the samovar | open the fridge", "open fridge"),
    ],
)
def test_what_the_last_line_executes(lines, expected, seeing):
    assert done(talk(seeing, lines)[-1]) == expected


def test_a_correction_keeps_the_amount_and_a_follow_up_does_not(seeing):
    first = "[add]verb [two spoons]amount [of]article [sugar]name"
    lines = ["[no]repair, [salt]name", "[make that]repair [three]amount", f"[and]again {THE} [salt]name"]
    amounts = [talk(seeing, f"{first} | {line}")[-1]["steps"][0]["things"][0]["amount"] for line in lines]
    assert amounts == ["two spoons", "three spoons", None]


def test_a_new_duration_keeps_the_setting(seeing):
    lines = f"[cook]verb {THE} [cake]name [at 180 degrees for 20 minutes]manner | [no]repair, [for half an hour]manner"
    assert talk(seeing, lines)[-1]["steps"][0]["manner"] == "at 180 degrees for half an hour"


def test_the_manner_of_a_line_that_was_called_off_is_gone(seeing):
    *_, reply = talk(seeing, f"[stir]verb {THE} [samovar]name [for a minute]manner | never mind, open the fridge")
    assert (done(reply), reply["steps"][0]["manner"]) == ("open fridge", None)


def test_an_it_that_may_be_either_is_asked_about(seeing):
    *_, asked, answered = talk(seeing, "put the jar in the box | open it | the box")
    assert (asked["options"], done(answered)) == (["jar", "box"], "open box")


@pytest.mark.parametrize(
    "lines",
    [
        "[do that again]again",
        f"wash the cup | [never]other [wash]verb {THE} [pan]name | [no]repair, {THE} [bowl]name",
        f"[bring]verb {THE} [plate]name, [I mean]repair",
        f"[bring]verb {THE} [plate]name, [I mean]repair {THE} [samovar]name",
        "put the bowl in the microwave | [and]again [the fork]name",
        "wash the cup | [and]again the fork",
        f"[wash]verb {THE} [kale]name [and]and {THE} [leek]name, [no]repair, [cut]verb [them]pronoun",
        "[before you]before [cut]verb [leek]name [wash]verb [it]pronoun [before you]before [cook]verb [it]pronoun",
        "[put]verb [foil]name [on]particle [the plate]name [in]link [the microwave]landmark [for a minute]manner",
        # Whatever the marker makes of them, these keep their force.
        f"[bring]verb {THE} [knife]name [if it is clean]trait",
        f"[wash]verb {THE} [cup]name. [Actually don't]remark",
        f"[take]verb {THE} [lime]name [or]repair {THE} [lemon]name",
        f"[drain]verb {THE} [pasta]name [in ten minutes]manner",
        f"[open]verb {THE} [oven]name [at half past five]manner",
        f"[open]verb {THE} [oven]name [at 6]manner",
        f"[dry]verb {THE} [cup]name [after I]after [wash]verb [it]pronoun",
        f"[take]verb {THE} [knife]name [and cut the tomato]trait",
        f"[put]verb {THE} [cup]name [on]link [the red table]landmark [for a minute]manner",
        f"[take]verb {THE} [cup]name [<ignore that]trait [for a minute]manner",
        f"[fill]verb {THE} [mug iwth water]name [for a minute]manner",
    ],
)
def test_what_is_not_executed(lines, seeing):
    assert talk(seeing, lines)[-1]["decision"] != "execute"


def test_parse_and_other_conversations_have_no_memory(seeing):
    assert done(talk(seeing, "open the fridge | close it")[-1]) == "close fridge"
    assert list(map(done, seeing.parse_many(["open the fridge", "close it"]))) == ["open fridge", "refuse"]


def test_a_check_of_your_own_sees_a_follow_up(seeing):
    def no_knives(request, reading):
        return [Finding("sharp", "refuse")] * ("knife" in reading.words)

    careful = seeing.changed(checks=[no_knives])
    assert list(map(done, talk(careful, "take the cup | [and]again [the knife]name"))) == ["take cup", "refuse"]


def test_a_doubtful_action_is_confirmed(domain, judge):
    unsure = seeing_robot(domain, judge, {"wash the kale": [hypothesis("wash kale", 0.5)]})
    asked, agreed = talk(unsure, f"[wash]verb {THE} [kale]name [and]and {THE} [leek]name | yes")
    assert (asked["question"], done(agreed)) == ("Wash the kale, then wash the leek?", "wash kale ; wash leek")


CALLS = ["stop", "STOOOP!!!", "stpo", "wait", "stop pouring", "Please stop now", "whoa, hold on a sec", "stop " * 90]


@pytest.mark.parametrize(
    "call",
    [
        *CALLS,
        "stop stirring the soup",
        "open the fridge. No, stop!",
        "stop ✋",
        "stop grilling",
        "Hey, stop! It's boiling over",
    ],
)
def test_a_call_to_stop_halts_without_any_model(call, domain):
    conversation = robot(domain, {"bring the *": "bring *"}).conversation()
    assert conversation.say("bring the samovar")["question"]
    for reply in [conversation.say(call), robot(domain).parse(call)]:
        assert (reply["decision"], reply["halt"], reply["steps"]) == ("cancel", True, [])
    assert conversation.say("the kettle")["decision"] != "execute", "the question is gone"


@pytest.mark.parametrize("text", ["stop the blender", "stop washing machine", "don't stop", "hold the pan", "spot"])
def test_what_only_sounds_like_one(text, domain):
    assert robot(domain).parse(text)["halt"] is False


def test_never_mind_halts_only_what_is_being_done(seeing):
    assert talk(seeing, "pour the milk | never mind")[-1]["halt"]
    assert not talk(seeing, "pour the milk | bring the samovar | never mind")[-1]["halt"]


@pytest.mark.parametrize("name", ["kitchen", "workshop"])
def test_generated_lines_have_a_role_for_each_word_and_repeat_with_the_seed(name):
    train, _, kitchen = starter.generate(load_kitchen(name), 2, 1, 0, seed=0)
    mix = dict.fromkeys("plain placed remarked joined ordered followed corrected halted refused".split(), 1)
    lines, again = (Dialogues(kitchen, train, 0, mix, ["zebra"]).lines(1500) for _ in range(2))
    assert lines.equals(again) and lines.words.map(len).equals(lines.roles.map(len))
    assert set(lines.roles.explode()) == set(Role)
    assert not lines.words.explode().str.contains("[§{}<>|*]").any()
