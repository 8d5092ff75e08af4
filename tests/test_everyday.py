"""The generator, the lexicon and the little grammar behind them."""

import random

import pytest
from helpers import defined_in
from hypothesis import given, settings
from hypothesis import strategies as st

from kqe.data import starter
from kqe.data.english import plain_words, plural, stem, with_ending
from kqe.data.everyday import Generator, Said
from kqe.data.kitchen_file import load_kitchen
from kqe.data.language import MAX_CHARACTERS, REASONS, steps_of
from kqe.data.phrasebook import load_phrasebook
from kqe.data.usage import Frame, corpus_frames, frame_of, kitchen_frames

MIX, build_lexicon = defined_in("02_augment_data").MIX, defined_in("02_augment_data").build_lexicon
TRAIN, _, WORKSHOP = starter.generate(load_kitchen("workshop"), 2, 3, 0, seed=0)


@settings(max_examples=8)
@given(st.integers(0, 10**6))
def test_generated_targets_are_well_formed(seed):
    rows = Generator(WORKSHOP, TRAIN, seed, MIX).rows(200)
    assert set(rows.kind) == set(MIX) and rows.equals(Generator(WORKSHOP, TRAIN, seed, MIX).rows(200))
    for row in rows.itertuples():
        words = row.target.split()
        assert len(row.command) <= MAX_CHARACTERS and plain_words(row.command) == row.command
        assert not set("{}<>|") & set(row.command) and len(row.mentions.split()) == len(words) - 1
        if row.kind == "not a command":
            assert words[0] == "#" and words[1] in REASONS
        for action, *objects in steps_of(words):
            assert action in {*WORKSHOP.actions, "*"} and objects and set(objects) <= {*WORKSHOP.objects, "*"}
        assert ("*" in words) == (row.kind == "unknown")


def test_it_can_reach_back_and_verbs_can_be_listed():
    train, _, kitchen = starter.generate(load_kitchen(), 2, 1, 0, seed=0)
    generator = Generator(kitchen, train, 0, MIX)
    for said in filter(None, (generator.done_and_undone() for _ in range(20))):
        first, _, last = steps_of(said.words)
        assert first[1] == last[1] and "it" in said.text.split()
    carrot, cut = Said("the carrot", ["carrot"], ["carrot"]), Frame("chop {0}", "cut", [["carrot"]])
    lists = [generator.shared_object(cut, carrot) for _ in range(20)]
    assert {len(steps_of(said.words)) for said in lists} == {2, 3}
    assert all(
        said.text.count("carrot") == 1 and said.words[1::3] == ["carrot"] * len(said.words[::3]) for said in lists
    )


def test_a_corpus_without_any_usable_wording_can_still_be_taught():
    rows = TRAIN.head(1).assign(command="gimme that", target="pick_up wrench", mentions="wrench")
    generated = Generator(WORKSHOP.only(["wrench"], []), rows, 0, MIX).rows(100)
    assert "pick_up wrench" in set(generated.target)


def test_every_courtesy_is_known_to_be_harmless():
    book, rng = load_phrasebook(), random.Random(0)
    for entry in ["courtesy before", "courtesy after"] * 50:
        assert book.harmless_pattern().search(book.draw(entry, rng, str))
    assert not book.harmless_pattern().search("if the water boils")


def test_a_frame():
    assert frame_of("put the frying pans in sink", "put-in pan sink", "pan:frying sink") == "put {0} in {1}"
    assert frame_of("stir", "stir pan", "pan") is None


def test_the_corpus_decides_between_labels_of_one_meaning():
    rows = TRAIN.head(1).assign(command="place cup in sink", target="place-in cup sink", mentions="cup sink")
    labels = {f.wording: f.action for group in kitchen_frames(load_kitchen(), corpus_frames(rows)) for f in group}
    assert (labels["place {0} in {1}"], labels["stick {0} in {1}"]) == ("place-in", "put-in")


def test_words_that_training_lacks_are_masked():
    lexicon = build_lexicon(WORKSHOP, TRAIN, [])
    assert lexicon.mask("take the hammers and samovars") == "take the hammer * *"


@pytest.mark.parametrize("word", "knife olive microwave leaf shelf cookie berry tomato glass dish pea cheese".split())
def test_a_plural_has_the_stem_of_its_singular(word):
    assert plural(word) != word and stem(plural(word)) == stem(word)


@pytest.mark.parametrize(
    "forms", ["cut cutting cut", "slice slicing sliced", "dry drying dried", "open opening opened"]
)
def test_verb_forms(forms):
    verb, *others = forms.split()
    assert [with_ending(verb, "ing"), with_ending(verb, "ed")] == others and set(map(stem, others)) == {stem(verb)}


def test_plain_words():
    assert plain_words("“Don’t” flip the CRÊPES, washing-up & all!") == "don't flip the crepes washing up and all"


@pytest.mark.parametrize("reason", REASONS)
def test_the_phrasebook_knows_what_it_has_generated(reason):
    generator = Generator(WORKSHOP, TRAIN, 0, MIX)
    assert all(load_phrasebook().can_give(reason, generator.draw(reason)) for _ in range(60))
    assert not load_phrasebook().can_give(reason, "open the fridge")
