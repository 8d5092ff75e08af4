"""The command line. Each command imports what it needs itself, so that `--help` answers at once."""

import argparse
import errno
import io
import json
import os
import queue
import shlex
import sys
import threading
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from kqe import __version__
from kqe.confidence.certificate import checked_risk
from kqe.errors import GO_ON, StepError, UserError, shown
from kqe.files import checksum, user_path

if TYPE_CHECKING:
    from kqe.assistant import Assistant
    from kqe.types import Scene

BATCH = 256


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}; see `{self.prog} --help`.")


def run(options: argparse.Namespace) -> None:
    from kqe.lab.migration import held_profile, is_migrating
    from kqe.lab.profiles import in_a_folder_of_its_own, load_profile
    from kqe.packs import open_run
    from kqe.runs import Run

    paths = {
        "run_dir": options.out,
        "data_dir": options.data,
        "corpus_file": options.corpus,
        "kitchen": options.kitchen,
    }
    overrides = [*options.p, *((name, value) for name, value in paths.items() if value)]
    base = options.base and open_run(options.base)
    if base and not options.out:
        raise UserError("--base needs a folder for the new run; name one with --out.")
    if options.profile is None and options.out and (is_migrating(held := Run(user_path(options.out))) or base):
        profile = held_profile(base or held, overrides)
    else:
        profile = load_profile("starter" if options.profile is None else options.profile, overrides)
        profile = in_a_folder_of_its_own(profile, dict(overrides))

    from kqe.lab.preflight import as_installed
    from kqe.lab.runner import run_profile

    if "16_hear_speech" in profile.steps and not {"also", "steps", "recordings"} & dict(overrides).keys():
        profile = as_installed(profile)
    folder = run_profile(profile, options.first_forced, base)
    print(f"Finished. The executed notebooks are in {folder / 'notebooks'}.")
    if "05_search_thresholds" in profile.steps:
        print(f'Try: kqe parse --run {shlex.quote(str(folder))} "COMMAND"')


def waiting_lines() -> Iterator[list[str]]:
    """Standard input in batches of what has arrived: a file goes fast, and a single line is answered at once."""
    lines: queue.Queue[str | None] = queue.Queue(BATCH)

    def read() -> None:
        try:
            with open(0, encoding="utf-8-sig", errors="replace", newline="\n", closefd=False) as source:
                for line in source:
                    lines.put(line.rstrip("\r\n"))
        finally:
            lines.put(None)

    threading.Thread(target=read, daemon=True).start()
    while True:
        batch = [lines.get()]
        while len(batch) < BATCH and not lines.empty():
            batch.append(lines.get())
        yield [line for line in batch if line is not None]
        if batch[-1] is None:
            return


def load_assistant(options: argparse.Namespace, scene: "Scene | None") -> "Assistant":
    """What is wrong with the run or the options is said before the first line is waited for."""
    from kqe.packs import open_run

    if options.speech_model is not None and not options.audio:
        raise UserError("--speech-model is for recordings; add --audio, or leave it out.")
    opened = open_run(options.run)  # a wrong folder need not wait for torch

    from kqe.assistant import Assistant
    from kqe.speech.ears import require

    if options.audio:
        require("speech")
    chosen = options.risk, options.questions, options.new_risk
    assistant = Assistant.of(opened.require, opened.has, *chosen, speech_model=options.speech_model)
    assistant.see(scene)
    for warning in filter(
        None, [assistant.notice, *assistant.spoken_warnings] if options.audio else assistant.warnings
    ):
        print(f"kqe: {warning}", file=sys.stderr)
    warnings.filterwarnings("ignore", "For speech")  # `hear` would say it again
    return assistant


def scene_of(options: argparse.Namespace) -> "Scene | None":
    from kqe.scene.things import load_scene

    return None if options.scene is None else load_scene(options.scene)


def parse(options: argparse.Namespace) -> None:
    from kqe.dialogue.render import in_words

    assistant = load_assistant(options, scene := scene_of(options))
    for batch in [options.commands] if options.commands else waiting_lines():
        for reply in (assistant.hear(f, scene) for f in batch) if options.audio else assistant.parse_many(batch, scene):
            print(json.dumps(reply) if options.json else shown(in_words(reply)), flush=True)


