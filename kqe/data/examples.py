"""Teaching by example: the lines of the files in `lines/`, with their blanks filled from a domain."""

import random
import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import pandas as pd

from kqe.data.english import PREPOSITIONS, plural, with_ending
from kqe.data.kitchen import Kitchen
from kqe.data.language import ASKED, LINE, MAX_CHARACTERS, NO_COMMAND, SEEN, THEN, UNKNOWN
from kqe.data.links import LOST, NOTHING, OF_ACTION, OF_NOTHING, PARTS, PAUSE, Part
from kqe.data.phrasebook import BRACKET, chosen, load_phrasebook
from kqe.data.usage import Frame, Usage

FILES = sorted(Path(__file__).with_name("lines").glob("*.txt"))
BLANK, OBJECT = re.compile(r"\{([^{}]+)\}"), re.compile(r"([a-z])([+?*]?)(?::(\S+))?")
SHAPE = re.compile(r"(?<=\{0\} )(into [a-z ]+|in (half|two))$")  # of a wording: "into pieces" is a manner
MARK = "§"  # while a line is put together, a word is text§place§part
FIGURES = [2, 3, 5, 10, 15, 20, 30, 45, 50, 80, 90, 100, 150, 180, 200, 220, 250, 350, 375]
COLUMNS = ["kind", "before", "command", "target", "links", "parts"]


class Unfit(Exception):
    """The domain has nothing for a blank of this line."""


@cache
def packaged_examples() -> dict[str, tuple[float, list[str]]]:
    """For each kind its share, and its lines as often as they are to be drawn."""
    kinds: dict[str, tuple[float, list[str]]] = {}
    for line in (line for file in FILES for line in file.read_text(encoding="utf-8").splitlines()):
        if heading := re.fullmatch(r"## (.+) (\d+)", line):
            kinds[heading[1]] = float(heading[2]), (lines := [])
        elif example := re.fullmatch(r"(?:(\d+)x )?([^#].*)", line):
            lines += [example[2]] * int(example[1] or 1)
    return kinds


def marked(text: str, place: object = "", part: str = "") -> str:
    """The text, with this place in the steps and this part for each word that lacks them."""
    words = [[*word.split(MARK), "", ""][:3] for word in text.split()]
    return " ".join(MARK.join([word, own or str(place), role or part]) for word, own, role in words)


def bare(text: str) -> str:
    return re.sub(rf"{MARK}\S*", "", text)


