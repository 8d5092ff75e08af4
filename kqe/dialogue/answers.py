"""Closed answers: yes, no, a number, both, either, an option's name, calling it off. T5 reads all others."""

import re
from dataclasses import replace

from kqe.checks.warnings import warnings
from kqe.data.english import plain_words
from kqe.data.language import MAX_CHARACTERS, SEEN, verb_of
from kqe.data.links import Part, words_of
from kqe.data.words import WORDS
from kqe.dialogue import amending
from kqe.dialogue.state import Question, State
from kqe.domain import Domain
from kqe.plan import Argument, Mention, Plan
from kqe.scene.kinds import content
from kqe.scene.naming import words_for
from kqe.types import Finding, Request

KINDS = ["cancel", "nothing", "either", "both", "no", "yes", "enough"]  # of several in an answer, the first counts
PHRASES = {kind: re.compile(WORDS.patterns[kind]) for kind in KINDS}
CONTRARY = [{"yes", "no"}, {"yes", "nothing"}, {"no", "both"}, {"no", "either"}]
LONGEST_PHRASE = 8  # words
FILLERS = re.compile(rf"(?<!\S){WORDS.patterns['fillers']}(?!\S)")
OPENING = re.compile(r"^(?:yes|no|nope|ok)(?:[,.!] *(?=\w)| (?=the |not ))", re.IGNORECASE)  # of "no, the bowl"
ORDINAL = re.compile(rf"(?:the |number |option )*({'|'.join(WORDS.ordinals)})(?: one| option| choice)?")
DENIAL = re.compile(r"(?:not|anything but|any but|except) (.+)")
SMALL_TALK = content("use take want it's ones by near next beside should")  # around the words for a thing


def clauses_of(text: str) -> list[str]:
    """In lower case and without the fillers."""
    clauses = (" ".join(FILLERS.sub(" ", plain_words(clause)).split()) for clause in re.split("[,.;:!]", text))
    return list(filter(None, clauses))


def kinds_in(clause: str) -> set[str] | None:
    """The kinds of the set phrases that make up a clause, the longest first. None if it has more to say."""
    words = clause.split()
    from_here: dict[int, set[str]] = {len(words): set()}
    for start in reversed(range(len(words))):
        for end in range(start + 1, start + LONGEST_PHRASE + 1):
            phrase = " ".join(words[start:end])
            if end in from_here and (kind := next((kind for kind in KINDS if PHRASES[kind].fullmatch(phrase)), None)):
                from_here[start] = {kind} | from_here[end]
    return from_here.get(0)


def closed(text: str) -> tuple[str, str]:
    """The kind of an answer, which is empty for an open one; and its words without the small talk."""
    found, rest = [kinds_in(clause) for clause in clauses_of(text)], " ".join(clauses_of(OPENING.sub("", text.strip())))
    if not found or None in found:
        return "", rest
    kinds = {kind for own in found for kind in own or ()}
    is_unclear = any(pair <= kinds for pair in CONTRARY) or ("yes" in kinds and "?" in text)
    return "unclear" if is_unclear and "cancel" not in kinds else min(kinds, key=KINDS.index), rest


def answered(state: State, text: str, domain: Domain) -> Plan | None:
    """What comes of a line that needs no model."""
    if len(text) > MAX_CHARACTERS:
        return None
    (kind, rest), nothing = closed(text), Plan(Request(text, []))
    if state.question and (plan := to_the_question(state.question, text, kind, rest, domain)):
        return plan
    if kind == "cancel":  # with no question open, "never mind" is about what the robot is doing
        return nothing.cancelled("halt" if any(line[0].action != SEEN for line in state.done) else "called_off")
    return nothing.finding(Finding("chat" if kind == "yes" else "not_understood", "refuse")) if kind else None


def to_the_question(question: Question, text: str, kind: str, rest: str, domain: Domain) -> Plan | None:
    if kind == "cancel":
        return question.plan.cancelled("called_off")
    if kind == "yes" and question.kind == "yes/no":
        return question.options[0]
    if question.kind == "choice" and (plan := chosen(question, kind, rest, domain)):
        return plan
    if kind in ("no", "nothing") and question.options:
        return amending.denied(question)
    if kind in ("nothing", "enough") and question.kind == "open":
        return amending.without(question)
    if kind or not rest or "?" in text:
        return None
    if (denial := DENIAL.fullmatch(rest)) and question.kind == "yes/no":  # "not the cup"
        found = question.plan.place_of([key_of(denial[1], domain) or ""])
        is_object = found and found[1] > 1
        return amending.ruled_out(replace(question, step=found[0], place=found[1])) if found and is_object else None
    if question.place is None or not question.plan.steps:
        return None
    plan = named_action(question, rest, domain) if question.place <= 1 else named_object(question, text, rest, domain)
    return plan and amending.with_answer(plan, Plan(Request(text, rest.split())))


def key_of(text: str, domain: Domain) -> str | None:
    return domain.names.key([word for word in text.split() if word not in WORDS.articles])


# To a choice


