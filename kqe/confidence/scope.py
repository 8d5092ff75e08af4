"""What a promise depends on: whether training had a command, and whether it is like the calibration commands."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from kqe.confidence.memory import Memory
from kqe.data.language import UNKNOWN
from kqe.data.polite import without_polite
from kqe.types import Decision, Request, Signals

if TYPE_CHECKING:
    from kqe.domain import Domain


@dataclass(frozen=True)
class Scope:
    domain: "Domain"
    memory: Memory

    @cached_property
    def trained(self) -> set[str]:
        return {without_polite(" ".join(self.domain.words(command))) for command in self.memory.targets}

    def is_seen(self, request: Request) -> bool:
        """Whether the corpus's training rows have this very command, polite or not. A guess is nobody's command."""
        return not request.unknown and without_polite(" ".join(request.words)) in self.trained

    def traits(self, decision: Decision) -> Signals:
        """Numbers that grow as a command departs from the corpus's way of speaking."""
        command = self.domain.masked(decision.request.words)
        length = len(without_polite(command).split())
        return {"everyday": self.memory.everyday(command), "words": length, "steps": len(decision.steps)}

    def covers(self, decision: Decision, limits: Signals) -> bool:
        """Whether it was read as a command, has known words only, and stays within the calibration commands' limits."""
        request = decision.request
        if request.fault or request.unknown or not decision.steps or UNKNOWN in self.domain.masked(request.words):
            return False
        return all(value <= limits.get(name, value) for name, value in self.traits(decision).items())
