"""Corrections that need no model: what they take back follows from where they stand."""

import re

from kqe.context.clauses import PLURAL, Clause, Mention
from kqe.context.marks import Role, Word
from kqe.context.plan import Unread

DURATION = re.compile(r"(?:\bfor .*?|\S+ )\b(?:sec|min|hour)\w*(?: and a half)?", re.IGNORECASE)


def merged(old: str, new: str) -> str:
    """A new duration leaves the setting as it was, and a new setting the duration."""
    durations = [" ".join(DURATION.findall(text)) for text in (new, old)]
    settings = [DURATION.sub("", text).strip(" ,") for text in (new, old)]
    return " ".join(filter(None, [settings[0] or settings[1], durations[0] or durations[1]]))


def mended(clauses: list[Clause]) -> list[Clause]:
    """Corrections that take back the words just before them: a whole clause, or its last object in mid-sentence."""
    kept: list[Clause] = []
    for clause in clauses:
        before = kept[-1] if kept and clause.opener == Role.REPAIR else None
        if before and clause.has_verb:
            if len(before.mentions) > 1 and any(mention.of(Role.PRONOUN) in PLURAL for mention in clause.mentions):
                raise Unread
            old = iter(before.mentions)  # in "open the fridge, no, close it"
            parts = [
                next(old, part) if isinstance(part, Mention) and part.is_pronoun else part for part in clause.parts
            ]
            kept[-1] = Clause(before.opener, parts if clause.mentions else [*parts, *before.mentions[:1]])
        elif before and before.mentions and clause.mentions and goes_on(clause):
            at = before.parts.index(before.mentions[-1])
            kept[-1] = Clause(before.opener, [*before.parts[:at], *clause.parts, *before.parts[at + 1 :]])
        elif before and len(before.mentions) == 1 == len(clause.mentions) and is_replaced(before, clause):
            new = clause.mentions[0]
            kept[-1] = Clause(before.opener, [new if isinstance(part, Mention) else part for part in before.parts])
        else:
            kept.append(clause)
    return kept


def goes_on(clause: Clause) -> bool:
    """As in "put the plate, I mean the bowl, in the sink"."""
    after = clause.parts[clause.parts.index(clause.mentions[0]) :]
    return not clause.link_to(clause.mentions[0]) and any(
        isinstance(w, Word) and w.role == Role.PARTICLE for w in after
    )


def is_replaced(before: Clause, clause: Clause) -> bool:
    """Whether nothing of the one object is left, so that it need not be understood: "the red, I mean the blue mug"."""
    new = clause.mentions[0]
    old = before.mentions[0]
    return not (new.lacks_noun or clause.link_to(new) or clause.manner or old.amount or old.places)
