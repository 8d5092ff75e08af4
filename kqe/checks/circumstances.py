"""The sense check: a reading's steps, and what the request tells beyond them, before the rules."""

from itertools import pairwise
from typing import TYPE_CHECKING

from kqe.checks.guards import Guards, Steps
from kqe.checks.sense import Circumstances
from kqe.data.english import stems
from kqe.data.kitchen import Kitchen
from kqe.types import Finding, Hypothesis, Request

if TYPE_CHECKING:
    from kqe.domain import Domain


def objections(domain: "Domain", request: Request, best: Hypothesis) -> list[Finding]:
    if not domain.lexicon:
        return []
    return domain.sense.objections(best.steps, circumstances(request.words, best.steps, domain.guards, domain.kitchen))


def circumstances(words: list[str], steps: Steps, guards: Guards, kitchen: Kitchen) -> Circumstances:
    found, said = Circumstances(), stems(" ".join(words))
    materials = {word for adjectives in kitchen.materials.values() for word in adjectives}

    def describes(word: str) -> bool:
        return word in guards.before_noun or word in materials or guards.is_nounlike(word)

    for key in {key for step in steps for key in step[1:]}:
        for end in (at for at, word in enumerate(said) if word in guards.cues(key, is_action=False)):
            start = end
            while start > 0 and describes(words[start - 1]) and words[start] not in ("the", "a"):
                start -= 1
            given = {name for name, adjectives in kitchen.materials.items() if set(adjectives) & set(words[start:end])}
            found.properties.setdefault(key, set()).update(given)
            if words[:start][-1:] == ["and"]:
                found.things.add(key)

    read = {key for step in steps for key in step[1:]}
    named = sorted(
        (at, at + len(name), key)
        for at, word in enumerate(said)
        for name, key in guards.names_by_start.get(word, [])
        if said[at : at + len(name)] == name
    )
    named = [
        one for one in named if not any(a <= one[0] and one[1] <= b and b - a > one[1] - one[0] for a, b, _ in named)
    ]
    for (_, end, first), (start, _, second) in pairwise(named):
        link = set(words[end:start])
        if first in read and second not in read and link & {"with", "using", "of", "containing", "contains", "holding"}:
            found.contents.setdefault(first, []).append(second)
        if first in read and second not in read and link & {"with", "using", "in"}:
            found.means.setdefault(first, []).append(second)
        if second in read and first not in read and "of" in link and start - end < 3:  # "a can of beans"
            found.contents.setdefault(second, []).append(first)
    return found
