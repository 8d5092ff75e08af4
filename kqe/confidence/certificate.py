"""Which threshold keeps a stated risk, as notebook 10 has certified it."""

from dataclasses import dataclass, field, replace
from typing import Any

from kqe.errors import UserError


@dataclass(frozen=True)
class Promise:
    risk: float
    threshold: float  # the least confidence in meaning that is executed
    certified: bool
    ask_rate: float  # on the calibration rows
    warning: str | None = None


def checked_risk(risk: object, name: str = "risk") -> float:
    """A share, given as a number or as text: 0.02, "0.02" or "2%"."""
    try:
        text = str(risk).strip()
        share = float(text[:-1]) / 100 if text.endswith("%") else float(text)
    except ValueError:
        share = 0.0
    if not 0 < share < 1:
        raise UserError(f"The {name} cannot be {risk!r}; give a share above 0 and below 1, such as 0.02 or 2%.")
    return share


@dataclass(frozen=True)
class Certificate:
    """A run's is for new commands, and holds the one for seen commands."""

    risk: float  # the default
    confidence_level: float
    thresholds: list[float]  # the strictest first
    bounds: list[float]  # for each, the lowest risk for which it has passed the test; 1 where there is none
    ask_rates: list[float]
    limits: dict[str, float] = field(default_factory=dict)  # the most of each trait that a covered command has
    about: str = ""  # the group of commands
    proven: list[float] | None = None  # the bounds on the calibration rows alone, if other rows were tested too
    seen: "Certificate | None" = None

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> "Certificate":
        return replace(cls(**stored), seen=stored.get("seen") and cls(**stored["seen"]))

    def for_seen(self, risk: float) -> Promise:
        """Where seen commands are too few for a promise of their own, they are judged as new ones are."""
        own = self.seen and self.seen.promise(risk)
        return own if own and own.certified else replace(self.promise(risk), certified=False)

    def promise(self, risk: float) -> Promise:
        """The threshold that asks least and keeps the risk. Where none does, a stricter one, and a warning."""
        lowest = min(self.bounds)
        at = max(at for at, bound in enumerate(self.bounds) if bound <= max(risk, lowest) + 1e-9)
        if risk + 1e-9 >= lowest:
            is_proven = (self.proven or self.bounds)[at] <= risk + 1e-9
            return Promise(risk, self.thresholds[at], is_proven, self.ask_rates[at])
        # With no proof, go by the fusion's own word for each single command.
        at = min(at, max([0, *(at for at, threshold in enumerate(self.thresholds) if threshold >= 1 - risk)]))
        possible = (
            f"the lowest that it can is {100 * lowest:g}%" if lowest < 1 else "it has too few rows to certify any"
        )
        stated = f"{100 * risk:g}%" + (f" for {self.about} commands" if self.about else "")
        warning = (
            f"This run cannot certify a risk of {stated} with {100 * self.confidence_level:g}% confidence; "
            f"{possible}. The robot asks more instead, and {'those' if self.about else 'its'} replies say "
            "certified: false."
        )
        threshold = max(self.thresholds[at], 1 - risk) if self.about else self.thresholds[at]
        return Promise(risk, threshold, False, self.ask_rates[at], warning)
