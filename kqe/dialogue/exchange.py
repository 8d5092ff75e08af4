"""An exchange of lines: what is in view, what was just done, and which question is open."""

import copy
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from kqe.context.context import agree, stands
from kqe.context.halting import halts
from kqe.context.line import Line, marks_by_words
from kqe.context.marks import Role, Word
from kqe.context.plan import Act, Memory, Plan
from kqe.context.scene import Scene
from kqe.data.language import MAX_CHARACTERS
from kqe.dialogue.clarification import Clarification, Turn
from kqe.dialogue.settlement import Settlement
from kqe.types import Decision, Finding, Request, Step

if TYPE_CHECKING:
    from kqe.assistant import Assistant

REMEMBERED = 5  # lines that were executed


class Exchange:
    """Takes each line as a command or, after a question, as the answer.

    T5 reads a line as it stands, and a `Clarification` asks about that reading. Or the line is read by its marks into
    a `Plan`, and a `Settlement` asks about that. In a scene, the first way also ends in the second.
    """

    def __init__(self, assistant: "Assistant", scene: Scene | None = None) -> None:
        self._assistant, self._domain, self._context = assistant, assistant.domain, assistant.context
        self.scene, self._memory = scene, list[list[Act]]()
        self._clarification = Clarification(assistant)
        self._settlement: Settlement | None = None
        self._line, self._answers = Line("", [], self._domain), list[Line]()  # the command, and the answers about it
        self.decision = self._clarification.decision  # about the latest command, before any repair
        self.repaired: tuple[str, str] | None = None  # the command and target, if the last turn ended a repair
        self.turn, self.acts = Turn(self.decision), list[Act]()  # the last, and its steps
        self.took_a_command = False  # whether the last line began anew

    def fork(self) -> "Exchange":
        """A copy on which to try a line. It shares the models, the scene and what was done."""
        acts = [act for line in self._memory for act in line]
        shared = [self._assistant, self._domain, self._context, self.scene, *(self.scene or ()), *acts]
        return copy.deepcopy(self, {id(each): each for each in shared})

    @property
    def looks_back(self) -> bool:
        """Whether the latest command is about what was done before it."""
        return self._line.goes_back or self._line.has(Role.PRONOUN)

    def forget(self) -> None:
        """What was done is no longer what "it" or "again" is about."""
        self._memory = []

    def say(self, text: str, own: Decision | None = None) -> Turn:
        """`own` is T5's reading, if it has one already."""
        self.took_a_command = False
        line = Line(text, self._marks(text), self._domain)
        settlement = self._settlement if self._settlement and self._settlement.is_open else None
        # With no question open, "never mind" is about what the robot is doing.
        may_call_off = self._memory and not (settlement or self._clarification.is_open) and self._is_no_step(line)
        if halts(text, line.words, self._domain) or (may_call_off and self._domain.answers.read(text).kind == "cancel"):
            self._drop_the_question()
            self.decision = Decision(Request(text, []), [Finding("halt", "cancel")])
            return self._end_turn(Turn(self.decision))
        if settlement:
            turn = settlement.say(line, self.scene)
            return self._settled(settlement, turn) if turn else self._instead(line, settlement)
        if self._clarification.is_open and not self._replaces(line):
            command, turn = self._clarification.command, self._clarification.say(text)
            is_new = self._clarification.command != command
            self._line, self._answers = (line, []) if is_new else (self._line, [*self._answers, line])
            self.took_a_command = is_new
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
        return self._context.plan(self._assistant, line, memory, self.scene is not None) if self._context else None

    # A command

    def _begin(self, line: Line, own: Decision | None = None) -> Turn:
        self._drop_the_question()
        self._line, self._answers, self.took_a_command = line, [], True
        if self.scene is None:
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
        if plan and (lacks_a_part or self.scene is not None or own.level == "execute"):
            return self._take_up(line, plan)
        if line.is_sound and line.has(Role.MANNER) and own.level != "execute":
            own = self._think(line.without(Role.MANNER))
        if line.goes_back and own.steps and own.level != "refuse" and own.code not in ("unknown", "guess"):
            own = Decision(own.request, [Finding("not_understood", "clarify")], partial=True)
        return self._clarified(self._clarification.start(own))

    def _take_up(self, line: Line, plan: Plan) -> Turn:
        self._line, self._settlement = line, Settlement(self._assistant, line.text, plan)
        turn = self._settlement.settle(self.scene)
        self.decision = turn.decision
        return self._settled(self._settlement, turn)

    # A line that is no answer

    def _replaces(self, line: Line) -> bool:
        """Whether a line is a whole command that a clarification, which has only T5, could not take as one."""
        if not (self._context and line.is_command and line.is_sound) or len(self._clarification.decision.steps) > 1:
            return False
        needs_marks = line.lists_things or line.has(Role.MANNER, Role.AMOUNT, Role.AFTER, Role.BEFORE)
        return (needs_marks or self.scene is not None) and bool(self._plan(line, self._memory))

    def _instead(self, line: Line, settlement: Settlement) -> Turn:
        """A new command, or a change to the plan in question: "no, the plastic one", "put it in the sink"."""
        is_about_it = not settlement.open and (line.has(Role.PRONOUN) or (line.goes_back and not line.is_command))
        if is_about_it and (plan := self._plan(line, [*self._memory, settlement.acts])):
            return self._take_up(line, replace(plan, corrects=settlement.plan.corrects))
        if line.is_command or (line.has(Role.VERB) and line.mentions):
            return self._begin(line)
        return self._settled(settlement, settlement.again())

    # The turn

    def _clarified(self, turn: Turn) -> Turn:
        clarification, decision = self._clarification, turn.decision
        self.decision = clarification.decision
        acts = self._line.acts(decision.steps, self._answers)
        if not turn.executes or self.scene is None:
            return self._end_turn(turn, acts)
        plan = Plan(acts, self.decision.request.words)
        self._settlement = Settlement(self._assistant, self._line.text, plan, clarification.excused)
        return self._settled(self._settlement, self._settlement.settle(self.scene))

    def _settled(self, settlement: Settlement, turn: Turn) -> Turn:
        return self._end_turn(turn, settlement.acts, settlement.plan.corrects)

    def _end_turn(self, turn: Turn, acts: Sequence[Act] = (), corrects: bool = False) -> Turn:
        decision = turn.decision
        self.repaired = self._clarification.repaired if turn.executes else None
        if turn.executes:
            self._memory = [*self._memory[: len(self._memory) - corrects], list(acts)][-REMEMBERED:]
        elif not turn.question and decision.code != "halt" and self._line.mentions:
            self._memory = []  # "it" or "no, a bowl" would now be about a line that was not executed
        steps = [with_things(step, act) for step, act in zip(decision.steps, acts, strict=True)]
        self.turn, self.acts = replace(turn, decision=replace(decision, steps=steps)), list(acts)
        return self.turn


def with_things(step: Step, act: Act) -> Step:
    things = [{"id": ref.item.id if ref.item else None, "said": ref.said, "amount": ref.amount} for ref in act.refs]
    return replace(step, things=things, manner=act.manner)
