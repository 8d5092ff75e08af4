"""Tables as people save them: CSV, TSV or xlsx, with the header wherever it is."""

import csv
import fnmatch
import io
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from kqe.errors import UserError
from kqe.files import read_bytes, read_text

MOST_MEGABYTES, MOST_ROWS = 20, 100_000
HEADER_WITHIN = 50  # lines
INVISIBLE = dict.fromkeys([0x200B, 0xFEFF, 0xAD])
Line = tuple[int, list[str]]


def clean(cell: object) -> str:
    """A cell without stray spaces or the invisible characters that pasting brings."""
    text = "" if cell is None else str(cell)
    return " ".join((text if text.isascii() else unicodedata.normalize("NFC", text).translate(INVISIBLE)).split())


def heading(cell: object) -> str:
    """A column's name in lower case. What follows its first word is the user's own: `Score BERT` is `score_BERT`."""
    first, underscore, rest = re.sub("[ -]", "_", clean(cell).strip("#:* ")).partition("_")
    return first.lower() + underscore + rest


def text_lines(text: str, delimiter: str, path: Path) -> Iterator[Line]:
    reader, number = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True), 1
    try:
        for cells in reader:
            if delimiter == "\t" and any("\t" in cell and "\n" in cell for cell in cells):
                raise csv.Error  # a quote in the text has swallowed whole rows
            yield number, cells
            number = reader.line_num + 1
    except csv.Error:
        raise UserError(f"Line {number} of {path} starts a cell that does not end; close its quotes.") from None


def sheets(path: Path, most_megabytes: float) -> Iterator[Iterator[Line]]:
    import openpyxl

    content = io.BytesIO(read_bytes(path, most_megabytes))
    try:
        if sum(part.file_size for part in zipfile.ZipFile(content).infolist()) > 10 * most_megabytes * 10**6:
            raise UserError(f"{path} unpacks to more than {10 * most_megabytes} MB; use a smaller file.")
        for sheet in openpyxl.load_workbook(content, read_only=True, data_only=True):
            sheet.reset_dimensions()  # some programs store a wrong size
            rows = enumerate(sheet.iter_rows(values_only=True), 1)
            yield iter([(number, list(map(clean, row))) for number, row in rows if any(map(clean, row))])
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError, OSError):
        raise UserError(f"{path} is not a readable workbook; save it again as .xlsx or CSV.") from None


def find_header(lines: Iterable[Line], *choices: Sequence[str]) -> list[str] | None:
    headers = (list(map(heading, cells)) for _, cells in islice(lines, HEADER_WITHIN))
    return next((header for header in headers if any(own and set(own) <= set(header) for own in choices)), None)


def read_table(
    path: Path,
    required: list[str],
    optional: Iterable[str] = (),
    or_else: Sequence[str] = (),
    limits: tuple[float, int] = (MOST_MEGABYTES, MOST_ROWS),
) -> list[tuple[int, dict[str, str]]]:
    """The named columns of every row that is not empty, each row with its line number. An optional name may have a *,
    and the columns `or_else` will do for the required ones."""
    most_megabytes, most_rows = limits
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise UserError(f"{path} is in a format that kqe does not read; save it as .xlsx or CSV.")
    readings: Iterable[Iterator[Line]]
    if is_workbook := path.suffix.lower() in (".xlsx", ".xlsm"):
        readings = list(sheets(path, most_megabytes))
    else:
        text = read_text(path, most_megabytes)
        readings = (text_lines(text, delimiter, path) for delimiter in ",\t;|")
    found = ((header, lines) for lines in readings if (header := find_header(lines, required, or_else)))
    if not (tables := list(islice(found, 1 + is_workbook))):  # in a text file, a lone column fits every separator
        names = ", or ".join(" and ".join(own) for own in (required, or_else) if own)
        raise UserError(f"{path} has no header with the columns {names}; add one above the rows.")
    if len(tables) > 1:
        raise UserError(f"{path} has more than one table or sheet with these columns; keep one, or join them.")
    (header, lines), rows = tables[0], list[tuple[int, dict[str, str]]]()
    columns = {name: header.index(name) for wanted in [*required, *optional] for name in fnmatch.filter(header, wanted)}
    for name in (name for name in columns if header.count(name) > 1):
        raise UserError(f"{path} has two columns named {name}; rename or remove one.")
    width = max(at for at, name in enumerate(header) if name) + 1
    for number, cells in lines:
        if any(map(clean, cells[width:])) and len(cells) > len(header):
            raise UserError(f"Line {number} of {path} has more cells than the header; quote text with a separator.")
        row = {name: clean(cells[at]) if at < len(cells) else "" for name, at in columns.items()}
        if any(row.values()) and not all(heading(row[name]) == name for name in row):  # joined files repeat the header
            rows.append((number, row))
        if len(rows) > most_rows:
            raise UserError(f"{path} has more than {most_rows:,} rows; use a sample of them.")
    if not rows:
        raise UserError(f"{path} has no rows below its header; add some.")
    return rows
