"""`kqe check`: show how a corpus or a description is read."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from kqe.data.kitchen_file import PACKAGED, load_kitchen
from kqe.data.language import steps_of
from kqe.data.own import FEWEST_COMMANDS, read_corpus
from kqe.files import user_path


def describe_kitchen(name: str, as_json: bool) -> Iterator[str]:
    kitchen = load_kitchen(name)
    if as_json:
        yield json.dumps(asdict(kitchen))
        return
    for key, thing in kitchen.objects.items():
        names, has, allows = (", ".join(words) or "-" for words in (thing.names, thing.properties, thing.allows))
        yield f"object {key}: {names}; is {has}; allows {allows}"
    for key, action in kitchen.actions.items():
        yield f"action {key}: {', '.join(action.wordings + action.hints)}"
    for rule in kitchen.rules:
        yield f"rule, {rule.level} to {', '.join(rule.doing)}: {rule.because}"
    yield f"{len(kitchen.objects)} objects, {len(kitchen.actions)} actions, {len(kitchen.rules)} rules."


def describe_corpus(path: Path, as_json: bool) -> Iterator[str]:
    rows = read_corpus(path)
    for number, row in rows:
        yield (
            json.dumps(row)
            if as_json
            else f"line {number}: {json.dumps(row['command'], ensure_ascii=False)} -> {row['target']}"
        )
    if not as_json:
        steps = [step for _, row in rows for step in steps_of(row["target"].split())]
        actions, objects = {step[0] for step in steps}, {key for step in steps for key in step[1:]}
        few = f" A run needs {FEWEST_COMMANDS} different commands." if len(rows) < FEWEST_COMMANDS else ""
        yield f"{len(rows)} rows, {len(actions)} actions, {len(objects)} objects.{few}"


def describe(name: str, as_json: bool) -> Iterator[str]:
    if name in PACKAGED or Path(name).suffix.lower() in (".yaml", ".yml"):
        return describe_kitchen(name, as_json)
    return describe_corpus(user_path(name), as_json)
