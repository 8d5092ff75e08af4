"""Questions and answers, on hand-made readings."""

from dataclasses import replace

import pytest
from handmade import done, hypothesis, plain, robot, talk
from hypothesis import given, settings
from hypothesis import strategies as st

from kqe.data.language import Vocabulary
from kqe.dialogue.answers import closed
from kqe.dialogue.render import target_of

# The command; the reading, with ? after a doubted word or in a doubted gap; its confidence; its rivals
LIKELY = "put the milk in the fridge", "put-in milk? fridge", 0.6, {}
TWO = "take [the shaker]1", "take pepper?", 0.45, {"take salt": 0.4}
OBJECT = "put the samovar in the fridge", "put-in * fridge", 0, {}
ACTION = "frobnicate the pan", "* pan", 0, {}
EXTRA = "wash the cup and the plate and the fork", "wash cup plate fork?", 0.3, {}
GAP = "put in the fridge", "put-in ? fridge", 0.3, {}
STEPS = "wash the tomato then cut the samovar", "wash tomato ; cut *", 0, {}
BOTH = "wash the tomato then cut the onion", "wash tomato? ; cut onion?", 0.3, {}
OVEN = "put the samovar in the microwave", "put-in * microwave", 0, {}
FOIL = "put the foil in the microwave", "put-in foil microwave", 0.99, {}
METAL = "put the metal bowl in the microwave", "put-in bowl microwave", 0.99, {}
EITHER = "wash [the pan or the pot]1", "wash *", 0.99, {}
PLACE = "put the cup in the samovar", "put-in cup *", 0.99, {}
# What T5 and the tagger make of open answers
ANSWERS = {
    "[no]repair, the butter": "put-in butter fridge",
    "[no]repair, the foil": "put-in foil microwave",
    "[no]repair, the plate": "put-in plate microwave",
    "[no]repair, [on]0particle the table": "put-on milk top",
    "[on]0particle the table": "put-on cup top",
    "[no]repair, [in]0particle the oven": "put-in foil oven",
    "[no]repair, [in]0particle the microwave": "put-in bowl microwave",
    "[no]repair, put the foil in the oven": "put-in foil oven",
    "[no]repair, open the fridge": "open fridge",
    "[no]repair, open it": "open milk",
    "[forget that], open the fridge": "open fridge",
    "the milk and the eggs": "put-in milk egg fridge",
    "the cheese [in]0particle the fridge": "put-in cheese fridge",
    "[the butter]1 [for an hour]0manner": "put-in butter fridge",
    "[the egg]1 [from]1link [the bowl]1landmark": "put-in egg fridge",
    "[no]repair, cut the leek": "cut leek",
}


def begin(domain, command, marked, confidence, rivals, **settings):
    ranked = [hypothesis(marked, confidence), *(hypothesis(target, p) for target, p in rivals.items())]
    conversation = robot(domain, ANSWERS | {command: ranked}, **settings).conversation()
    return conversation, conversation.say(plain(command))


def last_reply(domain, case, answers):
    conversation, reply = begin(domain, *case)
    for answer in answers.split("|"):
        assert reply["question"], "the robot has stopped asking too soon"
        reply = conversation.say(answer)
    return reply


def test_an_object_alone_is_asked_about_and_needs_an_action(domain):
    case = "the spoon", "* spoon", 0, {}
    first = begin(domain, *case)[1]
    assert first["question"] == "What should I do with the spoon?" and first["confidence"] == 0
    assert last_reply(domain, case, "yes")["decision"] == "clarify"
    last = last_reply(domain, case, "wash")
    assert (last["decision"], target_of(last)) == ("execute", "wash spoon")


@pytest.mark.parametrize(
    "case, decision, question",
    [
        (LIKELY, "confirm", "Put the milk in the fridge?"),
        (TWO, "clarify", "Should I take the pepper, or take the salt?"),
        (OBJECT, "clarify", 'I do not know "samovar". Put what in the fridge?'),
        (ACTION, "clarify", 'I do not know "frobnicate". What should I do with the pan?'),
        (GAP, "clarify", "Put what in the fridge?"),
        (STEPS, "clarify", 'I do not know "samovar". For the second step: cut what?'),
        (("take the dish soap", "take liquid:washing?", 0.6, {}), "confirm", "Take the dish soap?"),
        (("take [the pot]1", "take pan?", 0.6, {}), "confirm", "Take the pan?"),
        (("[get]0 the pan", "bring? pan", 0.4, {"move pan": 0.4}), "clarify", "bring the pan, or move the pan?"),
        (EITHER, "clarify", "The pan or the pot?"),
        (("frobnicate the samovar", "* *", 0, {}), "clarify", "Could you rephrase that?"),
    ],
)
def test_the_cheapest_question(case, decision, question, domain):
    _, reply = begin(domain, *case)
    assert reply["decision"] == decision and reply["question"].endswith(question)


