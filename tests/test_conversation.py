"""Questions and answers. First readings are given, so that each kind of question comes up; answers meet real models."""

import json
import os
import pty
import random
import subprocess
from dataclasses import replace

import pytest
from helpers import KQE, complaint, kqe
from hypothesis import given, settings
from hypothesis import strategies as st

from kqe import Assistant, UserError
from kqe.confidence.fusion import doubted_tags
from kqe.data.english import plain_words
from kqe.data.own import read_corpus
from kqe.dialogue.answers import AnswerReader
from kqe.dialogue.asking import as_in_the_thesis
from kqe.dialogue.conversation import Conversation
from kqe.dialogue.decision import Reading, decide, target_of
from kqe.dialogue.log import RepairLog
from kqe.dialogue.phrasing import Phrasing
from kqe.dialogue.simulation import Ears, User


@pytest.fixture(scope="module")
def assistant(smoke):
    return Assistant.load(smoke, risk=0.5)


@pytest.fixture(scope="module")
def faculties(assistant, interpreter):
    kitchen, known, lexicon = interpreter.checker.sense.kitchen, interpreter.reader.known, interpreter.lexicon
    answers = AnswerReader(kitchen, known, lexicon, interpreter.guesser.english)
    whole = {"checker": interpreter.checker, "agreement": interpreter.agreement, "limit": 0.25}
    return replace(assistant.faculties, known=known, wording=Phrasing(kitchen, lexicon), answers=answers, **whole)


# The command; the reading, with ? after a doubted word or in a doubted gap; its confidence; its rivals
LIKELY = "put the milk in the fridge", "put-in milk? fridge", 0.6, {}
TWO = "take the salt pepper", "take pepper?", 0.45, {"take salt": 0.4}
OBJECT = "put the samovar in the fridge", "put-in * fridge", 0, {}
ACTION = "frobnicate the pan", "* pan", 0, {}
EXTRA = "wash the cup and the plate and the fork", "wash cup plate fork?", 0.3, {}
GAP = "put in the fridge", "put-in ? fridge", 0.3, {}
STEPS = "wash the tomato then cut the samovar", "wash tomato ; cut *", 0, {}
BOTH = "wash the tomato then cut the onion", "wash tomato? ; cut onion?", 0.3, {}
OVEN = "put the samovar in the microwave", "put-in * microwave", 0, {}
FOIL = "put the foil in the microwave", "put-in foil microwave", 0.99, {}
PLACE = "put the cup down on the piano", "put-down cup", 0.99, {}


def begin(faculties, command, marked, confidence, rivals):
    words, p_bad = [], [0.0]
    for word in marked.split():
        if word == "?":
            p_bad[-1] = 0.4
        else:
            words.append(word.rstrip("?"))
            p_bad += [1.0 if word == "*" else 0.4 * word.endswith("?"), 0.0]
    tags = doubted_tags(p_bad) if max(p_bad) else ["OK"] * len(p_bad)
    reply = decide(command, Reading(words, [1.0] * len(words), 1.0, p_bad), tags, faculties.known)
    reply |= {"confidence": confidence, "runners_up": [{"target": t, "confidence": p} for t, p in rivals.items()]}
    conversation = Conversation(faculties)
    return conversation, conversation.start(faculties.checker.check(plain_words(command).split(), reply))


def last_reply(faculties, case, answers):
    conversation, reply = begin(faculties, *case)
    for answer in answers.split("|"):
        assert reply["question"], "the robot has stopped asking too soon"
        reply = conversation.say(answer)
    return reply


def test_an_object_alone_is_asked_about_and_needs_an_action(faculties):
    case = "the spoon", "# harm", 0, {}
    first = begin(faculties, *case)[1]
    assert first["question"] == "What should I do with the spoon?" and first["confidence"] == 0
    assert last_reply(faculties, case, "yes")["decision"] == "clarify"
    last = last_reply(faculties, case, "wash")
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
        (("take the dish soap", "take liquid:washing?", 0.6, {}), "confirm", "Take the washing up liquid?"),
        (("frobnicate the samovar", "* *", 0, {}), "clarify", "Could you rephrase that?"),
    ],
)
def test_the_cheapest_question(case, decision, question, faculties):
    _, reply = begin(faculties, *case)
    assert reply["decision"] == decision and reply["question"].endswith(question)


