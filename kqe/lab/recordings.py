"""A user's own recordings: a table of files and their targets."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pandas as pd

from kqe.data.own import checked_target
from kqe.data.table import read_table
from kqe.dialogue.reasons import REASONS
from kqe.errors import UserError
from kqe.speech.heard import Unusable

FEWEST = 10  # so that every part gets two
SHARES = ["tuning"] * 2 + ["calibration"] * 3 + ["test"] * 5


def read_recordings(path: Path, seed: int = 0) -> pd.DataFrame:
    """Each recording's `file`, `target` and `part`. A file's name counts from the table's folder."""
    rows: dict[Path, str] = {}
    for number, row in read_table(path, ["file", "target"]):
        file = (path.parent / row["file"].replace("\0", "")).resolve()
        if not file.is_file():
            raise UserError(f"Line {number} of {path} names {file}, which is no file; check its name.")
        if file in rows:  # it could be tuned on and tested on
            raise UserError(f"Line {number} of {path} names {row['file']} a second time; remove one of the two.")
        rows[file] = checked_target(row["target"], f"Line {number} of {path}")
    if len(rows) < FEWEST:
        raise UserError(f"{path} has {len(rows)} recordings, too few to tune and test on; give at least {FEWEST}.")
    table = pd.DataFrame(rows.items(), columns=["file", "target"]).sample(frac=1, random_state=seed, ignore_index=True)
    return table.assign(part=[SHARES[at % len(SHARES)] for at in range(len(table))])


def read_sounds(files: Iterable[Path]) -> list[np.ndarray]:
    """To measure with, every recording must be usable."""
    from kqe.speech.audio import read_audio  # needs the extra

    sounds = []
    for file in files:
        try:
            sounds.append(read_audio(file))
        except Unusable as refusal:
            raise UserError(
                f"{file} cannot be used ({REASONS[refusal.args[0]]}); replace it, or take it out."
            ) from None
    return sounds
