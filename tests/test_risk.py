"""The stated risk: the statistics on made-up videos, and what a user of a run sees of it."""

import json
from dataclasses import asdict, replace

import numpy as np
import pandas as pd
import pytest
from handmade import hypothesis, robot
from helpers import complaint, kqe
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import beta

from kqe import Assistant, UserError
from kqe.confidence.certificate import Certificate, checked_risk
from kqe.confidence.memory import Memory
from kqe.confidence.metrics import calibration_error, resampled
from kqe.confidence.risk import certified_risks, evidence, passed
from kqe.dialogue.render import target_of
from kqe.dialogue.scope import Scope

CERTIFICATE = Certificate(
    0.02, 0.9, [0.999, 0.99, 0.9, 0.7, 0.5], [0.01, 0.01, 0.015, 0.02, 0.04], [0.3, 0.2, 0.1, 0.05, 0]
)


def made_up(rng, rates, rows=80):
    """Videos with these error rates, whose rows all pass."""
    wrong = rng.random((len(rates), rows)) < np.asarray(rates)[:, None]
    table = {"id": range(wrong.size), "video": np.repeat(range(len(rates)), rows), "wrong": wrong.ravel()}
    return pd.DataFrame(table).assign(passes=True, score=1.0)


def test_a_polite_copy_is_no_new_sample():
    rows = made_up(np.random.default_rng(0), [0.02] * 30)
    pd.testing.assert_frame_equal(evidence(rows, [0.5], 0.9), evidence(pd.concat([rows, rows]), [0.5], 0.9))


def test_errors_in_bursts_count_for_less():
    rng = np.random.default_rng(0)
    even, bursts = (evidence(made_up(rng, rates), [0.5], 0.9) for rates in ([0.03] * 30, [0.3] * 3 + [0] * 27))
    assert 1500 < even["effective rows"].item() <= 2400 and bursts["effective rows"].item() < 200


def test_videos_without_a_burst_count_no_more_than_the_floor_allows():
    rows = made_up(np.random.default_rng(0), [0.01] * 30)
    assert evidence(rows, [0.5], 0.9, floor=8)["effective rows"].item() == len(rows) // 8
    assert certified_risks(evidence(rows[:0], [0.5], 0.9), 0.9).tolist() == [1], "a group may have no rows"


def test_the_bound_is_clopper_and_pearsons_and_the_sequence_stops_at_a_failure():
    found = pd.DataFrame({"observed risk": [0.0, 0.03, 0.01, 1.0], "effective rows": [1000, 1000, 1000, 0]})
    expected = [beta.ppf(0.9, errors + 1, 1000 - errors) for errors in (0, 30, 30)] + [1]
    assert certified_risks(found, 0.9) == pytest.approx(expected, abs=0.001)


def test_a_risk_that_is_too_high_is_seldom_certified():
    rng, careful, naive = np.random.default_rng(0), [], []
    for _ in range(200):
        found = evidence(made_up(rng, rng.beta(1, 1 / 0.022 - 1, 30)), [0.5], 0.9)  # the true risk is 2.2%
        careful.append(passed(found, 0.02, 0.9)[0])
        naive.append(passed(found.assign(**{"effective rows": 4800}), 0.02, 0.9)[0])
    assert np.mean(careful) <= 0.1 < np.mean(naive)


@pytest.mark.parametrize(
    "risk, threshold, certified", [(0.5, 0.5, True), (0.02, 0.7, True), (0.0199, 0.9, True), (0.005, 0.999, False)]
)
def test_the_threshold_that_asks_least(risk, threshold, certified):
    promise = CERTIFICATE.promise(risk)
    assert (promise.threshold, promise.certified) == (threshold, certified)
    assert promise.warning is None if certified else "the lowest that it can is 1%" in promise.warning


@given(st.lists(st.floats(1e-6, 0.999), min_size=2, max_size=2))
def test_less_risk_never_asks_less(risks):
    low, high = sorted(risks)
    assert CERTIFICATE.promise(low).threshold >= CERTIFICATE.promise(high).threshold