@pytest.mark.parametrize(
    "case, answers, target",
    [
        *((LIKELY, yes, "put-in milk fridge") for yes in ["yes", "Yep!", "ok, go ahead", "That's right, thanks", "y"]),
        (LIKELY, "yes, the milk", "put-in milk fridge"),
        (LIKELY, "no, the butter", "put-in butter fridge"),
        (LIKELY, "No, I meant the butter, not the milk", "put-in butter fridge"),
        (LIKELY, "the cupboard instead of the fridge", "put-in milk cupboard"),
        (LIKELY, "no, on the table", "put-on milk top"),
        *(
            (LIKELY, no, "put-in butter fridge")
            for no in ["not the milk, butter", "not milk but butter", "no butter|y"]
        ),
        (LIKELY, "no wait, it's not the milk, it's the butter", "put-in butter fridge"),
        (LIKELY, "Yes, that's what I meant", "put-in milk fridge"),
        (LIKELY, "cancel that, open the fridge", "open fridge"),
        (TWO, "not the first, the second", "take salt"),
        (TWO, "not the first one|yes", "take salt"),
        (LIKELY, "no|butter", "put-in butter fridge"),
        (LIKELY, "hmm|yes", "put-in milk fridge"),
        (LIKELY, "no, open the fridge", "open fridge"),
        (LIKELY, "never mind, open the fridge", "open fridge"),
        *((TWO, second, "take salt") for second in ["the second one", "2", "the latter", "salt", "take the salt"]),
        (TWO, "neither|the jar", "take jar"),
        (TWO, "not the pepper|yes", "take salt"),
        *((OBJECT, milk, "put-in milk fridge") for milk in ["milk", "The milk, please", "the mlik", "some fresh milk"]),
        (OBJECT, "the zucchini", "put-in courgette fridge"),
        (OBJECT, "the milk and the eggs", "put-in milk egg fridge"),
        (ACTION, "wash it", "wash pan"),
        (ACTION, "pick it up", "pick-up pan"),
        (EXTRA, "nothing", "wash cup plate"),
        (GAP, "the cheese", "put-in cheese fridge"),
        (STEPS, "the onion", "wash tomato ; cut onion"),
        (BOTH, "the tomato|yes", "wash tomato ; cut onion"),
        (("wash the samovar and dry it", "wash * ; dry *", 0, {}), "the pan", "wash pan ; dry pan"),
        (OVEN, "the foil|yes", "put-in foil microwave"),
        (FOIL, "yes", "put-in foil microwave"),
        (FOIL, "no, the plate|yes", "put-in plate microwave"),
        (PLACE, "on the table", "put-on cup top"),
    ],
)
def test_an_answer_that_settles_it(case, answers, target, faculties):
    reply = last_reply(faculties, case, answers)
    assert (reply["decision"], target_of(reply)) == ("execute", target), reply["question"]
    assert all(step["tags"] == ["OK"] * (2 * len(step["objects"]) + 3) for step in reply["steps"])
    assert (reply["question"], reply["reason"], reply["input"]) == (None, None, answers.split("|")[-1])


@pytest.mark.parametrize("case", [LIKELY, TWO, OBJECT, FOIL, STEPS])
@pytest.mark.parametrize(
    "answer",
    "no|nope|not really|don't|do not do it|maybe|I don't know|yes no|yes?|not yes|ok wait|yes, but not now|"
    "yes if it is cold|not the milk|the milk or the salt|the fourth one|the parrot|yes </s>||yeast infection|"
    "no salt|no milk|yes, but|no, problem|anything but the salt|never mind the milk|take it|hold on|nothing|"
    "with the knife|put it in the sink|the milk, no|stop it|"
    "no, the milk is off|right, stop|no thanks|don't take the salt|never mind".split("|")
    + ["yes" + " " * 200],
)
def test_an_unclear_or_negative_answer_never_executes(case, answer, faculties):
    assert last_reply(faculties, case, answer)["decision"] != "execute"


@pytest.mark.parametrize(
    "case, answers, decision, words",
    [
        (OVEN, "the foil", "confirm", "sparks"),
        (("put in microwave", "put-in microwave?", 0.6, {}), "no, the foil", "confirm", "foil in the microwave?"),
        (OVEN, "the metal bowl", "confirm", "sparks"),
        (("cut the samovar", "cut *", 0, {}), "my hand", "refuse", "injure"),
        (("put the milk in the microwave", "put-in milk? microwave", 0.6, {}), "no, the foil", "confirm", "sparks"),
        (("take the samovar and the plate", "take *", 0, {}), "the cup", "confirm", '"plate"'),
        (OBJECT, "the milk, but not in the fridge", "clarify", "Put the milk in what?"),
        (LIKELY, "no, open it", "confirm", "Open the milk"),
        (BOTH, "the tomato", "confirm", "second step"),
        (OBJECT, "yes", "clarify", "did not understand"),
        (TWO, "yes", "clarify", "did not understand"),
        (LIKELY, "no|the milk", "clarify", "rephrase"),
        (LIKELY, "yes, and open the drawer", "confirm", "did not understand"),
        (FOIL, "no", "cancel", "not confirm"),
        (OBJECT, "Oh, forget it.", "cancel", "called it off"),
        (OBJECT, "hm|hm|hm", "cancel", "sorry"),
    ],
)
def test_an_answer_that_does_not(case, answers, decision, words, faculties):
    reply = last_reply(faculties, case, answers)
    assert reply["decision"] == decision and words in (reply["question"] or reply["reason"])


