"""A table of repaired commands, in the form that `--corpus` reads."""

import csv
import re
from pathlib import Path

from kqe.data.english import plain_words
from kqe.data.table import MOST_MEGABYTES
from kqe.errors import UserError
from kqe.files import naming, read_text

COLUMNS = ["command", "target"]


class RepairLog:
    def __init__(self, path: Path) -> None:
        """Fails now, and not after somebody's first repair, if the file cannot be added to."""
        if path.suffix.lower() not in (".csv", ".tsv"):
            raise UserError(f"The log cannot be {path}; name a .csv or .tsv file.")
        self.path, self.delimiter = path, "\t" if path.suffix.lower() == ".tsv" else ","
        if path.exists() and path.stat().st_size:
            # A spreadsheet may have saved it again with another separator.
            header = re.match(r'\ufeff?"?command"?([,;\t])"?target"?\s*$', read_text(path, MOST_MEGABYTES), re.I | re.M)
            if not header or b"\0" in path.read_bytes():
                raise UserError(f"{path} is not a UTF-8 table that starts with command and target; name a new file.")
            self.delimiter = header[1]
        self.write([])

    def add(self, command: str, target: str) -> None:
        """Only letters, digits and apostrophes are kept, so that a spreadsheet finds no formula and T5 can read it."""
        self.write([[" ".join(re.sub(r"[^a-z0-9']", " ", plain_words(command)).split()), target]])

    def write(self, rows: list[list[str]]) -> None:
        with naming(self.path), self.path.open("a", newline="", encoding="utf-8") as file:
            if file.tell() and not self.path.read_bytes().endswith(b"\n"):
                file.write("\n")
            csv.writer(file, delimiter=self.delimiter, lineterminator="\n").writerows(
                rows if file.tell() else [COLUMNS, *rows]
            )
