"""Opening a packed run. It is unpacked once, into the user's cache, and from there on is a run folder like any other.

A pack holds data alone. Its PyTorch weights are rounded to 8 bits, and the T5 that serves is made from them anew.
"""

import errno
import hashlib
import re
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urldefrag, urlsplit

import numpy as np
from filelock import FileLock
from safetensors.numpy import load, save

from kqe.errors import UserError, brief
from kqe.files import checksum, read_json, remove, user_path, write_bytes, write_text
from kqe.progress import progress_bar
from kqe.runs import Run

FORMAT, LABEL = 1, "pack.json"
MOST_BYTES, MOST_FILES = 3 * 10**9, 2000  # unpacked
ROUNDED, FACTORS = "rounded.safetensors", " factors"
TRAINED, SERVING = "models/t5", "models/t5_int8"
NAME = re.compile(  # of data, and so of no program, pickle or checkpoint
    r"LICENSE|NOTICE|cache/\w+/\w[\w.-]*/kept\.json|((data|models|records|scores|stored|tables|figures)/(\w[\w.-]*/)*)?"
    r"(model\.bin|\w[\w.-]*\.(json|jsonl|csv|png|safetensors|npz|txt|model))"
)
NAMES_CODE = re.compile(r"auto_map|attn_implementation")  # entries of a model's settings that make a library fetch code


def rounded(weights: bytes) -> bytes:
    """Each row of a matrix as whole numbers and one factor, just as CTranslate2 rounds it."""
    tensors = load(weights)
    for name in [name for name, own in tensors.items() if own.ndim == 2 and own.size > 10_000]:
        factors = 127 / abs(tensors[name]).max(axis=1, keepdims=True).clip(1e-30)
        tensors |= {name: np.rint(tensors[name] * factors).astype(np.int8), name + FACTORS: factors}
    return save(tensors)


def restored(weights: bytes) -> bytes:
    tensors = load(weights)
    for name in [name.removesuffix(FACTORS) for name in tensors if name.endswith(FACTORS)]:
        tensors[name] = tensors[name] / tensors.pop(name + FACTORS).reshape(len(tensors[name]), 1)
    return save(tensors, {"format": "pt"})


def extract(archive: zipfile.ZipFile, folder: Path, refusal: Callable[[str], UserError]) -> None:
    files = [own for own in archive.infolist() if not own.is_dir()]
    if (
        len(files) > MOST_FILES
        or sum(own.file_size * 4 ** own.filename.endswith(ROUNDED) for own in files) > MOST_BYTES
    ):
        raise refusal(f"would unpack to more than {MOST_BYTES / 1e9:g} GB or {MOST_FILES:,} files")
    for own in (own for own in files if not NAME.fullmatch(own.filename)):
        raise refusal(f"holds {brief(own.filename)}, which is no part of a run")
    for own in files:
        # A header may understate its size. Only these two methods stop at a given one.
        if own.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise refusal("is compressed in another way than kqe does it")
        with archive.open(own) as entry:
            path, content = folder / own.filename, entry.read(own.file_size)
        if path.name.endswith("config.json") and NAMES_CODE.search(content.decode("unicode_escape")):
            raise refusal(f"asks for code to be run, in {own.filename}")
        if path.name == ROUNDED:
            path, content = path.with_name("model.safetensors"), restored(content)
        write_bytes(path, content)


def complete(folder: Path, work: Path, refusal: Callable[[str], UserError]) -> None:
    """Make what was left out, and have the records vouch for the rounded weights in place of the exact ones."""
    run, label = Run(folder), read_json(folder / LABEL)
    if label["format"] > FORMAT:
        raise UserError("This pack was made by a newer kqe; upgrade kqe to open it.")
    made = {name: digest for record in run.records().values() for name, digest in record.outputs.items()}
    changed = {name: made[name] for name in label["changed"]}
    for name in (name for name in made.keys() - changed.keys() if checksum(folder / name) != made[name]):
        raise refusal(f"is damaged at {brief(name)}")
    if SERVING in changed:
        from kqe.models.fast import convert_t5

        convert_t5(work, folder / TRAINED).rename(folder / SERVING)
    now = {digest: checksum(folder / name) for name, digest in changed.items()}
    for path in [*folder.glob("records/*.json"), *folder.glob("cache/*/*/kept.json")]:
        write_text(path, re.sub("[0-9a-f]{64}", lambda old: now.get(old[0]) or old[0], path.read_text("utf-8")))
    run.manifest()


