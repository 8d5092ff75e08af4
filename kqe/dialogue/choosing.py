"""Asking which thing is meant, and understanding the answer."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from kqe.context.context import Context
from kqe.context.grounding import OFFER
from kqe.context.kinds import content
from kqe.context.line import Line
from kqe.context.marks import Role
from kqe.context.naming import described
from kqe.context.plan import Act, Ref
from kqe.context.references import completed
from kqe.context.scene import Item, Scene
from kqe.context.settling import Open, is_vague
from kqe.data.english import listed, plain_words
from kqe.dialogue.answers import Answer
from kqe.dialogue.phrasing import PREPOSITIONS, Phrasing, sentence
from kqe.dialogue.questions import Question
from kqe.domain import Domain
from kqe.types import Finding

ANOTHER = "What should I use instead?"
MOST_NAMED = 6  # in a question's text; `options` has them all
EITHER = re.compile(
    r"(?:.* )?(either|any|whichever|whatever|(doesn't|does not|no) matter|(don't|do not) (mind|care)|"
    r"you (choose|pick|decide)|up to you)( (one|of them|of those|is fine|is ok|will do|you like|really|please))*"
)
RELATIONS = PREPOSITIONS | {"next", "near", "by", "behind", "beside", "left", "right", "between", "above", "below"}
SMALL_TALK = content(
    "please thanks i mean meant want use take it's um uh oh just ones no yes ok well by near next beside"
)


def places_of(scene: Scene) -> dict[Item, str]:
    """Where each thing is, as it can follow the name."""
    names, found = {str(item.id): item.name for item in scene}, defaultdict[Item, str](str)
    for item in (item for item in scene if item.at):
        at = names.get(item.at, item.at)
        is_worded = at.lower().split()[0] in RELATIONS
        found[item] = (
            f"on the {at}" if at in ("left", "right") else at if is_worded else f"at the {at.removeprefix('the ')}"
        )
    return found


def labels(options: Sequence[Ref], scene: Scene, domain: Domain) -> list[str]:
    """Each thing's name and, where others have the same, what tells it apart: its traits, its place, or its id."""
    items = [ref.item for ref in options if ref.item]
    if len(items) < len(options):
        return [ref.mention.name or domain.kitchen.name(ref.key) for ref in options]
    found, places = [item.name for item in items], places_of(scene)
    ways = [described, lambda i: f"{i.name} {places[i]}", lambda i: f"{described(i)} {places[i]}"]
    for way in [*ways, lambda item: f"{item.name} {item.id}"]:
        counts = Counter(label.lower() for label in found)
        tried = [way(item).strip() if counts[old.lower()] > 1 else old for item, old in zip(items, found, strict=True)]
        found = tried if len(set(map(str.lower, tried))) > len(counts) else found
    return found


def in_english(acts: Sequence[Act], words: list[str], phrasing: Phrasing) -> str:
    """Steps as the robot says them back, with the things' own names, the amounts and the manner."""

    def noun(ref: Ref) -> str:
        name = described(ref.item) if ref.item else ref.mention.name or phrasing.kitchen.name(ref.key)
        counted = ref.amount and not ref.mention.of(Role.ARTICLE).endswith(("of", "the"))
        if not ref.amount or ref.mention.words[0].role != Role.AMOUNT:  # "the slice of bread" is just bread here
            return f"the {name}"
        return f"{ref.amount} {name}" if counted else f"{ref.amount} of the {name}"

    def clause(act: Act) -> str:
        beside = act.refs[-1].mention.of(Role.BESIDE)
        nouns = list(map(noun, act.refs))
        text = phrasing.step([act.action, *(ref.key for ref in act.refs)], words, nouns)
        text = f"{act.action} {listed(nouns[:-1])} {beside} {nouns[-1]}" if beside and nouns[1:] else text
        return f"{text} {act.manner or ''}".strip()

    return ", then ".join(map(clause, acts))


