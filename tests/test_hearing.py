"""From transcripts to a reply. The transcripts and the readings are made by hand."""

import math
from dataclasses import asdict, replace

import pytest
from handmade import done, hypothesis, knowing, robot
from hypothesis import given
from hypothesis import strategies as st

from kqe.confidence.certificate import Certificate
from kqe.scene.things import read_scene
from kqe.speech.ears import Calibration, Ears
from kqe.speech.expectation import Expectation, prompt_for
from kqe.speech.heard import Heard, Transcript
from kqe.speech.spelling import as_taught, merged
from kqe.speech.weighing import Weights, counted, weighed

PAN_OR_POT = {"Wash the pan.": 0.55, "Wash the pot.": 0.42}


def heard(transcripts, **more):
    return Heard([Transcript(*each) for each in transcripts.items()], **more)


def talk(assistant, *turns, scene=None):
    """A turn is typed if it is text, and otherwise heard."""
    conversation = assistant.conversation()
    if scene is not None:
        conversation.say("", scene)
    return [
        conversation.say(own)
        if isinstance(own, str)
        else conversation.take(own if isinstance(own, Heard) else heard(own))
        for own in turns
    ]


@pytest.fixture(scope="module")
def plain(domain):
    return robot(domain, {"rinse the pan": "wash pan", "clean the pan": [hypothesis("wash pan", p=0.8)]})


def test_transcripts_that_mean_the_same_add_up(plain):
    (reply,) = talk(plain, {"Wash the pan.": 0.5, "Wash a pan.": 0.3, "Clean the pan.": 0.15, "Wash the pot.": 0.04})
    assert done(reply) == "wash pan" and reply["confidence"] == pytest.approx(0.5 + 0.3 + 0.15 * 0.8)
    assert reply["heard"][1] == {"text": "Wash a pan.", "confidence": 0.3}
    assert reply["runners_up"] == [{"target": "wash pot", "confidence": pytest.approx(0.04)}]
    assert reply["steps"][0]["confidence"] == pytest.approx(reply["confidence"])
    assert reply["steps"][0]["p_bad"] == [0, 0, 0, 0.04, 0]


def test_the_likeliest_meaning_need_not_have_the_likeliest_transcript(plain):
    (reply,) = talk(plain, {"Wash the pot.": 0.4, "Wash the pan.": 0.3, "Rinse the pan.": 0.29})
    assert reply["options"] == ["the pan", "the pot", "neither"]


def test_a_doubtful_word_gives_a_question_about_it(plain):
    (reply,) = talk(plain, PAN_OR_POT)
    assert (reply["decision"], reply["question"]) == ("clarify", "The pan or the pot?")
    assert reply["steps"][0]["tags"] == ["OK", "OK", "OK", "BAD", "OK"]
    assert reply["confidence"] == pytest.approx(0.55) and not reply["runners_up"]
    (reply,) = talk(plain, {"Open the fridge.": 0.5, "Close the fridge.": 0.48})
    assert reply["question"] == 'Did you say "open" or "close"?'


@pytest.mark.parametrize(
    "answer, outcome",
    [
        *[(own, "wash pot") for own in ["the pot", "Pot!", "the second one", "no, the pot", "wash the pot"]],
        *[(own, "wash pan") for own in ["pan", "1", {"The pan.": 0.98}, {"The first.": 0.6, "The pan.": 0.38}]],
        ("the kettle", "wash kettle"),
        ("open the fridge", "open fridge"),
        *[(own, "clarify") for own in ["yes", "neither", "no, yes", "maybe", "the third", "", "x" * 300, "eh"]],
        *[(own, "cancel") for own in ["No pan.", "no kettle", "No need to wash the pan."]],
        ("Wrong pan.", "clarify"),
        ({"The pan.": 0.5, "The pot.": 0.48}, "clarify"),
        ({"The pan.": 0.4}, "confirm"),
        ("never mind", "cancel"),
        ("stop", "cancel"),
    ],
)
def test_answers_to_a_choice(plain, answer, outcome):
    _, reply = talk(plain, PAN_OR_POT, answer)
    assert done(reply) == outcome and reply["halt"] == (answer == "stop")


@pytest.mark.parametrize("answer", ["not the pan", "the pot, not the pan", "Not the pan. The pot."])
def test_an_option_that_is_denied_is_never_executed(plain, answer):
    assert done(talk(plain, PAN_OR_POT, answer)[1]) in ("wash pot", "confirm", "cancel")
    assert done(talk(plain, PAN_OR_POT, "the pot, not the pan")[1]) == "wash pot"