def chat(options: argparse.Namespace) -> None:
    from kqe.dialogue.log import RepairLog
    from kqe.dialogue.terminal import prompt, spoken_line

    scene, log = scene_of(options), RepairLog(options.log) if options.log else None
    conversation = load_assistant(options, scene).conversation()
    typing = sys.stdin.isatty() and not options.json
    prompt(typing, f"Give {'the name of a recording' if options.audio else 'a command'}. Ctrl-D ends the chat.\n")
    for line in (line for batch in waiting_lines() for line in batch):
        reply = conversation.hear(line, scene) if options.audio else conversation.say(line, scene)
        if log and conversation.repaired:
            log.add(*conversation.repaired)
        print(json.dumps(reply) if options.json else spoken_line(reply), flush=True)
        prompt(typing)


def check(options: argparse.Namespace) -> None:
    from kqe.lab.check import describe

    for line in describe(options.file, options.json):
        print(shown(line))


def evaluate(options: argparse.Namespace) -> None:
    from kqe.evaluation import judging

    settings = {name: getattr(options, name) for name in ["risk", "baseline", "ask_rate", "confidence_level", "seed"]}
    result = judging.evaluate(options.file, **settings)
    if options.out:
        print(f"Open {result.save(options.out)}.", file=sys.stderr)
    print(json.dumps(result.to_dict()) if options.json else shown(result))


def demo(options: argparse.Namespace) -> None:
    from kqe.lab.demo import open_demo
    from kqe.packs import open_run

    if open_demo(open_run(options.run)):
        raise StepError("JupyterLab stopped with an error; its messages are above.")


def pack(options: argparse.Namespace) -> None:
    from kqe.lab import packing
    from kqe.packs import open_run

    opened = open_run(options.run)
    packing.pack(opened, target := options.out or Path(f"{opened.manifest()['profile']}.zip"))
    print(f"{target} has {target.stat().st_size / 1e6:.0f} MB: the run's models, and all rows of its data.")
    print(f"If you publish it, end its address with #sha256={checksum(target)}")


def publish(options: argparse.Namespace) -> None:
    from kqe.lab import publish
    from kqe.packs import open_run

    target = publish.publish(open_run(options.run), Path(), options.notebooks)
    print(f"Published to {target}" + (" and notebooks." if options.notebooks else "."))


def lessons(options: argparse.Namespace) -> None:
    from kqe.lab.lessons import write_lessons

    for path, is_new in write_lessons(options.out).items():
        print(f"{path}: {'written' if is_new else 'is there already, and was kept'}")
    print("Open them with `jupyter lab`. They need no run, no model and no network.")


