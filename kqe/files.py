"""Reading and writing files, within stated limits."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from kqe.errors import UserError, brief

LITTER = {"Thumbs.db", "desktop.ini"}  # that Windows leaves in a folder
ENCODINGS = ["utf-8", "cp1252"]  # in this order, for a file without a byte order mark


def user_path(given: str | Path) -> Path:
    """A path as a user typed it, with `~` for a home folder."""
    if "\0" in str(given):
        raise UserError(f"The path {brief(str(given))} has a NUL character; remove it.")
    try:
        os.fsencode(given)
        return Path(given).expanduser()
    except UnicodeError:
        raise UserError(
            f"The path {brief(str(given))} has a character that no file name can have; remove it."
        ) from None
    except RuntimeError:
        raise UserError(f"The path {brief(str(given))} names nobody's home folder; write it in full.") from None


def read_bytes(path: Path, most_megabytes: float) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(int(most_megabytes * 10**6) + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path} ({error.strerror}); check its path.") from None
    if len(content) > most_megabytes * 10**6:
        raise UserError(f"{path} is larger than {most_megabytes} MB; use a smaller file.")
    return content


def read_text(path: Path, most_megabytes: float) -> str:
    from bs4 import UnicodeDammit  # a reply needs none of it

    text = UnicodeDammit(read_bytes(path, most_megabytes), user_encodings=ENCODINGS).unicode_markup
    if text is None or "\0" in text:
        raise UserError(f"{path} is not text; save it as UTF-8.")
    return text.replace("\xa0", " ")  # pasted from a web page


def read_json(path: Path, most_megabytes: float = 200) -> Any:
    try:
        return json.loads(read_bytes(path, most_megabytes))
    except (ValueError, RecursionError):
        raise UserError(f"{path} is damaged; restore it, or make it again.") from None


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """A full disk names no file by itself."""
    try:
        yield
    except OSError as error:
        error.filename = error.filename or str(path)
        raise


def write_bytes(path: Path, content: bytes) -> None:
    """Write all of it or nothing, so that a kill leaves no half file, and a hard link keeps the old one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    with naming(path):
        partial.write_bytes(content)
    os.replace(partial, path)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_json(path: Path, value: Any) -> None:
    write_text(path, json.dumps(value, indent=1) + "\n")


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def checksum(path: Path) -> str | None:
    """The SHA-256 of a file, or of a folder's visible files; None where there is neither."""
    if path.is_dir():
        listing = [(child.name, checksum(child)) for child in sorted(path.glob("[!.]*")) if child.name not in LITTER]
        return hashlib.sha256(json.dumps(listing).encode()).hexdigest()
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
