"""Questions about what was said, and their answers: "The pan or the pen?", or "Did you say ...?"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kqe.checks.guards import ARTICLES
from kqe.data.english import plain_words, stem
from kqe.data.language import MAX_CHARACTERS
from kqe.decision import marked
from kqe.dialogue import choosing, render
from kqe.dialogue.answers import Answer
from kqe.dialogue.clarification import Turn
from kqe.dialogue.phrasing import sentence
from kqe.dialogue.questions import Question
from kqe.domain import Domain
from kqe.speech.meanings import Meaning, in_full
from kqe.speech.spelling import NUMBERS
from kqe.types import Decision, Finding

OPTION, MOST_OPTIONS = 0.03, 3  # the least probability of a word that is offered, and how many are
ELSEWHERE = 0.15  # the most doubt that a choice may leave open about the other words
COUNT, ORDINAL = re.compile(rf"\d|\b({'|'.join(NUMBERS)})\b"), re.compile(r"(st|nd|rd|former|latter)\b")
SAY_IT_AGAIN = Question("rephrase", "Please say it again.")


@dataclass(frozen=True)
class Held:
    """A turn that waits for the user to say what was said. The exchange has not seen it."""

    turn: Turn
    texts: Sequence[str]  # the transcript for a yes, or one for each option
    names: Sequence[str] = ()  # the words that the options differ in
    chances: Sequence[float] = ()  # of each option's transcript, once its word is known to be right
    is_command: bool = True  # and no answer to a question of the exchange
    looks_back: bool = False  # it is about what was just done, as "close it" is

    def answered(self, text: str, domain: Domain) -> tuple[str, str]:
        """`heard`, and what was said; `new`, and a line for the exchange; or `no`, `cancel` or `unclear`."""
        if len(text) > MAX_CHARACTERS:
            return "unclear", ""
        first, *rest = re.split(r"[,.;:!]+\s+(?=\w)", text, maxsplit=1)
        corrects = bool(rest) and domain.answers.read(first).kind in ("no", "nothing", "cancel")  # "no, the pot"
        whole, text = domain.answers.read(text), rest[0] if corrects else text
        answer = domain.answers.read(text)
        if whole.kind in ("no", "nothing", "cancel") or (corrects and answer.said == "yes"):
            return ("cancel" if whole.kind == "cancel" else "no"), ""
        # "The pot, not the pan" chooses. "No salt" and "no need to wash it" must not lose their "no".
        is_choice = answer.denied and answer.objects and set(answer.denied).isdisjoint(answer.objects)
        if answer.said == "no" and not is_choice:
            return "no", ""
        if said := self.chosen(text, answer) if self.names else self.confirmed(text, answer):
            return "heard", said
        return ("new", text) if answer.kind in ("words", "other") and answer.said != "yes" else ("unclear", "")

    def chance_of(self, said: str) -> float:
        """That the rest of a chosen transcript is right too. A third thing was put into the first."""
        return dict(zip(self.texts, self.chances, strict=True)).get(said, self.chances[0]) if self.chances else 1.0

    def confirmed(self, text: str, answer: Answer) -> str | None:
        is_repeated = plain_words(text) == plain_words(self.texts[0])
        return self.texts[0] if answer.kind == "yes" or is_repeated else None

    def chosen(self, text: str, answer: Answer) -> str | None:
        """An option by its name, by words that only its name has, by its whole command, or by its number."""
        said, options = bare(text if answer.kind == "number" else answer.text), zip(self.names, self.texts, strict=True)
        fits = [(bare(name) == said, bool(said) and said <= bare(name), bare(own) == said) for name, own in options]
        for way in zip(*fits, strict=True):
            if sum(way) == 1:
                return self.texts[way.index(True)]
        if answer.kind == "number":  # after "four eggs or five eggs?", "two" is an amount
            is_amount = COUNT.search(" ".join(map(in_full, self.names))) and not ORDINAL.search(text.lower())
            return self.texts[answer.number] if answer.number < len(self.texts) and not is_amount else None
        # A third thing, "the pot", takes the place of the one in doubt.
        name, is_thing = rf"\b(the )?{re.escape(self.names[0])}\b", self.turn.decision.stated[0].places[0] > 1
        mended, count = re.subn(name, lambda _: answer.text, plain_words(self.texts[0]))
        return mended if count == 1 and is_thing and answer.objects and not (answer.link or answer.action) else None


def bare(name: str) -> frozenset[str]:
    return frozenset(stem(word) for word in re.sub(r"(?<=\w) one$", "", in_full(name)).split() if word not in ARTICLES)


def names_of(meaning: Meaning, domain: Domain) -> list[tuple[str, int, int]]:
    """For each of a meaning's parts, its words, and the step and place that it is at."""
    names = []
    for number, step in enumerate(meaning.best.turn.decision.steps):
        names.append(((step.action or "").replace("-", " "), number, 1))
        for at, (key, thing) in enumerate(zip(step.objects, step.things, strict=True)):
            names.append((plain_words(thing["said"] or domain.kitchen.name(key)), number, 2 * at + 3))
        names.append((step.manner or "", number, len(step.tags) - 1))
    return names


