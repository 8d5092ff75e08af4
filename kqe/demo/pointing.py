"""What a reply is about: which of the user's words, and which things in the room."""

from collections.abc import Sequence
from typing import Any

from kqe.confidence.tags import BAD
from kqe.data.english import find
from kqe.data.kitchen import LEVELS
from kqe.data.links import PAUSE, Part, Word, words_of
from kqe.data.words import WORDS
from kqe.demo.room import Room
from kqe.dialogue.decision import Decision
from kqe.dialogue.state import Question
from kqe.plan import Step
from kqe.scene.kinds import content
from kqe.types import Reply

WORTH_SHOWING = 0.1  # the probability of BAD from which a word that passed is marked too
OFFERS = {"not_in_view", "unsure_thing", "guess"}  # findings whose yes/no question offers a thing
NOTES = {
    "which": "which one?",
    "not_in_view": "not here",
    "too_few": "too few",
    "pronoun": "which thing?",
    "misheard_word": "heard right?",
    "dropped": "left over",
} | dict.fromkeys(["unknown", "guess", "suspect"], "unknown word")


def marked(decision: Decision) -> list[dict[str, str]]:
    """The command in pieces, each with a `note` on why the robot doubts it, or none."""
    plan, text = decision.plan, decision.plan.request.text
    line = plan.reading.links if plan.reading and plan.reading.links else plan.request.line
    notes: dict[int, str] = {}  # by where a word starts

    def note(words: Sequence[Word], why: str) -> None:
        typed = [word for word in words if word.line == text]  # a guess has reworded the line
        notes.update({word.start: why for word in typed if word.text not in {PAUSE, *WORDS.articles}})

    linked = [linked_words(step, line) for step in plan.steps]
    for step, own in zip(plan.steps, linked, strict=True):
        for words, tag, p_bad in zip(own, step.tags[1::2], step.p_bad[1::2], strict=True):
            if tag == BAD or p_bad >= WORTH_SHOWING:
                note(words, f"{1 - p_bad:.0%} sure" if p_bad >= WORTH_SHOWING else "not sure")
    objects = list(zip(plan.arguments, (words for own in linked for words in own[1:]), strict=True))
    for finding in (finding for finding in decision.stated if finding.code in LEVELS):
        named = [words for own, words in objects if content(own.key.replace(":", " ")) & content(finding.message)]
        for words in named or [words for _, words in objects]:  # an objection tells no step, but most name their things
            note(words, finding.code)
    for finding in (finding for finding in decision.stated if finding.words):
        at_places = [word for place in finding.places if place % 2 for word in linked[finding.step][place // 2]]
        quoted = [word for said in finding.words for word in where_said(said, words_of(text))]
        note(at_places or quoted, NOTES.get(finding.code, "not sure"))
    return in_pieces(text, notes)


def linked_words(step: Step, line: Sequence[Word]) -> list[list[Word]]:
    """For the action and each object, the words of the line that stand for it. The mention of an "it" is older."""
    verbs = [word for word in line if word.part == Part.VERB] or line
    found = [where_said(step.said, verbs)]
    for argument in step.arguments:
        own = [word for word in argument.mention.words if word in line]
        found.append(where_said(argument.said, own) or where_said(argument.said, line))
    return found


def where_said(said: str | None, words: Sequence[Word]) -> list[Word]:
    """The first stretch of some words that reads like this."""
    wanted = [word.text for word in words_of(said or "")]
    starts = find(wanted, [word.text for word in words]) if wanted else ()
    return next((list(words[at : at + len(wanted)]) for at in starts), [])


def in_pieces(text: str, notes: dict[int, str]) -> list[dict[str, str]]:
    """Neighbouring words with the same note are one piece. The pieces add up to the text."""
    pieces: list[dict[str, str]] = []
    end = 0
    for word in (word for word in words_of(text) if word.start in notes):
        between, said, note = text[end : word.start], text[word.start : word.end], notes[word.start]
        if pieces and pieces[-1]["note"] == note and not between.strip():
            pieces[-1]["text"] += between + said
        else:
            pieces += [{"text": between, "note": ""}, {"text": said, "note": note}]
        end = word.end
    return [*pieces, {"text": text[end:], "note": ""}]


def asked_about(question: Question, reply: Reply, room: Room) -> dict[str, Any]:
    """The things that an open question lights up (`lit`), and what a click on a thing says (`answers`)."""
    in_steps = {thing.name for step in reply["steps"] for thing in room.meant(step) if thing}
    named = [name for name in room.things if content(name) <= content(question.text)]
    lit = list(dict.fromkeys([*named, *sorted(in_steps)]))
    if question.kind == "yes/no":
        # A click takes up a thing that is offered for another. Consent to anything else takes the button.
        is_offer = all(finding.code in OFFERS for finding in question.stated)
        offered = [name for name in named if is_offer and not content(name) <= content(question.plan.request.text)]
        return {"lit": offered or lit, "answers": dict.fromkeys(offered, "yes")}
    if not question.buttons:
        others = [name for name in room.things if question.kind != "rephrase" and name not in lit]
        return {"lit": lit, "answers": {name: f"the {name}" for name in others}}
    answers = {}
    for name in room.things:  # an option is a thing's name, or a whole step such as "take the fork"
        fitting = [option for option in question.buttons if content(name) <= content(option)]
        if name in question.buttons or (len(fitting) == 1 and fitting[0] not in room.things):
            answers[name] = name if name in question.buttons else fitting[0]
    return {"lit": list(answers) or lit, "answers": answers}
