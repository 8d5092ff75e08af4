"""A user's own corpus: a table of commands and their targets."""

import re
from pathlib import Path

import pandas as pd

from kqe.data.english import find, plain_words, stems
from kqe.data.kitchen import Kitchen
from kqe.data.language import KEY, MAX_CHARACTERS, THEN, head_first, spoken, steps_of
from kqe.data.table import read_table
from kqe.errors import UserError

FEWEST_COMMANDS = 20  # so that the tuning, calibration and test parts get two each
LONGEST_TARGET = 12  # words


def checked_target(target: str, where: str) -> str:
    """In lower case, and checked for its form only."""
    words = target.lower().replace(THEN, f" {THEN} ").split()
    steps = steps_of(words)
    if not words:
        fault = "has no target; fill it in or remove the row"
    elif odd := [word for word in words if word != THEN and not KEY.fullmatch(word)]:
        fault = f"has {odd[0][:40]!r} in its target; write words of a-z and digits, joined by - : or _"
    elif len(steps) != words.count(THEN) + 1 or min(map(len, steps)) < 2:
        fault = f"has the target {' '.join(words)!r}; give each step an action and at least one object"
    elif len(words) > LONGEST_TARGET:
        fault = f"has a target of more than {LONGEST_TARGET} words; split the command"
    else:
        return " ".join(words)
    raise UserError(f"{where} {fault}.")


def read_corpus(path: Path) -> list[tuple[int, dict[str, str]]]:
    """Each row with its line."""
    rows = read_table(path, ["command", "target"])
    for number, row in rows:
        where = f"Line {number} of {path}"
        if not row["command"]:
            raise UserError(f"{where} has no command; fill it in or remove the row.")
        if row["target"] and len(row["command"]) > MAX_CHARACTERS:
            fault = f"has a command of more than {MAX_CHARACTERS} characters; shorten it, or close its quotes"
            raise UserError(f"{where} {fault}.")
        row["target"] = checked_target(row["target"], where)
    return rows


def mentions(command: str, target: str, kitchen: Kitchen) -> str:
    """For each word of the target after the first, the name by which the command calls it."""
    said, found = stems(command), []
    for key in target.split()[1:]:
        names = kitchen.objects[key].names if key in kitchen.objects else [spoken(key)]
        named = [name for name in names if find(stems(name), said)]
        found.append(head_first(max(named, key=len)) if named else key)
    return " ".join(found)


def load(path: Path, kitchen: Kitchen, described: bool) -> tuple[pd.DataFrame, Kitchen]:
    """The rows, and the kitchen with their objects. A kitchen that the user did not describe is cut down to those."""
    rows = []
    for number, row in read_corpus(path):
        command = plain_words(row["command"])
        if not re.search("[a-z]", command) or re.search(r"[^ -~]|[<\\^{}~`*#]", command):
            raise UserError(f"Line {number} of {path} has a command that T5 cannot read; use English words and digits.")
        rows.append({"id": f"line_{number}", "participant": "own", "video": "own", **row, "command": command})
    table = pd.DataFrame(rows)
    if table.command.nunique() < FEWEST_COMMANDS:
        raise UserError(
            f"{path} has {table.command.nunique()} different commands, too few to train, tune and test on; "
            f"give at least {FEWEST_COMMANDS}, or describe the domain with --kitchen alone."
        )
    steps = [step for target in table.target for step in steps_of(target.split())]
    objects = dict.fromkeys(key for step in steps for key in step[1:])
    if described:
        kitchen = kitchen.only(kitchen.objects | objects, kitchen.actions)
    else:
        kitchen = kitchen.only(objects, {step[0] for step in steps})
    return table.assign(mentions=[mentions(r.command, r.target, kitchen) for r in table.itertuples()]), kitchen
