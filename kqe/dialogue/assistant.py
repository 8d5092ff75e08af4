"""The whole system behind one call: a command in, a reply out."""

from collections.abc import Callable, Iterable
from pathlib import Path

from kqe.dialogue.decision import Reply, decide_by_fusion, refusal
from kqe.dialogue.interpreter import Interpreter
from kqe.dialogue.reader import Reader
from kqe.runs import Run


class Assistant:
    """Replies to commands with the models of a finished run. A reply is a dict, as `kqe parse --json` prints it."""

    def __init__(self, reader: Reader, locate: Callable[[str], Path]) -> None:
        self._reader = reader
        self._interpreter = reader.lexicon and Interpreter(reader, reader.lexicon, locate)

    @classmethod
    def load(cls, run: str | Path = "runs/starter") -> "Assistant":
        """Raises `UserError` where the run is missing, unfinished or damaged."""
        locate = Run.open(Path(run).expanduser()).require
        return cls(Reader.load(locate), locate)

    def parse(self, text: str) -> Reply:
        return self.parse_many([text])[0]

    def parse_many(self, texts: Iterable[str]) -> list[Reply]:
        """One reply for each text, in order."""
        if isinstance(texts, str):
            raise TypeError("parse_many takes a list of commands; use parse for one.")
        reader, texts = self._reader, list(texts)
        objections = [reader.objection(text) for text in texts]
        commands = [reader.tidy(text) for text, objection in zip(texts, objections, strict=True) if not objection]
        if self._interpreter:
            replies = iter(self._interpreter.interpret(commands))
        else:
            replies = (decide_by_fusion("", found, reader.thresholds, reader.known) for found in reader.score(commands))
        return [
            refusal(text, objection) if objection else next(replies) | {"input": text}
            for text, objection in zip(texts, objections, strict=True)
        ]
