"""A scene: the things in view, as a program or a file gives them."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from kqe.data.located_yaml import Entry
from kqe.errors import UserError, brief
from kqe.files import read_text
from kqe.types import Item, Scene

MOST_THINGS, MOST_TRAITS, LONGEST, MOST_MEGABYTES = 1000, 20, 100, 1
FIELDS = ["name", "id", "is", "at"]
EXAMPLE = 'give a name, or a mapping such as {"name": "mug", "id": "m2", "is": ["dirty"], "at": "sink"}.'


def read_item(entry: Any, where: str) -> Item:
    def text(value: Any, what: str) -> str:
        if not isinstance(value, str):
            raise UserError(f"{where} has {brief(value)} as its {what}; give text.")
        if len(value) > LONGEST or not (words := " ".join(value.split())).isprintable():
            raise UserError(f"{where} has an unusable {what}; give at most {LONGEST} printable characters.")
        return words

    if isinstance(entry, Item):
        return entry
    if not isinstance(entry, str | Mapping):
        raise UserError(f"{where} is no thing; {EXAMPLE}")
    given = {"name": entry} if isinstance(entry, str) else {str(key).lower(): own for key, own in entry.items()}
    for key in given.keys() - set(FIELDS):
        raise UserError(f"{where} has the unknown field {brief(key)}; choose from {', '.join(FIELDS)}.")
    given = {key: own for key, own in given.items() if own is not None}
    if not any(map(str.isalnum, name := text(given.get("name", ""), "name"))):
        raise UserError(f"{where} has no name; {EXAMPLE}")
    own_id, stated = given.get("id", given["name"]), given.get("is", "")
    if type(own_id) is not int and not text(own_id, "id"):
        raise UserError(f"{where} has an empty id; fill it in or leave it out.")
    traits = stated if isinstance(stated, list | tuple) else [stated] if stated != "" else []
    if len(traits) > MOST_TRAITS:
        raise UserError(f"{where} has more than {MOST_TRAITS} values in `is`; keep those that tell it apart.")
    at = given.get("at", "")  # may be another thing's id, and so a number
    return Item(
        own_id, name, tuple(text(own, "`is`") for own in traits), text(str(at) if type(at) is int else at, "`at`")
    )


def read_scene(entries: Any, source: str = "the scene") -> Scene:
    """Raises a `UserError` that names the first entry which is wrong."""
    if not isinstance(entries, Sequence) or isinstance(entries, str | bytes):
        raise UserError(
            f'{source[0].upper()}{source[1:]} is no list of things; write one, such as ["fridge", "red mug"].'
        )
    if len(entries) > MOST_THINGS:
        raise UserError(
            f"There are {len(entries):,} things in {source}; leave out entry {MOST_THINGS + 1:,} and those after it."
        )
    items, numbers = [], dict[str, int]()
    for number, entry in enumerate(entries, 1):
        label = entry.get("name") or entry.get("id") if isinstance(entry, Mapping) else entry
        where = f"Entry {number} of {source}" + (f" ({brief(label)})" if label else "")
        items.append(item := read_item(entry, where))
        if (first := numbers.setdefault(str(item.id), number)) != number:
            raise UserError(f"{where} has the id {brief(item.id)}, as entry {first} has; give each its own `id`.")
    return tuple(items)


def plain(entry: Entry) -> Any:
    """As YAML reads it, but `on`, `no` and dates stay the words that they are."""
    if isinstance(entry.node, yaml.SequenceNode):
        return list(map(plain, entry.items()))
    if isinstance(entry.node, yaml.MappingNode):
        return {key: plain(value) for key, (_, value) in entry.pairs().items()}
    text, tag = entry.node.value, entry.node.tag.rpartition(":")[2]
    is_number = tag in ("int", "float") and str(entry.value()) == text  # an id such as 007 is not 7
    return entry.value() if is_number or tag == "null" or (tag == "bool" and text in ("true", "false")) else text


def from_json(path: Path) -> Any:
    def mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        for key, count in Counter(key.lower() for key, _ in pairs).items():
            if count > 1:
                raise UserError(f"{path} has {brief(key)} twice in {brief(dict(pairs))}; keep one of them.")
        return dict(pairs)

    try:
        return json.loads(read_text(path, MOST_MEGABYTES).removeprefix("\ufeff"), object_pairs_hook=mapping)
    except (ValueError, RecursionError) as error:
        where = f"Line {error.lineno} of {path}" if isinstance(error, json.JSONDecodeError) else str(path)
        raise UserError(f'{where} is not valid JSON; write a list, such as ["fridge", "red mug"].') from None


def load_scene(path: Path) -> Scene:
    """From a JSON or YAML file."""
    source = f"the scene in {path}"
    if path.suffix.lower() == ".json":  # YAML reads most JSON, but none that is indented with tabs
        return read_scene(from_json(path), source)
    top = Entry.read(path, MOST_MEGABYTES)
    if top.is_blank():
        raise UserError(f"{path} is empty; list the things in view, or write [] if there are none.")
    return read_scene(plain(top), source)


def as_entry(item: Item) -> dict[str, Any]:
    return {"id": item.id, "name": item.name, "is": list(item.traits), "at": item.at or None}
