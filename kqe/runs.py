"""Run folders: what a run holds, which of its steps are finished, and who may write to it."""

import os
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from kqe.errors import UserError
from kqe.files import checksum, read_json, user_path, write_json

FORMAT = 2
INCOMING = ".incoming"  # a whole run that is about to take the place of the folder's own
PATIENCE = 2  # seconds for another writer to finish its cell
MOST_MEGABYTES = 1  # of a manifest or a record


@dataclass
class Record:
    """What a step was given and what it made. A step without one is not done."""

    parameters: dict[str, Any]
    inputs: dict[str, str | None]  # path within the run: checksum
    outputs: dict[str, str | None]
    seconds: float = 0.0
    kept_seconds: float = 0.0  # what the models and scores that it did not make again had cost
    code: str | None = None  # of the code cells and of what they import; only `kqe run` can know it

    def __post_init__(self) -> None:
        for name in [*self.inputs.keys(), *self.outputs.keys()]:
            if Path(name).is_absolute() or ".." in Path(name).parts:
                raise ValueError(f"{name} lies outside the run")


@dataclass(frozen=True)
class Run:
    folder: Path

    @classmethod
    def open(cls, folder: str | Path) -> "Run":
        """For reading."""
        path = user_path(folder)
        try:
            run = cls(path / INCOMING if (path / INCOMING).is_dir() else path)
            run.manifest()
            os.listdir(run.folder / "records")
        except PermissionError:
            raise UserError(f"The run in {path} may not be read; ask its owner for the permission.") from None
        except FileNotFoundError:
            pass  # `require` tells what is missing
        return run

    def manifest(self) -> dict[str, Any]:
        path = self.folder / "manifest.json"
        if not path.is_file():
            raise UserError(f"There is no run in {self.folder}; make one with `kqe run`, or name another folder.")
        manifest: Any = None
        with suppress(UserError):
            manifest = read_json(path, MOST_MEGABYTES)
        with suppress(KeyError, TypeError, AttributeError):
            if manifest["format"] > FORMAT:
                raise UserError(f"The run in {self.folder} was made by a newer kqe; upgrade kqe to open it.")
            values = [*manifest["steps"], *manifest["parameters"].values(), *manifest.get("models", {}).values()]
            is_flat = not any(isinstance(value, list | dict) for value in values)
            if is_flat and isinstance(manifest["profile"], str) and isinstance(manifest["steps"], list):
                return manifest
        raise UserError(f"{path} is damaged; delete it and repeat the `kqe run`, which keeps what is finished.")

    def has_manifest(self) -> bool:
        with suppress(UserError):
            return bool(self.manifest())
        return False

    def is_old(self) -> bool:
        """Whether its models were trained before the tagger that links words. They are served, and never added to."""
        manifest = self.manifest() if self.has_manifest() else None
        return bool(manifest and manifest["format"] < FORMAT)

    def lock(self, holder: str = "kqe") -> FileLock:
        """Become the folder's one writer. The system frees the lock when its holder dies."""
        # A copy may have lost `records/`, and be a run all the same.
        is_run = any((self.folder / name).is_dir() for name in ["records", INCOMING]) or self.has_manifest()
        if self.folder.is_dir() and any(self.folder.iterdir()) and not is_run:
            raise UserError(f"{self.folder} holds files that are not a kqe run; choose a new or empty folder.")
        note = self.folder / ".lock.holder"
        try:
            (self.folder / "records").mkdir(parents=True, exist_ok=True)
            lock = FileLock(self.folder / ".lock", thread_local=False)
            lock.acquire(timeout=PATIENCE)
            write_json(note, f"{holder}, process {os.getpid()}")
        except Timeout:
            other = read_json(note) if note.is_file() else "kqe"
            raise UserError(
                f"Another run ({other}) is writing to {self.folder}; let it finish, or choose another folder."
            ) from None
        except OSError as error:
            raise UserError(f"Cannot write to {self.folder} ({error.strerror}); choose another folder.") from None
        return lock

    def record_path(self, step: str) -> Path:
        return self.folder / "records" / f"{step}.json"

    def record(self, step: str) -> Record | None:
        try:
            return Record(**read_json(self.record_path(step), MOST_MEGABYTES))
        except (UserError, ValueError, TypeError, AttributeError):
            return None

    def records(self) -> dict[str, Record]:
        steps = sorted(path.stem for path in (self.folder / "records").glob("[!.]*.json"))
        return {step: record for step in steps if (record := self.record(step))}

    def save_record(self, step: str, record: Record) -> None:
        write_json(self.record_path(step), asdict(record))

    def has(self, step: str) -> bool:
        """Whether a step is part of the run: it has finished, or `kqe run` was asked for it and has not got there."""
        records = self.records()
        return step in records or (step in self.manifest()["steps"] and any(r.code for r in records.values()))

    def maker(self, name: str) -> str | None:
        """The finished step that wrote a file."""
        return next((step for step, record in self.records().items() if name in record.outputs), None)

    def outdated(self, step: str) -> str | None:
        """Why the records do not vouch for a step, or None where they do."""
        records = self.records()
        made = {name: (maker, digest) for maker, r in records.items() for name, digest in r.outputs.items()}
        waiting, seen = [step], {step}
        while waiting:
            current = waiting.pop()
            if current not in records:
                return f"step {current} has not finished"
            for name, digest in records[current].inputs.items():
                maker, now = made.get(name, (current, None))
                if now != digest:
                    return f"{name} is no longer what step {current} read"
                if maker not in seen:
                    seen.add(maker)
                    waiting.append(maker)
        return None

    def fault(self, step: str, ignored: tuple[str, ...] = ()) -> str | None:
        """Why a step is not finished and intact, or None where it is."""
        record = self.record(step)
        if record is None or self.outdated(step):
            return self.outdated(step)
        outputs = {name: digest for name, digest in record.outputs.items() if not name.startswith(ignored)}
        changed = (name for name, digest in outputs.items() if checksum(self.folder / name) != digest)
        return next((f"{name} is missing or damaged" for name in changed), None)

    def require(self, name: str) -> Path:
        """The path of a file that a finished, up-to-date step wrote and that nobody has changed since."""
        maker = self.maker(name)
        if maker is None:
            raise self.unusable(f"no finished step has written {name}")
        if cause := self.outdated(maker):
            raise self.unusable(cause)
        if checksum(self.folder / name) != self.records()[maker].outputs[name]:
            raise self.unusable(f"{name} is missing or damaged")
        return self.folder / name

    def unusable(self, cause: str) -> UserError:
        return UserError(
            f"The run in {self.folder} is unfinished or damaged ({cause}); "
            "repeat its `kqe run`, which redoes only what is missing."
        )
