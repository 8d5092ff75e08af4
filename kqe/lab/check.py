"""`kqe check`: show how a corpus, a description or a scene is read."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import yaml

from kqe.data.kitchen_file import MOST_MEGABYTES, PACKAGED, fillings, load_kitchen
from kqe.data.language import steps_of
from kqe.data.located_yaml import Entry
from kqe.data.own import FEWEST_COMMANDS, read_corpus
from kqe.files import user_path
from kqe.scene.things import as_entry, load_scene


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
    for example in dict.fromkeys(kitchen.examples):
        before, line, target = next(fillings(kitchen, example))
        yield f"example {example}\n  such as {f'after `{before}`, ' * bool(before)}{json.dumps(line)} -> {target}"
    examples = f", {len(set(kitchen.examples))} examples" * bool(kitchen.examples)
    yield f"{len(kitchen.objects)} objects, {len(kitchen.actions)} actions, {len(kitchen.rules)} rules{examples}."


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


def describe_scene(path: Path, as_json: bool) -> Iterator[str]:
    scene = load_scene(path)
    for item in scene:
        told = [f"is {', '.join(item.traits)}"] * bool(item.traits) + [f"at {item.at}"] * bool(item.at)
        yield json.dumps(as_entry(item)) if as_json else "; ".join([f"thing {item.id}: {item.name}", *told])
    if not as_json:
        yield f"{len(scene)} things in view."


def describe(name: str, as_json: bool) -> Iterator[str]:
    """A YAML file is a scene if it holds a list, and else a description."""
    suffix = Path(name).suffix.lower()
    is_yaml = suffix in (".yaml", ".yml")
    if suffix == ".json" or (
        is_yaml and isinstance(Entry.read(user_path(name), MOST_MEGABYTES).node, yaml.SequenceNode)
    ):
        return describe_scene(user_path(name), as_json)
    if name in PACKAGED or is_yaml:
        return describe_kitchen(name, as_json)
    return describe_corpus(user_path(name), as_json)
