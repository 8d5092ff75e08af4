"""What a reply is about: which of the user's words, and which things in the room."""

from collections.abc import Sequence
from typing import Any

from kqe.confidence.tags import BAD
from kqe.context.marks import WORD
from kqe.data.english import plain_words, stems
from kqe.data.kitchen import LEVELS
from kqe.data.lexicon import SMALL_WORDS
from kqe.demo.room import Room
from kqe.dialogue.render import words_of
from kqe.domain import Domain
from kqe.types import Finding, Reply

WORTH_SHOWING = 0.1  # the probability of BAD from which a word that passed is marked too
NOTES = {
    "which": "which one?",
    "not_in_view": "not here",
    "too_few": "too few",
    "pronoun": "which thing?",
    "misheard_word": "heard right?",
    "dropped": "left over",
    "unplaced": "left over",
} | dict.fromkeys(["unknown", "guess", "suspect", "strange"], "unknown word")


def content(text: str) -> set[str]:
    return set(stems(plain_words(text))) - SMALL_WORDS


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
        if not (note := next((notes[stem] for stem in stems(plain_words(word[0])) if stem in notes), "")):
            continue
        between = text[end : word.start()]
        if pieces and pieces[-1]["note"] == note and not between.strip():
            pieces[-1]["text"] += between + word[0]
        else:
            pieces += [{"text": between, "note": ""}, {"text": word[0], "note": note}]
        end = word.end()
    return [*pieces, {"text": text[end:], "note": ""}]


def asked_about(reply: Reply, room: Room, is_objection: bool) -> dict[str, Any]:
    """The things that a question lights up (`lit`), and what a click on a thing says (`answers`)."""
    if not reply["question"]:
        return {"lit": [], "answers": {}}
    options = reply["options"]
    places = [pair for step in reply["steps"] for pair in zip(room.meant(step), object_tags(step), strict=True)]
    in_steps = list(dict.fromkeys(thing.name for thing, _ in places if thing))
    if reply["decision"] == "confirm":
        # A click on the foil must not count as consent to a danger. That takes the button.
        doubted = [thing.name for thing, tag in places if thing and tag == BAD and not is_objection]
        return {"lit": doubted or in_steps, "answers": dict.fromkeys(doubted, "yes")}
    if not options:
        return {"lit": in_steps, "answers": {name: f"the {name}" for name in room.things}}
    answers = {option: option for option in options if option in room.things}
    for name, thing in room.things.items() if not answers else []:  # whole steps, such as "take the fork"
        names = content(name) | (content(room.kitchen.name(thing.key)) if thing.key in room.kitchen.objects else set())
        if len(own := [option for option in options if names & content(option)]) == 1:
            answers[name] = own[0]
    return {"lit": list(answers) or in_steps, "answers": answers}


def object_tags(step: dict[str, Any]) -> list[str]:
    return step["tags"][1::2][bool(step["action"]) :]
