"""The whole system behind one call: a command in, a reply out."""

import copy
import warnings
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from kqe.confidence.certificate import Certificate, Promise, checked_risk
from kqe.confidence.metrics import TAGGER_CUT
from kqe.data.kitchen import Kitchen
from kqe.dialogue.answers import AnswerReader
from kqe.dialogue.asking import STYLES
from kqe.dialogue.conversation import Conversation
from kqe.dialogue.decision import Reply, refusal
from kqe.dialogue.faculties import Faculties
from kqe.dialogue.interpreter import Interpreter
from kqe.dialogue.learnt import LearntReader
from kqe.dialogue.phrasing import Phrasing
from kqe.dialogue.reader import Reader
from kqe.errors import UserError
from kqe.lab.runs import Run, read_json

BATCH = 256  # commands whose candidates are in memory at once


class Assistant:
    """Replies to commands with the models of a finished run. A reply is a dict, as `kqe parse --json` prints it."""

    def __init__(self, reader: Reader | LearntReader, locate: Callable[[str], Path]) -> None:
        self._reader = reader
        self._interpreter = Interpreter(reader, reader.lexicon, locate) if reader.lexicon else None
        kitchen = Kitchen.from_dict(read_json(locate("data/kitchen.json")))
        english = self._interpreter.guesser.english if self._interpreter else ()
        self._wording = Phrasing(kitchen, reader.lexicon)
        self._answers = AnswerReader(kitchen, reader.known, reader.lexicon, english)
        self.questions = "natural" if isinstance(reader, LearntReader) else "thesis"
        self.certificate: Certificate | None = None
        self.promise: Promise | None = None

    @classmethod
    def load(
        cls, run: str | Path = "runs/starter", risk: float | str | None = None, questions: str | None = None
    ) -> "Assistant":
        """Raises `UserError` where the run is missing, unfinished or damaged, and warns of an uncertified risk."""
        if questions not in (None, *STYLES):
            raise UserError(f"questions cannot be {questions!r}; give {' or '.join(STYLES)}.")
        opened = Run.open(Path(run).expanduser())
        assistant = cls.of(opened.require, opened.has, risk)
        assistant.questions = questions or assistant.questions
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
        """One reply for each text, in order. It is the reply with which a conversation would open."""
        if isinstance(texts, str):
            raise TypeError("parse_many takes a list of commands; use parse for one.")
        return [Conversation(self.faculties).start(reply) if reply["question"] else reply for reply in self.read(texts)]

    def conversation(self) -> Conversation:
        """A new conversation, which shares nothing but the models with any other."""
        return Conversation(self.faculties)

    def read(self, texts: Iterable[str]) -> list[Reply]:
        """The readings and the checks' verdicts, before the best question is chosen."""
        reader, promise, texts = self._reader, self.promise, list(texts)
        objections = [reader.objection(text) for text in texts]
        commands = [reader.tidy(text) for text, objection in zip(texts, objections, strict=True) if not objection]
        answer = self._interpreter.interpret if self._interpreter else reader.answers
        answers = (reply for at in range(0, len(commands), BATCH) for reply in answer(commands[at : at + BATCH]))
        replies = []
        for text, objection in zip(texts, objections, strict=True):
            reply = (refusal("", objection) if objection else next(answers)) | {"input": text, "options": []}
            reply.setdefault("runners_up", [])
            reply.setdefault("confidence_in_meaning", reply["confidence"])
            replies.append(reply | {"risk": promise and promise.risk, "certified": bool(promise and promise.certified)})
        return replies

    @property
    def faculties(self) -> Faculties:
        reader, interpreter = self._reader, self._interpreter
        limit = 1 - reader.threshold if isinstance(reader, LearntReader) else TAGGER_CUT
        return Faculties(
            parse=lambda text: self.read([text])[0],
            known=reader.known,
            wording=self._wording,
            answers=self._answers,
            checker=interpreter.checker if interpreter else None,
            agreement=interpreter.agreement if interpreter else None,
            limit=limit,
            style=STYLES[self.questions],
        )
