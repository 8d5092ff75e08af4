"""What passes through the pipeline: a request, its hypotheses, and the findings about the best one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, Protocol

from kqe.data.language import NO_COMMAND, THEN, joined, steps_of
from kqe.data.links import Word

LEVELS = ["refuse", "clarify", "confirm"]  # of several findings, the one whose level comes first is stated
Signals = dict[str, float]
Steps = list[list[str]]  # each an action and its objects
Reply = dict[str, Any]  # as `kqe parse --json` prints it


@dataclass(frozen=True)
class Request:
    """One wording of what somebody wants: as it was typed, or with a guess in the place of an unknown word."""

    text: str  # as it was given
    words: list[str]  # in lower case, without punctuation
    fault: str = ""  # a finding's code, if the text cannot be taken as it stands
    unknown: Sequence[str] = ()  # of a guess: the user's words that it replaces,
    guessed: Sequence[str] = ()  # the actions and objects that it brings in,
    p: float = 1.0  # and the probability that it is what was meant
    line: Sequence[Word] = ()  # the words with their pauses, as the tagger gets them
    command: str = ""  # the same as T5 gets them, with a * for each unknown one
    before: str = ""  # what was just done, spoken of or asked, in robot language


@dataclass(frozen=True)
class Hypothesis:
    """One reading of a request. N words have 2N+1 places: gap, word, gap, ..., gap."""

    # From the parser
    words: list[str]  # in robot language
    posteriors: list[float]  # one a word
    end: float = 1.0  # the posterior of the end token; 0 where decoding was cut off before it
    source: str = "T5"
    signals: Signals = field(default_factory=dict)  # evidence about the whole reading
    places: dict[str, list[float]] = field(default_factory=dict)  # evidence about its words and gaps
    everyday: float = 0.0  # from 0 for a request that is worded like the corpus, to 1 for an everyday one
    links: Sequence[Word] = ()  # the request's line, each word with what it stands for in this reading
    # From the estimator, which must give `p` and may give the rest
    p: float = 0.0  # that the reading is right
    p_meaning: float | None = None  # that it would have the robot do the right thing
    p_bad: Sequence[float] = ()  # that each place is wrong
    p_steps: Sequence[float] = ()  # that each step is right
    tags: Sequence[str] = ()  # OK or BAD for each place, from an estimator that has thresholds of its own

    @property
    def steps(self) -> Steps:
        return steps_of(self.words)

    @property
    def target(self) -> str:
        return " ".join(joined(self.steps))

    @property
    def spans(self) -> list[slice]:
        """Where each step's words stand."""
        runs = [
            list(run) for sign, run in groupby(range(len(self.words)), lambda at: self.words[at] == THEN) if not sign
        ]
        return [] if NO_COMMAND in self.words else [slice(run[0], run[-1] + 1) for run in runs]


@dataclass(frozen=True)
class Finding:
    """A reason not to execute. Code goes by `code`; only `kqe.dialogue.render` turns it into English."""

    code: str
    level: str
    message: str = ""  # from a rule of the description, or from a check of your own
    words: Sequence[str] = ()  # those of the request that it is about
    doubted: Sequence[str] = ()  # those of the reading, which get a BAD tag
    step: int = 0
    places: Sequence[int] = ()  # the BAD places of that step, if it is about just those

    def __post_init__(self) -> None:
        if self.level not in [*LEVELS, "cancel"]:
            raise ValueError(f"A finding's level is one of {', '.join(LEVELS)}, not {self.level!r}.")


@dataclass(frozen=True)
class Item:
    """A thing in view."""

    id: str | int
    name: str
    traits: tuple[str, ...] = ()
    at: str = ""

    @property
    def described(self) -> str:
        return " ".join([*self.traits, self.name])


Scene = tuple[Item, ...]


class Parser(Protocol):
    @property
    def reads_context(self) -> bool:
        """Whether it was taught turns that follow others."""

    def can_read(self, command: str) -> bool:
        """Whether the models would see all of it."""

    def propose(self, requests: Sequence[Request]) -> list[list[Hypothesis]]:
        """For each request, at least one reading."""


Estimator = Callable[[Request, list[Hypothesis]], list[Hypothesis]]
Check = Callable[[Request, Hypothesis], Iterable[Finding]]
