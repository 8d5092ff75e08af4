"""The whole system behind one call: a command in, a reply out."""

from collections.abc import Iterable
from pathlib import Path

from kqe.dialogue.decision import Reply, decide_by_fusion, refusal
from kqe.dialogue.reader import Reader
from kqe.runs import Run


class Assistant:
    """Replies to commands with the models of a finished run. A reply is a dict, as `kqe parse --json` prints it."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    @classmethod
    def load(cls, run: str | Path = "runs/starter") -> "Assistant":
        """Raises `UserError` where the run is missing, unfinished or damaged."""
        return cls(Reader.load(Run.open(Path(run).expanduser())))

    def parse(self, text: str) -> Reply:
        return self.parse_many([text])[0]

    def parse_many(self, texts: Iterable[str]) -> list[Reply]:
        """One reply for each text, in order."""
        if isinstance(texts, str):
            raise TypeError("parse_many takes a list of commands; use parse for one.")
        texts, thresholds, known = list(texts), self._reader.thresholds, self._reader.known
        return [
            refusal(text, found) if isinstance(found, str) else decide_by_fusion(text, found, thresholds, known)
            for text, found in zip(texts, self._reader.read(texts), strict=True)
        ]
