"""A user's own estimator and checks in the pipeline."""

import json
from dataclasses import replace

import pytest
from handmade import hypothesis, robot

from kqe import Finding, UserError
from kqe.dialogue.render import target_of


def about_knives(level):
    def check(request, best):
        if "knife" in best.words:
            yield Finding("sharp", level, "knives are sharp", doubted=["knife"])

    return check


@pytest.mark.parametrize(
    "level, question",
    [("refuse", None), ("confirm", "Knives are sharp. Take the knife?"), ("clarify", "Knives are sharp. Take what?")],
)
def test_a_check(level, question, domain):
    knife, cup = robot(domain).changed(checks=[about_knives(level)]).parse_many(["take the knife", "take the cup"])
    assert (knife["decision"], knife["question"], knife["reason"]) == (level, question, "knives are sharp")
    assert (knife["steps"][0]["tags"][3], cup["decision"]) == ("BAD", "execute")


@pytest.mark.parametrize(
    "level, decisions", [("refuse", "refuse refuse"), ("confirm", "confirm execute"), ("clarify", "clarify clarify")]
)
def test_no_answer_gets_round_a_check(level, decisions, domain):
    conversation = robot(domain).changed(checks=[about_knives(level)]).conversation()
    conversation.say("take the samovar")
    assert [conversation.say(text)["decision"] for text in ["the knife", "yes"]] == decisions.split()


def test_a_yes_to_a_rule_is_no_yes_to_a_check(domain):
    conversation = robot(domain).changed(checks=[about_knives("confirm")]).conversation()
    replies = [conversation.say(text) for text in ["put the knife in the microwave", "yes", "yes"]]
    assert "sparks" in replies[0]["question"] and "sharp" in replies[1]["question"]
    assert replies[2]["decision"] == "execute"


def test_an_estimator_chooses_the_reading_and_the_threshold_the_decision(domain):
    def longest(request, hypotheses):
        return [replace(h, p=len(h.words) / 5, p_bad=()) for h in hypotheses]

    plain = robot(domain, {"take the cup from the sink": [hypothesis("take cup"), hypothesis("take cup sink", 0.0)]})
    bold, shy = (plain.changed(longest, threshold=cut).parse("take the cup from the sink") for cut in (0.6, 0.61))
    assert (target_of(bold), bold["confidence"], bold["decision"]) == ("take cup sink", 0.6, "execute")
    assert bold["runners_up"] == [{"target": "take cup", "confidence": 0.4}] and json.dumps(bold)
    assert shy["question"] and not shy["certified"]


@pytest.mark.parametrize("target", ["take *", "take samovar", "take", "# other", "take cup ;"])
def test_no_estimator_gets_a_malformed_reading_executed(target, domain):
    sure = robot(domain, {"take the cup": target}).changed(
        lambda _, found: [replace(h, p=1) for h in found], threshold=0
    )
    assert sure.parse("take the cup")["decision"] != "execute"


@pytest.mark.parametrize("scores", [{"p": float("nan")}, {"p": 7}, {"p": 1, "p_bad": [0.0]}, None])
def test_a_faulty_estimator_is_named(scores, domain):
    faulty = robot(domain).changed(lambda _, found: [replace(h, **scores) if scores else 0.9 for h in found])
    with pytest.raises(UserError, match="estimator"):
        faulty.parse("take the cup")


def test_a_check_hides_no_question_of_ours_and_may_have_any_code(domain):
    lost = robot(domain, {"put the knife in the samovar": "put-in knife *"}).changed(checks=[about_knives("confirm")])
    assert lost.parse("put the knife in the samovar")["question"].endswith("Put the knife in what?")
    for code in ["doubt", "unsaid", "harm"]:
        reply = robot(domain).changed(checks=[lambda *_, code=code: [Finding(code, "clarify", "hm")]]).parse("take cup")
        assert (reply["question"], reply["reason"]) == ("Hm. Could you rephrase that?", "hm")


def test_an_estimator_that_builds_on_ours_has_the_last_word(domain):
    plain = robot(domain, {"take cup": [replace(hypothesis("take cup"), p_meaning=1.0, tags=["OK"] * 5)]})
    doubtful = plain.changed(lambda _, found: [replace(h, p=0.01) for h in found])
    assert [each.parse("take cup")["decision"] for each in (plain, doubtful)] == ["execute", "clarify"]


def test_after_an_answer_a_check_gets_the_words_of_all_turns(domain):
    seen = []
    conversation = robot(domain).changed(checks=[lambda *given: seen.append(given)]).conversation()
    assert [conversation.say(line)["decision"] for line in ["take the samovar", "the cup"]] == ["clarify", "execute"]
    assert [(" ".join(request.words), best.target, best.p) for request, best in seen] == [
        ("take the samovar the cup", "take cup", 1)
    ]
