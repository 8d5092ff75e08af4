"""The fast back end, the signals and the learnt fusion, on the smoke run's models."""

import json
import math
from dataclasses import asdict, replace
from functools import partial

import numpy as np
import pandas as pd
import pytest
from handmade import robot
from helpers import defined_in
from hypothesis import given
from hypothesis import strategies as st
from safetensors.torch import load_file
from sklearn.ensemble import GradientBoostingClassifier

from kqe import Hypothesis, Request
from kqe.checks.agreement import agree
from kqe.checks.form import listen
from kqe.confidence.estimators import LearntEstimator
from kqe.confidence.fitting import as_lists, fit
from kqe.confidence.fusion import Fusion
from kqe.confidence.signals import likelihood
from kqe.data.links import words_of
from kqe.data.misspell import misspell
from kqe.domain import Domain
from kqe.models.embedding import WordModel
from kqe.models.pretrained import fetch_model
from kqe.models.translator import Translator
from kqe.models.wordwise import voters
from kqe.models.wordwise_training import Network, log_likelihood
from kqe.parsers.rivals import is_no_reading
from kqe.runs import Run
from kqe.settings import learnt_setting

NOTEBOOK = defined_in("09_learn_fusion")
COMMANDS = ["open the fridge", "put the cup in the cupboard", "could you wash the pan", "place the thing somewhere"]


@pytest.fixture(scope="module")
def parser(smoke):
    return learnt_setting(Run(smoke).require)["parser"]


@pytest.fixture(scope="module")
def network(smoke, parser):
    network = Network(parser.wordwise.symbols)
    network.load_state_dict(load_file(smoke / "models/wordwise/model.safetensors"))
    return network.eval()


def candidate(target, score):
    words = target.split()
    places = {"support": [1.0] * len(words), "disputed": [0.0] * (2 * len(words) + 1)}
    return Hypothesis(words, [0.9] * len(words), 0.9, signals={"score": math.log(score)}, places=places)


def test_eight_bits_change_little(smoke, parser):
    exact = Translator.load(smoke / "models/t5")
    ids, probabilities = exact.decode(COMMANDS[:3])
    for fast, tokens, own in zip(parser.translator.translate(COMMANDS[:3]), ids, probabilities, strict=True):
        assert fast.words == exact.spell(tokens, own).words
        assert likelihood(fast) == pytest.approx(math.prod(own[: tokens.index(1) + 1]), abs=0.08)


def test_scoring_a_reading_agrees_with_writing_it(parser):
    written = parser.translator.translate(COMMANDS[:3])
    scored = parser.translator.score(COMMANDS[:3], [found.words for found in written])
    assert [likelihood(s) for s in scored] == pytest.approx([likelihood(w) for w in written], abs=0.02)
    assert likelihood(parser.translator.score(["open fridge"], [["open", "zebra"]])[0]) < 1e-3


def test_a_draft_counts_only_if_t5_would_have_written_it(smoke, parser, monkeypatch):
    commands = pd.read_csv(smoke / "data/train.csv").command.drop_duplicates().sample(60, random_state=0).tolist()
    written, asked = parser.translator.translate(commands), []
    monkeypatch.setattr("kqe.parsers.rivals.SURE_WORDWISE", 0.0)  # so that poor drafts are tried too
    monkeypatch.setattr(parser.translator, "translate", partial(noted, parser.translator.translate, asked))
    for voted_on in (commands[::-1], commands):
        asked.clear()
        found = parser.first_readings(commands, dict(zip(commands, map(parser.wordwise.votes, voted_on), strict=True)))
        assert [found[command].words for command in commands] == [own.words for own in written]
    assert len(asked) < len(commands)


def noted(translate, asked, commands):
    asked += commands
    return translate(commands)


def test_a_pair_is_linked_in_a_batch_as_it_is_alone(parser):
    readings = ["open fridge", "put-in cup cupboard", "wash pan", "put *"]
    pairs = [("", words_of(line), reading.split()) for line, reading in zip(COMMANDS, readings, strict=True)]
    for pair, together in zip(pairs, parser.linker.link_many(pairs), strict=True):
        alone = parser.linker.link(*pair)
        assert together.p_bad == pytest.approx(alone.p_bad, abs=0.02)
        assert [word.to for word in together.line] == [word.to for word in alone.line]