def test_doubt_in_several_places_gives_a_quotation(plain):
    unsure = {"Wash the pan.": 0.6, "Wash the pot.": 0.2, "Dry the pan.": 0.19}
    first, second = talk(plain, unsure, "yes")
    assert first["question"] == 'Did you say "Wash the pan"?' and done(second) == "wash pan"
    _, again, later = talk(plain, unsure, "no", "yes")
    assert again["question"] == "Please say it again." and later["decision"] != "execute"
    assert [reply["decision"] for reply in talk(plain, unsure, "maybe", "hm", "maybe")] == ["confirm"] * 3 + ["cancel"]


@pytest.mark.parametrize("rival", ["Don't open the fridge.", "Open the fridge if it beeps.", "Open the samovar."])
def test_what_a_check_objects_to_counts_against_executing(plain, rival):
    (reply,) = talk(plain, {"Open the fridge.": 0.85, rival: 0.15})
    assert reply["question"] and reply["confidence"] == pytest.approx(0.85)


def test_a_choice_settles_only_its_word(plain):
    unsure = {"Open the fridge.": 0.85, "Open the drawer.": 0.08, "Don't open the drawer.": 0.07}
    assert done(talk(plain, unsure, "the fridge")[1]) == "open fridge"
    assert talk(plain, unsure, "the drawer")[1]["question"] == "I am not sure that I heard you right. Open the drawer?"
    vague = {"Wash the pan.": 0.44, "Wash the pot.": 0.42, "Dry the cup.": 0.13}
    assert talk(plain, vague, "the kettle")[1]["question"].endswith("heard you right. Wash the kettle?")


def test_a_correction_is_about_the_command_that_was_held(domain):
    asking = robot(domain, {"wash the samovar": "wash *", "[no]repair, the carrot": "cut carrot"})
    _, held, corrected, last = talk(asking, "wash the samovar", {"Cut the onion.": 0.6}, "no, the carrot", "yes")
    assert held["question"] == 'Did you say "Cut the onion"?' and corrected["question"].endswith("Cut the carrot?")
    assert done(last) == "cut carrot"
    rounds = talk(asking, *[{"Wash the pan.": 0.6}, "no", "open the fridge"] * 4)
    assert list(map(done, rounds)) == ["confirm", "clarify", "open fridge"] * 4


def test_amounts_and_descriptions_are_part_of_the_meaning(plain):
    counting = knowing(plain, {f"take [{own}]1amount eggs": "take egg" for own in ["two", "2", "five"]})
    assert done(talk(counting, {"take two eggs": 0.5, "take 2 eggs": 0.48})[0]) == "take egg"
    unsure = {"take five eggs": 0.5, "take two eggs": 0.48}
    for answer, amount in {"two": "two", "2": "two", "the first one": "five"}.items():
        reply = talk(counting, unsure, answer)[1]
        assert (done(reply), reply["steps"][0]["things"][0]["amount"]) == ("take egg", amount)
    assert talk(counting, unsure, "One.")[1]["decision"] == "clarify"
    names = {"red mug": "cup", "blue mug": "cup", "frying pan": "pan", "pan": "pan"}
    reader = knowing(plain, {f"wash [the {name}]1": f"wash {key}" for name, key in names.items()})
    assert done(talk(reader, {"wash the frying pan": 0.5, "wash the pan": 0.49})[0]) == "wash pan"
    (reply,) = talk(reader, {"wash the red mug": 0.5, "wash the blue mug": 0.49})
    assert reply["question"] == "The red mug or the blue mug?"


def test_a_relation_and_a_correction_are_part_of_the_meaning(plain):
    readings = {f"put the cup [{own}]0particle the fridge": "put-down cup fridge" for own in ["in", "on"]}
    placing = knowing(plain, readings | {"[no]repair, take the pot": "take pot", "[now]chat, take the pot": "take pot"})
    assert done(talk(placing, {"put the cup in the fridge": 0.5, "put the cup on the fridge": 0.49})[0]) == "confirm"
    assert done(talk(placing, "take the pan", {"no, take the pot": 0.5, "now, take the pot": 0.49})[1]) == "confirm"


def test_the_parsers_doubt_counts_against_the_threshold_for_speech(plain):
    doubting = knowing(plain, {"scrub the pan": [hypothesis("wash pan", p=0.7)]})
    assert done(talk(doubting, "clean the pan")[0]) == "wash pan"
    assert done(talk(doubting, {"Clean the pan.": 1.0})[0]) == "confirm"
    assert done(talk(doubting, {"Scrub the pan.": 0.55, "Wash the pan.": 0.45})[0]) == "confirm"


def test_a_misheard_answer_leaves_its_question_open(plain):
    first, check, again, last = talk(plain, PAN_OR_POT, {"The pan.": 0.4}, "no", "the pot")
    assert check["decision"] == "confirm" and again["question"] == first["question"] and done(last) == "wash pot"


