"""The thesis's rules for turning tags into one (4.2.1 and A.2.2)."""

from collections.abc import Sequence

from kqe.confidence.tags import BAD, OK

REPHRASE = "Sorry, I didn't get that! Could you rephrase that?"
MOST_BAD_TAGS = 2  # the thesis says only "too many"


def question_for(words: Sequence[str], tags: Sequence[str]) -> str | None:
    """What to ask about a translation, or None where every tag is OK."""
    if BAD not in tags:
        return None
    sure = [word for word, tag in zip(words, tags[1::2], strict=True) if tag == OK]
    action_in_doubt, objects_in_doubt = BAD in tags[:2], BAD in tags[2:]
    if not sure or (action_in_doubt and objects_in_doubt) or tags.count(BAD) > MOST_BAD_TAGS:
        return REPHRASE
    if action_in_doubt:
        return f"What do you want to do with {' and '.join(sure)}?"
    action, *objects = sure
    return f"You want to {action} {' and '.join(['what', *objects])}?"


def reason_for(words: Sequence[str], tags: Sequence[str]) -> str:
    """The BAD tags in plain words."""
    doubted = [word for word, tag in zip(words, tags[1::2], strict=True) if tag == BAD]
    reasons = [f"unsure about {' and '.join(doubted)}"] if doubted else []
    if tags[0] == BAD:
        reasons.append("the action may be missing")
    if BAD in tags[2::2]:
        reasons.append("an object may be missing")
    return "; ".join(reasons)
