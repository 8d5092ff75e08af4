"""The robot as its users meet it: loaded from a run, with its promise, and answering in dicts."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from warnings import warn

from kqe.confidence.certificate import Certificate, Promise, checked_risk
from kqe.confidence.estimators import OwnEstimator, ThesisEstimator
from kqe.dialogue.asking import STYLES
from kqe.dialogue.conversation import Conversation, Turn
from kqe.dialogue.render import render
from kqe.dialogue.scope import Scope
from kqe.dialogue.state import State
from kqe.errors import UserError
from kqe.packs import open_run
from kqe.robot import UNCALIBRATED, Robot
from kqe.scene.things import read_scene
from kqe.settings import Locate, best_setting
from kqe.speech.ears import Audio, Ears
from kqe.speech.heard import Heard
from kqe.types import Check, Estimator, Reply, Request, Scene

BATCH = 256  # commands whose hypotheses are in memory at once


@dataclass(frozen=True)
class Assistant(Robot):
    """Replies to commands with the models of a finished run. A reply is a dict, as `kqe parse --json` prints it."""

    certificate: Certificate | None = None
    promise: Promise | None = None  # with `threshold`, for a new command
    seen_promise: Promise | None = None  # for a command that training had, said by itself
    seen_threshold: float | None = None
    scope: Scope | None = None
    ears: Ears | None = None
    stated_risk: float | None = None  # if the user named one, which then holds for speech too
    notice: str = ""  # that the run is of an older format, and so certifies no risk

    # What a conversation needs

    def see(self, scene: Any) -> Scene | None:
        things = None if scene is None else read_scene(scene)
        if things is not None and not self.eyes:
            raise UserError("This run cannot use a scene; add step 15 to its `kqe run`, or give no scene.")
        return things

    def turns(self, state: State, texts: Sequence[str]) -> list[Turn]:
        """What each text would lead to, as the next line."""
        turns = [self.conclude(state, plan) for plan in self.read(state, texts)]
        return [replace(turn, promise=self.promise_for(state, turn)) for turn in turns]

    def transcribe(self, state: State, audio: Audio) -> Heard:
        if not self.ears:
            raise UserError("This assistant has no run to hear with; use one from `Assistant.load`.")
        for warning in self.spoken_warnings:
            warn(warning, stacklevel=2)
        return self.ears.hear(audio, state.scene, is_answer=bool(state.question))

    def spoken_turn(self, state: State, heard: Heard) -> Turn:
        turn = self.conclude(state, self.heard_plan(state, heard, self.spoken_threshold))
        return replace(turn, promise=self.spoken_promise(self.is_covered(state, turn) and not heard.breaks_off))

    def reply(self, name: str, turn: Turn, heard: Heard | None = None) -> Reply:
        return render(name, turn.decision, self.domain.kitchen, turn.question, turn.promise, heard)

    # The promise

    def is_seen(self, state: State, request: Request) -> bool:
        """After other lines, or in a scene, even the words of a training command are new."""
        is_alone = state.scene is None and not (state.question or request.before)
        return bool(is_alone and self.seen_threshold and self.scope and self.scope.is_seen(request))

    def threshold_for(self, state: State, request: Request) -> float:
        return self.seen_threshold if self.seen_threshold and self.is_seen(state, request) else self.threshold

    def promise_for(self, state: State, turn: Turn) -> Promise | None:
        promise = self.seen_promise if self.is_seen(state, turn.decision.plan.request) else self.promise
        return promise and replace(promise, certified=promise.certified and self.is_covered(state, turn))

    def is_covered(self, state: State, turn: Turn) -> bool:
        """Whether the command is like those that the promise was tested on."""
        is_first = state.scene is None and not state.question
        return bool(
            is_first
            and self.scope
            and self.certificate
            and self.scope.covers(turn.decision.plan, self.certificate.limits)
        )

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
        promises = [each.warning for each in (self.seen_promise, self.promise) if each]
        return [warning for warning in dict.fromkeys([self.notice, *promises]) if warning]

    # Using it

    def parse(self, text: str, scene: Sequence[Any] | None = None) -> Reply:
        return self.parse_many([text], scene)[0]

    def parse_many(self, texts: Iterable[str], scene: Sequence[Any] | None = None) -> list[Reply]:
        """One reply for each text, in order. It is the reply with which a conversation would open."""
        if isinstance(texts, str):
            raise TypeError("parse_many takes a list of commands; use parse for one.")
        texts = list(texts)
        try:
            state = State(self.see(scene))
        except UserError:  # which a conversation raises too, for all but a call to stop
            return [self.conversation().say(text, scene) for text in texts or [""]]
        turns = (turn for at in range(0, len(texts), BATCH) for turn in self.turns(state, texts[at : at + BATCH]))
        return list(map(self.reply, texts, turns))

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
        opened = open_run(run)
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
        speech_model: str | Path | None = None,
    ) -> "Assistant":
        """The best assistant that a run's steps allow. `has` says whether it has a step, as `Run.has` does."""
        if questions not in (None, *STYLES):
            raise UserError(f"questions cannot be {questions!r}; give {' or '.join(STYLES)}.")
        stated, for_new = (None if given is None else checked_risk(given) for given in (risk, new_risk))
        assistant = cls(**best_setting(locate, has) | ({"questions": questions} if questions else {}))
        if (stated or for_new) and not (assistant.certificate or assistant.notice):
            raise UserError("This run has no certified risk; add steps 08 to 10 to its `kqe run`, or name no risk.")
        model = None if speech_model is None else str(speech_model)
        hearing = Ears(assistant.domain, locate, has, model)
        assistant = replace(assistant, ears=hearing, stated_risk=stated)
        return assistant.at_risk(stated or assistant.certificate.risk, for_new) if assistant.certificate else assistant

    def at_risk(self, risk: float, new_risk: float | None = None) -> "Assistant":
        """Another assistant on the same loaded models. With `new_risk`, `risk` is for the seen commands alone."""
        if not self.certificate:
            raise UserError("This assistant has no certified risk; use one as a run with step 10 made it.")
        promise, for_seen = self.certificate.promise(new_risk or risk), self.certificate.for_seen(risk)
        thresholds: dict[str, Any] = {"threshold": promise.threshold, "seen_threshold": for_seen.threshold}
        return replace(self, promise=promise, seen_promise=for_seen, **thresholds)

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
            seen_threshold=None if estimator or threshold is not None else self.seen_threshold,
            certificate=None,
            promise=None,
            seen_promise=None,
        )