@dataclass
class Example:
    """One example line, while it is being filled."""

    maker: "Generator"
    frames: dict[str, Frame] = field(default_factory=dict)  # a wording for each action,
    keys: dict[str, list[str]] = field(default_factory=dict)  # and the keys for each object's letter
    steps: list[list[str]] = field(default_factory=list)  # as written, without the objects that are left out
    target: list[str] = field(default_factory=list)
    places: dict[tuple[int, str], int] = field(default_factory=dict)  # in the target, by step and letter
    names: dict[str, str] = field(default_factory=dict)  # {name:a} is the same each time: a shallot is no red onion
    worded: set[int] = field(default_factory=set)  # the steps that a wording stands for already

    # What is meant

    def bind(self, before: list[list[str]], steps: list[list[str]]) -> None:
        maker, pools, stated = self.maker, defaultdict[str, list[list[str]]](list), dict[str, tuple[str, str]]()
        for action, *objects in [*steps, *before]:
            if action not in (SEEN, ASKED, NO_COMMAND, UNKNOWN, LINE) and action not in self.frames:
                self.frames[action] = maker.frame(
                    action, len(objects) - objects[-1].endswith("?") * (objects[-1] != ASKED), len(objects)
                )
            fillers = self.frames[action].fillers if action in self.frames else [[]] * len(objects)
            for word, pool in zip(objects, [*fillers, *[None] * len(objects)], strict=False):
                if (found := OBJECT.fullmatch(word)) and (pool is not None or found[2] != "?"):
                    pools[found[1]] += [pool] if pool else []
                    sign, kind = stated.get(found[1], ("", ""))
                    stated[found[1]] = sign or found[2].strip("?"), kind or found[3] or ""
        for letter, (sign, kind) in stated.items():
            taken = {key for keys in self.keys.values() for key in keys}
            self.keys[letter] = maker.objects(pools[letter], kind, sign, taken)
        self.steps = [self.kept(step) for step in steps]
        for number, (action, *objects) in enumerate(self.steps):
            self.target += [THEN] * bool(number)
            self.places[number, ""] = len(self.target)
            self.target.append(self.action(action))
            for word in objects:
                self.places[number, word] = len(self.target)
                self.target += self.keys.get(word, [word])

    def kept(self, step: list[str]) -> list[str]:
        """A step with plain letters. An optional object stays only if the action has a place for it."""
        room = len(self.frames[step[0]].fillers) if step[0] in self.frames else len(step)
        found = [(at, word, OBJECT.fullmatch(word)) for at, word in enumerate(step[1:])]
        return [step[0], *(o[1] if o else word for at, word, o in found if not o or o[2] != "?" or at < room)]

    def action(self, name: str) -> str:
        """A named action keeps its key until a wording is used for it: the corpus labels each wording its own way."""
        key = name.partition("/")[0]
        return self.frames[name].action if name in self.frames and key not in self.maker.usage.described else key

    def written(self, step: list[str]) -> str:
        """An earlier step. It has any label that a wording gives, unless the line's own steps have its action."""
        name, *objects = self.kept(step)
        is_free = name in self.frames and all(own[0] != name for own in self.steps)
        keys = [key for own in objects for key in self.keys.get(own, [own])]
        return " ".join([self.frames[name].action if is_free else self.action(name), *keys])

    def place(self, owner: str, step: int | None = None) -> int:
        """Where `a`, `a2` or `2` stands in the target."""
        letter, number = owner.rstrip("0123456789"), owner.lstrip("abcdefghijklmnopqrstuvwxyz")
        numbers = [int(number) - 1] if number else [step] * (step is not None) + list(range(len(self.steps)))
        return next((self.places[n, letter] for n in numbers if n is not None and (n, letter) in self.places), NOTHING)

    # How it is said

    def fill(self, text: str, key: str = UNKNOWN) -> str:
        """`key` is the object that a phrase is about."""
        text = BLANK.sub(lambda blank: self.blank(blank[1], key), self.maker.book.expand(text, self.maker.rng))
        while BRACKET.search(text):
            text = BRACKET.sub(lambda found: self.bracket(found[1], found[2].split()), text)
        return text

    def bracket(self, text: str, labels: list[str]) -> str:
        part, owner = ("".join(own for own in labels if (own in PARTS) == is_part) for is_part in (True, False))
        usual = "" if not owner else Part.VERB if owner.isdigit() else Part.NAME
        return marked(text, self.place(owner) if owner else "", part or usual)

    def blank(self, text: str, key: str) -> str:
        first, *objects = text.split()
        if objects and first != "do":
            return self.clause(first, objects)
        if first in ("name", "names"):
            return self.maker.name(key, many=first == "names")
        if first == "quality":
            return self.maker.quality(key)
        return self.mention(first) if ":" in first or re.fullmatch(r"[a-z]\d?\+?", first) else self.maker.anything(text)

    def mention(self, text: str, step: int | None = None) -> str:
        """For `a`, `it:a`, or `a+which`, which has a phrase after it."""
        entry, _, owner = text.rpartition(":")
        owner, _, after = owner.rstrip("?").partition("+")
        keys, place, rng = self.keys.get(owner[0], [UNKNOWN]), self.place(owner, step), self.maker.rng
        if entry == "name":
            return self.names.setdefault(owner[0], self.maker.name(keys[0]))
        if len(keys) > 1 and not entry:
            items = [marked(self.fill("<item>", key), place + at) for at, key in enumerate(keys)]
            opening = marked("the", place, Part.ARTICLE) * (rng.random() < 0.4 and Part.AMOUNT not in items[0])
            return (
                f"{opening} {' , '.join(items[:-1])} {rng.choice(['and', ', and' if items[2:] else 'and'])} {items[-1]}"
            )
        is_food = "food" in self.maker.usage.facts.get(keys[0], ())
        entry = "" if entry == "food" and not is_food else entry or "food" * (is_food and rng.random() < 0.2)
        text = " ".join(f"<{own.replace('_', ' ')}>" for own in [entry or "object", after] if own)
        return marked(self.fill(text, keys[0]), place)

    def clause(self, name: str, objects: list[str]) -> str:
        """A wording of an action. It stands for the first step with that action which has none yet."""
        action, _, form = name.rpartition("-") if name.endswith(("-ing", "-hint")) else (name, "", "")
        same = [number for number, step in enumerate(self.steps) if step[0] == action]
        step = next((number for number in same if number not in self.worded), None)
        frame = self.frames.get(action) or self.maker.frame(action, len(objects), len(objects))
        frame = self.maker.hint(frame) if form == "hint" else frame
        self.worded.add(-1 if step is None else step)
        wording = with_ending(frame.wording, "ing") if form == "ing" else frame.wording
        words, place = SHAPE.sub(lambda shape: marked(shape[0], "", Part.MANNER), wording).split(), NOTHING
        if step is not None:
            place = self.places[step, ""]
            self.target[place] = frame.action
        slots = [at for at, word in enumerate(words) if word[0] == "{"]
        if len(slots) > len(objects):
            raise Unfit
        parts = []
        for at, word in enumerate(words):
            links = len(slots) > 1 and slots[0] < at < slots[1] and word not in ("down", "back", "away", "up")
            if word[0] != "{":
                parts.append(marked(word, place, Part.PARTICLE if links else Part.VERB))
            elif said := self.mention(objects[int(word[1])], step):
                parts.append(said if same == [] or step is not None else marked(bare(said), NOTHING))
            elif at and words[at - 1] in PREPOSITIONS and at == slots[-1] and slots[1:]:
                parts.pop()  # "put it", and not "put it in"
        return " ".join(parts)