def test_the_second_model_learns(smoke, parser):
    rows = pd.read_csv(smoke / "data/train.csv").sample(50, random_state=0)
    chances = [
        np.prod(parser.wordwise.probabilities(parser.wordwise.votes(command), [own.split(), other.split()]), axis=1)
        for command, own, other in zip(rows.command, rows.target, rows.target[::-1], strict=True)
    ]
    assert np.mean([own > other for own, other in chances]) > 0.7


@given(st.lists(st.sampled_from("open the fridge put cup in and take it zzz".split()), min_size=1, max_size=6))
def test_numpy_serves_the_network_that_pytorch_trained(parser, network, words):
    command, served = " ".join(words), parser.wordwise
    readings = [text.split() for text in ["open fridge", "put-in cup fridge", "take cup ; take zebra"]]
    readings.append(served.reading(served.votes(command)))
    expected = log_likelihood(network, network([voters(command)] * len(readings)), readings).exp().detach().numpy()
    assert np.array(served.probabilities(served.votes(command), readings)) == pytest.approx(
        expected, rel=1e-3, abs=1e-9
    )


def test_rivals_are_well_formed_and_distinct_and_each_is_linked(smoke, parser):
    domain, doubting = Domain.load(Run(smoke).require), replace(parser, sure_t5=1.0)
    requests = [listen(domain, parser, text) for text in [*COMMANDS, "cup pan", "take the spoon the knife drawer"]]
    every = doubting.propose(requests)
    assert max(map(len, every)) > 1
    for request, (first, *rivals) in zip(requests, every, strict=True):
        assert all(parser.is_formed(rival.words) for rival in rivals)
        assert all(rival.words.count("*") == first.words.count("*") for rival in rivals)
        assert len({tuple(each.words) for each in [first, *rivals]}) == 1 + len(rivals)
        for found in (each for each in [first, *rivals] if each.steps):
            assert [word.text for word in found.links] == [word.text for word in request.line]
            assert all(word.to < len(found.words) for word in found.links)
            assert len(found.places["tagger"]) == 2 * len(found.words) + 1


@pytest.mark.parametrize("words, end", [("# negation", 1), ("take cup ;", 1), ("take cup", 0), ("", 1)])
def test_nothing_outvotes_a_reading_that_must_not_be_executed(words, end, parser):
    first = Hypothesis(words.split(), [0.4] * len(words.split()), end)
    request, votes = Request("take the cup", [], command="take the cup"), parser.wordwise.votes("take the cup")
    assert is_no_reading(first) and not parser.in_doubt(first, votes)
    assert LearntEstimator(Fusion([], {}, {}, {}), None)(request, parser.describe(request, [first], votes))[0].p == 0


def test_no_rival_puts_a_known_word_for_an_unknown_one(parser):
    beams = [["take", "cup"], ["wash", "*"]]
    rivals = parser.rivals(["take", "*"], beams, parser.wordwise.votes("take the cup"))
    assert ["wash", "*"] in [words for words, _ in rivals] and all("*" in words for words, _ in rivals)


def test_doubt_lies_where_a_rival_differs():
    fusion = Fusion([], {"score": 1.0}, {}, {})
    candidates = [candidate("take cup", 5), candidate("take pan", 3), candidate("take cup sink", 1)]
    chances = fusion.chances(candidates)
    assert chances == pytest.approx([0.5, 0.3, 0.1])
    p_bad = fusion.p_bad(candidates[0], candidates, chances)
    assert p_bad == pytest.approx([0.05, 0.05, 0.05, 0.35, 0.15])


def test_the_likeliest_is_read_and_only_rivals_that_agree_add_to_its_meaning(domain):
    def reply(command, *candidates):
        estimator = LearntEstimator(Fusion([], {"score": 1.0}, {}, {}), partial(agree, domain.kitchen))
        return replace(robot(domain, {command: list(candidates)}, threshold=0.8), estimator=estimator).parse(command)

    same = reply("take the cup", candidate("pick-up cup", 4), candidate("take cup", 5))
    other = reply("take the cup", candidate("wash cup", 4), candidate("take cup", 5))
    assert (same["decision"], same["steps"][0]["action"], other["decision"]) == ("execute", "take", "clarify")
    assert [same["confidence"], same["confidence_in_meaning"]] == pytest.approx([0.5, 0.9])
    assert other["runners_up"] == [{"target": "wash cup", "confidence": pytest.approx(0.4)}]
    two = reply("take the cup and wash it", candidate("take cup ; wash cup", 3))
    assert math.prod(step["confidence"] for step in two["steps"]) == pytest.approx(two["confidence"]) == 0.75