def test_an_object_inside_anothers_phrase_is_asked_about_by_itself(domain):
    readings = {f"take the {own} soup": f"take soup {own}" for own in ["tomato", "potato"]}
    (reply,) = talk(robot(domain, readings), dict.fromkeys(readings, 0.49))
    assert reply["question"] == "The tomato or the potato?"


def test_what_may_be_a_call_to_stop_halts(plain):
    assert talk(plain, {"Top.": 0.7, "Stop.": 0.25})[0]["halt"]
    assert done(talk(plain, {"Wash the pot.": 0.98, "Stop.": 0.01})[0]) == "wash pot"


def test_a_recording_that_breaks_off_is_not_executed_unasked(plain):
    first, second = talk(plain, heard({"Open the fridge.": 1.0}, breaks_off=True), "yes")
    assert first["decision"] == "confirm" and "ends in the middle" in first["question"]
    assert done(second) == "open fridge"
    (danger,) = talk(plain, heard({"Put the foil in the microwave.": 1.0}, breaks_off=True))
    assert "ends in the middle" in danger["question"] and "sparks" in danger["question"]


def test_doubt_about_the_command_outlasts_a_question_about_something_else(domain):
    asking = robot(domain, {"wash the samovar": "wash *"})
    assert done(talk(asking, {"Wash the samovar.": 0.99}, "the kettle")[1]) == "wash kettle"
    _, check, last = talk(asking, {"Wash the samovar.": 0.6, "Dry the pot.": 0.3}, "the kettle", "yes")
    assert check["question"].endswith("Wash the kettle?") and done(last) == "wash kettle"


def test_a_danger_needs_a_yes_that_was_surely_heard(plain):
    command = {"Put the foil in the microwave.": 0.6}
    assert done(talk(plain, command, {"Yes.": 0.97})[1]) == "put-in foil microwave"
    assert done(talk(plain, command, {"Yes.": 0.6, "No.": 0.3})[1]) == "confirm"
    rivals = command | {"Put the oil in the microwave.": 0.38}
    assert "sparks" in talk(plain, rivals, "the foil")[1]["question"]


def test_a_recording_without_speech_leaves_a_question_open(plain):
    silence = Heard([], fault="no_speech")
    (alone,) = talk(plain, silence)
    assert (alone["decision"], alone["reason"], alone["heard"], alone["steps"]) == (
        "refuse",
        "I heard no speech",
        [],
        [],
    )
    assert talk(plain, {"Wash the pan.": 0.1})[0]["reason"] == "I could not make out the words"
    _, again, last = talk(plain, PAN_OR_POT, silence, "the pot")
    assert again["question"] == "I heard no speech. The pan or the pot?" and done(last) == "wash pot"


def test_things_in_a_scene_are_told_apart_and_only_what_was_executed_is_remembered(seeing):
    seeing = knowing(seeing, {f"wash [the {colour} mug]1": "wash cup" for colour in ["red", "blue"]})
    red, blue, close = "wash the red mug", "wash the blue mug", "close it"
    scene = ["red mug", "blue mug", "fridge", "drawer"]
    first, second = talk(seeing, {red: 0.55, blue: 0.43}, "the blue one", scene=scene)
    assert first["question"] == "The red mug or the blue mug?" and done(second) == "wash blue mug"
    assert (
        done(talk(seeing, {"open the fridge": 0.95, "open the drawer": 0.04}, close, scene=scene)[1]) == "close fridge"
    )
    assert done(talk(seeing, "open the fridge", {close: 0.5}, "no", {close: 0.99}, scene=scene)[-1]) == "close fridge"
    unsure = {"open the drawer": 0.5}
    for turns in ([unsure], [unsure, "no"], [unsure, "stop"], [unsure, "never mind"], [Heard([], fault="damaged")]):
        assert talk(seeing, "open the fridge", *turns, close, scene=scene)[-1]["decision"] != "execute"


TEXTS = [
    "Wash the pan.",
    "Wash the pot.",
    "Dry the pot.",
    "Clean the pan.",
    "Do not.",
    "Yes.",
    "No.",
    "The pot.",
    "Stop.",
    "",
    "<s>",
    "2",
]


@given(st.lists(st.dictionaries(st.sampled_from(TEXTS), st.floats(0, 1), min_size=1, max_size=4), max_size=4))
def test_nothing_is_executed_that_was_not_likely_said(plain, lists):
    turns = [{text: p / max(1, sum(own.values())) for text, p in own.items()} for own in lists]
    for turn, reply in zip(turns, talk(plain, *turns), strict=True):
        assert 0 <= reply["confidence"] <= reply["confidence_in_meaning"] <= 1 + 1e-9
        assert (reply["question"] is None) == (reply["decision"] not in ("confirm", "clarify"))
        if reply["decision"] == "execute":
            assert sum(turn.values()) + 1e-9 >= reply["confidence_in_meaning"] >= plain.spoken_threshold - 1e-9
            assert math.prod(step["confidence"] for step in reply["steps"]) == pytest.approx(reply["confidence"])


