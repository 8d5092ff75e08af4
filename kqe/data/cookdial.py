"""CookDial (Jiang et al., 2023): the steps of recipes that people wrote, scored by the roles that people marked."""

import re
from pathlib import Path
from typing import Any

import pandas as pd

from kqe.data.english import plain_words
from kqe.data.kitchen import Kitchen
from kqe.data.language import MAX_CHARACTERS
from kqe.data.names import Names
from kqe.data.outside import short_hash
from kqe.data.sources import RECIPES, fetch
from kqe.files import read_json

DEVELOPMENT = Path(__file__).with_name("cookdial_development.txt")  # checksums of the steps that we have looked at
ROLE = re.compile(r':([\w-]+) \(\s*(?:\S+ )?"([^"]*)"@')  # a role that has words in the sentence
OBJECTS, MANNERS = {"ppt", "gol", "loc", "source", "instrument"}, {"duration", "heat", "until"}


def case_of(roles: list[tuple[str, str]], kitchen: Kitchen, names: Names) -> dict[str, Any] | None:
    """None unless a step has only these roles, and the description has a word for each action and object."""

    def meanings(verb: str) -> set[str]:
        said = [key for key, own in kitchen.actions.items() if any(each.split()[0] == verb for each in own.wordings)]
        return {meaning for key in said for meaning in kitchen.meanings_of(key) | kitchen.meanings_of(verb)}

    words = [(role, plain_words(text).split()) for role, text in roles if plain_words(text)]
    actions = [meanings(text[0]) for role, text in words if role == "inform"]
    objects = [names.described(text) for role, text in words if role in OBJECTS]
    manners = [text[-1] for role, text in words if role in MANNERS]
    is_plain = len(actions) + len(objects) + len(manners) == len(words)
    if not (is_plain and actions and objects and all(actions) and all(objects)):
        return None
    return {"actions": actions, "objects": objects, "manners": manners}


def recipe_steps(kitchen: Kitchen, names: Names, data_dir: str = "") -> pd.DataFrame:
    """Each distinct step as a case: its `part`, its recipe (`video`), its `command`, and what to `expect`."""
    rows, read = [], set(DEVELOPMENT.read_text(encoding="utf-8").split())
    for recipe in (read_json(fetch(name, data_dir)) for name in RECIPES):
        for step in (own for own in recipe["content"] if own["type"] == "instruction"):
            text, expect = step["text"].partition(") ")[2].strip(), case_of(ROLE.findall(step["eamr"]), kitchen, names)
            if expect and len(text) <= MAX_CHARACTERS:
                rows.append(("development" if short_hash(text) in read else "held out", recipe["id"], text, expect))
    return pd.DataFrame(rows, columns=["part", "video", "command", "expect"]).drop_duplicates("command")


def keeps_the_roles(steps: list[dict[str, Any]], expect: dict[str, Any], kitchen: Kitchen) -> bool:
    """The steps may split a sentence in any way, but add no action, and lose no action, object or manner.
    A system that gives no manners is not asked for them."""
    done = [kitchen.meanings_of(step["action"] or "") for step in steps]
    manners = plain_words(" ".join(step.get("manner", " ".join(expect["manners"])) or "" for step in steps)).split()
    return (
        all(any(wanted & own for own in done) for wanted in expect["actions"])
        and all(any(wanted & own for wanted in expect["actions"]) for own in done)
        and set(expect["objects"]) <= {key for step in steps for key in step["objects"]}
        and set(expect["manners"]) <= set(manners)
    )