def test_the_fit_finds_the_weights_that_made_the_data():
    rng, group = np.random.default_rng(0), np.repeat(np.arange(4000), 2)
    table = pd.DataFrame({"a": rng.normal(size=8000), "b": rng.normal(size=8000)})
    noisy = np.c_[(1.5 * table.a - table.b).to_numpy().reshape(-1, 2), np.zeros(4000)] + rng.gumbel(size=(4000, 3))
    right = (noisy.argmax(1)[:, None] == [0, 1]).ravel()
    assert fit(table, group, right, {}) == pytest.approx({"a": 1.5, "b": -1}, abs=0.12)
    assert fit(table[:0], group[:0], right[:0], {"a": 0.5}) == {"a": 0.5}


def test_stored_trees_predict_as_scikit_learn_does():
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"score": rng.normal(size=500), "everyday": rng.random(500)})
    model = GradientBoostingClassifier(n_estimators=30, init="zero").fit(table, table.score > table.everyday)
    stored = json.dumps(asdict(Fusion([], {"score": 1.0}, {}, {}, as_lists(model, table.columns), 1.0)))
    fusion = Fusion.from_dict(json.loads(stored))
    assert list(map(fusion.trees.probability, table.to_dict("records"))) == pytest.approx(
        model.predict_proba(table)[:, 1]
    )
    rivals = [candidate("take cup", 9), candidate("take pan", 9)]
    assert 0.99 < fusion.chances(rivals).sum() < 1
    assert fusion.chances([replace(rival, everyday=1.0) for rival in rivals]) == pytest.approx([9 / 19] * 2)


def test_memory():
    rows = pd.DataFrame(
        [("take cup", "take cup"), ("wash cup", "wash cup"), ("take pan", "take pan"), ("wash pan", "wash pan")],
        columns=["command", "target"],
    )
    memory = NOTEBOOK.remember(rows, rows[:0])
    assert memory.nearest("could you wash the cups")[0] == (pytest.approx(1), ["wash", "cup"])
    assert memory.novelty("take cake pan") == (0, True) and memory.novelty("take pan") == (2, False)
    assert memory.unaccounted("take cup pan", ["take", "cup"]) > memory.unaccounted("take cup", ["take", "cup"]) == 0


@given(st.text("abcde ", max_size=20), st.integers())
def test_a_slip_changes_one_word(command, seed):
    before, after = command.split(), misspell(command, seed).split()
    assert sum(a != b for a, b in zip(before, after, strict=True)) == any(len(word) > 3 for word in before)


def test_a_fold_keeps_videos_whole():
    rows = pd.DataFrame({"id": map(str, range(400)), "video": [f"v{number // 10}" for number in range(400)]})
    split_fold = defined_in("08_learn_from_errors").split_fold
    taught, held = split_fold(rows, 0.3, seed=0)
    assert (len(held), set(taught.video) & set(held.video)) == (120, set())
    assert len(split_fold(rows.assign(video="own"), 0.3, seed=0)[1]) == 120


def test_the_stored_word_model_embeds_as_pytorch_does(smoke):
    stored, original = (
        WordModel(smoke / "models/words"),
        WordModel(fetch_model("sentence-transformers/all-MiniLM-L6-v2")),
    )
    ours, theirs = (model.embed(["frying pan", "cup", "a very large samovar", "mug"]) for model in (stored, original))
    assert ((ours * theirs).sum(1) > 0.99).all() and (ours @ ours[1]).argsort()[-2] == 3
    assert set(stored.vectors) == {"object", "action"}


def test_loading_the_fast_t5_leaves_pytorch_its_threads(smoke):
    import torch

    from kqe.models.fast import FastTranslator

    before = torch.get_num_threads()
    try:
        torch.set_num_threads(2)
        FastTranslator(smoke / "models/t5_int8").translate(["take cup"])
        assert torch.get_num_threads() == 2
    finally:
        torch.set_num_threads(before)