@pytest.mark.parametrize(
    "case, answers, target",
    [
        *((LIKELY, yes, "put-in milk fridge") for yes in ["yes", "Yep!", "ok, go ahead", "That's right, thanks", "y"]),
        (LIKELY, "Yeah. That's all.", "put-in milk fridge"),
        (LIKELY, "Yes, that's what I meant", "put-in milk fridge"),
        (LIKELY, "no, the butter", "put-in butter fridge"),
        (LIKELY, "no, on the table|yes", "put-on milk top"),
        (LIKELY, "not the milk|butter", "put-in butter fridge"),
        (LIKELY, "not the fridge|the cupboard|yes", "put-in milk cupboard"),
        (LIKELY, "no|butter", "put-in butter fridge"),
        (LIKELY, "hmm|yes", "put-in milk fridge"),
        (LIKELY, "put it in the sink|yes", "put-in milk sink"),
        (LIKELY, "no, open the fridge", "open fridge"),
        (LIKELY, "forget that, open the fridge", "open fridge"),
        (TWO, "not the first one|yes", "take salt"),
        *((TWO, second, "take salt") for second in ["the second one", "2", "the latter", "salt", "take the salt"]),
        *((EITHER, pot, "wash pot") for pot in ["the second one", "the last one", "the latter", "2", "the pot"]),
        *((EITHER, pan, "wash pan") for pan in ["the first one", "the former", "1", "not the pot|yes"]),
        *((EITHER, both, "wash pan ; wash pot") for both in ["both", "Both of them, please", "wash them both"]),
        (EITHER, "neither|wash the cup", "wash cup"),
        (TWO, "both", "take pepper ; take salt"),
        (("open the samovar", "open *", 0, {}), "the dish washer", "open dishwasher"),
        (TWO, "neither|take the jar", "take jar"),
        (TWO, "not the pepper|yes", "take salt"),
        *((OBJECT, milk, "put-in milk fridge") for milk in ["milk", "The milk, please", "the mlik", "some fresh milk"]),
        (OBJECT, "the zucchini", "put-in courgette fridge"),
        (OBJECT, "the milk and the eggs|yes", "put-in milk egg fridge"),
        (OBJECT, "the egg from the bowl", "put-in egg fridge"),
        (ACTION, "wash it", "wash pan"),
        (ACTION, "wsah it", "wash pan"),
        (ACTION, "pick it up", "pick-up pan"),
        (EXTRA, "nothing", "wash cup plate"),
        (GAP, "the cheese", "put-in cheese fridge"),
        (STEPS, "the onion", "wash tomato ; cut onion"),
        (BOTH, "the tomato|yes", "wash tomato ; cut onion"),
        (STEPS, "no, cut the leek", "wash tomato ; cut leek"),
        ((*BOTH[:2], 0.6, {}), "no, cut the leek|yes", "wash tomato ; cut leek"),
        (("wash the samovar and dry it", "wash * ; dry *", 0, {}), "the pan", "wash pan ; dry pan"),
        (OVEN, "the foil|yes", "put-in foil microwave"),
        (FOIL, "yes", "put-in foil microwave"),
        (FOIL, "no, the plate|yes", "put-in plate microwave"),
        (PLACE, "on the table", "put-on cup top"),
    ],
)
def test_an_answer_that_settles_it(case, answers, target, domain):
    reply = last_reply(domain, case, answers)
    assert (reply["decision"], target_of(reply)) == ("execute", target), reply["question"]
    assert all(step["tags"] == ["OK"] * (2 * len(step["objects"]) + 3) for step in reply["steps"])
    assert (reply["question"], reply["reason"], reply["input"]) == (None, None, answers.split("|")[-1])


@pytest.mark.parametrize("case", [LIKELY, TWO, OBJECT, FOIL, STEPS])
@pytest.mark.parametrize(
    "answer",
    "no|nope|not really|don't|do not do it|maybe|I don't know|yes no|yes?|not yes|ok wait|yes, but not now|"
    "yes if it is cold|not the milk|the milk or the salt|the fourth one|the parrot|yes </s>||yeast infection|"
    "no salt|no milk|yes, but|no, problem|anything but the salt|never mind the milk|take it|hold on|nothing|"
    "the milk, no|stop it|"
    "no, the milk is off|right, stop|no thanks|don't take the salt|never mind".split("|")
    + ["yes" + " " * 200],
)
def test_an_unclear_or_negative_answer_never_executes(case, answer, domain):
    assert last_reply(domain, case, answer)["decision"] != "execute"


