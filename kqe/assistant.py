"""The whole way from a command to a reply."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from warnings import warn

from kqe.checks import form, wording
from kqe.checks.circumstances import objections
from kqe.checks.offers import reconsider
from kqe.confidence.certificate import Certificate, Promise, checked_risk
from kqe.confidence.estimators import OwnEstimator, ThesisEstimator
from kqe.confidence.scope import Scope
from kqe.context.context import STEP, Context
from kqe.decision import decide
from kqe.dialogue.asking import STYLES, Style
from kqe.dialogue.conversation import Conversation, checked_scene
from kqe.domain import Domain
from kqe.errors import UserError
from kqe.lab.runs import Run
from kqe.settings import UNCALIBRATED, Locate, best_setting
from kqe.speech.ears import Audio, Ears
from kqe.types import LEVELS, Check, Decision, Estimator, Finding, Hypothesis, Parser, Reply, Request, Signals

BATCH = 256  # commands whose hypotheses are in memory at once


@dataclass(frozen=True)
class Assistant:
    """Replies to commands with the models of a finished run. A reply is a dict, as `kqe parse --json` prints it."""

    domain: Domain
    parser: Parser
    estimator: Estimator
    threshold: float = UNCALIBRATED
    checks: Sequence[Check] = ()  # besides those of the domain
    questions: str | Style = "natural"
    guess_weights: Signals | None = None  # for the probability that a guess is what was meant
    certificate: Certificate | None = None
    promise: Promise | None = None
    # If commands that training never had are judged apart; `threshold` and `promise` are then for the others.
    new_threshold: float | None = None
    new_promise: Promise | None = None
    scope: Scope | None = None
    context: Context | None = None  # for scenes, follow-ups, amounts and manners
    ears: Ears | None = None
    stated_risk: float | None = None  # if the user named one, which then holds for speech too

    # The pipeline. A conversation then chooses the question, and renders the reply.

    def think(self, texts: Sequence[str]) -> list[Decision]:
        requests = [form.listen(self.domain, self.parser, text) for text in texts]
        readings = reconsider(self, requests, self.rank(requests))  # with a guess at an unknown word, if that helps
        return [self.decide(request, ranked) for request, ranked in readings]

    def decide(self, request: Request, ranked: list[Hypothesis]) -> Decision:
        findings = self.check(request, ranked[0])
        if self.is_apart(request):  # judged by the probability of the very reading, without rivals or allowance
            ranked = [replace(ranked[0], p_meaning=None), *ranked[1:]]
        return decide(request, ranked, findings, self.threshold_for(request), self.domain.known)

    def rank(self, requests: Sequence[Request]) -> list[list[Hypothesis]]:
        """The parser proposes, and the estimator scores. The likeliest hypothesis comes first."""
        proposals = iter(self.parser.propose([self.domain.masked(r.words) for r in requests if not r.fault]))
        scored = [[form.NOTHING] if r.fault else self.estimator(r, next(proposals)) for r in requests]
        return [sorted(hypotheses, key=lambda hypothesis: -hypothesis.p) for hypotheses in scored]

    def check(self, request: Request, best: Hypothesis) -> list[Finding]:
        """Was the request understood? If so: is anything left out, and is it a good idea?"""
        domain = self.domain
        findings = [*form.unreadable(request), *wording.misread(domain, request, best), *form.incomplete(best)]
        if findings or not domain.known.well_formed(best.words):
            return findings
        findings = [*wording.dropped(domain, request, best), *objections(domain, request, best)]
        findings = by_level([*findings, *wording.misplaced(domain, request, best)]) + self.own_findings(request, best)
        return sorted(findings, key=lambda finding: finding.level != "refuse")

    def check_again(self, request: Request, mended: Hypothesis) -> list[Finding]:
        """For a reading that an answer has changed."""
        return by_level([*objections(self.domain, request, mended), *self.own_findings(request, mended)])

    def own_findings(self, request: Request, best: Hypothesis) -> list[Finding]:
        """Under codes that cannot be taken for ours."""
        found = [finding for check in self.checks for finding in check(request, best) or ()]
        if not all(isinstance(finding, Finding) and finding.level in LEVELS for finding in found):
            raise UserError(f"A check gave no proper finding; yield a `Finding` of level {', '.join(LEVELS)}.")
        return by_level([replace(f, code=f"own: {f.code}", message=f.message or f.code) for f in found])

    # The promise

    def is_apart(self, request: Request) -> bool:
        return bool(self.new_threshold is not None and self.scope and not self.scope.is_seen(request))

    def promise_for(self, request: Request) -> Promise | None:
        return self.new_promise if self.is_apart(request) else self.promise

    def threshold_for(self, request: Request) -> float:
        return self.new_threshold if self.new_threshold and self.is_apart(request) else self.threshold

    def is_covered(self, decision: Decision) -> bool:
        """Whether the command is like those that the promise was tested on."""
        return bool(self.scope and self.certificate and self.scope.covers(decision, self.certificate.limits))

    @property
    def _for_speech(self) -> Promise | None:
        if not (self.ears and self.promise and (calibration := self.ears.calibration)):
            return None
        return calibration.certificate.promise(self.stated_risk or calibration.certificate.risk)

    @property
    def spoken_threshold(self) -> float:
        """The least probability that a spoken command was both heard and read right."""
        if self._for_speech:
            return self._for_speech.threshold
        is_chosen = self.stated_risk or not self.promise  # and not just the run's default for typed commands
        return max(UNCALIBRATED, self.threshold if is_chosen else 0.0)

    def spoken_promise(self, is_covered: bool) -> Promise | None:
        """Only recordings of people can certify a risk for people."""
        on_people = bool(self.ears and self.ears.calibration and self.ears.calibration.on_people)
        promise = self._for_speech or self.promise
        return promise and replace(promise, certified=promise.certified and on_people and is_covered)

    @property
    def spoken_warnings(self) -> list[str]:
        warning = self.stated_risk and self._for_speech and self._for_speech.warning
        return [f"For speech: {warning}"] if warning else []

    @property
    def warnings(self) -> list[str]:
        return [each.warning for each in (self.promise, self.new_promise) if each and each.warning]

    # Using it

    def parse(self, text: str, scene: Sequence[Any] | None = None) -> Reply:
        return self.parse_many([text], scene)[0]

    def parse_many(self, texts: Iterable[str], scene: Sequence[Any] | None = None) -> list[Reply]:
        """One reply for each text, in order. It is the reply with which a conversation would open."""
        if isinstance(texts, str):
            raise TypeError("parse_many takes a list of commands; use parse for one.")
        texts = list(texts)
        if (things := checked_scene(self, scene)) is not None:
            return [Conversation(self, things).say(text) for text in texts]
        batches = (self.think(texts[at : at + BATCH]) for at in range(0, len(texts), BATCH))
        return [self.conversation().start(decision) for batch in batches for decision in batch]

    def hear(self, audio: Audio, scene: Sequence[Any] | None = None) -> Reply:
        """The reply to a recording, given by its path or as (samples, sampling_rate)."""
        return self.conversation().hear(audio, scene)

    def conversation(self) -> Conversation:
        """A new conversation, which shares nothing but the models with any other."""
        return Conversation(self)

    # Making one

    @classmethod
    def load(
        cls,
        run: str | Path = "runs/starter",
        risk: float | str | None = None,
        questions: str | None = None,
        *,
        estimator: Estimator | None = None,
        checks: Sequence[Check] = (),
        threshold: float | None = None,
        new_risk: float | str | None = None,
        speech_model: str | Path | None = None,
    ) -> "Assistant":
        """Raises `UserError` where the run is missing, unfinished or damaged, and warns of an uncertified risk."""
        opened = Run.open(run)
        assistant = cls.of(opened.require, opened.has, risk, questions, new_risk, speech_model=speech_model)
        assistant = assistant.changed(estimator, checks, threshold)
        for warning in assistant.warnings:
            warn(warning, stacklevel=2)
        return assistant

    @classmethod
    def of(
        cls,
        locate: Locate,
        has: Callable[[str], bool],
        risk: Any = None,
        questions: Any = None,
        new_risk: Any = None,
        context: bool = True,
        speech_model: str | Path | None = None,
    ) -> "Assistant":
        """The best assistant that a run's steps allow. `has` says whether it has a step, as `Run.has` does.

        Without `context`, it leaves notebook 15 out.
        """
        if questions not in (None, *STYLES):
            raise UserError(f"questions cannot be {questions!r}; give {' or '.join(STYLES)}.")
        stated, for_new = (None if given is None else checked_risk(given) for given in (risk, new_risk))
        if (stated or for_new) and not has("10_calibrate_risk"):
            raise UserError("This run has no certified risk; add steps 08 to 10 to its `kqe run`, or name no risk.")
        assistant = cls(**best_setting(locate, has) | ({"questions": questions} if questions else {}))
        if context and has(STEP):
            assistant = replace(assistant, context=Context.load(assistant.domain, locate))
        model = None if speech_model is None else str(speech_model)
        hearing = Ears(assistant.domain, locate, has, bool(assistant.context), model)
        assistant = replace(assistant, ears=hearing, stated_risk=stated)
        return assistant.at_risk(stated or assistant.certificate.risk, for_new) if assistant.certificate else assistant

    def at_risk(self, risk: float, new_risk: float | None = None) -> "Assistant":
        """Another assistant on the same loaded models. With `new_risk`, `risk` is for the seen commands alone."""
        if not self.certificate:
            raise UserError("This assistant has no certified risk; use one as a run with step 10 made it.")
        groups = self.certificate.groups
        if new_risk and not groups:
            raise UserError("This run has one certificate for all commands; repeat its `kqe run`, or name no new risk.")
        promise = (groups["seen"] if new_risk else self.certificate).promise(risk)
        new = groups["new"].promise(new_risk) if new_risk else None
        thresholds: dict[str, Any] = {"threshold": promise.threshold, "new_threshold": new and new.threshold}
        return replace(self, promise=promise, new_promise=new, **thresholds)

    def changed(
        self, estimator: Estimator | None = None, checks: Sequence[Check] = (), threshold: float | None = None
    ) -> "Assistant":
        """Another assistant on the same loaded models, with parts of your own. No risk is certified for it."""
        if not estimator and not checks and threshold is None:
            return self
        if threshold is not None and not estimator and isinstance(self.estimator, ThesisEstimator):
            raise UserError("A run without step 09 has two thresholds of its own; give an estimator with yours.")
        usual = UNCALIBRATED if estimator else self.threshold
        return replace(
            self,
            estimator=OwnEstimator(estimator) if estimator else self.estimator,
            checks=[*self.checks, *checks],
            threshold=usual if threshold is None else threshold,
            new_threshold=None if estimator or threshold is not None else self.new_threshold,
            certificate=None,
            promise=None,
            new_promise=None,
        )


def by_level(findings: list[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: LEVELS.index(finding.level))
