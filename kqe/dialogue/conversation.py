"""A conversation, typed or spoken: a state, and the one loop that takes it from line to line."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from kqe.confidence.certificate import Promise
from kqe.dialogue.decision import Decision
from kqe.dialogue.state import Question, State
from kqe.errors import UserError
from kqe.speech.ears import Audio
from kqe.speech.heard import Heard
from kqe.types import Reply, Scene

MISREAD = ("doubt", "unsure", "guess", "unknown", "missing", "unsaid", "dropped", "no_reading")


@dataclass(frozen=True)
class Turn:
    decision: Decision
    state: State  # after it
    promise: Promise | None = None

    @property
    def question(self) -> Question | None:
        return self.state.question


class Robot(Protocol):
    def see(self, scene: Any) -> Scene | None: ...
    def turns(self, state: State, texts: Sequence[str]) -> list[Turn]: ...
    def transcribe(self, state: State, audio: Audio) -> Heard: ...
    def spoken_turn(self, state: State, heard: Heard) -> Turn: ...
    def reply(self, name: str, turn: Turn, heard: Heard | None = None) -> Reply: ...


class Conversation:
    """One person's exchange with the robot. After `confirm` or `clarify`, the next line is taken as the answer."""

    def __init__(self, robot: Robot) -> None:
        self._robot, self.state = robot, State()
        self.turn: Turn | None = None  # the last
        self.repaired: tuple[str, str] | None = None  # the command and target, if the last reply ended a repair
        self._misread = ""  # the command that the open questions are about, if it was not understood

    def say(self, text: str, scene: Any = None) -> Reply:
        """A scene stays until the next is given."""
        return self._go_on(text, scene, lambda state: (self._robot.turns(state, [text])[0], None))

    def hear(self, audio: Audio, scene: Any = None) -> Reply:
        """A recording, by its path or as (samples, sampling_rate)."""

        def listen(state: State) -> tuple[Turn, Heard]:
            heard = self._robot.transcribe(state, audio)
            return self._robot.spoken_turn(state, heard), heard

        return self._go_on(os.fspath(audio) if isinstance(audio, str | os.PathLike) else "", scene, listen)

    def take(self, heard: Heard, name: str = "", scene: Any = None) -> Reply:
        """Go on from transcripts that have been weighed."""
        return self._go_on(name, scene, lambda state: (self._robot.spoken_turn(state, heard), heard))

    def _go_on(self, name: str, scene: Any, respond: Callable[[State], tuple[Turn, Heard | None]]) -> Reply:
        try:
            state = self.state if scene is None else replace(self.state, scene=self._robot.see(scene))
        except UserError:  # a faulty scene must not keep the robot from stopping
            turn, heard = respond(self.state)
            if turn.decision.code != "halt":
                raise
        else:
            turn, heard = respond(state)
        self._note_repair(turn)
        self.state, self.turn = turn.state, turn
        return self._robot.reply(name, turn, heard)

    def _note_repair(self, turn: Turn) -> None:
        """A follow-up makes no row of a corpus, since its words do not tell its steps."""
        plan, is_repair = turn.decision.plan, turn.decision.executes and self._misread
        self.repaired = (self._misread, " ".join(plan.words)) if is_repair else None
        if not turn.question:
            self._misread = ""
        elif not self.state.question and turn.decision.code in MISREAD:
            self._misread = plan.request.text if plan.stands_alone or not self.state.done else ""