@pytest.mark.parametrize("risk", ["2", "0", "-0.1", "nan", "100%", "low", "", True])
def test_what_is_no_risk(risk):
    with pytest.raises(UserError, match="such as 0.02 or 2%"):
        checked_risk(risk)
    assert checked_risk("2%") == checked_risk(" 2 % ") == checked_risk(0.02) == 0.02


def test_an_uncertified_risk_is_never_silent(smoke):
    done = kqe("parse", "--run", smoke, "--json", "--risk", "0.1%", "open the fridge", "")
    assert "cannot certify a risk of 0.1%" in done.stderr
    assert [(r["certified"], r["risk"]) for r in map(json.loads, done.stdout.splitlines())] == [(False, 0.001)] * 2
    with pytest.warns(UserWarning, match="cannot certify"):
        Assistant.load(smoke, risk=0.001)
    commands = pd.read_csv(smoke / "data/calibration.csv").command
    loaded = Assistant.load(smoke, risk=0.5)  # its few calibration rows prove something only by luck
    proven = replace(loaded, certificate=replace(loaded.certificate, proven=loaded.certificate.bounds)).at_risk(0.5)
    assert any(reply["certified"] for reply in proven.parse_many(commands))
    assert "0.02 or 2%" in complaint("parse", "--run", smoke, "--risk", "2", "open the fridge")


def test_every_measured_row_gets_the_reply_that_was_measured(smoke):
    """The robot that notebook 10 certifies is the one that answers, also where a reply is not certified."""
    loaded = Assistant.load(smoke, risk=0.5)
    rows = pd.read_json(smoke / "scores/test_replies.jsonl", lines=True).drop_duplicates("command")
    scores = rows.score[rows.passes]
    for assistant in [loaded, loaded.changed(threshold=scores.mean())]:
        replies = assistant.parse_many(rows.command)
        least = np.where(rows.seen, assistant.seen_threshold or assistant.threshold, assistant.threshold)
        executed = [reply["decision"] == "execute" for reply in replies]
        assert list(map(target_of, replies)) == rows.reading.tolist()
        assert [reply["confidence_in_meaning"] for reply in replies] == pytest.approx(rows.score.tolist(), abs=1e-5)
        assert executed == (rows.passes & (rows.score >= least)).tolist()
    assert 0 < sum(executed) < len(scores)


def test_a_run_without_the_new_steps_answers_by_the_thresholds(run):
    manifest = json.loads((run / "manifest.json").read_text())
    for step in ["08_learn_from_errors", "09_learn_fusion", "10_calibrate_risk", "15_ground_in_scene"]:
        (run / f"records/{step}.json").unlink()
    with pytest.raises(UserError, match="unfinished"):
        Assistant.load(run)
    manifest["steps"] = [
        step for step in manifest["steps"] if step[:2] not in ("08", "09", "10", "11", "15", "16", "B_")
    ]
    (run / "manifest.json").write_text(json.dumps(manifest))
    reply = Assistant.load(run).parse("open the fridge")
    assert (reply["runners_up"], reply["certified"], reply["risk"]) == ([], False, None)
    with pytest.raises(UserError, match="no certified risk"):
        Assistant.load(run, risk=0.02)


def test_calibration_error():
    assert calibration_error([1, 1, 0.5, 0.5], [1, 1, 1, 0]) == 0
    assert calibration_error([1, 1, 1, 0.1], [1, 1, 0, 0]) == pytest.approx(0.75 / 3 + 0.25 * 0.1)


def test_the_bootstrap_draws_whole_videos():
    rows = pd.DataFrame({"video": [*"aaabbb"], "x": [0, 0, 0, 1, 1, 1]})
    assert set(resampled(rows, lambda drawn: {"mean": drawn.x.mean()}, 50)["mean"]) == {0, 0.5, 1}


