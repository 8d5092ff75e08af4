"""The manual's tables of examples, on a robot that is trained well enough to read them. `smoke` is not."""

import re

import pytest
from helpers import ROOT

from kqe.data.kitchen_file import load_kitchen
from kqe.dialogue.render import target_of

MUGS = ["red mug", "blue mug"]


def rows_of(page, heading):
    """The cells of the first table below a heading."""
    section = (ROOT / "docs" / page).read_text().split(f"## {heading}\n")[1]
    table = re.search(r"(\|.*\n)+", section)[0].splitlines()[2:]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in table]


STEPS = [*rows_of("scenes.md", "Amounts, manners and order"), *rows_of("scenes.md", "Following up")]
TALK = [row for row in rows_of("conversation.md", "Examples") if "spoken" not in row[0]]


def test_the_manual_lists_every_action():
    listed = [
        name for _, names in rows_of("scenes.md", "The kitchen's actions") for name in re.findall("`(.*?)`", names)
    ]
    assert sorted(listed) == sorted(load_kitchen().actions)


def test_the_tables_are_found():
    assert len(STEPS) > 15 and len(TALK) > 5
    assert all(re.fullmatch(r"`[a-z ;-]+`|none", steps) for _, steps, _ in STEPS)


@pytest.mark.parametrize(("lines", "steps", "besides"), STEPS)
def test_steps_and_follow_ups_are_as_the_manual_says(trained, lines, steps, besides):
    *_, reply = map(trained.conversation().say, lines.split(" / "))
    assert (target_of(reply) if reply["decision"] == "execute" else "none") == steps.strip("`")
    assert (reply["halt"], reply["replaces"]) == (besides == "`halt`", besides == "`replaces`")
    for field, value in re.findall(r'`(\w+)` "(.*?)"', besides):
        assert value in [own.get(field) for step in reply["steps"] for own in [step, *step["things"]]]


@pytest.mark.parametrize(("said", "expected"), TALK)
def test_replies_are_as_the_manual_says(trained, said, expected):
    conversation, scene = trained.conversation(), MUGS if "in view" in said else None
    replies = [conversation.say(line, scene) for line in said.split(" *(")[0].split("; ")]
    if expected.startswith("executes"):
        assert [target_of(own) for own in replies if own["decision"] == "execute"] == re.findall("`(.*?)`", expected)
    else:
        assert (replies[0]["question"] or f"refuses: {replies[0]['reason']}") == expected
