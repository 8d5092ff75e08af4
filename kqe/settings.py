"""The thesis's system and ours, as two settings of one pipeline: `Assistant(**thesis_setting(lab.locate))`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from kqe.confidence.certificate import Certificate
from kqe.confidence.estimators import LearntEstimator, ThesisEstimator
from kqe.confidence.fusion import Fusion
from kqe.confidence.memory import Memory
from kqe.confidence.scope import Scope
from kqe.confidence.thresholds import TAGGER_CUT, Thresholds
from kqe.domain import Domain
from kqe.files import read_json

Locate = Callable[[str], Path]  # gives the path of a run's file, as `Run.require` and `Step.locate` do
UNCALIBRATED = 0.9  # the threshold of an estimator without a certificate


def thesis_setting(locate: Locate) -> dict[str, Any]:
    """T5's own reading, judged by the tagger and the posteriors with two thresholds."""
    from kqe.models.tagger import Tagger  # these load PyTorch, which the learnt setting does without
    from kqe.models.thesis_parser import ThesisParser
    from kqe.models.translator import Translator

    domain, thresholds = Domain.load(locate), Thresholds(**read_json(locate("models/thresholds.json")))
    translator, tagger = Translator.load(locate("models/t5")), Tagger.load(locate("models/tagger") / "f1")
    return {
        "domain": domain,
        "parser": ThesisParser(domain, translator, tagger, thresholds),
        "estimator": ThesisEstimator("fusion", thresholds),
        "threshold": TAGGER_CUT,
        "questions": "thesis",
    }


def learnt_setting(locate: Locate, fusion: Fusion | None = None) -> dict[str, Any]:
    """Rival readings from two models, judged by the learnt fusion."""
    from kqe.models.fast import FastTranslator
    from kqe.models.rival_parser import RivalParser
    from kqe.models.wordwise import Wordwise

    domain, tagger = Domain.load(locate), None
    fusion = fusion or Fusion.from_dict(read_json(locate("models/fusion.json")))
    if "tagger" in fusion.parts:
        from kqe.models.tagger import Tagger

        tagger = Tagger.load(locate("models/tagger_real") / "loss")
    models = FastTranslator(locate("models/t5_int8")), Wordwise(locate("models/wordwise"))
    memory = Memory(**read_json(locate("models/memory.json")))
    return {
        "domain": domain,
        "parser": RivalParser(domain.known, *models, memory, tagger, fusion.parts, fusion.sure_t5),
        "estimator": LearntEstimator(fusion, domain),
        "guess_weights": fusion.guess,
        "scope": Scope(domain, memory),
    }


def best_setting(locate: Locate, has: Callable[[str], bool]) -> dict[str, Any]:
    if has("10_calibrate_risk"):
        certificate = Certificate.from_dict(read_json(locate("models/certificate.json")))
        return learnt_setting(locate) | {"certificate": certificate}
    return learnt_setting(locate) if has("09_learn_fusion") else thesis_setting(locate)
