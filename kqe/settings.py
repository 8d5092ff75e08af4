"""The thesis's system and ours, as two settings of one pipeline: `Assistant(**thesis_setting(lab.locate))`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from kqe.checks.agreement import agree
from kqe.checks.guesses import Guesser
from kqe.checks.offers import Offers
from kqe.confidence.certificate import Certificate
from kqe.confidence.estimators import LearntEstimator, ThesisEstimator
from kqe.confidence.fusion import Fusion
from kqe.confidence.memory import Memory
from kqe.confidence.thresholds import Thresholds
from kqe.dialogue.scope import Scope
from kqe.domain import Domain
from kqe.files import read_json
from kqe.runs import Run
from kqe.scene.settling import Eyes

Locate = Callable[[str], Path]  # gives the path of a run's file, as `Run.require` and `Step.locate` do
OLD_RUN = (
    "This run is of format 1, so it answers plain commands as the thesis's system, with no stated risk; "
    "`kqe run --out` on its folder migrates it."
)


def thesis_setting(locate: Locate) -> dict[str, Any]:
    """T5's own reading, judged by the tagger and the posteriors with two thresholds."""
    from kqe.models.tagger import Tagger  # these load PyTorch, which the learnt setting does without
    from kqe.models.translator import Translator
    from kqe.parsers.thesis import ThesisParser

    domain, thresholds = Domain.load(locate), Thresholds(**read_json(locate("models/thresholds.json")))
    translator, tagger = Translator.load(locate("models/t5")), Tagger.load(locate("models/tagger") / "f1")
    return {
        "domain": domain,
        "parser": ThesisParser(domain, translator, tagger, thresholds),
        "estimator": ThesisEstimator("fusion", thresholds),
        "threshold": 0.0,  # its tags decide
        "questions": "thesis",
    }


def learnt_setting(locate: Locate, fusion: Fusion | None = None) -> dict[str, Any]:
    """Rival readings with their links, judged by the learnt fusion."""
    from kqe.models.fast import FastTranslator
    from kqe.models.linker import Linker
    from kqe.models.wordwise import Wordwise
    from kqe.parsers.rivals import RivalParser

    domain, memory = Domain.load(locate), Memory(**read_json(locate("models/memory.json")))
    fusion = fusion or Fusion.from_dict(read_json(locate("models/fusion.json")))
    models = (
        FastTranslator(locate("models/t5_int8")),
        Wordwise(locate("models/wordwise")),
        Linker(locate("models/linker"), domain.taught_names),
    )
    guesser = Guesser(domain.lexicon, domain.word_model) if domain.lexicon and domain.word_model else None
    return {
        "domain": domain,
        "parser": RivalParser(domain.known, *models, memory, fusion.parts, fusion.sure_t5, bool(domain.lexicon)),
        "estimator": LearntEstimator(fusion, partial(agree, domain.kitchen)),
        "offers": guesser and Offers(domain, guesser, fusion.guess),
        "scope": Scope(domain, memory),
    }


def best_setting(locate: Locate, has: Callable[[str], bool]) -> dict[str, Any]:
    setting: dict[str, Any]
    if Run(locate("data/kitchen.json").parents[1]).is_old():  # only its T5 and its first tagger can serve
        setting = thesis_setting(locate) | {"notice": OLD_RUN}
    elif not has("09_learn_fusion"):
        setting = thesis_setting(locate)
    else:
        setting = learnt_setting(locate)
        if has("10_calibrate_risk"):
            setting["certificate"] = Certificate.from_dict(read_json(locate("models/certificate.json")))
    return setting | ({"eyes": Eyes.load(setting["domain"], locate)} if has("15_ground_in_scene") else {})
