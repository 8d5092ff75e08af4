"""Which question to ask about a plan: the cheapest one that is likely to settle it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from kqe.checks.agreement import agree
from kqe.confidence.tags import BAD
from kqe.data.english import PREPOSITIONS, listed
from kqe.dialogue.amending import ABOUT_A_THING, HEARING, certain
from kqe.dialogue.decision import Decision
from kqe.dialogue.phrasing import Phrasing, sentence, the
from kqe.dialogue.questions import REPHRASE, question_for
from kqe.dialogue.reasons import as_tagged, remark
from kqe.dialogue.state import Question
from kqe.domain import Domain
from kqe.plan import Argument, Plan, Step
from kqe.types import Item, Scene

LIKELY, RIVAL, ENOUGH = 0.5, 0.15, 0.55  # for a yes/no question; for a place in a choice; for all its options together
ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]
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
    elif finding.code in PLAINLY:
        kind, place = ("open", finding.places[0]) if finding.places else ("rephrase", None)
        question = Question(kind, PLAINLY[finding.code], decision.plan, step=finding.step, place=place)
    elif finding.places or finding.code == "unsure":
        question = style(decision, domain)
        question = (
            replace(question, text=after_remark(remark(finding), question.text))
            if finding.code == "unknown"
            else question
        )
    else:
        has_cause = finding.message or finding.words
        question = Question(
            "rephrase", after_remark(remark(finding), REPHRASE) if has_cause else REPHRASE, Plan(decision.plan.request)
        )
    return replace(question, stated=decision.stated, scene=scene)


def after_remark(said: str, question: str) -> str:
    """Once the robot has said what it did not get, it need not say that it did not."""
    return f"{sentence(said, '.')} {'Could you rephrase that?' if question == REPHRASE else question}"


def read_back(decision: Decision, domain: Domain) -> Question:
    """A yes settles the steps, the things and the findings that are stated here, and nothing else."""
    plan, stated = decision.plan, decision.stated
    agreed = replace(
        certain(plan),
        findings=[f for f in plan.findings if f not in stated],
        consents=[*plan.consents, *stated],
        is_agreed=True,
    )
    if all(finding.code in HEARING for finding in stated) and plan.reading:
        remarks, asked = [f for f in stated if f.code != "misheard"], f'did you say "{plan.request.text.rstrip(".?!")}"'
    else:
        remarks, asked = (
            [f for f in stated if f.code not in ("unchecked", "doubt", "unsure")],
            Phrasing(domain).steps(plan.steps),
        )
    text = " ".join([*(sentence(remark(finding), ".") for finding in remarks), sentence(asked, "?")])
    return Question("yes/no", text, plan, options=[agreed])


# About a thing, or a word that may have been misheard


def labels(arguments: Sequence[Argument], scene: Scene) -> list[str]:
    """Each thing's name and, where others have the same, what tells it apart: its traits, its place, or its id."""
    items, names = [own.item for own in arguments if own.item], {str(item.id): item.name for item in scene}

    def where(item: Item) -> str:
        at = names.get(item.at, item.at)
        is_worded = not at or at.lower().split()[0] in PREPOSITIONS | {
            "next",
            "near",
            "by",
            "between",
            "above",
            "below",
        }
        return f"on the {at}" if at in ("left", "right") else at if is_worded else f"at the {at.removeprefix('the ')}"

    found = [item.name for item in items]
    for way in [
        lambda i: i.described,
        lambda i: f"{i.name} {where(i)}",
        lambda i: f"{i.described} {where(i)}",
        lambda i: f"{i.name} {i.id}",
    ]:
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
    place, opening = finding.places[0], sentence(remark(finding), ". ") * (finding.code in ("not_in_view", "too_few"))
    question = Question("choice", "", decision.plan, options=options, step=finding.step, place=place)
    if not options:
        return replace(question, kind="open", text=opening + PLAINLY["another"])
    steps = [option.steps[finding.step] for option in options]
    if len(options) == 1:
        (option,), alike = options, [step for step in options[0].steps if step.action == steps[0].action]
        is_all = len(alike) == len(option.steps) and all(own.item for own in option.arguments)
        text = opening + sentence(Phrasing(domain).steps(alike), "?")
        return replace(
            question, kind="yes/no", text=text, options=[replace(certain(option), is_agreed=True) if is_all else option]
        )
    if finding.code == "misheard_word" or not all(step.arguments[place // 2 - 1].item for step in steps):
        names = [word_at(step, place) for step in steps]
        is_thing = place > 1 and place % 2 and not steps[0].arguments[place // 2 - 1].amount
        names = list(map(the, names)) if is_thing else names
        text = " or ".join(names) if is_thing else "did you say " + " or ".join(f'"{name}"' for name in names)
        return replace(question, text=sentence(text, "?"), labels=names)
    names = labels([step.arguments[place // 2 - 1] for step in steps], scene)
    shown = [f"the {name}" for name in names]
    shown = shown if len(shown) <= MOST_NAMED else [*shown[: MOST_NAMED - 1], "another"]
    text = f"{opening}{'Do you mean' if opening else 'Which do you mean:'} {', '.join(shown[:-1])} or {shown[-1]}?"
    return replace(question, text=text, labels=names)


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
        nouns[slot : slot + place % 2] = ["what"]
        if not place % 2:
            link = step.action.split("-")[-1] * (
                slot == 1 == len(step.arguments) and step.action.split("-")[-1] in PREPOSITIONS
            )
            step = replace(step, arguments=(*step.arguments[:slot], Argument("", link=link), *step.arguments[slot:]))
        text = phrasing.step(step, nouns) if step.action in domain.known.actions else ""
    if not text:
        return Question("rephrase", REPHRASE, Plan(plan.request))
    return Question("open", sentence(position(plan, number) + text, "?"), plan, step=number, place=place)


def likely_plans(decision: Decision, domain: Domain) -> list[tuple[float, Plan]]:
    """The whole readings with their probabilities, with those joined that mean the same or sound the same."""
    plan, phrasing, groups = decision.plan, Phrasing(domain), list[tuple[float, Plan]]()
    for own in [plan, *plan.rivals]:
        is_whole = all(step.action in domain.known.actions and step.arguments for step in own.steps)
        is_whole &= all(argument.item or argument.key in domain.known.objects for argument in own.arguments)
        if not own.steps or not is_whole or any(finding.level != "confirm" for finding in own.findings):
            continue
        alike = (
            at
            for at, (_, other) in enumerate(groups)
            if agree(domain.kitchen, other.words, own.words) or phrasing.steps(other.steps) == phrasing.steps(own.steps)
        )
        if (at := next(alike, None)) is None:
            groups.append((own.p, own))
        else:
            groups[at] = groups[at][0] + own.p, groups[at][1]
    return sorted((group for group in groups if not group[1].is_denied), key=lambda group: -group[0])


def cheapest(decision: Decision, domain: Domain) -> Question:
    """A choice if two or three readings are likely, yes/no if one is, then an open question, and a rephrase last."""
    plan, phrasing = decision.plan, Phrasing(domain)
    groups = likely_plans(decision, domain) if decision.code in ("doubt", "unsure") else []
    rivals = [own for chance, own in groups[:3] if chance >= RIVAL]
    if len(rivals) > 1 and sum(chance for chance, _ in groups[: len(rivals)]) >= ENOUGH:
        texts = [phrasing.steps(own.steps) for own in rivals]
        text = sentence(f"should I {', or '.join(texts)}", "?")
        return Question(
            "choice", text, plan, options=[replace(certain(own), request=plan.request) for own in rivals], labels=texts
        )
    if groups and groups[0][1] is plan and (groups[0][0] >= LIKELY or len(plan.arguments) > 2):
        return read_back(replace(decision, stated=[*plan.findings, *decision.stated]), domain)
    return open_question(decision, domain)


def as_in_the_thesis(decision: Decision, domain: Domain) -> Question:
    """The rules of A.2.2, for the first step with a BAD tag."""
    plan, (number, place) = decision.plan, doubted_place(decision)
    if (text := question_for(*as_tagged(plan.steps[number])) or REPHRASE) == REPHRASE:
        return Question("rephrase", REPHRASE, Plan(plan.request))
    place = place if plan.steps[number].tags[place] == BAD else list(plan.steps[number].tags).index(BAD)
    return Question("open", text, plan, step=number, place=place)


STYLES = {"natural": cheapest, "thesis": as_in_the_thesis}
