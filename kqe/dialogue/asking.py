"""Which question to ask about a plan: the cheapest one that is likely to settle it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from kqe.checks.agreement import agree, sound_alike
from kqe.checks.form import malformed
from kqe.confidence.tags import BAD
from kqe.data.english import PREPOSITIONS, listed
from kqe.dialogue.amending import READ_BACK, certain, with_object
from kqe.dialogue.decision import ABOUT_A_THING, HEARING, Decision
from kqe.dialogue.phrasing import Phrasing, sentence, the
from kqe.dialogue.questions import REPHRASE, question_for
from kqe.dialogue.reasons import as_tagged, remark
from kqe.dialogue.state import Question
from kqe.domain import Domain
from kqe.plan import Argument, Mention, Plan, Step
from kqe.types import Item, Scene

LIKELY, RIVAL, ENOUGH = 0.5, 0.15, 0.55  # for a yes/no question; for a place in a choice; for all its options together
ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]
PLACE_WORDS = PREPOSITIONS | {"next", "near", "by", "between", "above", "below"}
MOST_NAMED = 6  # things in a question's text; its options have them all
PLAINLY = {  # what is asked for these findings, without a word about the finding
    "choice": "Which exactly do you mean?",
    "exception": "Which exactly do you mean?",
    "instead": "What should I do instead?",
    "another": "What should I use instead?",
    "unheard": "Please say it again.",
    "pronoun": "Which thing do you mean?",
}
Style = Callable[[Decision, Domain], Question]  # how to ask about a doubtful word or gap


def ask(
    decision: Decision, options: Sequence[Plan], scene: Scene | None, domain: Domain, style: Style
) -> Question | None:
    """`options` are the plans for the things or the transcripts that a finding is about."""
    if decision.level not in ("confirm", "clarify"):
        return None
    finding = decision.stated[0]
    if finding.code in (*ABOUT_A_THING, "narrowed", "misheard_word") and finding.places:
        question = about_a_place(decision, options, scene or (), domain)
    elif decision.level == "confirm":
        question = read_back(decision, domain)
    elif finding.code == "choice" and finding.places:
        question = between_names(decision, domain)
    elif finding.code in PLAINLY:
        kind, place = ("open", finding.places[0]) if finding.places else ("rephrase", None)
        question = Question(kind, PLAINLY[finding.code], decision.plan, step=finding.step, place=place)
    else:
        is_doubt = finding.places or finding.code == "unsure"
        question = style(decision, domain) if is_doubt else rephrase(decision.plan)
        if finding.message or finding.code in ("unknown", "suspect", "relation", "side"):
            question = replace(question, text=after_remark(remark(finding), question.text))
    return replace(question, stated=decision.stated, decision=decision, scene=scene)


def rephrase(plan: Plan) -> Question:
    """It keeps none of the steps."""
    return Question("rephrase", REPHRASE, Plan(plan.request))


def after_remark(said: str, question: str) -> str:
    """Once the robot has said what it did not get, it need not say that it did not."""
    return f"{sentence(said, '.')} {'Could you rephrase that?' if question == REPHRASE else question}"


def read_back(decision: Decision, domain: Domain) -> Question:
    """A yes settles the steps, the things and the findings that are stated here, and nothing else."""
    plan, stated = decision.plan, decision.stated
    left = [finding for finding in plan.findings if finding not in stated]
    consents = [*plan.consents, *(finding for finding in stated if finding.level == "confirm")]
    agreed = replace(certain(plan), findings=left, consents=consents, is_agreed=True)
    asked = Phrasing(domain).steps(plan.steps)
    remarks = [finding for finding in stated if finding.code not in ("unchecked", "doubt", "unsure")]
    if plan.reading and decision.is_sure and all(finding.code in HEARING for finding in stated):
        asked = f'did you say "{plan.request.text.rstrip(".?!")}"'  # only the words are in doubt
        remarks = [finding for finding in stated if finding.code != "misheard"]
    text = " ".join([*(sentence(remark(finding), ".") for finding in remarks), sentence(asked, "?")])
    return Question("yes/no", text, plan, options=[agreed])


# About a thing, or a word that may have been misheard


def labels(arguments: Sequence[Argument], scene: Scene) -> list[str]:
    """Each thing's name and, where others have the same, what tells it apart: its traits, its place, or its id."""
    items, names = [own.item for own in arguments if own.item], {str(item.id): item.name for item in scene}

    def where(item: Item) -> str:
        at = names.get(item.at, item.at)
        if at in ("left", "right"):
            return f"on the {at}"
        return at if not at or at.lower().split()[0] in PLACE_WORDS else f"at the {at.removeprefix('the ')}"

    found = [item.name for item in items]
    ways: list[Callable[[Item], str]] = [
        lambda item: item.described,
        lambda item: f"{item.name} {where(item)}",
        lambda item: f"{item.described} {where(item)}",
        lambda item: f"{item.name} {item.id}",
    ]
    for way in ways:
        counts = Counter(label.lower() for label in found)
        tried = [way(item).strip() if counts[old.lower()] > 1 else old for item, old in zip(items, found, strict=True)]
        found = tried if len(set(map(str.lower, tried))) > len(counts) else found
    return found


