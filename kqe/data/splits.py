"""Dividing rows into training, tuning and calibration parts."""

import pandas as pd


def distinct_sentences(rows: pd.DataFrame) -> pd.DataFrame:
    """Each command once, with the target that it has most often."""
    votes = rows.groupby(["command", "target"]).command.transform("size")
    return rows.loc[votes.sort_values(ascending=False, kind="stable").index].drop_duplicates("command").sort_index()


def with_videos(rows: pd.DataFrame) -> pd.DataFrame:
    """A user's table has no videos, so each of its rows counts as one."""
    return rows if rows.video.nunique() > 1 else rows.assign(video=rows.id)
