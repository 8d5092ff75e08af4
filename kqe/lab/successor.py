"""Changing a run without losing it: the changes go into a copy, which takes the run's place once it is whole.

The copy is a run folder of its own. Its files are hard links, which take no time and no space. That is safe because
kqe never writes into a file, and always replaces it.
"""

import os
import shutil
from collections.abc import Collection
from pathlib import Path

import pooch

from kqe.errors import UserError
from kqe.files import checksum, naming, remove
from kqe.lab.manifest import update_manifest
from kqe.lab.parameters import STEPS
from kqe.packs import LABEL
from kqe.runs import INCOMING, Run

NEXT, ASIDE = "next", ".aside"
SERVING = ["05_search_thresholds", "07_check_sense", "09_learn_fusion", "10_calibrate_risk"]
EXTRAS = ["15_ground_in_scene", "16_hear_speech"]  # the robot serves with these too, if the run has them
TO_LOOK_AT = ("notebooks/", "figures/")  # no robot reads these, and Jupyter saves a notebook that is only opened
MARK = ".copy"  # in each copy, so that no folder of the user's is taken for one
LARGE = ["models", "cache"]


def successor_of(run: Run) -> Run:
    return Run(ours(run.folder / NEXT))


def ours(folder: Path) -> Path:
    if folder.exists() and not (folder / MARK).exists():
        raise UserError(f"{folder} is in the way, since a changed run is made there; move it elsewhere.")
    return folder


def answers(run: Run) -> bool:
    """Whether its records vouch for a robot."""
    if not run.has_manifest() or run.is_old() or not run.has(SERVING[0]):
        return False
    return not any(run.outdated(step) for step in [*SERVING, *EXTRAS] if run.has(step))


def link_or_copy(source: str | Path, target: str | Path) -> None:
    try:
        os.link(os.path.realpath(source), target)
    except OSError:  # not every file system has links
        shutil.copy2(source, target)
        os.chmod(target, os.stat(target).st_mode | 0o200)


def put(source: Path, target: Path, linked: bool = True) -> None:
    """A file or a folder, in place of what is there. The folders are new, so they can be written to."""
    remove(target)
    for file in (own for own in [source, *source.rglob("*")] if own.is_file()):
        (path := target / file.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
        (link_or_copy if linked else shutil.copyfile)(file, path)


def bring_over(run: Run, folder: Path, linked: Collection[str] | None = None) -> None:
    """All that a run's records name, and so no file of the user's own. The manifest comes last."""
    outputs = [name for record in run.records().values() for name in record.outputs]
    with naming(folder):
        for name in [*outputs, "cache", "records", "manifest.json"]:
            put(run.folder / name, folder / name, linked is None or Path(name).parts[0] in linked)


def copy_of(run: Run, folder: Path, linked: Collection[str] | None = None) -> Run:
    """A kill leaves all of it or nothing."""
    partial = folder.with_name(f".{folder.name}.partial")
    remove(partial)
    bring_over(run, partial, linked)
    (partial / MARK).touch()
    discard(folder)
    os.replace(partial, folder)
    return Run(folder)


def take_over(base: Run, run: Run, steps: Collection[str]) -> None:
    """The base's results for those steps that a run has not begun. Each record comes last, so a kill does no harm."""
    with naming(run.folder):
        if not run.has_manifest():
            put(base.folder / "manifest.json", run.folder / "manifest.json", linked=False)
        for step, record in base.records().items():
            if step in steps and not (run.record(step) or (run.folder / "cache" / step).exists()):
                for name in [*record.outputs, f"cache/{step}"]:
                    put(base.folder / name, run.folder / name, Path(name).parts[0] in LARGE)
                run.save_record(step, record)


def discard(folder: Path) -> None:
    """In one move, so that nobody takes what is left of it for a run."""
    remove(gone := folder.with_name(f".{folder.name}.gone"))
    if ours(folder).exists():
        os.replace(folder, gone)
        remove(gone)


def is_whole(successor: Run) -> bool:
    current = [step for step in successor.records() if not successor.outdated(step)]
    return answers(successor) and not any(successor.fault(step, TO_LOOK_AT) for step in current)


def promote(run: Run) -> None:
    """From the moment that `.incoming` exists, readers take that for the run. So a kill can come at any time."""
    successor = successor_of(run)
    # An interrupted run has noted parameters that it never got to use.
    records = successor.records().values()
    noted, used = successor.manifest()["parameters"], [pair for own in records for pair in own.parameters.items()]
    update_manifest(successor, noted | {name: value for name, value in used if (name, noted.get(name)) not in used})
    copy_of(successor, run.folder / INCOMING)
    finish_promotion(run)


def finish_promotion(run: Run) -> None:
    if (incoming := run.folder / INCOMING).is_dir():
        bring_over(Run(incoming), run.folder)
        discard(incoming)


def writable(run: Run) -> Run:
    """The run, or the user's own copy of one that is packed or may only be read."""
    if not run.has_manifest() or (os.access(run.folder, os.W_OK) and not (run.folder / LABEL).exists()):
        return run
    folder = Path(pooch.os_cache("kqe")) / "runs" / str(checksum(run.folder / "records"))[:16]
    return Run(folder) if folder.is_dir() else copy_of(run, folder, LARGE)


def workplace(run: Run, step: str) -> Run:
    """Where a notebook writes that is run by hand. The caller holds the lock."""
    finish_promotion(run)
    successor, record = successor_of(run), run.record(step)
    if not answers(run):
        discard(successor.folder)
        return run
    if not successor.has_manifest():
        return copy_of(run, successor.folder)
    needed = {run.maker(name) for name in record.inputs} - {None} if record else STEPS[step].split()
    is_ready = not any(successor.fault(str(own), TO_LOOK_AT) for own in needed)
    return successor if is_ready else copy_of(run, run.folder / ASIDE)
