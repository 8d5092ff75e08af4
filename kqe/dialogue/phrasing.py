"""Steps in plain English, as the robot says them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from kqe.data.english import listed
from kqe.data.language import UNKNOWN
from kqe.data.links import Part
from kqe.domain import Domain
from kqe.plan import Argument, Step

DETERMINERS = {"the", "a", "an", "some", "lots", "my", "your", "this", "that", "something", "anything"}
IN_FULL = {"left": "to the left of", "right": "to the right of", "front": "in front of"}


def sentence(text: str, mark: str) -> str:
    return text[0].upper() + text[1:].rstrip(".") + mark


def the(name: str) -> str:
    """A name may bring its own article: "a bit of milk"."""
    return name if name.partition(" ")[0] in DETERMINERS else f"the {name}"


def plain_step(words: Sequence[str]) -> Step:
    """A step of robot language that nobody has worded."""
    action, *keys = words
    step = Step(action, tuple(map(Argument, keys)))
    return step.with_argument(len(keys) - 1, Argument(keys[-1], link=step.preposition)) if keys[1:] else step


@dataclass(frozen=True)
class Phrasing:
    domain: Domain

    def name(self, argument: Argument) -> str:
        """The user's own name only if the description has it for this key: saying it back would hide a wrong one."""
        if argument.item:
            return argument.item.described
        if argument.key in (UNKNOWN, self.domain.names.described(argument.mention.name.split())):
            return argument.mention.name or "something"
        return self.domain.kitchen.name(argument.key)

    def noun(self, argument: Argument) -> str:
        name, amount = self.name(argument), argument.amount
        if not amount:
            return the(name)
        if name != argument.mention.name:  # the portion stays: "2 slices of the bread"
            amount = " ".join([amount, *argument.mention.runs(Part.NAME)[:-1]])
        is_counted = len(amount.split()) == 1 and not argument.mention.of(Part.ARTICLE).endswith(("of", "the"))
        return f"{amount} {name}" if is_counted else f"{amount} of {the(name)}"

    def step(self, step: Step, nouns: Sequence[str] = ()) -> str:
        """`put-in milk fridge` is "put the milk in the fridge"."""
        verb, *particles = step.action.split("-")
        pairs = zip(step.arguments, nouns or map(self.noun, step.arguments), strict=True)
        groups = [(link, listed([noun for _, noun in run])) for link, run in groupby(pairs, lambda own: own[0].link)]
        links = [link for link, _ in groups]
        usual = self.domain.lexicon.wordings.get(f"{step.action} 2", "") if self.domain.lexicon else ""
        if len(links) == 2 and not links[0] and links[1] in usual.split() and usual.endswith("{1}"):
            words = [usual.format(*(text for _, text in groups))]
        else:
            words = [verb, *(particle for particle in particles if particle not in links)]
            words += [word for link, text in groups for word in (IN_FULL.get(link, link), text)]
        return " ".join(filter(None, [*words, ", ".join(step.manners)]))

    def steps(self, steps: Sequence[Step]) -> str:
        return ", then ".join(map(self.step, steps))
