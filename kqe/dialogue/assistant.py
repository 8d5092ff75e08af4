"""The whole system behind one call: a command in, a reply out."""

import copy
import warnings
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from kqe.confidence.certificate import Certificate, Promise, checked_risk
from kqe.dialogue.decision import Reply, refusal
from kqe.dialogue.interpreter import Interpreter
from kqe.dialogue.learnt import LearntReader
from kqe.dialogue.reader import Reader
from kqe.errors import UserError
from kqe.runs import Run, read_json

BATCH = 256  # commands whose candidates are in memory at once


class Assistant:
    """Replies to commands with the models of a finished run. A reply is a dict, as `kqe parse --json` prints it."""

    def __init__(self, reader: Reader | LearntReader, locate: Callable[[str], Path]) -> None:
        self._reader = reader
        self._interpreter = reader.lexicon and Interpreter(reader, reader.lexicon, locate)
        self.certificate: Certificate | None = None
        self.promise: Promise | None = None

    @classmethod
    def load(cls, run: str | Path = "runs/starter", risk: float | str | None = None) -> "Assistant":
        """Raises `UserError` where the run is missing, unfinished or damaged, and warns of an uncertified risk."""
        opened = Run.open(Path(run).expanduser())
        assistant = cls.of(opened.require, opened.has, risk)
        if assistant.promise and assistant.promise.warning:
            warnings.warn(assistant.promise.warning, stacklevel=2)
        return assistant

    @classmethod
    def of(cls, locate: Callable[[str], Path], has: Callable[[str], bool], risk: object = None) -> "Assistant":
        """The best assistant that a run's steps allow. `has` says whether it has a step, as `Run.has` does."""
        stated = None if risk is None else checked_risk(risk)
        if not has("10_calibrate_risk"):
            if stated:
                raise UserError("This run has no certified risk; add steps 08 to 10 to its `kqe run`, or name no risk.")
            return cls(LearntReader.load(locate) if has("09_learn_fusion") else Reader.load(locate), locate)
        assistant = cls(LearntReader.load(locate), locate)
        assistant.certificate = Certificate(**read_json(locate("models/certificate.json")))
        return assistant.at_risk(stated or assistant.certificate.risk)

    def at_risk(self, risk: float) -> "Assistant":
        """Another assistant on the same loaded models."""
        assert self.certificate and isinstance(self._reader, LearntReader)
        other = copy.copy(self)
        other.promise = self.certificate.promise(risk)
        other._reader = replace(self._reader, threshold=other.promise.threshold)
        if self._interpreter:
            other._interpreter = copy.copy(self._interpreter)
            other._interpreter.reader = other._reader
        return other

    def parse(self, text: str) -> Reply:
        return self.parse_many([text])[0]

    def parse_many(self, texts: Iterable[str]) -> list[Reply]:
        """One reply for each text, in order."""
        if isinstance(texts, str):
            raise TypeError("parse_many takes a list of commands; use parse for one.")
        reader, promise, texts = self._reader, self.promise, list(texts)
        objections = [reader.objection(text) for text in texts]
        commands = [reader.tidy(text) for text, objection in zip(texts, objections, strict=True) if not objection]
        answer = self._interpreter.interpret if self._interpreter else reader.answers
        answers = (reply for at in range(0, len(commands), BATCH) for reply in answer(commands[at : at + BATCH]))
        replies = [refusal("", objection) if objection else next(answers) for objection in objections]
        terms = {"risk": promise and promise.risk, "certified": bool(promise and promise.certified)}
        return [
            reply
            | {"input": text, "confidence_in_meaning": reply.get("confidence_in_meaning", reply["confidence"])}
            | terms
            for text, reply in zip(texts, replies, strict=True)
        ]
