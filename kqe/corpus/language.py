"""Robot language: a step is an action and its objects, and three signs say what a step cannot."""

import re
from collections.abc import Sequence
from itertools import groupby

THEN = ";"  # between steps
UNKNOWN = "*"  # a word that the robot does not know, in a command or in a step
NO_COMMAND = "#"  # opens a target that has a reason in place of steps
SIGNS = {THEN, UNKNOWN, NO_COMMAND}
MAX_CHARACTERS = 200  # of a command
KEY = re.compile(r"(?=.{1,40}$)[a-z0-9]+([-:_][a-z0-9]+)*")  # an action or an object

REASONS = {
    "negation": "it says what not to do",
    "question": "it is a question",
    "report": "it reports something and asks for nothing",
    "condition": "it depends on a condition or a time",
    "exception": "it makes an exception that I cannot follow",
    "choice": "it leaves a choice open",
    "other": "it is not a job that I can do",
    "harm": "it could hurt someone or cause a fire or damage",
}


def steps_of(words: Sequence[str]) -> list[list[str]]:
    """The steps of a target; none where it is not a command."""
    if NO_COMMAND in words:
        return []
    return [list(step) for between, step in groupby(words, THEN.__eq__) if not between]


def verb_of(action: str) -> str:
    return action.split("-")[0]


def head_first(name: str) -> str:
    """A name as EPIC writes it: `frying pan` is `pan:frying`."""
    *rest, head = name.split()
    return ":".join([head, *rest])


def spoken(key: str) -> str:
    """The other way round: `pan:frying` is `frying pan`."""
    head, *rest = key.replace("_", " ").replace("-", " ").split(":")
    return " ".join([*rest, head]).strip()
