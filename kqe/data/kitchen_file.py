"""Reading and checking a description file. docs/own-robot.md gives its format."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pandas as pd

from kqe.data.english import plain_words
from kqe.data.examples import Generator, Unfit
from kqe.data.kitchen import LEVELS, Action, Kitchen, Rule, Thing
from kqe.data.language import KEY, NO_COMMAND, REASONS, THEN, UNKNOWN, spoken, verb_of
from kqe.data.located_yaml import Entry
from kqe.data.phrasebook import REFERENCE, load_phrasebook
from kqe.errors import UserError, brief
from kqe.files import user_path

FORMAT = 1
PACKAGED = {name: Path(__file__).with_name(f"{name}.yaml") for name in ["kitchen", "workshop"]}
MOST_MEGABYTES, MOST_ENTRIES, MOST_ITEMS, LONGEST = 1, 1000, 100, 80
LONGEST_EXAMPLE, TRIES = 1000, 200  # characters; and how often each is filled, since a fault may lie in one choice


def kitchen_path(name: str) -> Path:
    """A packaged description by its name, or a file. Empty: the packaged kitchen."""
    return PACKAGED.get(name or "kitchen") or user_path(name)


def items(entry: Entry) -> list[Entry]:
    if len(found := entry.items()) > MOST_ITEMS:
        raise entry.error(f"has a list of more than {MOST_ITEMS} values", "shorten it.")
    return found


def keyed(entry: Entry) -> dict[str, Entry]:
    if len(pairs := entry.pairs()) > MOST_ENTRIES:
        raise entry.error(f"starts more than {MOST_ENTRIES} entries", "use fewer.")
    for key, (name, _) in pairs.items():
        if not KEY.fullmatch(key):
            raise name.error(f"has the key {key!r}", "write one word of a-z and digits, joined by - : or _.")
    return {key: value for key, (_, value) in pairs.items()}


def phrase(entry: Entry, slots: int = 0) -> str:
    """A name or a wording, written as commands will be."""
    text = plain_words(entry.text())
    if sorted(re.findall(r"\{[^}]*\}", text)) != [f"{{{slot}}}" for slot in range(slots)]:
        wanted = " and ".join(f"{{{slot}}}" for slot in range(slots)) or "no braces"
        raise entry.error(f"has {entry.text()!r}", f"write {wanted} in it: one for each of `needs`, none in a name.")
    if len(text) > LONGEST or not re.search("[a-z]", text) or not re.fullmatch(r"(( |^)([a-z0-9']+|\{\d\}))+", text):
        raise entry.error(f"has {entry.text()[:LONGEST]!r}", f"use English words, of {LONGEST} characters at most.")
    return text


def wording(entry: Entry, slots: int) -> str:
    if (text := phrase(entry, slots)).startswith("{"):
        raise entry.error(f"has {entry.text()!r}", "start a wording with its verb, or move it to `hints`.")
    return text


def read_objects(entry: Entry, properties: Collection[str], affordances: Collection[str]) -> dict[str, Thing]:
    objects, owners = {}, dict[str, str]()
    for key, value in keyed(entry).items():
        fields = value.fields([], ["names", "is", "allows"])
        names = list(dict.fromkeys(map(phrase, items(fields["names"])))) or [spoken(key)]
        for name in names:
            if owners.setdefault(name, key) != key:
                raise value.error(f"calls {key} {name!r}, as {owners[name]} is called", "give each its own names.")
        has = [item.one_of(properties, "property") for item in items(fields["is"])]
        objects[key] = Thing(names, has, [item.one_of(affordances, "affordance") for item in items(fields["allows"])])
    return objects


def read_actions(entry: Entry, affordances: Collection[str], objects: dict[str, Thing]) -> dict[str, Action]:
    actions, owners = {}, dict[str, str]()
    for key, value in keyed(entry).items():
        fields = value.fields(["needs", "say"], ["hints"])
        needs = [item.one_of(affordances, "affordance") for item in items(fields["needs"])]
        if len(needs) > 2:
            raise fields["needs"].error(f"gives {key} {len(needs)} objects", "an action takes one or two.")
        allowing = [{name for name, thing in objects.items() if need in thing.allows} for need in needs]
        if not all(allowing) or len(set().union(*allowing)) < len(needs):
            raise fields["needs"].error(f"asks for {' and '.join(needs)}", "too few objects allow that; add some.")
        wordings = [wording(item, len(needs)) for item in items(fields["say"])]
        hints = [phrase(item, len(needs)) for item in items(fields["hints"])]
        for text in wordings + hints:
            if owners.setdefault(text, key) != key:
                raise value.error(f"says {text!r} for {key} as well as for {owners[text]}", "keep one of them.")
        actions[key] = Action(needs, wordings, hints)
    return actions


def read_rule(entry: Entry, meanings: Collection[str], facts: Collection[str]) -> Rule:
    fields = entry.fields(["level", "doing", "because"], ["thing", "other"])

    def conditions(field: str) -> list[str]:
        for item in items(fields[field]):
            for fact in item.text().lower().removeprefix("not ").split(" or "):
                item.one_of(facts, "property, `can AFFORDANCE` or `the OBJECT`", fact)
        return [item.text().lower() for item in fields[field].items()]

    doing = [item.one_of(meanings, "meaning or action") for item in items(fields["doing"])]
    because, other = fields["because"].text(), conditions("other")
    if re.search("[{}]", re.sub(r"\{(thing|other)\}" if other else r"\{thing\}", "", because)):
        raise fields["because"].error("has braces", "write {thing}, or {other} in a rule that has `other`.")
    return Rule(fields["level"].one_of(LEVELS, "level"), doing, conditions("thing"), other, because)


def fillings(kitchen: Kitchen, example: str) -> Iterator[tuple[str, str, str]]:
    """Turns that an example gives with the description alone: what came before, the line, and its steps."""
    generator = Generator(kitchen, pd.DataFrame(columns=["command", "target", "mentions"], dtype=str), seed=0)
    for _ in range(TRIES):
        with suppress(Unfit):
            before, line, target, *_ = generator.turn(example)
            if UNKNOWN in example or UNKNOWN not in before + target:  # an unknown object would fit anywhere
                yield before, line, target


def check_steps(entry: Entry, kitchen: Kitchen, target: str) -> None:
    for step in map(str.split, target.split(THEN)):
        if len(step) < 2:
            raise entry.error("has an example with half a step", "give each an action and an object, or `# reason`.")
        if step[0] == NO_COMMAND:
            entry.one_of(REASONS, "reason", step.pop(1))
        elif step[0] != UNKNOWN:
            entry.one_of(kitchen.actions, "action", step[0])
        for key in (key for key in step[1:] if key != UNKNOWN):
            entry.one_of(kitchen.objects, "object", key)


def read_example(entry: Entry, kitchen: Kitchen) -> list[str]:
    """An example, as often as it is to be drawn."""
    times, example = re.findall(r"^(?:([1-9]\d?)x )?(.*)", entry.text())[0]
    notation = "see docs/own-robot.md for the notation."
    if example.count("=>") != 1 or example.count(">>") > 1 or len(example) > LONGEST_EXAMPLE:
        remedy = f"write `the line => its steps`, in {LONGEST_EXAMPLE} characters at most."
        raise entry.error(f"has the example {brief(example)}", remedy)
    for name in REFERENCE.findall(example):
        entry.one_of(load_phrasebook().phrases, "phrase", name)
    for action, *_ in filter(None, map(str.split, example.partition("=>")[2].split(THEN))):
        if KEY.fullmatch(action):
            entry.one_of(kitchen.actions, "action", action)
    try:
        turns = list(fillings(kitchen, example))
    except (LookupError, ValueError, AssertionError):
        raise entry.error("has an example whose blanks or brackets do not fit its steps", notation) from None
    if not turns:
        raise entry.error("has an example that no actions and objects fit", "check their names, and what they allow.")
    for _, line, target in turns:
        check_steps(entry, kitchen, target)
        if odd := re.search(r"[^a-z0-9',* ./°%]|[./](?!\d)", line):
            remedy = "close every bracket, and write words in lower case, with no punctuation but commas."
            raise entry.error(f"has an example that leaves {odd[0]!r} in its line", remedy)
    if not any(line for _, line, _ in turns):
        raise entry.error("has an example without a line", notation)
    return [example] * int(times or 1)


def load_kitchen(name: str = "") -> Kitchen:
    top = Entry.read(kitchen_path(name), MOST_MEGABYTES)
    if top.is_blank():
        raise UserError(f"{top.path} is empty; see docs/own-robot.md for what it must hold.")
    if "format" in top.pairs() and (version := top.pairs()["format"][1]).text() != str(FORMAT):
        raise version.error(f"has format {version.text()}", f"this kqe reads format {FORMAT}; upgrade it.")
    fields = top.fields(
        ["affordances", "actions", "objects"], ["format", "properties", "meanings", "materials", "rules", "examples"]
    )
    properties, affordances = keyed(fields["properties"]), keyed(fields["affordances"])
    objects = read_objects(fields["objects"], properties, affordances)
    actions = read_actions(fields["actions"], affordances, objects)
    if not actions:
        raise fields["actions"].error("has no actions", "add one.")
    meanings = {key: [v.text().lower() for v in items(verbs)] for key, verbs in keyed(fields["meanings"]).items()}
    materials = {
        name.one_of(properties, "property"): [phrase(word) for word in items(words)]
        for name, words in fields["materials"].pairs().values()
    }
    facts = {*properties, *(f"can {name}" for name in affordances), *(f"the {key}" for key in objects)}
    doings = {*meanings, *actions, *map(verb_of, actions)}
    rules = [read_rule(rule, doings, facts) for rule in items(fields["rules"])]
    kitchen = Kitchen(objects, actions, meanings, materials, rules)
    return replace(kitchen, examples=[own for item in items(fields["examples"]) for own in read_example(item, kitchen)])
