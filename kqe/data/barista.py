"""Picovoice's speech-to-intent benchmark: its grammar as a table and a description, and its recordings' labels."""

import random
import re
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from kqe.data.sources import GRAMMAR, ORDER_LABELS, RECORDINGS, fetch
from kqe.files import read_json, write_text

DRINK = "coffeeDrink"
SLOTS = [DRINK, "size", "roast", "numberOfShots", "milkAmount", "sugarAmount"]  # in the order of a target
ORDERS = 6000
PARTS = {"tuning": "0", "calibration": "12", "test": "34567"}  # by the first character of a recording's name


def key_of(value: str) -> str:
    return "-".join(value.split())


def to_target(slots: dict[str, str]) -> str:
    """`order`, the drink, and then the other values: `order latte twelve-ounce some-soy-milk`."""
    return " ".join(["order", *(key_of(slots[slot]) for slot in SLOTS if slot in slots)])


def draw_order(grammar: dict[str, Any], rng: random.Random) -> tuple[str, str]:
    """A sentence of the grammar, and its target. `[a, b]` is a choice of words, and `$slot:name` takes a value."""
    slots = {slot: rng.choice(values) for slot, values in grammar["slots"].items()}
    pattern = rng.choice(grammar["expressions"]["orderDrink"])
    command = re.sub(r"\[(.*?)\]", lambda choice: rng.choice(choice[1].split(", ")), pattern)
    command = re.sub(r"\$(\w+):\w+", lambda slot: slots[slot[1]], command)
    return command, to_target({slot: value for slot, value in slots.items() if f"${slot}:" in pattern})


def describe(grammar: dict[str, Any]) -> dict[str, Any]:
    """Every value is an object, and only a drink can be ordered by itself."""
    openings = re.findall(r"\[(.*?)\]", grammar["expressions"]["orderDrink"][0])[0].lower().split(", ")
    hints = [opening for opening in openings if re.search(r"\bi\b", opening)]
    verbs = ["order", *(opening for opening in openings if opening not in hints)]
    order = {"needs": ["order"], "say": [f"{own} {{0}}" for own in verbs], "hints": [f"{own} {{0}}" for own in hints]}
    objects = {
        key_of(value): {"names": [value], "allows": ["order"] if slot == DRINK else []}
        for slot in SLOTS
        for value in grammar["slots"][slot]
    }
    return {"format": 1, "affordances": {"order": "is a drink"}, "actions": {"order": order}, "objects": objects}


def write_domain(folder: Path, data_dir: str, seed: int) -> tuple[str, str]:
    """The two files that a user would write for this domain: a table of commands, and a description."""
    grammar, rng = yaml.safe_load(fetch(GRAMMAR, data_dir).read_bytes())["context"], random.Random(seed)
    orders = pd.DataFrame([draw_order(grammar, rng) for _ in range(ORDERS)], columns=["command", "target"])
    write_text(folder / "orders.csv", orders.to_csv(index=False))
    write_text(folder / "barista.yaml", yaml.safe_dump(describe(grammar), sort_keys=False))
    return str(folder / "orders.csv"), str(folder / "barista.yaml")


def recordings(data_dir: str) -> pd.DataFrame:
    """Each recording's `file`, `target` and `part`."""
    labels = read_json(fetch(ORDER_LABELS, data_dir))
    rows = [
        (fetch(name, data_dir), to_target(labels[Path(name).name]["slots"]), part)
        for part, starts in PARTS.items()
        for name in RECORDINGS
        if Path(name).name[0] in starts
    ]
    return pd.DataFrame(rows, columns=["file", "target", "part"])