@pytest.mark.parametrize("on_people", [True, False])
def test_only_people_certify_a_risk_for_speech(plain, tmp_path, on_people):
    from kqe.files import write_json

    certificate = Certificate(0.05, 0.9, [0.95, 0.8], [0.03, 0.05], [0.2, 0.1])
    write_json(tmp_path / "speech.json", asdict(Calibration("a model", "", Weights(), certificate, on_people)))
    ears = Ears(plain.domain, lambda _: tmp_path / "speech.json", lambda _: True)
    typed = replace(plain, certificate=Certificate(0.02, 0.9, [0.7], [0.01], [0.1])).at_risk(0.02)
    calibrated = replace(typed, ears=ears)
    promise = calibrated.spoken_promise(is_covered=True)
    assert (promise.risk, promise.certified, calibrated.spoken_threshold) == (0.05, on_people, 0.8)
    assert not calibrated.spoken_promise(is_covered=False).certified
    assert replace(calibrated, stated_risk=0.03).spoken_threshold == 0.95
    too_low = replace(calibrated, stated_risk=0.01)
    assert "lowest that it can is 3%" in too_low.spoken_warnings[0] and not too_low.spoken_promise(True).certified
    for uncalibrated in (typed, replace(typed, ears=replace(ears, model="another"))):
        assert uncalibrated.spoken_threshold == 0.9 and not uncalibrated.spoken_promise(True).certified


@pytest.fixture(scope="module")
def expected(domain):
    return Expectation.of(domain, ["wash the pan", "open the fridge"])


def test_the_domain_and_the_scene_choose_among_transcripts(expected):
    def first(transcripts, scene=None, is_answer=False):
        return weighed(heard(transcripts), expected.given(read_scene(scene or []), is_answer), Weights()).transcripts[0]

    assert first({"Open the frinch.": 0.6, "Open the fridge.": 0.2}).text == "Open the fridge."
    assert first({"Bring the samovar.": 0.9, "Bring the salmon.": 0.001}).text == "Bring the samovar."
    assert first(PAN_OR_POT).text == "Wash the pan." and first(PAN_OR_POT, ["pot"]).text == "Wash the pot."
    assert first({"Wash the pan.": 0.9, "Wash the pot.": 0.02}, ["pot"]).text == "Wash the pan."
    assert first({"Yep.": 0.6, "Cup.": 0.05}, is_answer=True).text == "Yep."
    assert first({"Open the fridge.": 0.02}).p < 0.2, "as Whisper has it for music"
    assert expected.given(read_scene(["samovar", "pot"]), False).prompt == f"{expected.prompt} The samovar."


def test_a_pair_may_be_known_across_a_pause():
    counts = dict.fromkeys(["^ no", "no ,", ", the", "the pot", "pot $"], 1)
    expected = Expectation("", counts, {"no", "the", "pot"})
    assert [counted(text, expected)[1] for text in ["No, the pot.", "No, the... pot", "No the pot."]] == [0, 0, 1]


@given(st.dictionaries(st.sampled_from(TEXTS), st.floats(0, 0.25), min_size=1, max_size=4))
def test_weighed_transcripts_are_ordered_probabilities(expected, transcripts):
    chances = [each.p for each in weighed(heard(transcripts), expected, Weights()).transcripts]
    assert chances == sorted(chances, reverse=True) and 0 <= sum(chances) <= 1 + 1e-9


def test_spellings_of_the_same_speech_add_up():
    words = {"twelve", "ounce", "2", "two", "five"}
    beam = heard({"A 12oz latte.": 0.4, "A latte": 0.45, "a twelve-ounce latte?": 0.1}).transcripts
    assert merged(beam, words) == [Transcript("A twelve ounce latte.", 0.5), Transcript("A latte", 0.45)]
    assert as_taught("2 eggs, 1.5 or 5:12 or 120 or 20", words) == "2 eggs, 1.5 or 5:12 or 120 or 20"


def test_a_prompt_covers_the_words_with_few_commands():
    commands = [f"{verb} thing{number}" for verb in ("take", "wash") for number in range(200)] + ["i want tea"] * 3
    prompt = prompt_for(commands)
    assert {"Take", "Wash", "I"} <= set(prompt.split()) and len(prompt.split()) < 100
    assert prompt == prompt_for(reversed(commands))
