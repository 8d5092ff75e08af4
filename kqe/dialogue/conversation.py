"""A conversation, typed or spoken. An `Exchange` deals with what was said; this decides whether it was said."""

import os
from dataclasses import replace
from typing import TYPE_CHECKING, Any
from warnings import warn

from kqe.context.scene import Scene, read_scene
from kqe.dialogue import clarification, render
from kqe.dialogue.clarification import Turn
from kqe.dialogue.exchange import Exchange
from kqe.dialogue.mishearing import SAY_IT_AGAIN, Held, about_a_word, about_all
from kqe.dialogue.questions import Question
from kqe.errors import UserError
from kqe.speech.ears import Audio
from kqe.speech.heard import Heard, Transcript
from kqe.speech.meanings import Reading, meanings, with_hearing
from kqe.types import Decision, Finding, Reply, Request

if TYPE_CHECKING:
    from kqe.assistant import Assistant

WORTH_READING = 0.005  # a less likely transcript is not tried, and so counts against the others
NO_COMMAND = ("not_understood", "no_words", "no_reading", "other")  # such a line leaves a question open
MADE_OUT = 0.2  # if all transcripts together are less likely, they are inventions, and no question offers one
MAY_BE_A_HALT = 0.2  # a needless halt costs little


def checked_scene(assistant: "Assistant", scene: Any) -> Scene | None:
    if scene is None:
        return None
    things = read_scene(scene)
    if not assistant.context:
        raise UserError("This run cannot use a scene; add step 15 to its `kqe run`, or give no scene.")
    return things


