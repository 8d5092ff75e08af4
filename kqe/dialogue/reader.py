"""The thesis's two models, from typed text to a scored translation."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from kqe.confidence.thresholds import Thresholds
from kqe.data.language import Vocabulary
from kqe.data.lexicon import Lexicon
from kqe.dialogue.decision import Reading, Reply, decide_by_fusion
from kqe.dialogue.listener import Listener, heard
from kqe.lab.runs import SERVED, read_json

if TYPE_CHECKING:
    from kqe.models.tagger import Tagger


@dataclass(frozen=True)
class Reader(Listener):
    tagger: "Tagger"
    thresholds: Thresholds

    @classmethod
    def load(cls, locate: Callable[[str], Path]) -> "Reader":
        """`locate` gives the path of a run's file, as `Run.require` and `Step.locate` do."""
        from kqe.models.tagger import Tagger  # these two load PyTorch, which the learnt fusion does without
        from kqe.models.translator import Translator

        vocabulary, words, t5, tagger, thresholds = map(locate, SERVED)
        known, lexicon = Vocabulary.from_dict(read_json(vocabulary)), Lexicon.load(words)
        return cls(known, Translator.load(t5), lexicon, Tagger.load(tagger / "f1"), Thresholds(**read_json(thresholds)))

    def read(self, texts: list[str]) -> list[Reading | str]:
        """For each text its scored translation, or the reason why it gets none."""
        objections = [self.objection(text) for text in texts]
        commands = [
            heard(text, self.lexicon) for text, objection in zip(texts, objections, strict=True) if not objection
        ]
        readings = iter(self.score(commands))
        return [objection or next(readings) for objection in objections]

    def score(self, commands: list[str]) -> list[Reading]:
        translations = self.translator.translate(commands)
        doubts = self.tagger.doubts(commands, [translation.words for translation in translations])
        return [Reading(t.words, t.posteriors, t.end, d.p_bad) for t, d in zip(translations, doubts, strict=True)]

    def answers(self, commands: list[str]) -> list[Reply]:
        return [decide_by_fusion("", found, self.thresholds, self.known) for found in self.score(commands)]
