"""From a scored translation to a reply. No model is needed here, so thresholds can be moved at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from kqe.confidence.tags import BAD
from kqe.confidence.thresholds import Thresholds, confidence, fused_tags
from kqe.data.language import NO_COMMAND, REASONS, THEN, Vocabulary, joined
from kqe.dialogue.questions import REPHRASE, question_for, reason_for

Reply = dict[str, Any]
NO_READING, CUT_OFF = "no reading was found", "the reading was cut off"


@dataclass(frozen=True)
class Reading:
    words: list[str]
    posteriors: list[float]
    end: float  # 0 where the translation was cut off
    p_bad: list[float]


def check_form(words: Sequence[str], tags: Sequence[str], known: Vocabulary) -> list[str]:
    """The tags, with BAD wherever the words are not one known action and at least one known object."""
    tags = list(tags)
    if known.lacks_action(words):
        tags[0] = BAD
    has_action = tags[0] != BAD  # after a missing action, every word must be an object
    for at, word in enumerate(words):
        if word not in (known.actions if at == 0 and has_action else known.objects):
            tags[2 * at + 1] = BAD
    if has_action and len(words) == 1:
        tags[-1] = BAD
    return tags


def reply(text: str, decision: str, steps: list[dict[str, Any]], question: str | None, reason: str | None) -> Reply:
    sureness = min((step["confidence"] for step in steps), default=0.0)
    return {
        "input": text,
        "decision": decision,
        "confidence": sureness,
        "steps": steps,
        "question": question,
        "reason": reason,
    }


def refusal(text: str, reason: str) -> Reply:
    return reply(text, "refuse", [], None, reason)


def decide(text: str, reading: Reading, tags: list[str], known: Vocabulary) -> Reply:
    """Execute only a complete reading whose steps are all well formed and whose tags are all OK."""
    words = reading.words
    if NO_COMMAND in words:
        return not_a_command(text, words[-1])
    if THEN not in words:
        return decide_step(text, reading, tags, known)
    ends = [at for at, word in enumerate([*words, THEN]) if word == THEN]
    replies = []
    for start, end in zip([0, *(at + 1 for at in ends)], ends, strict=False):
        places, last = slice(2 * start, 2 * end + 1), end == len(words)
        closing = reading.end if last else reading.posteriors[end]  # the sign after a step is its end token
        part = Reading(words[start:end], reading.posteriors[start:end], closing, reading.p_bad[places])
        own = tags[places] if last or tags[2 * end + 1] != BAD else [*tags[places][:-1], BAD]
        replies.append(decide_step(text, part, own, known))
    doubt = next((answer for answer in replies if answer["decision"] != "execute"), replies[0])
    steps = [step for answer in replies for step in answer["steps"]]
    return reply(text, doubt["decision"], steps, doubt["question"], doubt["reason"])


def not_a_command(text: str, reason: str) -> Reply:
    if reason in ("choice", "exception"):
        return reply(text, "clarify", [], "Which exactly do you mean?", REASONS[reason])
    return refusal(text, REASONS.get(reason, REASONS["other"]))


def decide_step(text: str, reading: Reading, tags: list[str], known: Vocabulary) -> Reply:
    words = reading.words
    if not words:
        return reply(text, "clarify", [], REPHRASE, NO_READING)
    tags = check_form(words, tags, known)
    if not reading.end:
        tags[-1] = BAD
    action, objects = (None, words) if known.lacks_action(words) else (words[0], words[1:])
    step = {
        "action": action,
        "objects": list(objects),
        "confidence": confidence(reading.posteriors, reading.end),
        "tags": tags,
        "p_bad": [round(p, 4) for p in reading.p_bad],
    }
    if not reading.end:
        return reply(text, "clarify", [step], REPHRASE, CUT_OFF)
    if question := question_for(words, tags):
        return reply(text, "clarify", [step], question, reason_for(words, tags))
    return reply(text, "execute", [step], None, None)


def decide_by_fusion(text: str, reading: Reading, thresholds: Thresholds, known: Vocabulary) -> Reply:
    return decide(text, reading, fused_tags(reading.posteriors, reading.p_bad, thresholds), known)


def words_of(step: dict[str, Any]) -> list[str]:
    return [step["action"], *step["objects"]] if step["action"] else list(step["objects"])


def steps_in(answer: Reply) -> list[list[str]]:
    return [words_of(step) for step in answer["steps"]]


def words_in(answer: Reply) -> list[str]:
    return joined(steps_in(answer))


def target_of(answer: Reply) -> str:
    """A reply's best reading in robot language."""
    return " ".join(words_in(answer))


def doubts_of(answer: Reply) -> list[float]:
    """`p_bad` for the places of that reading. The sign between two steps has none."""
    return [p for step in answer["steps"] for p in [0.0, *step["p_bad"]]][1:]


def in_words(answer: Reply) -> str:
    """A reply as one line for a person."""
    if answer["decision"] == "execute":
        return f"execute: {target_of(answer)}"
    if answer["question"]:
        return f"{answer['decision']}: {answer['question']} ({answer['reason']})"
    return f"{answer['decision']}: {answer['reason']}"