def cache() -> Path:
    import pooch  # a reply from a folder need not wait for it

    (folder := Path(pooch.os_cache("kqe")) / "packs").mkdir(parents=True, exist_ok=True)
    return folder


def unpacked(file: Path, name: str) -> Path:
    def refusal(cause: str) -> UserError:
        return UserError(f"The pack {name} {cause}; get it again, or make one with `kqe pack`.")

    folder = cache() / str(checksum(file))
    with FileLock(folder.with_suffix(".lock")):
        if not folder.is_dir():
            remove(work := folder.with_suffix(".partial"))
            try:
                with zipfile.ZipFile(file) as archive:
                    extract(archive, work / "run", refusal)
                if not (work / "run" / LABEL).is_file():
                    raise refusal(f"lacks its {LABEL}")
                complete(work / "run", work, refusal)
                (work / "run").rename(folder)
            except Exception as error:  # the readers of archives and of weights have many errors for a broken file
                if isinstance(error, UserError) or getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
                    raise
                raise refusal("is damaged, cut short, or no pack") from None
            finally:
                remove(work)
    return folder


def download(address: str, file: Path) -> None:
    import requests

    try:
        with requests.get(address, stream=True, timeout=30) as answer, file.open("wb") as out:
            answer.raise_for_status()
            megabytes = int(answer.headers.get("Content-Length", 0)) // 10**6 + 1
            with progress_bar("downloading the pack, in MB", megabytes) as bar:
                for piece in answer.iter_content(10**6):
                    if out.tell() + out.write(piece) > MOST_BYTES or megabytes * 10**6 > MOST_BYTES:
                        raise UserError(f"{address} is larger than {MOST_BYTES / 1e9:g} GB; check the address.")
                    bar.update(out.tell() // 10**6 - bar.n)
    except (requests.RequestException, ValueError):
        raise UserError(f"Could not download {address}; check the address and the network.") from None


def fetched(given: str) -> Path:
    """An address is asked only once. With `#sha256=...` at its end, only that very file will do."""
    address, fragment = urldefrag(given)
    wanted = fragment.lower().removeprefix("sha256=")
    if wanted and not re.fullmatch("[0-9a-f]{64}", wanted):
        raise UserError(f"{address} is followed by no checksum; end it with #sha256= and 64 digits, or with nothing.")
    if not (wanted or address.lower().startswith("https") or urlsplit(address).hostname in ("127.0.0.1", "localhost")):
        raise UserError(f"{address} could be changed on its way; use https, or add its #sha256= checksum.")
    note = cache() / f"{hashlib.sha256(address.encode()).hexdigest()}.address"
    if (known := wanted or (note.is_file() and note.read_text())) and (cache() / known).is_dir():
        return cache() / known
    with tempfile.TemporaryDirectory(dir=cache()) as work:
        download(address, file := Path(work, "pack.zip"))
        if wanted and checksum(file) != wanted:
            raise UserError(f"What came from {address} has another checksum; check the address, or try again.")
        folder = unpacked(file, f"at {address}")
    write_text(note, folder.name)
    return folder


def run_folder(given: str | Path, below: Path = Path()) -> Path:
    """Of a run that is named by its folder, its pack or that pack's address. `NAME.zip` may stand in for `NAME`."""
    if re.match(r"https?://[^\s\[\]]", str(given), re.IGNORECASE):
        return fetched(str(given))
    path = below / user_path(given)
    file = next((own for own in [path, Path(f"{path}.zip")] if own.exists()), path)
    return unpacked(file, str(file)) if file.is_file() else path


def open_run(given: str | Path) -> Run:
    try:
        return Run.open(run_folder(given))
    except PermissionError:
        raise UserError(f"The run in {given} may not be read; ask its owner for the permission.") from None
