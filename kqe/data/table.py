"""Tables as people save them: CSV, TSV or xlsx, with the header wherever it is."""

import csv
import io
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from kqe.errors import UserError
from kqe.files import read_bytes, read_text

MOST_MEGABYTES, MOST_ROWS = 20, 100_000
HEADER_WITHIN = 50  # lines
Line = tuple[int, list[str]]


def clean(cell: object) -> str:
    """A cell without stray spaces or the invisible characters that pasting brings."""
    text = unicodedata.normalize("NFC", "" if cell is None else str(cell))
    return " ".join(text.translate(dict.fromkeys([0x200B, 0xFEFF, 0xAD])).split())


def text_lines(text: str, delimiter: str, path: Path) -> Iterator[Line]:
    reader, number = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True), 1
    try:
        for cells in reader:
            yield number, cells
            number = reader.line_num + 1
    except csv.Error:
        raise UserError(f"Line {number} of {path} starts a cell that does not end; close its quotes.") from None


def sheets(path: Path) -> Iterator[Iterator[Line]]:
    import openpyxl

    content = io.BytesIO(read_bytes(path, MOST_MEGABYTES))
    try:
        if sum(part.file_size for part in zipfile.ZipFile(content).infolist()) > 10 * MOST_MEGABYTES * 10**6:
            raise UserError(f"{path} unpacks to more than {10 * MOST_MEGABYTES} MB; use a smaller file.")
        for sheet in openpyxl.load_workbook(content, read_only=True, data_only=True):
            sheet.reset_dimensions()  # some programs store a wrong size
            rows = enumerate(sheet.iter_rows(values_only=True), 1)
            yield iter([(number, list(map(clean, row))) for number, row in rows if any(row)])
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError, OSError):
        raise UserError(f"{path} is not a readable workbook; save it again as .xlsx or CSV.") from None


def find_header(lines: Iterable[Line], required: list[str]) -> list[str] | None:
    headers = ([clean(cell).lower().strip("#:* ") for cell in cells] for _, cells in islice(lines, HEADER_WITHIN))
    return next((header for header in headers if set(required) <= set(header)), None)


def read_table(path: Path, required: list[str], optional: Iterable[str] = ()) -> list[tuple[int, dict[str, str]]]:
    """The named columns of every row that is not empty, each row with its line number."""
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise UserError(f"{path} is in a format that kqe does not read; save it as .xlsx or CSV.")
    if is_workbook := path.suffix.lower() in (".xlsx", ".xlsm"):
        readings = list(sheets(path))
    else:
        text = read_text(path, MOST_MEGABYTES)
        readings = [text_lines(text, delimiter, path) for delimiter in ",\t;|"]
    tables = [(header, lines) for lines in readings if (header := find_header(lines, required))]
    if not tables:
        raise UserError(f"{path} has no header with the columns {' and '.join(required)}; add one above the rows.")
    if is_workbook and len(tables) > 1:  # in a text file, a lone column fits every separator
        raise UserError(f"{path} has more than one table or sheet with these columns; keep one, or join them.")
    (header, lines), rows = tables[0], list[tuple[int, dict[str, str]]]()
    columns = {name: header.index(name) for name in [*required, *optional] if name in header}
    for name in (name for name in columns if header.count(name) > 1):
        raise UserError(f"{path} has two columns named {name}; rename or remove one.")
    width = max(at for at, name in enumerate(header) if name) + 1
    for number, cells in lines:
        if any(map(clean, cells[width:])) and len(cells) > len(header):
            raise UserError(f"Line {number} of {path} has more cells than the header; quote text with a separator.")
        row = {name: clean(cells[at]) if at < len(cells) else "" for name, at in columns.items()}
        if any(row.values()) and not find_header([(number, cells)], required):  # joined files repeat the header
            rows.append((number, row))
        if len(rows) > MOST_ROWS:
            raise UserError(f"{path} has more than {MOST_ROWS:,} rows; use a sample of them.")
    if not rows:
        raise UserError(f"{path} has no rows below its header; add some.")
    return rows