def about(open_: Open, acts: Sequence[Act], words: list[str], scene: Scene, domain: Domain) -> tuple[Finding, Question]:
    """Why the robot cannot go on, and what it asks."""
    ref, names = open_.ref, labels(open_.options, scene, domain)
    said = [ref.mention.said or ref.said or "it"] if not ref.item else [ref.item.name]
    step, places = open_.step, [2 * open_.slot + 3]
    if not names and ref.mention.of(Role.EXCLUDED) and not ref.mention.is_any:
        return Finding("exception", "clarify", step=step, places=places), Question("open", "Which exactly do you mean?")
    if not names:
        code = "pronoun" if is_vague(ref.mention) and not ref.item else "not_in_view"
        text = "Which thing do you mean?" if code == "pronoun" else f'I do not see "{said[0]}". {ANOTHER}'
        return Finding(code, "clarify", words=said, step=step, places=places), Question("open", text)
    code = (
        "too_few" if open_.needed > 1 else "not_in_view" if open_.missing else "which" if names[1:] else "unsure_thing"
    )
    opening = {"too_few": f"I see only {len(names)}. ", "not_in_view": f'I do not see "{said[0]}". '}.get(code, "")
    if len(names) == 1 or open_.needed > 1:
        act = acts[step].with_ref(open_.slot, open_.options[0])
        offer = in_english([act], words, domain.phrasing) if len(names) == 1 else f"use those {len(names)}"
        question = Question("yes/no", opening + sentence(offer, "?"), buttons=["yes", "no"])
        return Finding(code, "confirm", words=said, step=step, places=places), question
    shown = [f"the {name}" for name in names]
    shown = shown if len(shown) <= MOST_NAMED else [*shown[: MOST_NAMED - 1], "another"]
    asked = f"{'Do you mean' if opening else 'Which do you mean:'} {', '.join(shown[:-1])} or {shown[-1]}?"
    finding = Finding(code, "clarify", words=[ref.said or said[0]], step=step, places=places)
    return finding, Question("choice", opening + asked, buttons=names)


def picked(
    open_: Open, question: Question, line: Line, answer: Answer, scene: Scene, context: Context
) -> list[Ref] | None:
    """The options that an answer leaves: one if it settles the question. None if it is not about them."""
    options, text = list(open_.options), plain_words(line.text)
    names = list(map(plain_words, question.buttons))
    if question.kind != "choice":
        return None
    if same := [ref for ref, name in zip(options, names, strict=True) if text.removeprefix("the ") == name]:
        return same[:1]
    denies = re.match(r"(no )?(not|anything but|any but|except) ", text)
    if (either := EITHER.fullmatch(text)) and not content(text[: either.start(1)]) - SMALL_TALK:
        return options[:1]
    # What the scene says comes before counting: "the right one" and "the first shelf" may be its own words.
    wanted = content(text[denies.end() :] if denies else text) - SMALL_TALK
    places = places_of(scene)
    has = [
        content(f"{name} {described(r.item)} {places[r.item]}" if r.item else name)
        for r, name in zip(options, names, strict=True)
    ]
    is_another = answer.said == "no" and answer.objects  # "no, the toaster" is not the mug by the toaster
    if wanted and not is_another and (fitting := [wanted <= own for own in has]).count(True):
        return [ref for ref, fits in zip(options, fitting, strict=True) if fits != bool(denies)]
    if answer.kind == "number":
        return [options[answer.number]] if answer.number < len(options) else None
    if answer.denied_number is not None and answer.denied_number < len(options):
        return [ref for ref in options if ref is not options[answer.denied_number]]
    if not line.only_names or denies or line.mentions[0].is_pronoun:
        return None
    # "The clean one" is the clean mug, and so it is the one that is not dirty.
    mention = completed(line.mentions[0], options[0]).mention if line.mentions[0].lacks_noun else line.mentions[0]
    items = [ref.item or Item(name, name) for ref, name in zip(options, names, strict=True)]
    fits = context.grounder.fits(mention, tuple(items))
    sure = {fit.item for fit in fits if fit.p >= context.sure}
    is_clear = sure and all(fit.item in sure or fit.p < OFFER for fit in fits)
    return [ref for ref, item in zip(options, items, strict=True) if item in sure] if is_clear else None