def word_at(step: Step, place: int) -> str:
    """The user's words for an action, an object or, in the last gap, the manner."""
    said = [step.said or step.action.replace("-", " "), *(own.said or own.shown for own in step.arguments)]
    return (said[place // 2] if place % 2 else ", ".join(step.manners)).lower()


def about_a_place(decision: Decision, options: Sequence[Plan], scene: Scene, domain: Domain) -> Question:
    finding = decision.stated[0]
    place = finding.places[0]
    opening = sentence(remark(finding), ". ") if finding.code in ("not_in_view", "too_few") else ""
    question = Question("choice", "", decision.plan, options=options, step=finding.step, place=place)
    if not options:
        return replace(question, kind="open", text=opening + PLAINLY["another"])
    if len(options) == 1:
        (option,) = options
        text = opening + sentence(Phrasing(domain).steps(option.steps), "?")
        if all(own.item for own in option.arguments):
            return replace(question, kind="yes/no", text=text, options=[replace(certain(option), is_agreed=True)])
        return replace(question, kind="yes/no", text=text, options=[option.finding(READ_BACK)])  # another is still open
    steps = [option.steps[finding.step] for option in options]
    is_object = place > 1 and place % 2 == 1
    if finding.code == "misheard_word" or not is_object or not all(own.arguments[place // 2 - 1].item for own in steps):
        names = [word_at(step, place) for step in steps]
        if is_object and not steps[0].arguments[place // 2 - 1].amount:
            names = list(map(the, names))
            return replace(question, text=sentence(" or ".join(names), "?"), labels=names)
        quoted = " or ".join(f'"{name}"' for name in names)
        return replace(question, text=f"Did you say {quoted}?", labels=names)
    names = labels([step.arguments[place // 2 - 1] for step in steps], scene)
    shown = [f"the {name}" for name in names]
    shown = shown if len(shown) <= MOST_NAMED else [*shown[: MOST_NAMED - 1], "another"]
    text = f"{opening}{'Do you mean' if opening else 'Which do you mean:'} {', '.join(shown[:-1])} or {shown[-1]}?"
    return replace(question, text=text, labels=names)


def between_names(decision: Decision, domain: Domain) -> Question:
    """For "the pan or the pot". If the robot knows each name, they are the options."""
    number, place = decision.stated[0].step, decision.stated[0].places[0]
    question = Question("open", PLAINLY["choice"], decision.plan, step=number, place=place)
    words = decision.plan.steps[number].arguments[place // 2 - 1].mention.words
    mentions = [Mention(list(run)) for is_or, run in groupby(words, lambda word: word.text == "or") if not is_or]
    named = [Argument(key, own, own.said) for own in mentions if (key := domain.names.key(own.name.split()))]
    if len(named) < max(2, len(mentions)):
        return question
    names = [the(own.mention.name) for own in named]
    options = [with_object(question, own) for own in named]
    return replace(question, kind="choice", text=sentence(" or ".join(names), "?"), options=options, labels=names)


# About the reading


def doubted_place(decision: Decision) -> tuple[int, int]:
    number = decision.stated[0].step
    step = decision.plan.steps[number]
    places = decision.stated[0].places or range(len(step.tags))
    return number, max(places, key=lambda at: step.p_bad[at])


def position(plan: Plan, number: int) -> str:
    return f"for the {ORDINALS[number]} step: " if 1 < len(plan.steps) <= len(ORDINALS) else ""


def open_question(decision: Decision, domain: Domain) -> Question:
    """About one word or gap. The rest of the step is said back, so it must be known."""
    plan, phrasing, (number, place) = decision.plan, Phrasing(domain), doubted_place(decision)
    step = plan.steps[number]
    nouns = [
        phrasing.noun(own) if own.item or own.key in domain.known.objects else "something" for own in step.arguments
    ]
    if place <= 1:
        text = f"what should I do with {listed(nouns)}" if nouns and "something" not in nouns else ""
    else:
        slot = place // 2 - 1
        if place % 2:
            nouns[slot] = "what"
        else:
            nouns.insert(slot, "what")
            step = step.with_another(slot, Argument(""))
        text = phrasing.step(step, nouns) if step.action in domain.known.actions else ""
    if not text:
        return rephrase(plan)
    return Question("open", sentence(position(plan, number) + text, "?"), plan, step=number, place=place)


def are_alike(ours: Plan, theirs: Plan, domain: Domain) -> bool:
    """Whether two readings mean the same or sound the same, so that nobody could choose between them."""
    kitchen, phrasing = domain.kitchen, Phrasing(domain)
    if agree(kitchen, ours.words, theirs.words) or phrasing.steps(ours.steps) == phrasing.steps(theirs.steps):
        return True
    pairs = zip(ours.steps, theirs.steps, strict=False)
    return len(ours.steps) == len(theirs.steps) and all(sound_alike(kitchen, a.words, b.words) for a, b in pairs)


def likely_plans(plan: Plan, domain: Domain) -> list[tuple[float, Plan]]:
    """The whole readings, the likeliest first. One stands for all that are like it, and has their probability."""
    groups: list[list[Plan]] = []
    for own in [plan, *plan.rivals]:
        if not own.steps or any(malformed(own, domain.known)) or any(f.level != "confirm" for f in own.findings):
            continue
        if alike := [group for group in groups if are_alike(group[0], own, domain)]:
            alike[0].append(own)
        else:
            groups.append([own])
    groups = [group for group in groups if not group[0].is_denied]
    # A scene takes the rivals away that come to the same things; `p_meaning` still has their share.
    chances = [(max(sum(own.p for own in group), group[0].p_meaning), group[0]) for group in groups]
    return sorted(chances, key=lambda own: -own[0])


def cheapest(decision: Decision, domain: Domain) -> Question:
    """A choice if two or three readings are likely, yes/no if one is, then an open question, and a rephrase last."""
    plan, phrasing = decision.plan, Phrasing(domain)
    likely = likely_plans(plan, domain) if decision.code in ("doubt", "unsure") else []
    rivals = [(chance, own) for chance, own in likely[:3] if chance >= RIVAL]
    if len(rivals) > 1 and sum(chance for chance, _ in rivals) >= ENOUGH:
        texts = [phrasing.steps(own.steps) for _, own in rivals]
        options = [replace(certain(own), request=plan.request, replaces=plan.replaces) for _, own in rivals]
        return Question("choice", sentence(f"should I {', or '.join(texts)}", "?"), plan, options=options, labels=texts)
    # A long plan with doubts in several places is quicker to read back than to go through.
    is_tangled = len(plan.arguments) > 2 and sum(list(step.tags).count(BAD) for step in plan.steps) > 1
    if likely and likely[0][1] is plan and (likely[0][0] >= LIKELY or is_tangled):
        return read_back(decision, domain)
    return open_question(decision, domain)


def as_in_the_thesis(decision: Decision, domain: Domain) -> Question:
    """The rules of A.2.2, for the first step with a BAD tag."""
    plan, (number, place) = decision.plan, doubted_place(decision)
    if (text := question_for(*as_tagged(plan.steps[number])) or REPHRASE) == REPHRASE:
        return rephrase(plan)
    return Question("open", text, plan, step=number, place=place)


STYLES = {"natural": cheapest, "thesis": as_in_the_thesis}
