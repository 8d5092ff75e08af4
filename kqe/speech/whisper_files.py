"""Whisper's weights in CTranslate2's format."""

import shutil
import tempfile
from pathlib import Path

import pooch
from filelock import FileLock

from kqe.errors import UserError
from kqe.files import checksum, read_json
from kqe.models.pretrained import commit_of, fetch_model, quiet


def fetch_whisper(name: str) -> Path:
    source = fetch_model(name)
    if read_json(source / "config.json").get("model_type") != "whisper" or not (source / "tokenizer.json").is_file():
        raise UserError(f"The speech model cannot be {name!r}; give one of type whisper, with its tokenizer.json.")
    return source


def convert_whisper(work: Path, name: str) -> Path:
    """With 8-bit weights."""
    from ctranslate2.converters import TransformersConverter

    source = fetch_whisper(name)
    quiet()
    TransformersConverter(str(source)).convert(str(work / "model"), quantization="int8", force=True)
    shutil.copyfile(source / "tokenizer.json", work / "model/tokenizer.json")
    return work / "model"


def cached_whisper(name: str) -> Path:
    """The converted model from the user's cache. The first call makes it."""
    folder = Path(pooch.os_cache("kqe")) / "whisper" / str(commit_of(name) or checksum(fetch_whisper(name)))
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")), tempfile.TemporaryDirectory(dir=folder.parent) as work:
            if not folder.is_dir():  # another process may have been first
                convert_whisper(Path(work), name).rename(folder)
    return folder