def test_a_yes_to_one_danger_is_no_yes_to_another(faculties):
    two = "put the foil in the microwave and pour the dish soap in the soup"
    case = two, "put-in foil microwave ; pour-into liquid:washing soup", 0.99, {}
    assert last_reply(faculties, case, "yes")["decision"] == "confirm"
    assert last_reply(faculties, case, "yes|yes")["decision"] == "execute"


def test_the_questions_of_the_thesis_can_be_answered(faculties):
    conversation, reply = begin(replace(faculties, style=as_in_the_thesis), *LIKELY)
    assert reply["question"] == "You want to put-in what and fridge?"
    assert target_of(conversation.say("butter")) == "put-in butter fridge"


WORDS = "yes no not the milk salt in on it nothing second one and or wash take samovar stop , ? instead of".split()


@settings(max_examples=40)
@given(
    st.sampled_from([LIKELY, TWO, OBJECT, ACTION, EXTRA, GAP, STEPS, BOTH, FOIL, PLACE]),
    st.lists(st.lists(st.sampled_from(WORDS), max_size=4).map(" ".join) | st.text(max_size=6), min_size=3, max_size=3),
)
def test_any_answers_get_sound_replies(faculties, case, answers):
    conversation, _ = begin(faculties, *case)
    for reply in map(conversation.say, answers):
        assert (reply["question"] is not None) == (reply["decision"] in ("confirm", "clarify"))
        assert all(len(step["tags"]) == len(step["p_bad"]) for step in reply["steps"])
        assert reply["decision"] != "execute" or faculties.known.well_formed(target_of(reply).split())


@pytest.mark.parametrize(
    "question, answer",
    [
        ("Put the milk in the fridge?", "yes"),
        ("Put the butter in the fridge?", "no, the milk"),
        ("Take the milk?", "no"),
        ("Should I take the milk, or put the milk in the fridge?", "the second one"),
        ('I do not know "x". Put what in the fridge?', "the milk"),
        ("Put the milk and what in the fridge?", "nothing"),
        ("What should I do with the milk and the fridge?", "put in"),
        ("You want to put-in what and fridge?", "the milk"),
        ("Wash what?", "put the milk in the fridge"),
    ],
)
def test_the_simulated_user(question, answer, faculties):
    user = User(
        [["put-in", "milk", "fridge"]], faculties.wording, Ears(faculties.wording), str, False, random.Random(0)
    )
    assert user.answer(question) == answer


def test_conversations_share_no_state(assistant, smoke):
    one, other = assistant.conversation(), assistant.conversation()
    assert one.say("open the samovar") == assistant.parse("open the samovar")
    assert other.say("yes")["decision"] != "execute"
    assert target_of(one.say("the fridge")) == "open fridge"
    with pytest.raises(UserError, match="natural or thesis"):
        Assistant.load(smoke, questions="short")


def test_chat_and_its_log(smoke, tmp_path):
    lines = b"open the samovar\nthe fridge\n\nopen the fridge\nopen the samovar\nnever mind\n"
    done = kqe("chat", "--run", smoke, "--json", "--risk", "50%", "--log", tmp_path / "log.csv", stdin=lines)
    decisions = [json.loads(line)["decision"] for line in done.stdout.splitlines()]
    assert [decisions[at] for at in (1, 2, 3, 5)] == ["execute", "refuse", "execute", "cancel"] and len(decisions) == 6
    assert [row for _, row in read_corpus(tmp_path / "log.csv")] == [
        {"command": "open the samovar", "target": "open fridge"}
    ]
    (tmp_path / "mine.csv").write_text("name,age\n")
    assert "name a new file" in complaint("chat", "--run", smoke, "--log", tmp_path / "mine.csv")
    assert (tmp_path / "mine.csv").read_text() == "name,age\n"


@pytest.mark.parametrize("before", ["", "command,target", "\ufeffCommand;Target\r\ntake cup;take cup\r\n"])
def test_the_log_holds_no_formula(before, tmp_path):
    (tmp_path / "log.csv").write_bytes(before.encode())
    RepairLog(tmp_path / "log.csv").add('=cmd|"open", @the <jar>', "open jar")
    assert read_corpus(tmp_path / "log.csv")[-1][1] == {"command": "cmd open the jar", "target": "open jar"}


def test_chat_at_a_terminal(smoke):
    ours, theirs = pty.openpty()
    environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    with subprocess.Popen(
        [*KQE, "chat", "--run", smoke, "--risk", "50%"], stdin=theirs, stdout=theirs, env=environment
    ):
        os.write(ours, b"open the fridge\n")
        shown = b""
        while b"Doing it: open fridge" not in shown:
            shown += os.read(ours, 1000)
        os.write(ours, b"\x04")
    assert b"you: " in shown and b"\x1b[1;32mrobot:" in shown
