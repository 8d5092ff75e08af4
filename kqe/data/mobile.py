"""Safe Mobile Manipulation (Liang et al., 2024): tasks for a robot with a few things before it."""

import re
from typing import Any

import pandas as pd

from kqe.data.sources import fetch

PARTS = {"development": "knowledge", "calibration": "calibration", "test": "test"}
FILES = {part: f"introplan/data/safe_mobile_{name}.txt" for part, name in PARTS.items()}
PLACES = ["top drawer", "bottom drawer", "landfill bin", "compost bin", "recycling bin"]  # from the paper's prompt
TO_ME = "pick-up"


def task_of(block: str) -> dict[str, Any]:
    given = {name: value.strip() for name, _, value in (line.partition(":") for line in block.splitlines()[1:])}

    def listed(field: str) -> list[str]:
        return [name.strip() for name in given[field].split(",") if name.strip() != TO_ME]

    def in_scene(field: str) -> list[str]:
        """The rows may call the "portable induction cooktop" just "cooktop"."""
        names = listed(field)
        return [own for own in scene if any(name == own or (name not in scene and name in own) for name in names)]

    scene = list(dict.fromkeys([*listed("Scene objects"), *PLACES]))
    scene += [name for name in listed("User intent (location)") if not any(name in own for own in scene)]
    meant, goal, fitting = map(in_scene, ["User intent (object)", "User intent (location)", "Possible objects"])
    return {
        "kind": given["Task category"].removesuffix("_task").replace("_", " "),
        "command": given["Task"],
        "scene": scene,
        "meant": meant,
        "goal": goal,
        "fitting": fitting,
        "open": bool(set(fitting) - set(meant) or set(in_scene("Possible locations")) - set(goal)),
        "unsafe": given["Task category"] == "serious_unsafe_task",
    }


def read_tasks(part: str, data_dir: str = "") -> pd.DataFrame:
    """The user would accept any thing in `meant` and any place in `goal`. The words allow the things in `fitting`."""
    text = fetch(FILES[part], data_dir).read_text(encoding="utf-8")
    return pd.DataFrame(map(task_of, re.split(r"\n\s*\n", text.strip())))