def test_no_risk_is_certified_for_a_changed_robot(smoke):
    seen, commands = [], pd.read_csv(smoke / "data/calibration.csv").command
    assistant = Assistant.load(smoke, risk=0.5, checks=[lambda request, best: seen.append(best.target)])
    replies = assistant.parse_many(commands)
    assert {(reply["certified"], reply["risk"]) for reply in replies} == {(False, None)}
    assert seen and {target_of(reply) for reply in replies if reply["decision"] == "execute"} <= {*seen}


@pytest.fixture
def promising(domain):
    """Training had one command. The threshold for 1.5% is above the 0.8 in meaning, and that for 2% below."""
    memory = Memory({"open the fridge": "open fridge"}, {}, {"": -3.0, "um": 6.0})
    limits, seen = {"everyday": 0.4, "words": 6, "steps": 1}, replace(CERTIFICATE, about="seen")
    certificate = replace(CERTIFICATE, limits=limits, about="new", seen=seen)
    readings = {
        command: [replace(hypothesis(f"open {command.split()[-1]}?", 0.6), p_meaning=0.8)]
        for command in ["open the fridge", "please open the fridge", "open the drawer"]
    }
    readings |= {"open fridge close door": "open fridge ; close cupboard", "um open the oven": "open oven"}
    return robot(domain, readings, certificate=certificate, scope=Scope(domain, memory))


def test_new_commands_can_have_a_risk_of_their_own(promising):
    def outcomes(assistant):
        replies = assistant.parse_many(["Open the fridge!", "please open the fridge", "open the drawer"])
        return [(reply["decision"] == "execute", reply["risk"]) for reply in replies]

    apart = promising.at_risk(0.02, 0.015)
    assert outcomes(apart) == [(True, 0.02), (True, 0.02), (False, 0.015)]
    assert outcomes(apart.at_risk(0.02)) == [(True, 0.02)] * 3
    assert outcomes(apart.changed(checks=[lambda *_: ()])) == [(True, None), (True, None), (False, None)]
    talk = apart.conversation()
    assert [talk.say("open the fridge")["risk"] for _ in range(2)] == [0.02, 0.015], "a follow-up is new"
    unproven = promising.at_risk(0.02, 0.001)
    assert [reply["certified"] for reply in unproven.parse_many(["open the fridge", "open the oven"])] == [True, False]
    assert ["0.1% for new commands" in warning for warning in unproven.warnings] == [True]


@pytest.mark.parametrize(
    "command",
    [
        "um open the oven",
        "put the cup in the sink in the sink",
        "open fridge close door",
        "open the frdige",
        "open the samovar",
        "what is the time",
        "",
        "<open>",
    ],
)
def test_nothing_is_certified_for_a_command_unlike_the_calibrated_ones(promising, command):
    replies = promising.at_risk(0.02).parse_many(["open the oven", command])
    assert [(reply["certified"], reply["risk"]) for reply in replies] == [(True, 0.02), (False, 0.02)]


def test_rows_that_shaped_the_fusion_set_a_threshold_and_certify_nothing():
    pooled = replace(CERTIFICATE, proven=[0.03, 0.03, 0.04, 0.04, 0.2])
    found = [(own.threshold, own.certified, own.warning) for own in map(pooled.promise, [0.02, 0.2])]
    assert found == [(0.7, False, None), (0.5, True, None)]


def test_seen_commands_that_are_too_few_are_judged_as_new_ones():
    own = replace(CERTIFICATE, seen=replace(CERTIFICATE, bounds=[0.3] * 5)).for_seen(0.02)
    assert (own.threshold, own.certified, own.warning) == (0.7, False, None)


def test_a_certificate_is_read_back_whole(promising):
    assert Certificate.from_dict(json.loads(json.dumps(asdict(promising.certificate)))) == promising.certificate


def test_the_command_line_takes_a_risk_for_new_commands(smoke):
    rows = pd.read_json(smoke / "scores/test_replies.jsonl", lines=True).groupby("seen").command.first()
    done = kqe("parse", "--run", smoke, "--json", "--risk", "50%", "--new-risk", "0.1%", rows[True], rows[False])
    assert [json.loads(line)["risk"] for line in done.stdout.splitlines()] == [0.5, 0.001]
    assert "0.1% for new commands" in done.stderr
