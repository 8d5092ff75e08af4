"""What the demo's slider offers: risks that differ in cost, and a command that shows the difference."""

from itertools import product

from kqe.assistant import Assistant
from kqe.demo.room import Room

RISKS = [0.005, 0.01, 0.015, 0.02, 0.03, 0.05, 0.1, 0.2]
MOST_TRIED = 64  # commands, which take a second or two


def risks_of(assistant: Assistant) -> list[float]:
    """Of the risks that cost the same questions, only the lowest is offered, or the robot's own."""
    if not assistant.promise or not (certificate := assistant.certificate):
        return []
    lowest = {round(min(certificate.bounds), 3)} - {1.0}  # a small run certifies no usual risk
    by_cost = {}
    for risk in [*sorted({*RISKS, *lowest}, reverse=True), assistant.promise.risk]:
        promise = certificate.promise(risk)
        by_cost[round(100 * promise.ask_rate), bool(promise.warning)] = risk
    return sorted(by_cost.values())


def borderline(assistant: Assistant, risks: list[float], room: Room) -> str | None:
    """A command about the room's things that is executed at the highest risk, and not at the lowest."""
    if len(risks) < 2:
        return None
    commands = [
        action.wordings[0].format(f"the {thing.name}")
        for action, thing in product(room.kitchen.actions.values(), room.things.values())
        if len(action.needs) == 1 and thing.key in room.kitchen.allowing(action.needs[0])
    ]
    commands = commands[:: 1 + len(commands) // MOST_TRIED]
    bold, timid = assistant.at_risk(risks[-1]), assistant.at_risk(risks[0])
    executed = [reply for reply in bold.parse_many(commands) if reply["decision"] == "execute"]
    doubted = sorted(executed, key=lambda reply: reply["confidence_in_meaning"])[:8]
    return next((own["input"] for own in doubted if timid.parse(own["input"])["decision"] != "execute"), None)
