"""Readings that differ in their words, and would have the robot do the same."""

from collections.abc import Sequence

from kqe.data.kitchen import Kitchen
from kqe.data.language import steps_of
from kqe.data.words import WORDS

TAKING = "take"  # the meaning whose second object only says where the first one is


def relation_of(action: str) -> str | None:
    return WORDS.relations.get(action.split("-")[-1]) if "-" in action else None


def doing(kitchen: Kitchen, action: str) -> frozenset[str]:
    return frozenset(kitchen.meanings_of(action) & kitchen.meanings.keys() or {action})


def same_action(kitchen: Kitchen, ours: str, theirs: str) -> bool:
    relations = {relation_of(ours), relation_of(theirs)}
    is_compatible = len(relations) == 1 or relations <= {None, "in"} or relations <= {None, "on"}
    return is_compatible and doing(kitchen, ours) == doing(kitchen, theirs)


def sound_alike(kitchen: Kitchen, ours: Sequence[str], theirs: Sequence[str]) -> bool:
    """Whether a listener could not choose between two steps, as between "wash the pan" and "clean the pan"."""
    relations = {relation_of(ours[0]), relation_of(theirs[0])} - {None}
    share_a_meaning = not doing(kitchen, ours[0]).isdisjoint(doing(kitchen, theirs[0]))
    return list(ours[1:]) == list(theirs[1:]) and len(relations) < 2 and share_a_meaning


def same_step(kitchen: Kitchen, ours: Sequence[str], theirs: Sequence[str]) -> bool:
    short, long = sorted([list(ours[1:]), list(theirs[1:])], key=len)
    has_a_source = len(short) == 1 and short == long[:-1] and TAKING in doing(kitchen, ours[0])
    return same_action(kitchen, ours[0], theirs[0]) and (short == long or has_a_source)


def agree(kitchen: Kitchen, best: Sequence[str], rival: Sequence[str]) -> bool:
    ours, theirs = steps_of(best), steps_of(rival)
    return list(best) == list(rival) or (
        len(ours) == len(theirs) > 0 and all(same_step(kitchen, *pair) for pair in zip(ours, theirs, strict=True))
    )
