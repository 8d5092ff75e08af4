"""How a corpus words its steps, so that generated commands agree with its labels."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby, takewhile

import pandas as pd

from kqe.data.english import find, stems
from kqe.data.kitchen import Kitchen
from kqe.data.language import THEN, UNKNOWN, spoken, steps_of, verb_of
from kqe.data.links import Part, is_action
from kqe.data.words import WORDS

ARTICLES = {"the", "a", "an", "some", "my"}
FEW_ACTIONS = 20  # with fewer described ones, the corpus's own actions are taught as fully


@dataclass(frozen=True)
class Frame:
    wording: str  # {0} and {1} stand for the objects, in the order of the target
    action: str
    fillers: list[list[str]]  # for each slot, the objects to draw from
    hint: bool = False


def frame_of(command: str, target: str, mentions: str) -> str | None:
    """`put the milk in fridge` as `put {0} in {1}`; None unless the command names each object just once."""
    words = [word for word in command.split() if word not in ARTICLES]
    if THEN in target or not 1 <= len(mentions.split()) <= 2:
        return None
    for slot, name in enumerate(map(spoken, mentions.split())):
        places = find(stems(name), stems(" ".join(words)))
        if len(places) != 1 or places == [0]:
            return None
        words[places[0] : places[0] + len(name.split())] = [f"{{{slot}}}"]
    return " ".join(words)


def corpus_frames(rows: pd.DataFrame) -> dict[str, Frame]:
    """Each wording of the corpus, with its commonest action and the objects that it was used with."""
    uses = defaultdict(list)
    for row in rows.itertuples():
        if wording := frame_of(row.command, row.target, row.mentions):
            uses[wording].append(row.target.split())
    return {
        wording: Frame(
            wording, Counter(s[0] for s in steps).most_common(1)[0][0], [list(c) for c in zip(*steps, strict=True)][1:]
        )
        for wording, steps in uses.items()
    }


def plain_frames(frames: Collection[Frame]) -> list[Frame]:
    """The frames that hold only their verb and particles, or that several sentences share."""
    return [
        frame
        for frame in frames
        if frame.wording.split()[0] == verb_of(frame.action)
        and " and " not in frame.wording
        and "} {" not in frame.wording
        and not re.fullmatch(r"\w+ (in|on|into|onto|from|to) \{0\}", frame.wording)  # the thing itself is left out
        and (len(frame.fillers[0]) > 2 or set(frame.wording.split()) <= {"{0}", "{1}", *frame.action.split("-")})
    ]


def kitchen_frames(kitchen: Kitchen, known: dict[str, Frame]) -> list[list[Frame]]:
    """For each action of the description, its wordings. Where the corpus has its own word for the same, that wins."""

    def label(text: str, key: str) -> str:
        if WORDS.relations.get(key.split("-")[-1]) not in (None, "in", "on"):  # EPIC's `put-to` would lose "next to"
            return key
        same = text in known and kitchen.meanings_of(key) & kitchen.meanings_of(known[text].action)
        return known[text].action if same or (text in known and len(known[text].fillers[0]) > 2) else key

    groups = []
    for key, action in kitchen.actions.items():
        fillers = [kitchen.allowing(need) for need in action.needs]
        texts = action.wordings + action.hints
        groups.append([Frame(text, label(text, key), fillers, text in action.hints) for text in texts])
    return groups


def undescribed_frames(rows: pd.DataFrame, known: dict[str, Frame], kitchen: Kitchen) -> list[list[Frame]]:
    """For each action that only the corpus has, its wordings there, or else its key as a wording."""
    objects = defaultdict(list)
    for action, first, *_ in (step for target in rows.target for step in steps_of(target.split())):
        objects[action].append(first)
    return [
        [frame for frame in known.values() if frame.action == action]
        or [Frame(f"{spoken(action)} {{0}}", action, [keys])]
        for action, keys in objects.items()
        if action not in kitchen.actions
    ]


def names_of(kitchen: Kitchen, rows: pd.DataFrame) -> dict[str, list[str]]:
    """Each object's names in the description and the corpus. Where they disagree, the corpus's usual label wins."""
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for row in rows[~rows.target.str.contains(THEN)].itertuples():
        for mention, key in zip(row.mentions.split(), row.target.split()[1:], strict=True):
            if find(stems(spoken(mention)), stems(row.command)):
                votes[spoken(mention)][key] += 1
    owner = {name: key for key, thing in kitchen.objects.items() for name in thing.names}
    for name, counts in votes.items():
        key, count = counts.most_common(1)[0]
        if count >= 3 and count >= (0.5 if name in owner else 0.8) * counts.total():
            owner[name] = key
    names: dict[str, list[str]] = {key: [] for key in kitchen.objects}
    for name, key in owner.items():
        names[key].append(name)
    return {key: found or kitchen.objects[key].names[:1] for key, found in names.items()}


class Usage:
    """What the blanks of an example can be filled with: the wordings and names of a description and its corpus."""

    def __init__(self, kitchen: Kitchen, train: pd.DataFrame) -> None:
        usual = corpus_frames(train)
        self.kitchen, self.keys, self.names = kitchen, list(kitchen.objects), names_of(kitchen, train)
        self.from_corpus, self.groups = plain_frames(usual.values()), kitchen_frames(kitchen, usual)
        self.described = dict(zip(kitchen.actions, self.groups, strict=True))
        self.alike = {
            key: [
                *own,
                *(f for other, g in self.described.items() if other != key and self.is_sort(other, key) for f in g),
            ]
            for key, own in self.described.items()
        }
        self.worded = {frame.wording: frame.action for group in self.groups for frame in group}
        common = [frame.action for frame in usual.values() if len(frame.fillers[0]) > 2]
        self.labels = {*kitchen.actions, *self.worded.values(), *common}
        if len(self.groups) < FEW_ACTIONS:
            self.groups += undescribed_frames(train, usual, kitchen)
        self.taken = {name for names in self.names.values() for name in names}
        # What no action can take by itself is a setting, as "large" is for a drink, and never a mere adjective.
        idle = [thing for thing in kitchen.objects.values() if not thing.allows]
        self.settings = {name for thing in idle for name in thing.names} if 2 * len(idle) > len(self.keys) else set()
        self.facts = {key: {key, *thing.properties, *thing.allows} for key, thing in kitchen.objects.items()}
        placing = [g[0] for g in self.groups if len(g[0].fillers) == 2 and verb_of(g[0].action) in WORDS.placing]
        places = [key for key in self.keys if any(key in frame.fillers[1] for frame in placing[:2])]
        self.kinds = {"any": self.keys, "place": places or self.keys}

    def is_sort(self, action: str, of: str) -> bool:
        """As `fry-in` is of `cook-in`: that is named after its meaning, and both need the same."""
        actions = self.kitchen.actions
        is_alike = (
            action in actions
            and actions[action].needs == actions[of].needs
            and action.split("-")[1:] == of.split("-")[1:]
        )
        return is_alike and verb_of(action) in self.kitchen.meanings.get(verb_of(of), ())

    def of_kind(self, kind: str) -> list[str]:
        """The objects with a property, an affordance or a key, or with one of several: `pan/pot`."""
        if kind not in self.kinds:
            self.kinds[kind] = [key for key in self.keys if not self.facts[key].isdisjoint(kind.split("/"))]
        return self.kinds[kind]

    def wordings(self, action: str) -> list[Frame]:
        """Of a described action. `put-beside/*` is an unknown action in a domain that lacks the first."""
        name, _, otherwise = action.partition("/")
        unknown = [Frame("* {0}", UNKNOWN, [self.keys] * 2)] * (
            otherwise == UNKNOWN and self.kinds["place"] != self.keys
        )
        return self.alike.get(name, unknown)

    def as_labelled(self, target: list[str], words: list[tuple[str, int, Part]]) -> list[str]:
        """The same words get the same action, however their line was written: two would split T5's probability.
        A step without a verb is labelled as the one that it repeats."""
        found, latest = list(target), dict[str, str]()
        for at in (at for at in range(len(target)) if is_action(target, at)):
            action, objects = target[at], list(takewhile(THEN.__ne__, target[at + 1 :]))
            verbs = [word for word, to, part in words if to == at and part == Part.VERB]
            own = [
                word if to == at else f"{{{to - at - 1}}}"
                for word, to, part in words
                if at < to <= at + len(objects) or (to == at and part in (Part.VERB, Part.PARTICLE))
            ]
            wording = " ".join(word for word, _ in groupby(own))
            found[at] = latest[action] = self.label(action, wording, verbs[0]) if verbs else latest.get(action, action)
        return found

    def label(self, action: str, wording: str, verb: str) -> str:
        """That of a known wording. Or else, where the corpus keeps the verb that was said, as in `place-on`, that."""
        if action not in self.described:
            return action
        meanings = self.kitchen.meanings_of
        sorts = [own.action for own in self.alike[action] if own.wording.split()[0] == verb]  # "saute" is `fry`
        options = [self.worded.get(wording), "-".join([verb, *action.split("-")[1:]])]
        options += [own for own in sorts if self.is_sort(own, action)]
        return next((own for own in options if own in self.labels and meanings(own) & meanings(action)), action)

    def contrasts(self, action: str) -> list[str]:
        """The described actions with the same verb and another relation or way: `put-on` for `put-in`."""

        def way(own: str) -> str:
            particle = own.partition("-")[2]
            return WORDS.relations.get(particle) or particle * (particle in ("off", "up", "down") and "turn" in own)

        alike = [own for own in self.described if verb_of(own) == verb_of(action)]
        return [own for own in alike if way(own) and way(action) and way(own) != way(action)]