class Conversation:
    """One person's exchange with the robot. After `confirm` or `clarify`, the next text is taken as the answer."""

    def __init__(self, assistant: "Assistant", scene: Scene | None = None) -> None:
        self._assistant, self._domain = assistant, assistant.domain
        self._exchange = Exchange(assistant, scene)
        self._held: Held | None = None
        self._sure = 1.0  # that the earlier turns about the command in question were heard right
        self._asked = 0  # questions in a row about the hearing
        self.repaired: tuple[str, str] | None = None  # the command and target, if the last reply ended a repair

    @property
    def decision(self) -> Decision:
        """About the latest command, before any repair."""
        return self._held.turn.decision if self._held else self._exchange.decision

    def say(self, text: str, scene: Any = None) -> Reply:
        """A scene stays until the next is given."""
        if not isinstance(text, str):
            raise TypeError(f"A command or an answer is text, not {type(text).__name__}.")
        self._look(scene)
        if self._held or self._sure < 1:
            return self._reply(text, self._settle(Heard([Transcript(text, 1.0)]), is_typed=True))
        self._asked = 0
        return self._reply(text, self._exchange.say(text))

    def start(self, decision: Decision) -> Reply:
        """Begin with a command that T5 has read already."""
        return self._reply(decision.request.text, self._exchange.say(decision.request.text, decision))

    def hear(self, audio: Audio, scene: Any = None) -> Reply:
        """A recording, by its path or as (samples, sampling_rate)."""
        self._look(scene)
        if not self._assistant.ears:
            raise UserError("This assistant has no run to hear with; use one from `Assistant.load`.")
        for warning in self._assistant.spoken_warnings:
            warn(warning, stacklevel=2)
        heard = self._assistant.ears.hear(audio, self._exchange.scene, is_answer=bool(self.open_turn))
        return self.take(heard, os.fspath(audio) if isinstance(audio, str | os.PathLike) else "")

    def take(self, heard: Heard, name: str = "") -> Reply:
        """Go on from transcripts that have been weighed."""
        is_made_out = sum(each.p for each in heard.transcripts) >= MADE_OUT
        turn = self._settle(heard) if is_made_out else self._unheard(heard.fault or "not_made_out")
        return self._reply(name, turn, heard)

    def _look(self, scene: Any) -> None:
        if scene is not None:
            self._exchange.scene = checked_scene(self._assistant, scene)

    @property
    def open_turn(self) -> Turn | None:
        """The turn whose question waits for its answer."""
        turn = self._held.turn if self._held else self._exchange.turn
        return turn if turn.question else None

    def _reply(self, name: str, turn: Turn, heard: Heard | None = None) -> Reply:
        self.repaired = self._exchange.repaired if turn.executes else None
        return render.render(name, turn.decision, self._domain, turn.question, turn.promise, heard)

    # From transcripts to a turn

    def _unheard(self, fault: str) -> Turn:
        """A refusal; but an open question stays open, since nobody has answered it."""
        finding, turn = Finding(fault, "refuse"), self.open_turn
        promise = self._assistant.spoken_promise(is_covered=False)
        if not (turn and turn.question):
            self._exchange.forget()  # it may have been about something else, so an "it" must not skip it
            return Turn(Decision(Request("", [], fault), [finding]), None, promise)
        return Turn(replace(turn.decision, stated=[finding]), self._after_remark(finding, turn.question), promise)

    def _read(self, transcript: Transcript) -> Reading:
        """What would come of one transcript."""
        text, p, held, after = transcript.text, transcript.p, self._held, self._exchange.fork()
        if held:
            after.forget()  # an "it" must not skip the line that was held
        turn = after.say(text)
        if not held or turn.decision.code == "halt":
            return Reading(text, p, turn, after)
        kind, line = held.answered(text, self._domain)
        if kind == "heard":
            after = self._exchange.fork()
            return Reading(line, p * held.chance_of(line), after.say(line), after, is_confirmed=True)
        if kind == "new":  # which cannot answer a question that the held command has put aside
            after = Exchange(self._assistant, after.scene) if held.is_command else self._exchange.fork()
            after.forget()
            if (turn := after.say(line)).decision.code not in NO_COMMAND:
                return Reading(line, p, turn, after)
        code = {"no": "misheard", "cancel": "called_off"}.get(kind, "unsure")
        stated = [Finding(code, "cancel" if kind == "cancel" else "clarify")]
        return Reading(text, p, replace(held.turn, decision=replace(held.turn.decision, stated=stated)))

    def _settle(self, heard: Heard, is_typed: bool = False) -> Turn:
        """Go on with the likeliest meaning. Execute it only if that was likely enough said, and read right."""
        tried = [each for each in heard.transcripts if each.p >= WORTH_READING] or heard.transcripts[:1]
        found = meanings(map(self._read, tried), self._domain)
        found.sort(key=lambda meaning: meaning.parts != ("halt",) or meaning.p < MAY_BE_A_HALT)
        meaning, best = found[0], found[0].best
        if not best.after:
            return self._unsettled(best.turn)

        is_command = best.after.took_a_command
        is_first = is_command and not best.is_confirmed
        earlier = 1.0 if is_command or self._was_read_back(best) else self._sure
        decision, threshold = with_hearing(meaning, found[1:], earlier), self._assistant.spoken_threshold
        sure = 0.0 if heard.breaks_off else earlier * sum(each.p for each in meaning.for_it)
        is_covered = is_first and not heard.breaks_off and bool(best.turn.promise and best.turn.promise.certified)
        promise = best.turn.promise if is_typed and is_first else self._assistant.spoken_promise(is_covered)

        # The parser's doubt counts in a spoken command. After that, the exchange has a threshold of its own.
        in_doubt = (decision.p_meaning if is_first and not is_typed and best.executes else sure) < threshold
        may_choose = in_doubt and not heard.breaks_off and earlier >= threshold
        held = about_a_word(decision, found, self._domain) if may_choose else None
        if best.executes and (in_doubt or heard.breaks_off):
            held = held or about_all(decision, meaning, self._domain, "breaks_off" if heard.breaks_off else "misheard")
        if held:
            turn = replace(held.turn, promise=promise)
            return self._ask(replace(held, turn=turn, is_command=is_command, looks_back=best.after.looks_back))

        self._exchange, self._held, self._asked = best.after, None, 0
        self._sure = sure if (question := best.turn.question) else 1.0
        if question and heard.breaks_off:
            question = self._after_remark(Finding("breaks_off", "confirm"), question)
        return Turn(decision, question, promise)

    def _after_remark(self, finding: Finding, question: Question) -> Question:
        return replace(question, text=render.after_remark(render.remark(finding, self._domain), question.text))

    def _was_read_back(self, best: Reading) -> bool:
        """Whether the user has now agreed to all of the steps, or corrected them."""
        if self._held:
            return best.is_confirmed and not self._held.names
        turn = self._exchange.turn
        whole = turn.question and turn.question.options and len(turn.question.covers) >= len(turn.decision.steps)
        return bool(whole or (turn.question and turn.question.excuses))

    # Questions about the hearing

    def _ask(self, held: Held) -> Turn:
        if self._asked == clarification.MOST_QUESTIONS:
            return self._end(held.turn, Finding("gave_up", "cancel"))
        self._held, self._asked = held, self._asked + 1
        return held.turn

    def _unsettled(self, turn: Turn) -> Turn:
        """After an answer that neither confirms a transcript nor gives another."""
        held, finding = self._held, turn.decision.stated[0]
        assert held and held.turn.question
        turn = replace(turn, promise=self._assistant.spoken_promise(is_covered=False))
        if finding.level == "cancel":
            return self._end(turn, finding)
        if finding.code == "unsure":
            again = self._ask(replace(held, turn=replace(held.turn, promise=turn.promise)))
            return replace(again, question=again.question and again.question.again())
        # It was misheard. If it was an answer, its question is still open.
        self._held = None
        if not held.looks_back:
            self._exchange.forget()
        return replace(self.open_turn or replace(turn, question=SAY_IT_AGAIN), promise=turn.promise)

    def _end(self, turn: Turn, why: Finding) -> Turn:
        self._exchange, self._held = Exchange(self._assistant, self._exchange.scene), None
        self._sure, self._asked = 1.0, 0
        return Turn(replace(turn.decision, stated=[why]), None, turn.promise)
