"""Steps in plain English, as the robot says them."""

from collections.abc import Sequence
from dataclasses import dataclass

from kqe.data.english import PREPOSITIONS, listed
from kqe.data.language import UNKNOWN
from kqe.data.links import Part
from kqe.domain import Domain
from kqe.plan import Argument, Step

DETERMINERS = {"the", "a", "an", "some", "lots", "my", "your", "this", "that", "something", "anything"}


def sentence(text: str, mark: str) -> str:
    return text[0].upper() + text[1:].rstrip(".") + mark


def the(name: str) -> str:
    """A name may bring its own article: "a bit of milk"."""
    return name if name.partition(" ")[0] in DETERMINERS else f"the {name}"


def plain_step(words: Sequence[str]) -> Step:
    """A step of robot language that nobody has worded."""
    action, *keys = words
    link = action.split("-")[-1] * (action.split("-")[-1] in PREPOSITIONS and "-" in action and len(keys) > 1)
    return Step(action, tuple(Argument(key, link=link * (at == len(keys) - 1)) for at, key in enumerate(keys)))


@dataclass(frozen=True)
class Phrasing:
    domain: Domain

    def name(self, argument: Argument) -> str:
        """The user's own name only if it stands for this key: saying it back would hide a wrong one."""
        if argument.item:
            return argument.item.described
        words, names = argument.mention.name.split(), self.domain.names
        if argument.key == UNKNOWN or any(names.key(words[at:]) == argument.key for at in range(len(words))):
            return argument.mention.name or "something"
        return self.domain.kitchen.name(argument.key)

    def noun(self, argument: Argument) -> str:
        name, amount = self.name(argument), argument.amount
        if not amount:
            return the(name)
        is_counted = len(amount.split()) == 1 and not argument.mention.of(Part.ARTICLE).endswith(("of", "the"))
        return f"{amount} {name}" if is_counted else f"{amount} of {the(name)}"

    def step(self, step: Step, nouns: Sequence[str] = ()) -> str:
        """`put-in milk fridge` is "put the milk in the fridge"."""
        verb, *particles = step.action.split("-")
        nouns, links = nouns or list(map(self.noun, step.arguments)), [own.link for own in step.arguments]
        at = next((at for at, link in enumerate(links) if link), len(links))
        if not 0 < at < len(links):
            words = [verb, *particles, *(links[:1] if links[:1] and links[0] not in particles else ()), listed(nouns)]
        else:
            usual = self.domain.lexicon.wordings.get(f"{step.action} 2", "") if self.domain.lexicon else ""
            rest = [particle for particle in particles if particle != links[at]]
            fits = usual.endswith("{1}") and links[at] in usual.split()
            frame = usual if fits else " ".join([verb, *rest, "{0}", links[at], "{1}"])
            words = [frame.format(listed(nouns[:at]), listed(nouns[at:]))]
        return " ".join(filter(None, [*words, ", ".join(step.manners)]))

    def steps(self, steps: Sequence[Step]) -> str:
        return ", then ".join(map(self.step, steps))
