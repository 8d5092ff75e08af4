"""What a reply is about: which of the user's words, and which things in the room."""

from collections.abc import Sequence
from typing import Any

from kqe.confidence.tags import BAD
from kqe.context.marks import WORD
from kqe.data.english import plain_words, stems
from kqe.data.kitchen import LEVELS
from kqe.data.lexicon import SMALL_WORDS
from kqe.demo.room import Room
from kqe.dialogue.clarification import Turn
from kqe.dialogue.render import words_of
from kqe.domain import Domain
from kqe.scene.kinds import content
from kqe.types import Finding, Reply

WORTH_SHOWING = 0.1  # the probability of BAD from which a word that passed is marked too
OFFERS = {"not_in_view", "unsure_thing", "guess"}  # findings whose yes/no question offers a thing
NOTES = {
    "which": "which one?",
    "not_in_view": "not here",
    "too_few": "too few",
    "pronoun": "which thing?",
    "misheard_word": "heard right?",
    "dropped": "left over",
    "unplaced": "left over",
} | dict.fromkeys(["unknown", "guess", "suspect", "strange"], "unknown word")


def marked(text: str, reply: Reply, findings: Sequence[Finding], domain: Domain) -> list[dict[str, str]]:
    """The user's text in pieces, each with a `note` on why the robot doubts it, or none."""
    notes: dict[str, str] = {}  # by stem
    objections = {finding.step: finding.code for finding in findings if finding.code in LEVELS}
    for number, step in enumerate(reply["steps"]):
        said = [""] * bool(step["action"]) + [thing["said"] or "" for thing in step["things"]]
        for at, word in enumerate(words_of(step)):
            is_action, p_bad = bool(step["action"]) and at == 0, step["p_bad"][2 * at + 1]
            cues = domain.guards.cues(word, is_action) if domain.lexicon else content(word.replace(":", " "))
            is_bad = step["tags"][2 * at + 1] == BAD
            if number in objections and not is_action:
                note = objections[number]
            elif is_bad or p_bad >= WORTH_SHOWING:
                note = f"{1 - p_bad:.0%} sure" if p_bad >= WORTH_SHOWING else "not sure"
            else:
                continue
            notes |= dict.fromkeys(content("".join(said[at : at + 1])) or cues - SMALL_WORDS, note)
    for finding in findings:
        for words in finding.words:
            notes |= dict.fromkeys(content(words) or stems(words), NOTES.get(finding.code, "not sure"))
    return in_pieces(text, notes)


def in_pieces(text: str, notes: dict[str, str]) -> list[dict[str, str]]:
    """Neighbouring words with the same note are one piece. The pieces add up to the text."""
    pieces: list[dict[str, str]] = []
    end = 0
    for word in WORD.finditer(text):
        if not (note := next((notes[own] for own in stems(plain_words(word[0])) if own in notes), "")):
            continue
        between = text[end : word.start()]
        if pieces and pieces[-1]["note"] == note and not between.strip():
            pieces[-1]["text"] += between + word[0]
        else:
            pieces += [{"text": between, "note": ""}, {"text": word[0], "note": note}]
        end = word.end()
    return [*pieces, {"text": text[end:], "note": ""}]


def asked_about(turn: Turn, reply: Reply, room: Room) -> dict[str, Any]:
    """The things that an open question lights up (`lit`), and what a click on a thing says (`answers`)."""
    assert turn.question
    question, in_steps = turn.question, {thing.name for step in reply["steps"] for thing in room.meant(step) if thing}
    named = [name for name in room.things if content(name) <= content(question.text)]
    lit = list(dict.fromkeys([*named, *sorted(in_steps)]))
    if question.kind == "yes/no":
        # A click takes up a thing that is offered for another. Consent to anything else takes the button.
        is_offer = all(finding.code in OFFERS for finding in [*turn.decision.stated, *question.excuses])
        offered = [name for name in named if is_offer and not content(name) <= content(turn.decision.request.text)]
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
