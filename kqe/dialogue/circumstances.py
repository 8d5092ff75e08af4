"""What a command tells the sense check beyond its steps."""

from kqe.corpus.english import find, stems
from kqe.corpus.kitchen import Kitchen
from kqe.dialogue.guards import Guards, Steps
from kqe.dialogue.sense import Circumstances

CONTENTS_WITHIN = 5  # words, from "with" on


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
            if len(steps) == 1 and words[:start][-1:] == ["and"]:
                found.things.add(key)
    for start in (at for at, word in enumerate(words) if word in ("with", "containing", "contains", "holding")):
        for key, names in guards.lexicon.names.items():
            if key not in steps[0] and any(find(stems(n), said[start : start + CONTENTS_WITHIN]) for n in names):
                found.contents.setdefault(steps[0][1], []).append(key)
    return found
