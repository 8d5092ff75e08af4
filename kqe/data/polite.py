"""Politeness forms (thesis 5.1): longer commands with the same target."""

import random
import re

import pandas as pd

FORMS = [
    "please {}",
    "{} please",
    "could you {}",
    "would you {}",
    "could you please {}",
    "would you please {}",
    "could you {} please",
    "would you {} please",
]


def make_polite(command: str, seed: int | str) -> str:
    """One of the forms, always the same one for the same command and seed."""
    return random.Random(f"{seed} {command}").choice(FORMS).format(command)


def without_polite(command: str) -> str:
    return re.sub(r"^((could|would) you )?(please )?| please$", "", command)


def plain_and_polite(rows: pd.DataFrame, seed: int | str) -> pd.DataFrame:
    """Every row twice."""
    polite = rows.assign(command=[make_polite(command, seed) for command in rows.command], polite=True)
    return pd.concat([rows.assign(polite=False), polite], ignore_index=True)


def epoch_of(rows: pd.DataFrame, epoch: int, redraw: bool, seed: int) -> pd.DataFrame:
    """One epoch's commands: every row once and half of them polite, or, as in the thesis, every row twice."""
    if not redraw:
        return plain_and_polite(rows, seed)
    draw = f"{seed} {epoch}"
    rng = random.Random(draw)
    return rows.assign(command=[make_polite(c, draw) if rng.random() < 0.5 else c for c in rows.command])