@pytest.mark.parametrize(
    "case, answers, decision, words",
    [
        (OVEN, "the foil", "confirm", "sparks"),
        (OVEN, "the metal bowl", "confirm", "sparks"),
        (("cut the samovar", "cut *", 0, {}), "my hand", "refuse", "injure"),
        (("put the milk in the microwave", "put-in milk? microwave", 0.6, {}), "no, the foil", "confirm", "sparks"),
        (("take the samovar and the plate", "take *", 0, {}), "the cup", "confirm", '"plate"'),
        (OBJECT, "the milk, but not in the fridge", "cancel", "not confirm"),
        (OBJECT, "the butter for an hour", "confirm", "Put the butter in the fridge for an hour?"),
        (("put the milk in the samovar", "put-in milk *", 0, {}), "the cheese in the fridge", "confirm", "the cheese"),
        (("wash the cup and wash the samovar", "wash cup ; wash *", 0, {}), "the cup", "confirm", "second time"),
        (LIKELY, "no, open it", "confirm", "Open the milk"),
        (BOTH, "the tomato", "confirm", "then cut the onion"),
        (OBJECT, "yes", "clarify", "did not understand"),
        (TWO, "yes", "clarify", "did not understand"),
        (LIKELY, "no|the milk", "confirm", "Put the milk"),
        (LIKELY, "yes, and open the drawer", "confirm", "did not understand"),
        (EITHER, "neither", "clarify", "What should I do instead?"),
        (EITHER, "not both", "cancel", "not confirm"),
        (
            ("put the milk in [the fridge or the freezer]2", "put-in milk *", 0.99, {}),
            "both",
            "confirm",
            "then put the milk",
        ),
        (LIKELY, "both", "confirm", "did not understand"),
        (FOIL, "no", "cancel", "not confirm"),
        (OBJECT, "Oh, forget it.", "cancel", "called it off"),
        (OBJECT, "hm|hm|hm", "cancel", "sorry"),
    ],
)
def test_an_answer_that_does_not(case, answers, decision, words, domain):
    reply = last_reply(domain, case, answers)
    assert reply["decision"] == decision and words in (reply["question"] or reply["reason"])


def test_a_yes_to_one_danger_is_no_yes_to_another(domain):
    two = "put the foil in the microwave and pour the dish soap in the soup"
    case = two, "put-in foil microwave ; pour-into liquid:washing soup", 0.99, {}
    assert last_reply(domain, case, "yes")["decision"] == "confirm"
    assert last_reply(domain, case, "yes|yes")["decision"] == "execute"


def test_the_questions_of_the_thesis_can_be_answered(domain):
    conversation, reply = begin(domain, *LIKELY, questions="thesis")
    assert reply["question"] == "You want to put-in what and fridge?"
    assert target_of(conversation.say("butter")) == "put-in butter fridge"


WORDS = "yes no not the milk salt in on it nothing second one and or wash take samovar stop , ?".split()
WORDS += "instead of both neither".split()


@settings(max_examples=40)
@given(
    st.sampled_from([LIKELY, TWO, OBJECT, ACTION, EXTRA, GAP, STEPS, BOTH, FOIL, PLACE, EITHER]),
    st.lists(st.lists(st.sampled_from(WORDS), max_size=4).map(" ".join) | st.text(max_size=6), min_size=3, max_size=3),
)
def test_any_answers_get_sound_replies(domain, case, answers):
    conversation, _ = begin(domain, *case)
    for reply in map(conversation.say, answers):
        assert (reply["question"] is not None) == (reply["decision"] in ("confirm", "clarify"))
        assert all(len(step["tags"]) == len(step["p_bad"]) for step in reply["steps"])
        assert reply["decision"] != "execute" or domain.known.well_formed(target_of(reply).split())


def test_a_reading_that_was_cut_off_cannot_be_confirmed(domain):
    command = "put the foil in the microwave"
    conversation = robot(domain, {command: [hypothesis("put-in foil microwave", end=0.0)]}).conversation()
    assert [conversation.say(text)["decision"] for text in (command, "yes")] == ["clarify", "clarify"]


@pytest.mark.parametrize(
    "case, answer, changed",
    [
        (FOIL, "no, put the foil in the oven", "put-in foil oven"),
        (FOIL, "no, in the oven", "put-in foil oven"),
        (METAL, "no, the plate", "put-in plate microwave"),
    ],
)
def test_a_changed_step_is_checked_afresh(case, answer, changed, domain):
    conversation, first = begin(domain, *case)
    reply = conversation.say(answer)
    assert "sparks" in first["question"] and "sparks" not in f"{reply['question']} {reply['reason']}"
    assert target_of(reply) == changed


