"""Teaching by example: the generator, the tagger's pairs, the lexicon and the little grammar behind them."""

import random
from contextlib import suppress
from dataclasses import replace
from functools import cache

import pandas as pd
import pytest
from helpers import defined_in

from kqe import tag_errors
from kqe.confidence.linked_pairs import Pairs, with_links
from kqe.data import starter
from kqe.data.english import plain_words, plural, stem, with_ending
from kqe.data.examples import Generator, Unfit, packaged_examples
from kqe.data.kitchen_file import load_kitchen
from kqe.data.language import MAX_CHARACTERS, NO_COMMAND, REASONS, THEN, steps_of
from kqe.data.links import LOST, NOTHING, OF_ACTION, OF_NOTHING, OF_OBJECT, Part, Word, is_action, words_of
from kqe.data.usage import corpus_frames, frame_of, kitchen_frames
from kqe.models.linker import handed_over

build_lexicon = defined_in("02_augment_data").build_lexicon
TRAIN, _, WORKSHOP = starter.generate(load_kitchen("workshop"), 2, 3, 0, seed=0)


@cache
def described(name):
    train, _, kitchen = starter.generate(load_kitchen(name), 2, 1, 0, seed=0)
    return kitchen, train


def check_links(line, target, links, parts):
    assert len(line) == len(links) == len(parts)
    for to, part in zip(links, parts, strict=True):
        assert to in (LOST, NOTHING) or (0 <= to < len(target) and target[to] != THEN and NO_COMMAND not in target)
        assert part in (OF_NOTHING if to < 0 else OF_ACTION if is_action(target, to) else OF_OBJECT)


def check_turn(kitchen, before, command, target, links, parts):
    words = target.split()
    assert command and not set("{}<>[]()|§") & set(before + command + target)
    assert words[1] in REASONS if words[0] == NO_COMMAND else len(steps_of(words)) == words.count(THEN) + 1
    for action, *objects in steps_of(words):
        assert action in {*kitchen.actions, "*"} and objects and set(objects) <= {*kitchen.objects, "*"}
    check_links(command.split(), words, links, parts)


@pytest.mark.parametrize("kind", packaged_examples())
def test_every_example_can_be_filled_in_the_kitchen(kind):
    generator = Generator(*described("kitchen"), seed=0)
    for example in dict.fromkeys(packaged_examples()[kind][1]):
        turns = []
        for _ in range(40):
            with suppress(Unfit):
                turns.append(generator.turn(example))
        assert any("*" in example or "*" not in target for _, _, target, *_ in turns), example
        for turn in turns:
            check_turn(generator.kitchen, *turn)


@pytest.mark.parametrize("name", ["kitchen", "workshop"])
def test_rows_fit_their_domain_and_follow_the_seed(name):
    rows, again, other = (Generator(*described(name), seed).rows(600) for seed in (1, 1, 2))
    assert len(rows) == 600 and rows.equals(again) and not rows.equals(other)
    assert {"one step", "several steps", "follow-up", "correction", "answer", "not a command"} <= set(rows.kind)
    for _, *turn in rows.itertuples(index=False):
        check_turn(described(name)[0], *turn)
    for command in rows.command:  # the tagger must meet the same words in a typed line
        assert len(command) <= MAX_CHARACTERS and len(words_of(command)) == len(command.split()), command


def test_an_example_links_its_words():
    generator = Generator(WORKSHOP, TRAIN, 0)
    turn = generator.turn("take hammer >> now [stow:1] [it:hammer pronoun] => put-in hammer toolbox")
    assert turn[0].endswith("take hammer")
    assert turn[1:] == ("now stow it", "put-in hammer toolbox", [NOTHING, 0, 1], ["chat", "verb", "pronoun"])


def test_a_descriptions_own_examples_are_taught():
    rows = Generator(replace(WORKSHOP, examples=["[torque down:1] {a} => tighten a"]), TRAIN, 0).rows(200)
    own = rows[rows.command.str.startswith("torque down")]
    assert len(own) > 5 and own.target.str.startswith("tighten ").all()


