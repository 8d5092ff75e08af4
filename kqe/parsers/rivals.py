"""Our parser: T5's reading and, where that is in doubt, its rivals, each with its links and signals."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from kqe.confidence import signals
from kqe.confidence.memory import Memory, symbols_of
from kqe.confidence.tags import BAD, tag_errors
from kqe.data.language import LINE, THEN, UNKNOWN, Vocabulary, verb_of
from kqe.data.links import is_action
from kqe.models.fast import FastTranslator
from kqe.models.linker import Linker
from kqe.models.spelling import with_context
from kqe.models.wordwise import Votes, Wordwise
from kqe.types import Hypothesis, Request

BEAMS, LEAST_RUNNER_UP = 4, 0.001  # scoring a rival takes as long as translating, so hopeless ones are dropped
SURE_WORDWISE = 0.7  # it is trained with dropout, and seldom as sure as T5


def is_no_reading(first: Hypothesis) -> bool:
    """Cut off, empty or no command: no rival may take the place of that."""
    return not first.end or len(first.steps) <= first.words.count(THEN)


@dataclass(frozen=True)
class RivalParser:
    known: Vocabulary
    translator: FastTranslator
    wordwise: Wordwise
    linker: Linker | None
    memory: Memory
    parts: Collection[str]  # the groups of signals to compute
    sure_t5: float  # a first reading that is likelier than this, and likely to the second model, gets no second look
    reads_context: bool = True

    def can_read(self, command: str) -> bool:
        return self.translator.can_read(command)

    def propose(self, requests: Sequence[Request]) -> list[list[Hypothesis]]:
        distinct = {with_context(request.before, request.command): request for request in requests}
        firsts = dict(zip(distinct, self.translator.translate(list(distinct)), strict=True))
        votes = {source: self.votes(distinct[source], first) for source, first in firsts.items()}
        doubted = [source for source, first in firsts.items() if self.in_doubt(first, votes[source])]
        rivals = [
            (source, *rival)
            for source, beams in zip(doubted, self.translator.runners_up(doubted, BEAMS, LEAST_RUNNER_UP), strict=True)
            for rival in self.rivals(firsts[source].words, beams, votes[source])
        ]
        readings = {source: [first] for source, first in firsts.items()}
        scored = self.translator.score([rival[0] for rival in rivals], [rival[1] for rival in rivals])
        for (source, _, origin), found in zip(rivals, scored, strict=True):
            readings[source].append(replace(found, source=origin))
        described = {source: self.describe(distinct[source], own, votes[source]) for source, own in readings.items()}
        lines = {request.text + request.command + request.before: request for request in requests}
        linked = {
            line: [self.linked(request, found) for found in described[with_context(request.before, request.command)]]
            for line, request in lines.items()
        }
        return [linked[request.text + request.command + request.before] for request in requests]

    def votes(self, request: Request, first: Hypothesis) -> Votes | None:
        """The second model knows only first commands of one step."""
        return None if request.before or len(first.steps) != 1 else self.wordwise.votes(request.command)

    def in_doubt(self, first: Hypothesis, votes: Votes | None) -> bool:
        if is_no_reading(first):
            return False
        both = math.prod(self.wordwise.probabilities(votes, [first.words])[0]) if votes else 1.0
        return signals.likelihood(first) < self.sure_t5 or both < SURE_WORDWISE or not self.is_formed(first.words)

    def is_formed(self, words: list[str]) -> bool:
        """An unknown object may yet be found in a scene."""
        return Vocabulary(self.known.actions, [*words] if UNKNOWN in words else self.known.objects).well_formed(words)

    def rivals(self, first: list[str], beams: list[list[str]], votes: Votes | None) -> list[tuple[list[str], str]]:
        """T5's runners-up, the second model's step, and the two crosses of one's action with the other's objects.
        None may put a known word in the place of an unknown one."""
        theirs = self.wordwise.reading(votes) if votes else []
        crosses = [theirs, theirs[:1] + first[1:], first[:1] + theirs[1:]] if votes else []
        taken, found = [self.known.plainer(first)], []
        for words in (words for words in [*beams, *crosses] if words.count(UNKNOWN) >= first.count(UNKNOWN)):
            if (plain := self.known.plainer(words)) not in taken and self.is_formed(plain):
                taken.append(plain)
                found.append((words, "T5's beam" if words in beams else "second model"))
        return found

    def describe(self, request: Request, readings: list[Hypothesis], votes: Votes | None) -> list[Hypothesis]:
        if is_no_reading(readings[0]):
            return readings
        memory, command, described = self.memory, request.command, []
        neighbours = (
            (memory.nearest(command), *memory.novelty(command)) if votes and "neighbours" in self.parts else None
        )
        everyday = 1.0 if request.before else memory.everyday(command)
        for found in readings:
            words = self.known.plainer(found.words)
            symbols = [f"{verb_of(word)}-" if is_action(words, at) else word for at, word in enumerate(words)]
            given = {THEN, *(symbols_of(request.before.replace(LINE, THEN).split()))}
            support = [1.0 if symbol in given else memory.support(command, symbol) for symbol in symbols]
            own = signals.t5_signals(found) | signals.form_signals(command, words, self.is_formed(words))
            if votes:
                own |= signals.wordwise_signals(*self.wordwise.probabilities(votes, [found.words])[0])
            if "coverage" in self.parts:
                own |= signals.coverage_signals(command, words, support, memory)
            if neighbours:
                own |= signals.neighbour_signals(words, *neighbours)
            disputed = tag_errors(words, self.wordwise.reading(votes) if votes else words)
            places = {"support": support, "disputed": [float(tag == BAD) for tag in disputed]}
            described.append(replace(found, words=words, signals=own, places=places, everyday=everyday))
        return described

    def linked(self, request: Request, found: Hypothesis) -> Hypothesis:
        if not (self.linker and found.steps and request.line):
            return found
        linked = self.linker.link(request.before, request.line, found.words)
        opinion = signals.tagger_signals(linked.p_bad, [word.p_lost for word in linked.line]) if found.signals else {}
        return replace(
            found, links=linked.line, signals=found.signals | opinion, places=found.places | {"tagger": linked.p_bad}
        )