def chosen(question: Question, kind: str, text: str, domain: Domain) -> Plan | None:
    options = question.options
    for option, label in zip(options, map(plain_words, question.labels), strict=True):
        if text in (label, f"the {label}"):
            return option
    if question.place is not None and question.place > 1 and not kind:  # the step's own verb adds nothing
        step = question.plan.steps[question.step]
        text = text.removeprefix(f"{(step.said or verb_of(step.action)).lower()} ")
        kind, _ = closed(text)
    if kind in ("either", "both"):
        return options[0] if kind == "either" else amending.together(options)
    wanted, _, unwanted = text.partition(" not ")  # "the pot, not the pan"
    ours, theirs = (set(fitting(question, own, domain)) for own in (wanted, unwanted))
    if ours and theirs and ours.isdisjoint(theirs):
        text = wanted
    denial = DENIAL.fullmatch(text)
    fits = fitting(question, denial[1] if denial else text, domain)
    left = [own for at, own in enumerate(options) if (at not in fits if denial else at in fits)]
    if not 0 < len(left) < len(options):
        return None
    if len(left) > 1:
        return None if question.place is None else amending.narrowed(question, left)
    # One of the things in view is meant. Of other options, none need be right.
    is_a_guess = denial and question.decision.code not in ("which", "narrowed")
    return left[0].finding(amending.READ_BACK) if is_a_guess else left[0]


def fitting(question: Question, text: str, domain: Domain) -> list[int]:
    """The options that some words describe or count, by their numbers."""
    if any(warnings(words_of(text))):
        return []
    numbers = range(len(question.options))
    things = [thing_of(question, option) for option in question.options]
    wanted = content(text) - (SMALL_TALK if any(things) else frozenset())
    names = [
        own.item.described if own and own.item else label for own, label in zip(things, question.labels, strict=True)
    ]
    if any(things) and (key := key_of(text, domain)) and not any(wanted <= content(name) for name in names):
        return [at for at, own in enumerate(things) if own and own.key == key]  # and not what stands beside it
    # What the scene says comes before counting: "the right one" and "the first shelf" may be its own words.
    if described := [at for at in numbers if wanted and wanted <= words_of_option(question, at)]:
        return described
    if not (ordinal := ORDINAL.fullmatch(text)):
        return []
    amounts = [{number_in(word) for word in label.split()} - {None} for label in question.labels]
    if any(amounts) and (amount := number_in(ordinal[1])):  # "2" for "two eggs or nine eggs?" is not the second
        return [at for at in numbers if amount in amounts[at]]
    number = WORDS.ordinals[ordinal[1]]
    return [numbers[number]] if number < len(numbers) else []


def number_in(word: str) -> int | None:
    return int(word) if word.isdecimal() else WORDS.counts.get(word)


def thing_of(question: Question, option: Plan) -> Argument | None:
    """An option's object at the place that was asked about, if that is an object's."""
    place = question.place or 0
    return option.steps[question.step].arguments[place // 2 - 1] if place > 1 and place % 2 else None


def words_of_option(question: Question, number: int) -> frozenset[str]:
    """Its label, and what the scene says of its thing."""
    label, thing = content(question.labels[number]), thing_of(question, question.options[number])
    if not (item := thing and thing.item):
        return label
    at = next((own.name for own in question.scene or () if str(own.id) == item.at), item.at)
    return label | words_for(item) | content(at)


# To an open question. Every known action or object is an option, and one slip in its name is forgiven.


def named_action(question: Question, text: str, domain: Domain) -> Plan | None:
    words, names = text.split(), domain.names
    if domain.lexicon and len(question.plan.steps[question.step].arguments) != 1:
        return None  # T5 must read its preposition too
    if not names.action(words) and len(near := names.near(words[:1], names.verbs)) == 1:
        words[:1] = near
    said = " ".join(word for word in words if word not in ("it", "them"))
    return amending.with_action(question, action, said) if (action := names.action(words)) else None


def named_object(question: Question, text: str, rest: str, domain: Domain) -> Plan | None:
    words, names = rest.split(), domain.names
    if words[0] == question.plan.steps[question.step].preposition and (question.place or 0) > 3:
        words = words[1:]
    article = words[:1] if words[1:] and words[0] in WORDS.articles else []
    name, describing = words[len(article) :], []
    while name[1:] and name[0] in names.adjectives and not names.key(name):
        describing.append(name.pop(0))
    if not names.key(name):
        near = {names.spellings[own]: own for own in names.near(name, names.spellings)}  # by their keys
        name = next(iter(near.values())).split() if len(near) == 1 else name
    is_order = not article and len(name) > 1 and name[0] in names.verbs  # as "pop corn" is
    if is_order or not (key := names.key(name)):
        return None
    meant = [*article, *describing, *name]
    line = [word for word in words_of(text) if word.text in meant]
    if [word.text for word in line] != meant:  # it was spelt otherwise
        line = [replace(word, line="") for word in words_of(" ".join(meant))]
    mention = Mention(
        [replace(word, part=Part.ARTICLE if at < len(article) else Part.NAME) for at, word in enumerate(line)]
    )
    return amending.with_object(question, Argument(key, mention, mention.said or " ".join(words)))
