"""The thesis's parser: T5's own reading, with the tagger's opinion of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kqe.confidence.tags import BAD
from kqe.confidence.thresholds import Thresholds, fused_tags
from kqe.domain import Domain
from kqe.models.pooling import pooled
from kqe.models.tagger import Tagger
from kqe.models.translator import Translator
from kqe.types import Hypothesis


@dataclass(frozen=True)
class ThesisParser:
    domain: Domain
    translator: Translator
    tagger: Tagger
    thresholds: Thresholds

    def can_read(self, command: str) -> bool:
        return self.translator.can_read(command)

    def translate(self, commands: Sequence[str]) -> list[Hypothesis]:
        written = self.translator.translate(commands)
        doubts = self.tagger.doubts(commands, [found.words for found in written])
        return [replace(found, places={"tagger": own.p_bad}) for found, own in zip(written, doubts, strict=True)]

    def read(self, text: str) -> Hypothesis:
        """What the two models alone make of a text."""
        return self.translate([self.domain.masked(self.domain.words(text))])[0]

    def propose(self, commands: Sequence[str]) -> list[list[Hypothesis]]:
        """With everyday English, wavering between two wordings of the same steps is no reason to ask."""
        written = self.translate(commands)
        if not self.domain.lexicon:
            return [[found] for found in written]
        plain = [replace(found, words=self.domain.known.plainer(found.words)) for found in written]
        doubted = [
            at
            for at, found in enumerate(plain)
            if BAD in fused_tags(found.posteriors, found.places["tagger"], self.thresholds)
            and self.domain.is_whole(commands[at].split(), found.steps)
        ]
        again = pooled(self.translator, [commands[at] for at in doubted], self.domain.agree)
        for at, found in zip(doubted, again, strict=True):
            if found.words == written[at].words:
                plain[at].places["pooled"] = found.posteriors
        return [[found] for found in plain]
