import ast

import pytest
from helpers import ROOT
from hypothesis import given
from hypothesis import strategies as st

from kqe import Finding, Hypothesis
from kqe.confidence.thresholds import Thresholds
from kqe.data.kitchen import Kitchen
from kqe.data.language import Vocabulary
from kqe.dialogue.comparison import by_method, compare_methods, thesis_reply
from kqe.dialogue.questions import question_for
from kqe.dialogue.render import words_of
from kqe.domain import Domain

KNOWN = Vocabulary(actions={"open", "water"}, objects={"fridge", "water"})
DOMAIN = Domain(KNOWN, Kitchen({}, {}))
THRESHOLDS = Thresholds(0.5, if_ok=0.3, if_bad=0.9)
REPHRASE = "Sorry, I didn't get that! Could you rephrase that?"


@pytest.mark.parametrize(
    "words, tags, question",
    [
        # The thesis's appendix A.2.2
        ("open fridge", "OK OK OK OK OK", None),
        ("liquid:washing", "BAD OK OK", "What do you want to do with liquid:washing?"),
        ("pour sauce salad", "OK BAD OK OK OK OK OK", "What do you want to do with sauce and salad?"),
        (
            "mix-with egg butter sugar sugar",
            "OK OK OK OK OK OK OK BAD OK OK OK",
            "You want to mix-with what and egg and butter and sugar?",
        ),
        ("fan:extractor", "OK BAD OK", REPHRASE),
        # Patterns that it does not print
        ("open", "OK OK BAD", "You want to open what?"),
        ("pour sauce salad", "OK BAD OK BAD OK OK OK", REPHRASE),
        ("pour sauce salad", "OK OK OK BAD BAD BAD OK", REPHRASE),
        ("", "BAD", REPHRASE),
    ],
)
def test_questions(words, tags, question):
    assert question_for(words.split(), tags.split()) == question


def scored(words, posteriors, end, p_bad):
    return Hypothesis(words, posteriors, end, places={"tagger": p_bad})


def by_fusion(reading):
    return thesis_reply(by_method(reading, "fusion", THRESHOLDS, KNOWN), DOMAIN)


def when_sure(words, end=1.0):
    """The reply where neither model has any doubt."""
    return by_fusion(scored(words, [1.0] * len(words), end, [0.0] * (2 * len(words) + 1)))


@given(st.lists(st.sampled_from(["open", "fridge", "water", "samovar"]), max_size=4))
def test_only_well_formed_steps_are_executed(words):
    well_formed = len(words) > 1 and words[0] in KNOWN.actions and set(words[1:]) <= KNOWN.objects
    reply = when_sure(words)
    assert (reply["decision"] == "execute") == well_formed
    assert bool(reply["question"]) == bool(reply["reason"]) == (not well_formed)


def test_a_missing_action_is_null():
    reply = when_sure(["fridge"])
    assert (reply["steps"][0]["action"], reply["steps"][0]["objects"]) == (None, ["fridge"])
    assert reply["question"] == "What do you want to do with fridge?"


def test_a_translation_that_was_cut_off_is_not_executed():
    reply = when_sure(["open", "fridge"], end=0.0)
    assert (reply["decision"], reply["confidence"], reply["reason"]) == ("clarify", 0, "the reading was cut off")


@pytest.mark.parametrize("posterior, p_bad", [(float("nan"), 0.0), (0.8, float("nan"))])
def test_a_score_that_is_no_number_is_a_doubt(posterior, p_bad):
    reading = scored(["open", "fridge"], [1.0, posterior], 1.0, [0, 0, 0, p_bad, 0])
    assert by_fusion(reading)["decision"] == "clarify"


def test_confidence_counts_the_end_token():
    assert when_sure(["open", "fridge"], end=0.6)["confidence"] == 0.6


def test_a_method_is_not_credited_with_what_the_form_check_found():
    compared = compare_methods(scored(["open", "samovar"], [1.0, 0.2], 1.0, [0.0] * 5), THRESHOLDS, DOMAIN)
    assert [cells[3].note for cells, _ in compared.values()] == ["BAD form", "BAD 0.20", "BAD"]


@given(st.lists(st.sampled_from(["open", "fridge", ";", "*", "#"]), max_size=6))
def test_several_steps_are_executed_only_if_each_is_well_formed(words):
    steps = [step.split() for step in " ".join(words).split(";")]
    well_formed = all(step[:1] == ["open"] and set(step[1:]) == {"fridge"} for step in steps)
    reply = when_sure(words)
    assert (reply["decision"] == "execute") == well_formed
    assert all(len(s["tags"]) == len(s["p_bad"]) == 2 * len(words_of(s)) + 1 for s in reply["steps"])


def test_a_doubt_about_a_later_step_holds_all_of_them():
    reading = scored("open fridge ; open water".split(), [1, 1, 1, 1, 0.2], 1.0, [0.0] * 11)
    reply = by_fusion(reading)
    assert (reply["decision"], reply["confidence"]) == ("clarify", 0.2)
    assert [step["confidence"] for step in reply["steps"]] == [1, 0.2]


def test_a_reading_with_an_empty_action_is_not_well_formed():
    known = Vocabulary({"cover"}, {"cover", "pan"})  # the second model gives "" where no word votes for an action
    assert known.well_formed(["cover", "pan"]) and not known.well_formed(["", "cover", "pan"])


def ways_to_execute(tree):
    """The word "execute" as a value, a `Decision` that is given a level, and a level that is replaced."""
    only_read = [node.keys for node in ast.walk(tree) if isinstance(node, ast.Dict)]
    only_read += [ast.walk(node) for node in ast.walk(tree) if isinstance(node, ast.Compare)]
    only_read = {id(node) for nodes in only_read for node in nodes}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and node.value == "execute" and id(node) not in only_read:
            yield node
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("Decision", "replace"):
            has_level = ast.unparse(node.func) == "Decision" and len(node.args) > 1
            yield from [node] * (has_level or any(own.arg == "level" for own in node.keywords))


def test_only_decide_can_say_execute():
    makers = {
        (path.relative_to(ROOT).as_posix(), getattr(part, "name", None))
        for path in (ROOT / "kqe").rglob("*.py")
        for part in ast.parse(path.read_text(encoding="utf-8")).body
        if any(ways_to_execute(part))
    }
    assert makers == {("kqe/dialogue/decision.py", "decide")}


def test_no_finding_can_say_execute():
    with pytest.raises(ValueError, match="level"):
        Finding("fine", "execute")
