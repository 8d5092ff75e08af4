"""Getting at the content of a user's file."""

from pathlib import Path

from charset_normalizer import from_bytes

from kqe.errors import UserError

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]  # what editors and spreadsheets save English in


def read_bytes(path: Path, most_megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most_megabytes * 10**6 + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path} ({error.strerror}); check its path.") from None
    if len(content) > most_megabytes * 10**6:
        raise UserError(f"{path} is larger than {most_megabytes} MB; use a smaller file.")
    return content


def read_text(path: Path, most_megabytes: int) -> str:
    text = from_bytes(read_bytes(path, most_megabytes), cp_isolation=ENCODINGS, threshold=1).best()
    if text is None:
        raise UserError(f"{path} is not text; save it as UTF-8.")
    return str(text).replace("\xa0", " ")  # pasted from a web page