def make_parser() -> Parser:
    parser = Parser(prog="kqe", description="A kitchen robot that learns when to ask.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    summaries = {
        run: "execute the notebooks of a profile, skipping what is done",
        parse: "reply to commands",
        chat: "talk with the robot: it asks, and reads your answers",
        check: "show how a corpus, a kitchen file or a scene is read",
        evaluate: "judge any model's confidence scores, and certify a threshold for a risk",
        demo: "open the demo notebook",
        pack: "write one file with which others can use a run, and need not train",
        lessons: "write copies of notebooks 5, 6, 9, 10 and 14 that work on the published scores",
        publish: "copy a run's figures and tables to figures/PROFILE/",
    }
    sub = {}
    for action, summary in summaries.items():
        sub[action] = commands.add_parser(action.__name__, help=summary, description=summary, allow_abbrev=False)
        sub[action].set_defaults(action=action)
    a_run = {
        "default": "runs/starter",
        "metavar": "RUN",
        "help": "a folder, a pack or its address (default: %(default)s)",
    }
    for action in (parse, chat, demo, publish):
        sub[action].add_argument("--run", **a_run)  # type: ignore[arg-type]
    sub[pack].add_argument("run", nargs="?", **a_run)  # type: ignore[arg-type]
    sub[pack].add_argument("--out", type=user_path, metavar="FILE.zip", help="default: PROFILE.zip")
    add = sub[run].add_argument
    add(
        "profile",
        nargs="?",
        help="starter (default), epic, workshop, barista, smoke, thesis, thesis-full, or FILE.yaml; "
        "without one, a run of format 1 in --out is migrated, from the data and parameters that it holds",
    )
    add("--data", metavar="DIR", help="read the data from here instead of downloading it (also KQE_DATA)")
    add("--out", metavar="DIR", help="the run's folder (default: runs/PROFILE, with a repeat or a file of yours added)")
    add("--base", metavar="RUN", help="start from this run's results, and make only what differs")
    add("--from", dest="first_forced", metavar="STEP", help="redo this step and the later ones, training included")
    add("--corpus", metavar="FILE", help="your own commands: CSV, TSV or xlsx with the columns command and target")
    add("--kitchen", metavar="FILE", help="your own description of objects, actions and rules")
    add("-p", nargs=2, action="append", default=[], metavar=("NAME", "VALUE"), help="set a parameter")
    for add in (sub[parse].add_argument, sub[chat].add_argument):
        add("--json", action="store_true", help="one JSON reply a line")
        add("--audio", action="store_true", help="in place of each command, give the name of a recording")
        add("--speech-model", metavar="NAME", help="a Whisper model or its folder, in place of the run's")
        add("--scene", type=user_path, metavar="FILE", help="the things in view, as a list in JSON or YAML")
        add("--risk", type=checked_risk, help="the share of executed commands that may be wrong, as 0.02 or 2%%")
        add("--new-risk", type=checked_risk, metavar="RISK", help="the same, apart, for commands that training lacked")
        add("--questions", choices=["natural", "thesis"], help="the style of the robot's questions")
    sub[chat].add_argument(
        "--log", type=user_path, metavar="FILE", help="add repaired commands to this CSV or TSV file"
    )
    sub[parse].add_argument("commands", nargs="*", metavar="COMMAND", help="default: one a line from standard input")
    sub[check].add_argument("file", metavar="FILE", help="a table of commands, a description or a scene")
    sub[check].add_argument("--json", action="store_true", help="one JSON object a row or thing, or one in all")
    add = sub[evaluate].add_argument
    add("file", metavar="FILE", help="CSV, xlsx or JSON lines, with outcomes and scores")
    add("--risk", default=0.02, help="the share of accepted rows that may be wrong (default: %(default)s)")
    add("--baseline", metavar="NAME", help="the estimator that the others are compared with (default: the first)")
    add("--ask-rate", default=0.1, metavar="SHARE", help="at which silent errors are compared (default: %(default)s)")
    add("--confidence-level", default=0.9, metavar="SHARE", help="of the certificate (default: %(default)s)")
    add("--seed", type=int, default=0, help="for halving a table without a split")
    add("--out", type=user_path, metavar="DIR", help="write the tables, the figures and one page here")
    add("--json", action="store_true", help="one JSON object")
    sub[lessons].add_argument("--out", type=user_path, default="lessons", metavar="DIR", help="default: %(default)s")
    sub[publish].add_argument("--notebooks", action="store_true", help="also put the outputs into notebooks/")
    return parser


def about_a_file(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        name = error.filename2 or error.filename or "the output"
        return f"The disk is full, so {name} was not written; free some space."
    return f"{error}; check the path and its permissions."


def main(arguments: list[str] | None = None) -> int:
    for name in (name for name in ["stdin", "stdout", "stderr"] if not getattr(sys, name)):  # it was closed
        setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), "r+"))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for a terminal that lacks a character
    try:
        options = make_parser().parse_args(arguments)
        options.action(options)
    except BrokenPipeError:  # as in `kqe parse | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (UserError, StepError, OSError) as error:
        message = about_a_file(error) if isinstance(error, OSError) else str(error)
        print("kqe: " + shown(" ".join(message.splitlines())), file=sys.stderr)
        return 1 if isinstance(error, StepError) else 2
    except KeyboardInterrupt:
        print(f"kqe: interrupted; {GO_ON}" if options.action is run else "kqe: interrupted.", file=sys.stderr)
        return 130
    return 0