def test_what_was_said_of_an_object_outlasts_a_change_to_another(domain):
    case = "put the metal bowl in the oven", "put-in bowl oven?", 0.6, {}
    assert "bowl has metal" in last_reply(domain, case, "no, in the microwave")["question"]


def test_questions_that_each_settle_something_do_not_make_the_robot_give_up(domain):
    command = "mix [the aa]1, [the bb]2, [the cc]3 and [the dd]4 => stir * * * *"
    assert (
        done(talk(robot(domain, offers=None), f"{command} | egg | milk | flour | sugar")[-1])
        == "stir egg milk flour sugar"
    )


def test_synonyms_are_no_choice(domain):
    knows_both = replace(domain, known=Vocabulary({*domain.known.actions, "clean"}, domain.known.objects))
    assert begin(knows_both, "[scrub]0 the pan", "wash? pan", 0.4, {"clean pan": 0.4})[1]["question"] == "Wash the pan?"


@pytest.mark.parametrize(
    "text, kind",
    [
        ("that is right", "yes"),
        ("it is wrong", "no"),
        ("cancel that", "cancel"),
        ("sure no problem", "yes"),
        ("ok, none", "unclear"),
    ],
)
def test_closed_answers(text, kind):
    assert closed(text)[0] == kind


def test_a_request_to_rephrase_can_be_repeated(domain):
    replies = talk(robot(domain), "[frobnicate]0 the samovar => * * | hm | maybe | well")
    assert list(map(done, replies)) == ["clarify", "clarify", "clarify", "cancel"]


def test_an_answer_leaves_no_runners_up(domain):
    conversation, first = begin(domain, *TWO)
    assert first["runners_up"] == [{"target": "take salt", "confidence": 0.4}]
    assert conversation.say("the first")["runners_up"] == []


@pytest.mark.parametrize(
    "lines, row",
    [
        ("open the samovar | the fridge", ("open the samovar", "open fridge")),
        ("take the cup | open the samovar | hm | the fridge", ("open the samovar", "open fridge")),
        ("take the mlik | yes", ("take the mlik", "take milk")),
        ("put the foil in the microwave | yes", None),
        ("open the samovar | never mind | open the fridge", None),
        ("take the cup | put it in the samovar | the sink", None),
    ],
)
def test_what_counts_as_a_repair(lines, row, domain):
    conversation = robot(domain).conversation()
    assert [conversation.say(line) for line in lines.split(" | ")][-1]["decision"] == "execute"
    assert conversation.repaired == row


@pytest.mark.parametrize(
    "answer, expected",
    [
        ("I think that is all correct", "put-in foil microwave"),
        ("is that all correct?", "confirm"),
        ("that is not all correct", "cancel"),
        ("correct, decaffeinated", "confirm"),
        ("i went home", "confirm"),
    ],
)
def test_a_yes_in_other_words(domain, answer, expected):
    *_, reply = talk(robot(domain), f"put the foil in the microwave | {answer} => # agree")
    assert done(reply) == expected
    assert done(talk(robot(domain), f"{answer} => # agree")[0]) == "refuse"


@pytest.mark.parametrize("place, expected", [("plate", "confirm"), ("worktop", "put-on cup top")])
def test_the_left_of_a_small_thing_may_be_beside_it(domain, place, expected):
    line = f"put the mug on [the left of]2trait the {place} => put-on cup {place.removeprefix('work')}"
    assert done(talk(robot(domain), line)[0]) == expected


def test_what_is_done_around_a_fixed_thing_is_a_question(domain):
    known = Vocabulary([*domain.known.actions, "wipe-around", "turn-around"], domain.known.objects)
    lines = ["wipe around the hob => wipe-around hob", "turn around the pan => turn-around pan"]
    assert [done(talk(robot(replace(domain, known=known)), own)[0]) for own in lines] == ["clarify", "turn-around pan"]
    assert done(talk(robot(domain), "wipe [around]chat the hob => wipe hob")[0]) == "clarify"


def test_a_question_does_not_hide_its_step_behind_the_users_words(domain):
    """A corpus may label a door `cupboard`. To say "door" back would hide that."""
    names = domain.lexicon.names | {"cupboard": [*domain.lexicon.names["cupboard"], "door"]}
    loose = replace(domain, lexicon=replace(domain.lexicon, names=names))
    for line in ["close the kitchen door", "close the door"]:
        reply = robot(loose, {line: [hypothesis("close cupboard?", 0.6)]}).parse(line)
        assert reply["question"] == "Close the cupboard?"
