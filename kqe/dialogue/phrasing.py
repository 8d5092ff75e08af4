"""Steps in plain English, as the robot says them."""

from collections.abc import Sequence
from dataclasses import dataclass

from kqe.data.english import listed, stem
from kqe.data.kitchen import Kitchen
from kqe.data.lexicon import Lexicon

WHAT = "?"  # in the place of the object that a question is about
PREPOSITIONS = set(
    "in into inside on onto to from off with using over under at against through around along across for".split()
)
DETERMINERS = {"the", "a", "an", "some", "lots", "my", "your", "this", "that"}


def sentence(text: str, mark: str) -> str:
    return text[0].upper() + text[1:].rstrip(".") + mark


@dataclass(frozen=True)
class Phrasing:
    kitchen: Kitchen
    lexicon: Lexicon | None

    def noun(self, key: str) -> str:
        return "what" if key == WHAT else self.the(self.kitchen.name(key))

    @staticmethod
    def the(name: str) -> str:
        """A name may bring its own article: "a bit of milk"."""
        return name if name.partition(" ")[0] in DETERMINERS else f"the {name}"

    def step(self, step: Sequence[str], said: Sequence[str] = (), nouns: Sequence[str] = ()) -> str:
        """`put-in milk fridge` is "put the milk in the fridge". `said` has the user's words, and `nouns` any names."""
        action, *objects = step
        verb, *particles = action.split("-")
        nouns, wordings = nouns or list(map(self.noun, objects)), self.lexicon.wordings if self.lexicon else {}
        if len(objects) > 1 and particles and particles[-1] in PREPOSITIONS:
            usual = wordings.get(f"{action} 2", "")
            fits = usual.endswith("{1}") and particles[-1] in usual.split()
            frame = usual if fits else " ".join([verb, *particles[:-1], "{0}", particles[-1], "{1}"])
            return frame.format(listed(nouns[:-1]), nouns[-1])
        opening = " ".join([verb, *particles])
        if len(objects) > 1 and (link := self.link(objects[-1], said)):
            return f"{opening} {listed(nouns[:-1])} {link} {nouns[-1]}"
        return f"{opening} {listed(nouns)}"

    def steps(self, steps: Sequence[Sequence[str]], said: Sequence[str] = ()) -> str:
        return ", then ".join(self.step(step, said) for step in steps)

    def says_just(self, said: list[str], steps: Sequence[Sequence[str]]) -> bool:
        """Whether the words are the robot's own for these steps, so that to ask back would only repeat them."""
        ours = self.steps(steps, said).replace(",", "").split()
        return [stem(word) for word in said if word != "the"] == [stem(word) for word in ours if word != "the"]

    def link(self, key: str, said: Sequence[str]) -> str | None:
        """The user's own preposition before an object: `take cup top` does not say that the cup is *on* the table."""
        cues, link = set(self.lexicon.cues.get(key, ())) if self.lexicon else set(), None
        for before, word in zip(["", *said], said, strict=False):
            if word in PREPOSITIONS or word == "and":
                link = None if word == "and" or before == "next" else word
            elif word == "of" and before == "out":
                link = "of" if link else "from"
            elif link and stem(word) in cues:
                return link
        return None
