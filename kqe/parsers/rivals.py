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
from kqe.models.linker import Linked, Linker
from kqe.models.spelling import with_context
from kqe.models.wordwise import Votes, Wordwise
from kqe.types import Hypothesis, Request

BEAMS, LEAST_RUNNER_UP = 4, 0.001  # scoring a rival takes as long as translating, so hopeless ones are dropped
SURE_WORDWISE = 0.7  # it is trained with dropout, and seldom as sure as T5


def is_no_reading(first: Hypothesis) -> bool:
    """Cut off, empty or no command: no rival may take the place of that."""
    return not first.end or len(first.steps) <= first.words.count(THEN)


def with_links(found: Hypothesis, linked: Linked) -> Hypothesis:
    opinion = signals.tagger_signals(linked.p_bad, [word.p_lost for word in linked.line]) if found.signals else {}
    return replace(
        found, links=linked.line, signals=found.signals | opinion, places=found.places | {"tagger": linked.p_bad}
    )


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
        # The second model knows only first commands of one step.
        cast = {source: self.wordwise.votes(own.command) for source, own in distinct.items() if not own.before}
        firsts = self.first_readings(list(distinct), cast)
        votes = {source: cast.get(source) if len(first.steps) == 1 else None for source, first in firsts.items()}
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
        return self.linked(requests, [described[with_context(own.before, own.command)] for own in requests])

    def first_readings(self, sources: list[str], votes: dict[str, Votes]) -> dict[str, Hypothesis]:
        """T5's greedy readings. Writing takes a pass for each token, and checking the second model's draft just one.
        If T5 gives each word of the draft more than half, it would have written the same (speculative decoding)."""
        drafts = {source: self.wordwise.reading(own) for source, own in votes.items()}
        drafts = {source: words for source, words in drafts.items() if self.is_backed(words, votes[source])}
        checked = zip(drafts, self.translator.score(list(drafts), list(drafts.values())), strict=True)
        found = {source: own for source, own in checked if min([*own.posteriors, own.end]) > 0.5}
        rest = [source for source in sources if source not in found]
        return found | dict(zip(rest, self.translator.translate(rest), strict=True))

    def is_backed(self, words: list[str], votes: Votes) -> bool:
        return self.is_formed(words) and math.prod(self.wordwise.probabilities(votes, [words])[0]) >= SURE_WORDWISE

    def in_doubt(self, first: Hypothesis, votes: Votes | None) -> bool:
        if is_no_reading(first):
            return False
        is_sound = self.is_backed(first.words, votes) if votes else self.is_formed(first.words)
        return signals.likelihood(first) < self.sure_t5 or not is_sound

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

    def linked(self, requests: Sequence[Request], readings: list[list[Hypothesis]]) -> list[list[Hypothesis]]:
        if not self.linker:
            return readings
        lines = list(zip(requests, readings, strict=True))
        pairs = [(r.before, r.line, own.words) for r, found in lines for own in found if own.steps and r.line]
        links = iter(self.linker.link_many(pairs))
        return [[with_links(own, next(links)) if own.steps and r.line else own for own in found] for r, found in lines]