class Generator:
    """Training turns: what came before, a line, the steps that it means, and the links between the two."""

    def __init__(self, kitchen: Kitchen, train: pd.DataFrame, seed: int | str) -> None:
        self.kitchen, self.book, self.rng = kitchen, load_phrasebook(), random.Random(seed)
        self.usage = Usage(kitchen, train)
        self.kinds = packaged_examples() | ({"the description's": (10.0, kitchen.examples)} if kitchen.examples else {})

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def pick(self, options: list[str], even: float = 0.5) -> str:
        """Often any of the options, so that rare ones are taught; otherwise mostly the first ones."""
        return self.rng.choice(options) if self.chance(even) else options[int(len(options) * self.rng.random() ** 3)]

    def frame(self, name: str, fewest: int, most: int) -> Frame:
        """A wording. For a capital letter, the first actions and those with many wordings come more often."""
        usage = self.usage
        if name.isupper():
            groups = [(rank, g) for rank, g in enumerate(usage.groups) if fewest <= len(g[0].fillers) <= most]
            own = [frame for frame in usage.from_corpus if fewest <= len(frame.fillers) <= most]
            if own and self.chance(0.1):
                return self.rng.choice(own)
            if not groups:
                raise Unfit
            group = self.rng.choices([g for _, g in groups], [len(g) * (1 + 12 / (rank + 4)) for rank, g in groups])[0]
        elif not (group := usage.wordings(name)):
            raise Unfit
        group = [frame for frame in group if not frame.hint]
        return group[int(len(group) * self.rng.random() ** 1.5)]

    def hint(self, frame: Frame) -> Frame:
        group = next((group for group in self.usage.groups if frame in group), [])
        if not (hints := [own for own in group if own.hint]):
            raise Unfit
        return self.rng.choice(hints)

    def objects(self, pools: list[list[str]], kind: str, sign: str, taken: set[str]) -> list[str]:
        """Some do not fit their one step: T5 must report what was said, and leave sense to the rules."""
        if sign == "*" or (self.chance(0.02) and sign != "+"):
            return [UNKNOWN]
        options = self.usage.of_kind(kind) if kind else (pools or [self.usage.keys])[0]
        for pool in map(set, pools if len(pools) > 1 else ()):
            options = [key for key in options if key in pool]
        options = self.usage.keys if options and len(pools) == 1 and not kind and self.chance(0.1) else options
        if not (options := [key for key in options if key not in taken]) or (sign == "+" and len(set(options)) < 3):
            raise Unfit
        count = self.rng.choices([2, 3, 4, 5, 6, 7], [8, 5, 3, 2, 1, 0.5])[0] if sign == "+" else 1
        keys = list(dict.fromkeys(self.pick(options) for _ in range(count)))
        return [UNKNOWN if len(keys) > 1 and self.chance(0.02) else key for key in keys]

    def name(self, key: str, many: bool = False) -> str:
        if key == UNKNOWN:
            return self.rng.choice(["*", "*", "*", "*", "* *", f"{self.anything('noun')} *"])
        names = self.usage.names[key]
        described = [name for name in names if name in self.kitchen.objects[key].names]
        name = self.pick(described if described and self.chance(0.85) else names)
        return plural(name) if many else name

    def quality(self, key: str) -> str:
        """A describing word. Where such words are objects of their own, as "large" is for a drink, another is lost."""
        word = self.book.expand("<adjective>", self.rng)
        names = self.usage.names.get(key, ())
        if word in self.usage.settings or any(f"{word} {name}" in self.usage.taken for name in names):
            return ""  # a paper towel is no towel
        return marked(word, LOST, Part.CHAT) if self.usage.settings else word

    def anything(self, blank: str) -> str:
        """Words that stand for nothing in the steps."""
        if blank == "figure":
            return UNKNOWN if self.chance(0.15) else str(self.rng.choice(FIGURES))
        if blank in ("thing", "place", "noun"):
            key = self.pick(self.usage.of_kind("place" if blank == "place" else "any"), even=0.3)
            return self.name(key) if blank == "noun" else bare(Example(self).fill("<object>", key))
        frame = self.frame("A", 1, 2)
        things = [bare(Example(self).fill("<object>", self.pick(pool))) for pool in frame.fillers]
        text = frame.wording.format(*(["everything"] if blank == "do to everything" else things[:1]), *things[1:])
        return with_ending(text, {"doing": "ing", "did": "ed"}[blank]) if blank in ("doing", "did") else text

    def earlier_line(self) -> list[str]:
        example, step = Example(self), self.rng.choice([["A", "a", "b?"]] * 4 + [[SEEN, "a:any", "b:place"]])
        example.bind([], [step])
        return example.target

    def turn(self, text: str) -> tuple[str, str, str, list[int], list[str]]:
        """One example, filled: the context, the line, the target, and each word's link and part."""
        before, has_context, rest = text.rpartition(">>")
        line, _, meant = rest.rpartition("=>")
        lines = [
            [step.split() for step in own.split(THEN)] for own in chosen(before, self.rng).split(" / ") if own.strip()
        ]
        example, steps = Example(self), [step.split() for step in meant.split(THEN)]
        example.bind([step for own in lines for step in own], steps)
        context = [f" {THEN} ".join(map(example.written, own)) for own in lines]
        if ASKED not in before.split() and bool(has_context) == bool(lines) and self.chance(0.3):
            context = [*(" ".join(self.earlier_line()) for _ in range(self.rng.choice([1, 1, 2]))), *context]
        words = [word.split(MARK) for word in marked(example.fill(line), NOTHING, Part.CHAT).split()]
        pauses = [word[0] == PAUSE for word in words]
        no_pauses = self.chance(0.03 if "+" in meant else 0.2)  # as people type; but a list needs its commas
        words = [
            word
            for at, word in enumerate(words)
            if not pauses[at] or not (no_pauses or at in (0, len(words) - 1) or pauses[at - 1])
        ]
        said = re.sub(r"\ba (?=[aeio])", "an ", " ".join(word for word, *_ in words))
        links = [settled(int(place), Part(part), example.target) for _, place, part in words]
        target = self.usage.as_labelled(
            example.target, [(word[0], *link) for word, link in zip(words, links, strict=True)]
        )
        return f" {LINE} ".join(context), said, " ".join(target), [to for to, _ in links], [str(p) for _, p in links]

    def rows(self, count: int) -> pd.DataFrame:
        rows, shares = list[tuple[object, ...]](), [share for share, _ in self.kinds.values()]
        while len(rows) < count:
            kind = self.rng.choices(list(self.kinds), shares)[0]
            example = self.rng.choice(self.kinds[kind][1])
            for _ in range(5):  # the objects of a line must fit each other
                try:
                    turn = self.turn(example)
                except Unfit:
                    continue
                rows += [(kind, *turn)] * (0 < len(turn[1]) <= 0.85 * MAX_CHARACTERS)
                break
        return pd.DataFrame(rows, columns=COLUMNS)


def settled(place: int, part: Part, target: list[str]) -> tuple[int, Part]:
    """Words for something that the steps do not have were taken back, or only say where another thing is."""
    if place == LOST:
        return LOST, Part.CHAT
    if part in OF_NOTHING or place == NOTHING or NO_COMMAND in target:
        return NOTHING, part if part in OF_NOTHING else Part.CHAT
    assert (part in OF_ACTION) == (place == 0 or target[place - 1] == THEN), (part, place, target)
    return place, part
