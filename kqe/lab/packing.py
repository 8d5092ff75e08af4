"""`kqe pack`: one file with what a run needs to answer, to open the demo, and to run its notebooks without training."""

import json
import os
import zipfile
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path

from kqe.errors import UserError
from kqe.files import naming, remove
from kqe.lab.profiles import HOME
from kqe.packs import FORMAT, LABEL, MOST_BYTES, NAME, ROUNDED, SERVING, rounded
from kqe.runs import Run

IN_PYTORCH = ["models/t5", "models/tagger"]
LEFT_OUT = (
    "notebooks/",  # the executed ones have code, and the paths of the machine that ran them
    "scores/candidates.jsonl",  # large, and read only by the notebook that makes it
)


def contents(run: Run) -> Iterator[tuple[str, bytes]]:
    manifest, records = run.manifest(), run.records()
    for step in (step for step in [*records, *manifest["steps"]] if run.has(step)):
        if cause := run.fault(step, LEFT_OUT):
            raise run.unusable(cause)
    run.require("models/thresholds.json")
    names = [name for record in records.values() for name in record.outputs if not name.startswith(LEFT_OUT)]
    yield LABEL, json.dumps({"format": FORMAT, "changed": sorted({*IN_PYTORCH, SERVING} & {*names})}).encode()
    yield "manifest.json", json.dumps(manifest, indent=1).encode()
    yield from ((name, (HOME / name).read_bytes()) for name in ["LICENSE", "NOTICE"])
    for step, record in records.items():
        outputs = {name: digest for name, digest in record.outputs.items() if name in names}
        yield f"records/{step}.json", json.dumps(asdict(replace(record, outputs=outputs))).encode()
    stamps = [path.relative_to(run.folder).as_posix() for path in run.folder.glob("cache/*/*/kept.json")]
    for name in (name for name in [*names, *stamps] if name != SERVING):
        for file in (own for own in [run.folder / name, *sorted((run.folder / name).rglob("[!.]*"))] if own.is_file()):
            inside = file.relative_to(run.folder)
            if name in IN_PYTORCH and file.name == "model.safetensors":
                yield inside.with_name(ROUNDED).as_posix(), rounded(file.read_bytes())
            else:
                yield inside.as_posix(), file.read_bytes()


def pack(run: Run, target: Path) -> None:
    """All of it or nothing."""
    if target.is_dir() or (target.exists() and not zipfile.is_zipfile(target)):
        raise UserError(f"{target} is there already, and is no pack; name another file with --out.")
    target.parent.mkdir(parents=True, exist_ok=True)
    partial, size = target.with_name(f".{target.name}.partial"), 0
    try:
        with naming(target), zipfile.ZipFile(partial, "w") as archive:
            for name, content in contents(run):
                size += len(content) * 4 ** name.endswith(ROUNDED)
                if size > MOST_BYTES or not NAME.fullmatch(name):
                    raise UserError(f"{name} is too large for a pack, or of another kind; hand out the folder instead.")
                entry = zipfile.ZipInfo(name)  # without a date, so that the same run gives the same checksum
                entry.external_attr = 0o100644 << 16
                archive.writestr(entry, content, zipfile.ZIP_DEFLATED, compresslevel=9)
        os.replace(partial, target)
    finally:
        remove(partial)