def test_a_corpus_without_any_usable_wording_can_still_be_taught():
    rows = TRAIN.head(1).assign(command="gimme that", target="pick_up wrench", mentions="wrench")
    assert "pick_up wrench" in set(Generator(WORKSHOP.only(["wrench"], []), rows, 0).rows(100).target)


def pairs_of(name):
    return Pairs(Generator(*described(name), 0), ["samovar"], random.Random(0))


@pytest.mark.parametrize("name", ["kitchen", "workshop"])
def test_the_links_and_tags_of_a_pair_fit_its_reading(name):
    maker = pairs_of(name)
    turns = maker.generator.rows(500).query("~target.str.contains('#')")
    for turn, pair in zip(turns.itertuples(), maker.of(turns, wrong_share=0), strict=True):
        assert (pair["words"], pair["links"]) == (turn.target.split(), turn.links) and "BAD" not in pair["tags"]
    found = [(turn, pair) for at, turn in enumerate(turns.itertuples()) for pair in maker.of(turns[at : at + 1], 1)]
    spoilt = [pair for _, pair in found]  # a domain may have nothing for the error that a turn draws
    for turn, pair in found:
        check_links(pair["line"], pair["words"], pair["links"], pair["parts"])
        assert "*" not in pair["line"] and pair["tags"] == tag_errors(pair["words"], turn.target.split())
    assert sum("BAD" in pair["tags"] or LOST in pair["links"] for pair in spoilt) > len(turns) / 2


@pytest.mark.parametrize(
    "reading, more, lost, bad",
    [
        ("put-in hammer toolbox", [], "", 0),
        ("put-in toolbox", [], "the hammer", 1),
        ("put-in wrench toolbox", [], "", 1),
        ("put-in hammer toolbox", ["on", "my", "signal"], "on my signal", 0),
    ],
)
def test_words_that_a_reading_does_not_account_for_are_lost(reading, more, lost, bad):
    row = {"command": "put the hammer in toolbox", "target": "put-in hammer toolbox", "mentions": "hammer toolbox"}
    (turn,) = with_links(TRAIN.head(1).assign(**row), {}).itertuples()
    assert turn.links == [0, 1, 1, 0, 2]
    pair = pairs_of("workshop").pair(turn, reading.split(), more)
    assert [word for word, to in zip(pair["line"], pair["links"], strict=True) if to == LOST] == lost.split()
    assert pair["tags"].count("BAD") == bad


def test_no_word_of_a_corpus_is_lost():
    rows = TRAIN.assign(command=TRAIN.command + " from yesterday")
    for turn in with_links(rows, {}).itertuples():
        check_links(turn.command.split(), turn.target.split(), turn.links, turn.parts)
        assert LOST not in turn.links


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


def test_a_line_in_its_own_words_does_not_get_the_label_of_another_wording():
    rows = [("pull open fridge", "pull fridge", "fridge"), ("put cup next to pan", "put-to cup pan", "cup pan")]
    train = pd.DataFrame(rows * 3, columns=["command", "target", "mentions"])
    generator, actions = Generator(load_kitchen(), train, 0), set()
    for example in ["[open:1] {a} => open a", "{put-beside a b} => put-beside a b"] * 100:
        actions.add(generator.turn(example)[2].split()[0])
    assert actions == {"open", "put-beside"}


@pytest.mark.parametrize(
    "links, expected", [([0, 1, -1, 3, 1, 1], [0, 1, -1, 3, 4, 4]), ([0, 1, -1, 3, 4, 4], [0, 1, -1, 3, 4, 4])]
)
def test_a_phrase_goes_to_the_object_that_it_spells(links, expected):
    parts = [Part.VERB, Part.NAME, Part.CHAT, Part.VERB, Part.AMOUNT, Part.NAME]
    said = zip("take milk and wash two mugs".split(), links, parts, strict=True)
    line = [Word(text, to=to, part=part) for text, to, part in said]
    found = handed_over(line, "take milk ; wash cup".split(), "take milk ; wash mug".split())
    assert [word.to for word in found] == expected
