"""Our parser: T5's reading and, where that is in doubt, its rivals, each with its signals."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kqe.confidence import signals
from kqe.confidence.memory import Memory
from kqe.confidence.tags import BAD, tag_errors
from kqe.data.language import NO_COMMAND, THEN, UNKNOWN, Vocabulary, verb_of
from kqe.models.fast import FastTranslator
from kqe.models.wordwise import Votes, Wordwise
from kqe.types import Hypothesis

if TYPE_CHECKING:
    from kqe.models.tagger import Tagger

BEAMS, LEAST_RUNNER_UP = 4, 0.001  # scoring a rival takes as long as translating, so hopeless ones are dropped
SURE_WORDWISE = 0.7  # it is trained with dropout, and seldom as sure as T5


def is_no_reading(first: Hypothesis) -> bool:
    """Cut off, empty, no command, or about something unknown: no rival may take the place of that."""
    return not first.end or not first.steps or any(sign in w for w in first.words for sign in (UNKNOWN, NO_COMMAND))


@dataclass(frozen=True)
class RivalParser:
    known: Vocabulary
    translator: FastTranslator
    wordwise: Wordwise
    memory: Memory
    tagger: "Tagger | None"
    parts: Collection[str]  # the groups of signals to compute
    sure_t5: float  # a first reading that is likelier than this, and likely to the second model, gets no second look

    def can_read(self, command: str) -> bool:
        return self.translator.can_read(command)

    def propose(self, commands: Sequence[str]) -> list[list[Hypothesis]]:
        distinct = list(dict.fromkeys(commands))
        readings = {
            command: [first] for command, first in zip(distinct, self.translator.translate(distinct), strict=True)
        }
        votes = {command: self.wordwise.votes(command) for command in distinct}
        doubted = [command for command in distinct if self.in_doubt(readings[command][0], votes[command])]
        rivals = [
            (command, words, source)
            for command, beams in zip(doubted, self.translator.runners_up(doubted, BEAMS, LEAST_RUNNER_UP), strict=True)
            for words, source in self.rivals(readings[command][0].words, beams, self.wordwise.reading(votes[command]))
        ]
        scored = self.translator.score([rival[0] for rival in rivals], [rival[1] for rival in rivals])
        for (command, _, source), found in zip(rivals, scored, strict=True):
            readings[command].append(replace(found, source=source))
        described = {command: self.describe(command, own, votes[command]) for command, own in readings.items()}
        if self.tagger:
            signals.add_tagger(self.tagger, [(command, found) for command in doubted for found in described[command]])
        return [described[command] for command in commands]

    def in_doubt(self, first: Hypothesis, votes: Votes) -> bool:
        if is_no_reading(first):
            return False
        both = math.prod(self.wordwise.probabilities(votes, [first.words])[0])
        return (
            signals.likelihood(first) < self.sure_t5 or both < SURE_WORDWISE or not self.known.well_formed(first.words)
        )

    def rivals(self, first: list[str], beams: list[list[str]], theirs: list[str]) -> list[tuple[list[str], str]]:
        """T5's runners-up, the second model's step, and the two crosses of one's action with the other's objects."""
        crosses = [] if THEN in first else [theirs, theirs[:1] + first[1:], first[:1] + theirs[1:]]
        taken, found = [self.known.plainer(first)], []
        for words in [*beams, *crosses]:
            if (plain := self.known.plainer(words)) not in taken and self.known.well_formed(plain):
                taken.append(plain)
                found.append((words, "T5's beam" if words in beams else "second model"))
        return found

    def describe(self, command: str, readings: list[Hypothesis], votes: Votes) -> list[Hypothesis]:
        if is_no_reading(readings[0]):
            return readings
        memory, theirs, described = self.memory, self.wordwise.reading(votes), []
        neighbours = (memory.nearest(command), *memory.novelty(command)) if "neighbours" in self.parts else None
        opinions = self.wordwise.probabilities(votes, [found.words for found in readings])
        for found, (action, objects) in zip(readings, opinions, strict=True):
            words = self.known.plainer(found.words)
            is_action = [before == THEN for before in [THEN, *words[:-1]]]
            symbols = [f"{verb_of(word)}-" if opens else word for word, opens in zip(words, is_action, strict=True)]
            support = [1.0 if symbol == THEN else memory.support(command, symbol) for symbol in symbols]
            own = signals.t5_signals(found) | signals.wordwise_signals(action, objects)
            own |= signals.form_signals(command, words, self.known)
            if "coverage" in self.parts:
                own |= signals.coverage_signals(command, words, support, memory)
            if neighbours:
                own |= signals.neighbour_signals(words, *neighbours)
            disputed = tag_errors(words, words if THEN in words else theirs)
            places = {"support": support, "disputed": [float(tag == BAD) for tag in disputed]}
            described.append(replace(found, words=words, signals=own, places=places, everyday=memory.everyday(command)))
        return described