def about_a_word(decision: Decision, found: Sequence[Meaning], domain: Domain) -> Held | None:
    """A choice, if nearly all of the doubt is about one word."""

    def differences(other: Meaning) -> list[int]:
        pairs = zip(best.parts, other.parts, strict=True) if len(other.parts) == len(best.parts) else ()
        return [at for at, (ours, theirs) in enumerate(pairs) if ours != theirs]

    best, *others = found
    if len(best.parts) < 3 or not others or len(place := differences(others[0])) != 1:
        return None
    alike = [best, *(other for other in others if differences(other) == place)]
    offered = [meaning for meaning in alike[:MOST_OPTIONS] if meaning.p >= OPTION]
    names, (_, step, at) = [names_of(own, domain)[place[0]][0] for own in offered], names_of(best, domain)[place[0]]
    is_distinct = all(names) and len(set(map(bare, names))) == len(names) > 1
    if not is_distinct or sum(meaning.p for meaning in alike) < 1 - ELSEWHERE:
        return None
    is_thing = at > 1 and at % 2 == 1 and not decision.steps[step].things[at // 2 - 1]["amount"]
    buttons = [domain.phrasing.the(name) if is_thing else name for name in names]
    text = " or ".join(buttons if is_thing else [f'"{name}"' for name in names])
    question = Question(
        "choice", sentence(text if is_thing else f"did you say {text}", "?"), buttons=[*buttons, "neither"]
    )
    finding = Finding("misheard_word", "clarify", words=names[:1], step=step, places=[at])
    elsewhere = sum(meaning.p for meaning in found) - sum(meaning.p for meaning in alike)
    texts, chances = zip(*((own.best.text, own.p / (own.p + elsewhere)) for own in offered), strict=True)
    return Held(Turn(stating(decision, finding), question), texts, names, chances)


def about_all(decision: Decision, meaning: Meaning, domain: Domain, code: str) -> Held:
    """A command is quoted. After an answer, the robot says what it would now do."""
    best = meaning.best
    assert best.after
    is_first = best.after.took_a_command
    chance, step, at = max((p, n, at) for n, step in enumerate(decision.steps) for at, p in enumerate(step.p_bad))
    finding = Finding(code, "confirm", step=step, places=[at] if chance >= OPTION else [])
    if is_first:
        text = f'Did you say "{best.text.rstrip(".?!")}"?'
    else:
        text = sentence(choosing.in_english(best.after.acts, list(decision.request.words), domain.phrasing), "?")
    remark = "" if is_first and code == "misheard" else sentence(render.remark(finding, domain), ". ")
    return Held(Turn(stating(decision, finding), Question("yes/no", remark + text, buttons=["yes", "no"])), [best.text])


def stating(decision: Decision, finding: Finding) -> Decision:
    return replace(decision, stated=[finding], steps=marked(list(decision.steps), finding))
