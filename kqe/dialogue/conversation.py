"""A conversation: what is in view, what was just done, and which question is open."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from kqe.context.context import agree, stands
from kqe.context.halting import halts
from kqe.context.line import Line, marks_by_words
from kqe.context.marks import Role, Word
from kqe.context.plan import Act, Memory, Plan
from kqe.context.scene import Scene, read_scene
from kqe.data.language import MAX_CHARACTERS
from kqe.dialogue import render
from kqe.dialogue.clarification import Clarification, Turn
from kqe.dialogue.settlement import Settlement
from kqe.errors import UserError
from kqe.types import Decision, Finding, Reply, Request, Step

if TYPE_CHECKING:
    from kqe.assistant import Assistant

REMEMBERED = 5  # lines that were executed


def checked_scene(assistant: "Assistant", scene: Any) -> Scene | None:
    if scene is None:
        return None
    things = read_scene(scene)
    if not assistant.context:
        raise UserError("This run cannot use a scene; add step 15 to its `kqe run`, or give no scene.")
    return things


class Conversation:
    """One person's exchange with the robot. After `confirm` or `clarify`, the next text is taken as the answer.

    T5 reads a line as it stands, and a `Clarification` asks about that reading. Or the line is read by its marks into
    a `Plan`, and a `Settlement` asks about that. In a scene, the first way also ends in the second.
    """

    def __init__(self, assistant: "Assistant", scene: Scene | None = None) -> None:
        self._assistant, self._domain, self._context = assistant, assistant.domain, assistant.context
        self._scene, self._memory = scene, list[list[Act]]()
        self._clarification = Clarification(assistant)
        self._settlement: Settlement | None = None
        self._line, self._answers = Line("", [], self._domain), list[Line]()  # the command, and the answers about it
        self.decision = self._clarification.decision  # about the latest command, before any repair
        self.repaired: tuple[str, str] | None = None  # the command and target, if the last reply ended a repair

    def say(self, text: str, scene: Any = None) -> Reply:
        """A scene stays until the next is given."""
        if not isinstance(text, str):
            raise TypeError(f"A command or an answer is text, not {type(text).__name__}.")
        self._scene = self._scene if scene is None else checked_scene(self._assistant, scene)
        return self._hear(text)

    def start(self, decision: Decision) -> Reply:
        """Begin with a command that T5 has read already."""
        return self._hear(decision.request.text, decision)

    def _hear(self, text: str, own: Decision | None = None) -> Reply:
        self._text, line = text, Line(text, self._marks(text), self._domain)
        settlement = self._settlement if self._settlement and self._settlement.is_open else None
        # With no question open, "never mind" is about what the robot is doing.
        may_call_off = self._memory and not (settlement or self._clarification.is_open) and self._is_no_step(line)
        if halts(text, line.words, self._domain) or (may_call_off and self._domain.answers.read(text).kind == "cancel"):
            self._drop_the_question()
            self.decision = Decision(Request(text, []), [Finding("halt", "cancel")])
            return self._reply(Turn(self.decision))
        if settlement:
            turn = settlement.say(line, self._scene)
            return self._settled(settlement, turn) if turn else self._instead(line, settlement)
        if self._clarification.is_open and not self._replaces(line):
            command, turn = self._clarification.command, self._clarification.say(text)
            is_new = self._clarification.command != command
            self._line, self._answers = (line, []) if is_new else (self._line, [*self._answers, line])
            return self._clarified(turn)
        return self._begin(line, own)

    def _drop_the_question(self) -> None:
        if self._clarification.is_open or (self._settlement and self._settlement.is_open):
            self._memory = []  # an "it" must not skip back past a line that was not executed
        self._clarification, self._settlement = Clarification(self._assistant), None

    def _marks(self, text: str) -> list[Word]:
        if len(text) > MAX_CHARACTERS or not text.strip():
            return []
        readable = text.encode(errors="replace").decode()  # the tokenizer fails on half a surrogate pair
        return self._context.marker.mark(readable) if self._context else marks_by_words(self._domain, text)

    def _is_no_step(self, line: Line) -> bool:
        return bool(line.words) and not line.has(Role.VERB, Role.NAME, Role.AMOUNT, Role.MANNER)

    def _think(self, text: str) -> Decision:
        return self._assistant.think([text])[0]

    def _plan(self, line: Line, memory: Memory) -> Plan | None:
        return self._context.plan(self._assistant, line, memory, self._scene is not None) if self._context else None

    # A command

    def _begin(self, line: Line, own: Decision | None = None) -> Reply:
        self._drop_the_question()
        self._line, self._answers = line, []
        if self._scene is None:
            own = own or self._think(line.text)
            if not self._context or stands(self._assistant, line, own, self._memory):
                return self._clarified(self._clarification.start(own))
        plan = self._plan(line, self._memory)
        if plan and not plan.doubts:
            return self._take_up(line, plan)
        own = own or self._think(line.text)
        if plan and not line.goes_back and agree(own, plan, self._domain):
            return self._take_up(line, replace(plan, doubts=()))
        # Where neither reading is sure, T5's gives the better question: it knows the rivals. But it may lack a part.
        lacks_a_part = line.goes_back or line.lists_things or line.has(Role.MANNER, Role.PRONOUN)
        if plan and (lacks_a_part or self._scene is not None or own.level == "execute"):
            return self._take_up(line, plan)
        if line.is_sound and line.has(Role.MANNER) and own.level != "execute":
            own = self._think(line.without(Role.MANNER))
        if line.goes_back and own.steps and own.level != "refuse" and own.code not in ("unknown", "guess"):
            own = Decision(own.request, [Finding("not_understood", "clarify")], partial=True)
        return self._clarified(self._clarification.start(own))

    def _take_up(self, line: Line, plan: Plan) -> Reply:
        self._line, self._settlement = line, Settlement(self._assistant, line.text, plan)
        turn = self._settlement.settle(self._scene)
        self.decision = turn.decision
        return self._settled(self._settlement, turn)

    # A line that is no answer

    def _replaces(self, line: Line) -> bool:
        """Whether a line is a whole command that a clarification, which has only T5, could not take as one."""
        if not (self._context and line.is_command and line.is_sound) or len(self._clarification.decision.steps) > 1:
            return False
        needs_marks = line.lists_things or line.has(Role.MANNER, Role.AMOUNT, Role.AFTER, Role.BEFORE)
        return (needs_marks or self._scene is not None) and bool(self._plan(line, self._memory))

    def _instead(self, line: Line, settlement: Settlement) -> Reply:
        """A new command, or a change to the plan in question: "no, the plastic one", "put it in the sink"."""
        is_about_it = not settlement.open and (line.has(Role.PRONOUN) or (line.goes_back and not line.is_command))
        if is_about_it and (plan := self._plan(line, [*self._memory, settlement.acts])):
            return self._take_up(line, replace(plan, corrects=settlement.plan.corrects))
        if line.is_command or (line.has(Role.VERB) and line.mentions):
            return self._begin(line)
        return self._settled(settlement, settlement.again())

    # The reply

    def _clarified(self, turn: Turn) -> Reply:
        clarification, decision = self._clarification, turn.decision
        self.decision = clarification.decision
        acts = self._line.acts(decision.steps, self._answers)
        if decision.level != "execute" or turn.question or self._scene is None:
            return self._reply(turn, acts)
        plan = Plan(acts, self.decision.request.words)
        self._settlement = Settlement(self._assistant, self._line.text, plan, clarification.excused)
        return self._settled(self._settlement, self._settlement.settle(self._scene))

    def _settled(self, settlement: Settlement, turn: Turn) -> Reply:
        return self._reply(turn, settlement.acts, settlement.plan.corrects)

    def _reply(self, turn: Turn, acts: Sequence[Act] = (), corrects: bool = False) -> Reply:
        decision = turn.decision
        executes = not turn.question and decision.level == "execute"
        self.repaired = self._clarification.repaired if executes else None
        if executes:
            self._memory = [*self._memory[: len(self._memory) - corrects], list(acts)][-REMEMBERED:]
        elif not turn.question and decision.code != "halt" and self._line.mentions:
            self._memory = []  # "it" or "no, a bowl" would now be about a line that was not executed
        steps = [with_things(step, act) for step, act in zip(decision.steps, acts, strict=True)]
        return render.render(self._text, replace(decision, steps=steps), self._domain, turn.question, turn.promise)


def with_things(step: Step, act: Act) -> Step:
    things = [{"id": ref.item.id if ref.item else None, "said": ref.said, "amount": ref.amount} for ref in act.refs]
    return replace(step, things=things, manner=act.manner)
