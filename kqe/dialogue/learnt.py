"""Replies by the learnt fusion: the likeliest candidate, executed if its meaning is likely enough."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from kqe.checks.agreement import Agreement
from kqe.checks.guards import Guards
from kqe.confidence.fusion import Fusion, doubted_tags
from kqe.confidence.signals import Candidate, Examiner
from kqe.confidence.tags import OK
from kqe.data.kitchen import Kitchen
from kqe.data.lexicon import Lexicon
from kqe.dialogue.decision import Reading, Reply, decide
from kqe.dialogue.listener import Listener
from kqe.lab.runs import read_json

UNCALIBRATED = 0.9  # the threshold of a run that has a fusion but no certificate
ALLOWANCE, UNLIKE_THE_CORPUS = 2.5, 0.2  # a factor on the odds, and the `everyday` from which all of it applies


@dataclass(frozen=True)
class LearntReader(Listener):
    examiner: Examiner
    fusion: Fusion
    agreement: Agreement | None  # None without a lexicon
    threshold: float = UNCALIBRATED

    @classmethod
    def load(cls, locate: Callable[[str], Path], fusion: Fusion | None = None) -> "LearntReader":
        fusion = fusion or Fusion.from_dict(read_json(locate("models/fusion.json")))
        examiner, lexicon = Examiner.load(locate, fusion.parts), Lexicon.load(locate("data/lexicon.json"))
        kitchen = Kitchen.from_dict(read_json(locate("data/kitchen.json")))
        agreement = Agreement(kitchen, Guards(lexicon)) if lexicon else None
        return cls(examiner.known, examiner.translator, lexicon, examiner, fusion, agreement)

    def answers(self, commands: list[str]) -> list[Reply]:
        distinct = list(dict.fromkeys(commands))
        examined = dict(zip(distinct, self.examiner.examine(distinct), strict=True))
        return [self.answer(command, examined[command]) for command in commands]

    def answer(self, command: str, candidates: list[Candidate]) -> Reply:
        chances = self.fusion.chances(candidates)
        best, confidence = candidates[chances.argmax()], float(chances.max())
        alike = [
            rival is best or bool(self.agreement and self.agreement.same_steps(command, best["words"], rival["words"]))
            for rival in candidates
        ]
        in_meaning = with_allowance(min(1.0, float(chances @ alike)), best.get("everyday", 0.0))
        p_bad = self.fusion.p_bad(best, candidates, chances)
        tags = [OK] * len(p_bad) if in_meaning >= self.threshold else doubted_tags(p_bad)
        answer = decide("", Reading(best["words"], best["posteriors"], best["end"], p_bad), tags, self.known)
        others = [(float(p), " ".join(c["words"])) for p, c in zip(chances, candidates, strict=True) if c is not best]
        runners_up = [{"target": target, "confidence": p} for p, target in sorted(others, reverse=True) if p >= 0.01]
        return with_confidence(answer, confidence, in_meaning) | {"runners_up": runners_up}


def with_allowance(chance: float, everyday: float) -> float:
    """Much of the learnt doubt is about the corpus's arbitrary labels, which an everyday command need not match."""
    gain = 1 + (ALLOWANCE - 1) * min(1.0, everyday / UNLIKE_THE_CORPUS)
    return gain * chance / (gain * chance + 1 - chance)


def with_confidence(answer: Reply, confidence: float, in_meaning: float) -> Reply:
    """The steps share the doubt as their places do, so that their confidences multiply to the reply's."""
    doubts = [sum(step["p_bad"]) + 1e-9 for step in answer["steps"]]
    steps = [s | {"confidence": confidence ** (d / sum(doubts))} for s, d in zip(answer["steps"], doubts, strict=True)]
    return answer | {"confidence": confidence, "steps": steps, "confidence_in_meaning": in_meaning}
