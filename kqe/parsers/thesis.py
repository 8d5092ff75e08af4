"""The thesis's parser: T5's own reading, with the tagger's opinion of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kqe.confidence.thresholds import Thresholds
from kqe.data.links import LOST, NOTHING, by_names
from kqe.domain import Domain
from kqe.models.tagger import Tagger
from kqe.models.translator import Translator
from kqe.types import Hypothesis, Request


@dataclass(frozen=True)
class ThesisParser:
    domain: Domain
    translator: Translator
    tagger: Tagger
    thresholds: Thresholds
    reads_context = False

    def can_read(self, command: str) -> bool:
        return self.translator.can_read(command)

    def translate(self, commands: Sequence[str]) -> list[Hypothesis]:
        written = self.translator.translate(commands)
        doubts = self.tagger.doubts(commands, [found.words for found in written])
        return [replace(found, places={"tagger": own.p_bad}) for found, own in zip(written, doubts, strict=True)]

    def read(self, text: str) -> Hypothesis:
        """What the two models alone make of a text."""
        return self.translate([self.domain.masked(text)])[0]

    def propose(self, requests: Sequence[Request]) -> list[list[Hypothesis]]:
        written = self.translate([request.command for request in requests])
        return [[self.linked(request, found)] for request, found in zip(requests, written, strict=True)]

    def linked(self, request: Request, found: Hypothesis) -> Hypothesis:
        """Its tagger cannot link, so spelling does. A run that knows only its corpus's words calls none lost."""
        lexicon, names = self.domain.lexicon, self.domain.taught_names
        said = [lexicon.mask(word.text) if lexicon and word.text.isalpha() else word.text for word in request.line]
        links = by_names(said, found.words, names) if found.steps else []
        line = [
            replace(word, to=NOTHING if to == LOST and not lexicon else to, part=part)
            for word, (to, part) in zip(request.line, links, strict=False)
        ]
        return replace(found, links=line)
