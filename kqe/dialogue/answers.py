"""Closed answers: yes, no, a number, both, either, an option's name, calling it off. T5 reads all others."""

import re
from collections.abc import Sequence
from dataclasses import replace

from kqe.data.english import plain_words, stems
from kqe.data.language import MAX_CHARACTERS, SEEN
from kqe.data.links import Part, words_of
from kqe.data.words import WORDS
from kqe.dialogue import amending
from kqe.dialogue.state import Question, State
from kqe.domain import Domain
from kqe.plan import Argument, Mention, Plan
from kqe.scene.kinds import content
from kqe.scene.naming import words_for
from kqe.types import Finding, Request

KINDS = ["cancel", "nothing", "either", "both", "no", "yes"]
PHRASES = {kind: re.compile(WORDS.patterns[kind]) for kind in KINDS}
FILLERS = re.compile(rf"(?<!\S){WORDS.patterns['fillers']}(?!\S)")
ORDINAL = re.compile(rf"(?:the |number |option )*({'|'.join(WORDS.ordinals)})(?: one| option| choice)?")
DENIAL = re.compile(r"(?:no )?(?:not|anything but|any but|except) (.+)")
SMALL_TALK = content("use take want it's ones by near next beside should")


def kinds_in(clause: str) -> set[str] | None:
    """The kinds of the set phrases that make up a clause. None if it has more to say."""
    words, reached = clause.split(), {0: set[str]()}
    for start in (at for at in range(len(words)) if at in reached):
        for end in range(start + 1, min(len(words), start + 8) + 1):
            kind = next((kind for kind, own in PHRASES.items() if own.fullmatch(" ".join(words[start:end]))), None)
            if kind and (end not in reached or not start):
                reached[end] = reached[start] | {kind}
    return reached.get(len(words))


def closed(text: str) -> tuple[str, str]:
    """The kind of an answer, which is empty for an open one; and its words without the small talk."""
    clauses = [" ".join(FILLERS.sub(" ", plain_words(clause)).split()) for clause in re.split("[,.;:!]", text)]
    found, rest = [kinds_in(clause) for clause in clauses], " ".join(filter(None, clauses))
    if None in found or not rest:
        return "", rest
    kinds = {kind for own in found for kind in own or ()}
    is_unclear = {"yes", "no"} <= kinds or ("?" in text and "yes" in kinds)
    return "unclear" if is_unclear and "cancel" not in kinds else next(kind for kind in KINDS if kind in kinds), rest


def answered(state: State, text: str, domain: Domain) -> Plan | None:
    """What comes of a line that needs no model."""
    question, nothing = state.question, Plan(Request(text, []))
    kind, rest = closed(text) if len(text) <= MAX_CHARACTERS else ("", "")
    if not question:  # then "never mind" is about what the robot is doing
        is_busy = any(line[0].action != SEEN for line in state.done)
        found = {"cancel": Finding("halt" if is_busy else "called_off", "cancel"), "yes": Finding("chat", "refuse")}
        return nothing.finding(found.get(kind, Finding("not_understood", "refuse"))) if kind else None
    if kind == "cancel":
        return replace(question.plan, findings=[Finding("called_off", "cancel")])
    if options := picked(question, kind, rest, domain):
        return amending.accepted(question, options, state.scene, together=kind == "both")
    if question.options and kind in ("no", "nothing"):
        return amending.denied(question)
    if question.kind == "open" and kind == "nothing":
        return amending.without(question)
    if kind:
        return nothing.finding(Finding("not_understood", "refuse"))
    return named(question, text, rest, domain)


def picked(question: Question, kind: str, text: str, domain: Domain) -> Sequence[Plan]:
    """The options that an answer leaves."""
    options, labels = question.options, list(map(plain_words, question.labels))
    if question.kind != "choice":
        return options * (kind == "yes")  # type: ignore[operator]
    if same := [own for own, label in zip(options, labels, strict=True) if text in (label, f"the {label}")]:
        return same[:1]
    if kind in ("either", "both"):
        return options[: 1 if kind == "either" else None]
    denial = DENIAL.fullmatch(text)
    text, words = denial[1] if denial else text, list(map(words_of_option, options, labels, [question] * len(labels)))
    wanted = content(text) - SMALL_TALK
    # What the scene says comes before counting: "the right one" and "the first shelf" may be its own words.
    fits = [bool(wanted) and wanted <= own for own in words]
    key = domain.names.key([word for word in text.split() if word not in WORDS.articles])
    if key and question.place is not None and not any(wanted <= content(label.split(" at ")[0]) for label in labels):
        fits = [key in own.steps[question.step].words[question.place // 2 :][:1] for own in options]  # not a landmark
    is_count = any(set(label.split()) & WORDS.counts.keys() or re.search(r"\d", label) for label in labels)
    if not any(fits) and (ordinal := ORDINAL.fullmatch(text)) and not (is_count and ordinal[1] in WORDS.counts):
        fits = [
            at == WORDS.ordinals[ordinal[1]] % len(options) > -1 < len(options) - 1 - WORDS.ordinals[ordinal[1]]
            for at in range(len(options))
        ]
    left = [own for own, fit in zip(options, fits, strict=True) if fit != bool(denial)]
    return left if any(fits) and len(left) < len(options) else []


def words_of_option(option: Plan, label: str, question: Question) -> frozenset[str]:
    """Its label, and what the scene says of its thing."""
    arguments = option.steps[question.step].arguments if question.place else ()
    item = next((own.item for own in arguments[((question.place or 3) - 3) // 2 :][:1]), None)
    at = next((own.name for own in question.scene or () if item and str(own.id) == item.at), item.at if item else "")
    return content(label) | (words_for(item) | content(at) if item else frozenset())


def named(question: Question, text: str, rest: str, domain: Domain) -> Plan | None:
    """To an open question, every known object or action is an option, by its name. One slip is forgiven."""
    words, names = rest.split(), domain.names
    if question.place is None or not question.plan.steps or not words or "?" in text:
        return None
    if question.place <= 1:
        action = names.action(words)
        is_plain = len(question.plan.steps[question.step].arguments) == 1  # or its particle must be read too
        return amending.with_action(question, action, rest) if action and (is_plain or not domain.lexicon) else None
    particle = question.plan.steps[question.step].action.partition("-")[2]
    words = words[words[0] == particle and question.place > 3 :]
    start = int(len(words) > 1 and words[0] in WORDS.articles)
    slips = {names.spellings[name]: name for name in names.near(words[start:], names.spellings)}
    if not names.key(words[start:]) and len(slips) == 1:
        words[start:] = next(iter(slips.values())).split()
    if not (key := names.key(words[start:])) or (not start and words[0] in names.verbs and words[1:]):
        return None
    line = [word for word in words_of(text) if stems(word.text)[:1] and word.text in words]
    line = (
        line
        if [word.text for word in line] == words
        else [replace(word, line="") for word in words_of(" ".join(words))]
    )
    mention = Mention([replace(word, part=Part.NAME if at >= start else Part.ARTICLE) for at, word in enumerate(line)])
    return amending.with_object(question, Argument(key, mention, mention.said or rest))
