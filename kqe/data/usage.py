"""How a corpus words its steps, so that generated commands agree with its labels."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass

import pandas as pd

from kqe.data.english import find, stems
from kqe.data.kitchen import Kitchen
from kqe.data.language import THEN, spoken, steps_of, verb_of

ARTICLES = {"the", "a", "an", "some", "my"}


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
