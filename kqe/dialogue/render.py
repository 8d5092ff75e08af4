"""From a turn to a reply: the one place where the dict is made."""

from collections import defaultdict
from typing import Any

from kqe.checks.agreement import relation_of
from kqe.confidence.certificate import Promise
from kqe.data.kitchen import Kitchen
from kqe.data.language import joined, verb_of
from kqe.data.words import WORDS
from kqe.dialogue.decision import Decision
from kqe.dialogue.reasons import as_tagged, reason
from kqe.dialogue.state import Question
from kqe.plan import Argument, Plan, Step
from kqe.speech.heard import Heard
from kqe.types import Reply

INGREDIENT = {"food", "drink", "liquid"}  # what has one of these properties is no tool


def role_of(argument: Argument, action: str, kitchen: Kitchen) -> str:
    link, thing = argument.link, kitchen.objects.get(argument.key)
    if link in ("with", "using"):
        return "object" if thing and not INGREDIENT.isdisjoint(thing.properties) else "tool"
    if link in ("", "for", "from", "off"):
        return "source" if link in ("from", "off") else "object"
    return "destination" if verb_of(action) in WORDS.placing or link in ("to", "into", "onto") else "place"


def as_thing(argument: Argument, action: str, kitchen: Kitchen) -> dict[str, Any]:
    role = role_of(argument, action, kitchen)
    is_somewhere = role in ("destination", "place")
    relation = (WORDS.relations.get(argument.link) or relation_of(action)) if is_somewhere else None
    own_id = argument.item.id if argument.item else None
    return {"id": own_id, "said": argument.said, "amount": argument.amount, "role": role, "relation": relation}


def as_step(step: Step, kitchen: Kitchen) -> dict[str, Any]:
    words, tags = as_tagged(step)
    return {
        "action": words[0] if step.action else None,
        "objects": words[bool(step.action) :],
        "confidence": step.confidence,
        "tags": tags,
        "p_bad": list(step.p_bad if step.action else [1.0, *step.p_bad[3:]]),
        "things": [as_thing(argument, step.action, kitchen) for argument in step.arguments],
        "manner": ", ".join(step.manners) or None,
        "said": step.said,
    }


def runners_up(plan: Plan) -> list[dict[str, Any]]:
    """The other readings of the line, as they are without a scene. An answer leaves none."""
    chances: dict[str, float] = defaultdict(float)
    for rival in plan.rivals if plan.reading else ():
        if rival.steps and rival.words != plan.words:
            chances[" ".join(rival.words)] += rival.p * rival.heard
    return [{"target": target, "confidence": min(1.0, p)} for target, p in chances.items()]


def render(
    text: str,
    decision: Decision,
    kitchen: Kitchen,
    question: Question | None,
    promise: Promise | None = None,
    heard: Heard | None = None,
) -> Reply:
    plan, level = decision.plan, decision.level
    if question:
        level = "confirm" if question.kind == "yes/no" else "clarify"
    transcripts = {"heard": [{"text": each.text, "confidence": each.p} for each in heard.transcripts]} if heard else {}
    return {
        "input": text,
        "decision": level,
        "confidence": decision.p,
        "steps": [as_step(step, kitchen) for step in plan.steps],
        "question": question.text if question else None,
        "reason": reason(decision),
        "confidence_in_meaning": decision.p_meaning,
        "runners_up": runners_up(plan),
        "options": question.buttons if question else [],
        "risk": promise.risk if promise else None,
        "certified": bool(promise and promise.certified),
        "halt": decision.code == "halt",
        "replaces": plan.replaces,
    } | transcripts


# Reading a reply


def words_of(step: dict[str, Any]) -> list[str]:
    return [step["action"], *step["objects"]] if step["action"] else list(step["objects"])


def words_in(reply: Reply) -> list[str]:
    return joined([words_of(step) for step in reply["steps"]])


def target_of(reply: Reply) -> str:
    """A reply's best reading in robot language."""
    return " ".join(words_in(reply))


def in_words(reply: Reply) -> str:
    """A reply as one line for a person. What the question says already is not said again."""
    if not reply["question"]:
        return f"{reply['decision']}: {reply['reason'] or target_of(reply)}"
    parts = [part.split(": ", 1) for part in reply["reason"].split("; ")]
    news = [": ".join(part[:-1] if part[-1].lower() in reply["question"].lower() else part) for part in parts]
    return f"{reply['decision']}: {reply['question']}" + (f" ({'; '.join(filter(None, news))})" if any(news) else "")
