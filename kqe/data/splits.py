"""Dividing rows into training, tuning and calibration parts."""

import random

import pandas as pd


def split_by_video(pool: pd.DataFrame, held_out: int, seed: int) -> dict[str, pd.DataFrame]:
    """Hold whole videos out, half for tuning and half for calibration; train on the rest."""
    sizes = pool[pool.whole_video].groupby("video").size()
    chosen = random.Random(seed).sample(sorted(sizes.index), held_out)
    chosen.sort(key=lambda video: -sizes[video])  # dealt out by size, the halves come out alike
    reserved = pool.get("reserved", False)  # the starter corpus keeps some wordings out of training
    return {
        "train": distinct_sentences(pool[~(pool.video.isin(chosen) | reserved)]),
        "tuning": pool[pool.video.isin(chosen[0::2])],
        "calibration": pool[pool.video.isin(chosen[1::2])],
    }


def distinct_sentences(rows: pd.DataFrame) -> pd.DataFrame:
    """Each command once, with the target that it has most often."""
    votes = rows.groupby(["command", "target"]).command.transform("size")
    return rows.loc[votes.sort_values(ascending=False, kind="stable").index].drop_duplicates("command").sort_index()


def split_by_row(pool: pd.DataFrame, seed: int) -> dict[str, pd.DataFrame]:
    """The thesis's split: 80% of the rows for training and 20% for tuning, repeats and all."""
    train = pool.sample(frac=0.8, random_state=seed).sort_index()
    return {"train": train, "tuning": pool.drop(train.index), "calibration": pool.iloc[:0]}


def split_own(rows: pd.DataFrame, seed: int) -> dict[str, pd.DataFrame]:
    """A user's table has no videos: a tenth of its rows each for tuning, calibration and test."""
    shuffled, tenth = rows.sample(frac=1, random_state=seed), len(rows) // 10
    held = {name: shuffled[at * tenth : (at + 1) * tenth] for at, name in enumerate(["tuning", "calibration", "test"])}
    return {"train": distinct_sentences(shuffled[3 * tenth :])} | {
        name: part.sort_index() for name, part in held.items()
    }


def with_videos(rows: pd.DataFrame) -> pd.DataFrame:
    """A user's table has no videos, so each of its rows counts as one."""
    return rows if rows.video.nunique() > 1 else rows.assign(video=rows.id)


def split_fold(train: pd.DataFrame, share: float, seed: int) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Training rows to learn from, and about `share` of them to be tried on: whole videos, where there are enough."""
    sizes = train.video.map(train.video.value_counts())
    groups = train.video.where(sizes < share * len(train) / 4, train.id)
    names = sorted(set(groups))
    held = groups.isin(random.Random(seed).sample(names, max(1, round(share * len(names)))))
    return train[~held], train[held]
