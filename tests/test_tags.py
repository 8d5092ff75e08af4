import tarfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kqe import tag_errors

WORDS = st.lists(st.sampled_from(["a", "b", "c", "A"]), max_size=6)


@pytest.mark.parametrize(
    "hypothesis, tags",
    [
        ("put-in cheese fridge", "OK OK OK OK OK OK OK"),  # the thesis's Tables 5.2 to 5.7
        ("put-in fridge", "OK OK BAD OK OK"),
        ("put-in fridge fridge", "OK OK OK BAD OK OK OK"),
        ("put-in would cheese fridge", "OK OK OK BAD OK OK OK OK OK"),
        ("put-in cheese refrigerator", "OK OK OK OK OK BAD OK"),
        ("put cheese fridge", "OK BAD OK OK OK OK OK"),
        ("put-in Cheese fridge", "OK OK OK BAD OK OK OK"),
        ("", "BAD"),
    ],
)
def test_known_tags(hypothesis, tags):
    assert tag_errors(hypothesis.split(), ["put-in", "cheese", "fridge"]) == tags.split()


@given(WORDS, WORDS)
def test_all_ok_exactly_when_equal(hypothesis, reference):
    tags = tag_errors(hypothesis, reference)
    assert len(tags) == 2 * len(hypothesis) + 1
    assert ("BAD" not in tags) == (hypothesis == reference)


@given(WORDS, WORDS)
def test_ok_words_stand_in_the_reference_in_order(hypothesis, reference):
    remaining = iter(reference)
    tags = tag_errors(hypothesis, reference)[1::2]
    assert all(word in remaining for word, tag in zip(hypothesis, tags, strict=True) if tag == "OK")


def test_text_is_not_taken_letter_by_letter():
    with pytest.raises(TypeError, match="split"):
        tag_errors("open fridge", "open tap")


def test_official_tags_of_mlqe_pe(public_data):
    with tarfile.open(public_data("mlqe-pe/data/post-editing/dev/en-de-dev.tar.gz")) as archive:
        files = [archive.extractfile(f"en-de-dev/dev.{kind}").read() for kind in ("mt", "pe", "tags")]
    lines = list(zip(*([line.decode().split() for line in file.splitlines()] for file in files), strict=True))
    assert len(lines) == 1000
    assert sum(tag_errors(translation, edited) == tags for translation, edited, tags in lines) >= 999
