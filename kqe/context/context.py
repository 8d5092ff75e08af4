"""The models of notebook 15, and the choice between a line's two readings: T5's own, and the one by its marks."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from kqe.checks import form
from kqe.checks.sense import GRAVE
from kqe.confidence.estimators import UNLIKE_THE_CORPUS, OwnEstimator
from kqe.context.grounding import Grounder
from kqe.context.kinds import Kinds
from kqe.context.line import Line
from kqe.context.marks import Role
from kqe.context.meaning import Meaning
from kqe.context.plan import Memory, Plan, Unread, steps_in
from kqe.context.reading import Reading
from kqe.context.references import SURE_REFERENCE, References
from kqe.data.language import joined
from kqe.domain import Domain
from kqe.files import read_json
from kqe.models.encoders import Judge, Marker
from kqe.types import Decision, Finding, Signals

if TYPE_CHECKING:
    from kqe.assistant import Assistant

STEP = "15_ground_in_scene"
SURE_MARKS = 0.7  # T5 has to agree on the objects too, so the marks need not be sure by themselves
MEASURES = re.compile("[°%½⅓⅔¼¾⅛]")  # T5 cannot read these, and need not


@dataclass(frozen=True)
class Context:
    marker: Marker
    grounder: Grounder
    references: References
    allowance: float  # multiplies the odds of an action, where the marker and T5 agree on its objects
    sure: float  # the least probability of a thing in view at which the robot does not ask
    calibration: tuple[float, float] = (1.0, 0.0)  # slope and shift for the log-odds of a thing found by meaning

    @classmethod
    def of(
        cls, domain: Domain, marker: Path, judge: Path, weights: dict[str, Signals], **settings: object
    ) -> "Context":
        kinds = Kinds(domain)
        grounder = Grounder(kinds, Meaning(kinds, Judge(judge), weights))
        return cls(Marker(marker), grounder, References(kinds, weights), **settings)  # type: ignore[arg-type]

    @classmethod
    def load(cls, domain: Domain, locate: Callable[[str], Path]) -> "Context":
        return cls.of(
            domain, locate("models/marker"), locate("models/judge"), **read_json(locate("models/context.json"))
        )

    @property
    def kinds(self) -> Kinds:
        return self.grounder.kinds

    def plan(self, assistant: "Assistant", line: Line, memory: Memory, has_scene: bool) -> Plan | None:
        """The line as its marks have it, if they give whole steps."""
        request = form.listen(assistant.domain, assistant.parser, MEASURES.sub(" ", line.text))
        excludes = any(
            mention.of(Role.EXCEPT, Role.EXCLUDED) for c in line.clauses if c.has_verb for mention in c.mentions
        )
        if request.fault or not line.is_sound or (excludes and not has_scene):
            return None
        try:
            plan = Reading(assistant, self, memory, has_scene).plan(line.clauses, request.words)
        except Unread:
            return None
        lone = [ref.p for act in plan.acts for ref in act.refs if not ref.rivals]  # of several, the robot asks which
        is_sure = (
            line.p >= SURE_MARKS
            and min(lone, default=1) >= SURE_REFERENCE
            and all(act.p >= assistant.threshold_for(request) for act in plan.acts)
        )
        doubts = plan.doubts or ([] if is_sure else [Finding("doubtful", "confirm")])
        return replace(plan, doubts=doubts, p=line.p)


def agree(own: Decision, plan: Plan, domain: Domain) -> bool:
    """Whether T5 would execute the line as it stands, with the plan's steps. That settles any doubt about the marks."""
    command = " ".join(own.request.words)
    return own.level == "execute" and domain.agree(command, joined(steps_in(plan.acts)), joined(own.reading))


def stands(assistant: "Assistant", line: Line, own: Decision, memory: Memory) -> bool:
    """Whether T5's own reading is final, where there is no scene. The stated risk is about that reading."""
    executes = own.level == "execute"
    if executes and assistant.scope and assistant.scope.is_seen(own.request):
        return True
    refers_back = bool(memory) and any(mention.is_pronoun or mention.lacks_noun for mention in line.mentions)
    if line.goes_back or line.lists_things or refers_back or line.takes_a_measure_for_a_thing(own.steps):
        return False
    if line.has(Role.MANNER):
        return executes
    if own.code.startswith("own: ") or isinstance(assistant.estimator, OwnEstimator):
        return True  # a second reading must not get round the user's own estimator or check
    if (
        own.request.unknown and own.level != "refuse" and assistant.context and assistant.context.kinds.slips(line.text)
    ):  # a slip may hide anything, and T5's guess at it is the better question
        return True
    if any(mention.is_measured for mention in line.mentions):
        return executes
    if assistant.scope and not line.has_article and assistant.scope.traits(own)["everyday"] < UNLIKE_THE_CORPUS:
        return True  # "take box of carrots from fridge" is how the corpus speaks, and T5 knows that best
    return executes or own.level == "refuse" or own.code in GRAVE or assistant.is_covered(own)
