"""Which question to ask about a reading: the cheapest one that is likely to settle it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import TYPE_CHECKING

from kqe.confidence.tags import BAD, OK
from kqe.data.english import listed
from kqe.data.language import joined
from kqe.dialogue.phrasing import WHAT, sentence
from kqe.dialogue.questions import REPHRASE, Question, question_for
from kqe.types import Decision, Steps

if TYPE_CHECKING:
    from kqe.domain import Domain

LIKELY, RIVAL, ENOUGH = 0.5, 0.15, 0.55  # for a yes/no question; for a place in a choice; for all its options together
ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]


@dataclass
class Doubt:
    """A reading, and what is unsure about it. Each step has 2N+1 places, of which the odd ones are its words."""

    said: list[str]  # the user's words
    steps: Steps
    tags: list[list[str]]
    p_bad: list[list[float]]
    likely: list[tuple[float, Steps]]  # the readings that are still possible, with their probabilities
    unknown: list[str] = field(default_factory=list)  # words that are certainly in need of another

    def open_steps(self) -> list[int]:
        return [number for number, tags in enumerate(self.tags) if BAD in tags]

    def place(self, number: int) -> int:
        """A step's most doubted place."""
        tags, words = self.tags[number], self.steps[number]
        unknown = [2 * at + 1 for at, word in enumerate(words) if word in self.unknown]
        return (unknown or sorted(range(len(tags)), key=lambda at: (tags[at] != BAD, -self.p_bad[number][at])))[0]


def doubt_of(decision: Decision, said: list[str], domain: "Domain") -> Doubt | None:
    """A decision's reading as something to repair. None where part of the request may be lost."""
    if not decision.steps or decision.partial:
        return None
    steps = [[step.action or "", *step.objects] for step in decision.steps]
    tags = [step.tags if step.action else [OK, BAD, OK, *step.tags[1:]] for step in decision.steps]
    p_bad = [step.p_bad if step.action else [0.0, 1.0, *step.p_bad] for step in decision.steps]
    known = domain.known
    unknown = [w for step in steps for at, w in enumerate(step) if w not in (known.objects if at else known.actions)]
    unknown += [] if decision.level == "confirm" else domain.unsaid(said, steps)  # a guess was said, in its way
    readings = [(decision.p, steps), *((rival.p, rival.steps) for rival in decision.rivals)]
    return Doubt(said, steps, tags, p_bad, [each for each in readings if domain.is_whole(said, each[1])], unknown)


def yes_or_no(doubt: Doubt, domain: "Domain", covers: Sequence[int], remarks: Sequence[str] = ()) -> Question:
    asked = domain.phrasing.steps([doubt.steps[number] for number in covers], doubt.said)
    parts = [*(sentence(remark, ".") for remark in remarks), sentence(position(doubt, covers) + asked, "?")]
    return Question("yes/no", " ".join(parts), [doubt.steps], covers, buttons=["yes", "no"])


def position(doubt: Doubt, covers: Sequence[int]) -> str:
    """Says which of several steps is meant."""
    alone = len(covers) == 1 < len(doubt.steps) <= len(ORDINALS)
    return f"for the {ORDINALS[covers[0]]} step: " if alone else ""


def choice(doubt: Doubt, domain: "Domain", options: list[Steps]) -> Question:
    covers = range(len(doubt.steps))
    if all(len(option) == len(covers) for option in options):
        own = [number for number in covers if any(option[number] != doubt.steps[number] for option in options)]
        texts = [domain.phrasing.steps([option[number] for number in own], doubt.said) for option in options]
    else:
        own, texts = list(covers), [domain.phrasing.steps(option, doubt.said) for option in options]
    text = sentence(f"{position(doubt, own)}should I {', or '.join(texts)}", "?")
    return Question("choice", text, options, own, buttons=[*texts, "neither"])


def open_question(doubt: Doubt, domain: "Domain", number: int) -> Question:
    """About one word or gap. The rest of the step is said back, so it must be known."""
    (action, *objects), place = doubt.steps[number], doubt.place(number)
    if place <= 1:
        nouns = [domain.phrasing.noun(key if key in domain.known.objects else WHAT) for key in objects]
        text = f"what should I do with {listed(nouns)}" if objects and "what" not in nouns else ""
    else:
        at = place // 2 - 1
        slots = [key if key in domain.known.objects else "something" for key in objects]
        slots[at : at + place % 2] = [WHAT]
        text = domain.phrasing.step([action, *slots], doubt.said).replace("the something", "something")
        text = text if action in domain.known.actions else ""
    if not text:
        return Question("rephrase", REPHRASE)
    return Question("open", sentence(position(doubt, [number]) + text, "?"), covers=[number], place=place)


def distinct(doubt: Doubt, domain: "Domain") -> list[tuple[float, Steps]]:
    """The likely readings, with those joined that mean the same or sound the same."""
    groups: list[tuple[float, Steps]] = []

    def alike(ours: Steps, theirs: Steps) -> bool:
        sounds = {domain.phrasing.steps(steps, doubt.said) for steps in (ours, theirs)}
        return len(sounds) == 1 or domain.agree(" ".join(doubt.said), joined(ours), joined(theirs))

    for chance, steps in sorted(doubt.likely, reverse=True):
        same = (at for at, (_, own) in enumerate(groups) if alike(own, steps))
        if (at := next(same, None)) is None:
            groups.append((chance, steps))
        else:
            groups[at] = (groups[at][0] + chance, groups[at][1])
    return sorted(groups, reverse=True)


def cheapest(doubt: Doubt, domain: "Domain") -> Question:
    """A choice if two or three readings are likely, yes/no if one is, then an open question, and a rephrase last."""
    groups, steps = distinct(doubt, domain), doubt.open_steps()
    rivals = [group for group in groups[:3] if group[0] >= RIVAL]
    if len(rivals) > 1 and max(accumulate(chance for chance, _ in rivals)) >= ENOUGH:
        return choice(doubt, domain, [option for _, option in rivals])
    if groups and groups[0][0] >= LIKELY:
        best = groups[0][1]
        if best == doubt.steps:
            return yes_or_no(doubt, domain, steps or range(len(best)))
        return yes_or_no(Doubt(doubt.said, best, [], [], []), domain, range(len(best)))
    return open_question(doubt, domain, steps[0]) if steps else Question("rephrase", REPHRASE)


def as_in_the_thesis(doubt: Doubt, domain: "Domain") -> Question:
    """The rules of A.2.2, for the first step with a BAD tag."""
    for number in doubt.open_steps():
        text = question_for(doubt.steps[number], doubt.tags[number]) or REPHRASE
        if text != REPHRASE and doubt.steps[number][0]:
            return Question("open", text, covers=[number], place=doubt.place(number))
        break
    return Question("rephrase", REPHRASE)


Style = Callable[[Doubt, "Domain"], Question]
STYLES = {"natural": cheapest, "thesis": as_in_the_thesis}
