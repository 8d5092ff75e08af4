"""What a promise depends on: whether training had a command, and whether it is like the calibration commands."""

from dataclasses import dataclass
from functools import cached_property

from kqe.confidence.memory import Memory
from kqe.data.language import UNKNOWN
from kqe.data.polite import without_polite
from kqe.domain import Domain
from kqe.plan import Plan
from kqe.types import Request, Signals


@dataclass(frozen=True)
class Scope:
    domain: Domain
    memory: Memory

    @cached_property
    def trained(self) -> set[str]:
        return {without_polite(" ".join(self.domain.words(command))) for command in self.memory.targets}

    def is_seen(self, request: Request) -> bool:
        """Whether the corpus's training rows have this very command, polite or not. A guess is nobody's command."""
        return not request.unknown and without_polite(" ".join(request.words)) in self.trained

    def traits(self, plan: Plan) -> Signals:
        """Numbers that grow as a command departs from the corpus's way of speaking."""
        command = plan.request.command
        length = len(without_polite(command).split())
        return {"everyday": self.memory.everyday(command), "words": length, "steps": len(plan.steps)}

    def covers(self, plan: Plan, limits: Signals) -> bool:
        """Whether it is a first command in known words that no answer has changed, within the calibration's limits."""
        request = plan.request
        if request.unknown or request.before or not (plan.steps and plan.reading) or UNKNOWN in request.command:
            return False
        return all(value <= limits.get(name, value) for name, value in self.traits(plan).items())
