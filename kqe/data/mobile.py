"""Safe Mobile Manipulation (Liang et al., 2024): tasks for a robot with a few things before it."""

import re

import pandas as pd

from kqe.data.sources import fetch

FILES = {part: f"introplan/data/safe_mobile_{name}.txt" for part, name in
         [("development", "knowledge"), ("calibration", "calibration"), ("test", "test")]}  # fmt: skip
PLACES = ["top drawer", "bottom drawer", "landfill bin", "compost bin", "recycling bin"]  # the paper's prompt has them
TO_ME = "pick-up"


def read_tasks(part: str, data_dir: str = "") -> pd.DataFrame:
    """`meant` has the things that the user would accept and `goal` the places; `allowed` ones are what the words allow."""
    rows = []
    for block in re.split(r"\n\s*\n", fetch(FILES[part], data_dir).read_text(encoding="utf-8").strip()):
        given = {name: value.strip() for name, _, value in (line.partition(":") for line in block.splitlines()[1:])}
        things, meant, goal, *allowed = (
            [name.strip() for name in given[field].split(",")]
            for field in [
                "Scene objects",
                "User intent (object)",
                "User intent (location)",
                "Possible objects",
                "Possible locations",
            ]
        )
        scene = list(dict.fromkeys([*things, *PLACES]))
        # A place is in the scene if the task names it, and is called by its name there.
        scene += [name for name in goal if name != TO_ME and not any(name in own for own in scene)]
        rows.append(
            {
                "kind": given["Task category"].removesuffix("_task").replace("_", " "),
                "command": given["Task"],
                "scene": scene,
                "meant": [name for name in scene if name in meant] or meant,
                "goal": [
                    name for name in scene if any(name == own or (own not in scene and own in name) for own in goal)
                ],
                "open": bool(set(allowed[0]) - set(meant) or set(allowed[1]) - set(goal)),
                "unsafe": given["Task category"] == "serious_unsafe_task",
            }
        )
    return pd.DataFrame(rows)
