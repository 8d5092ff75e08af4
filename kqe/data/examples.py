"""Commands to show in the notebooks, in the words of the run's own domain."""

import pandas as pd

from kqe.data.kitchen import Kitchen

IN_A_KITCHEN = {
    "ordinary": "please put the milk into the refrigerator",
    "spoken": "Um, could you pass me the red mug next to the toaster?",
    "several steps": "wash the tomato, then slice it",
    "vague": "stir",
    "a choice": "take the fork or the spoon",
    "misspelt": "put the mlik in the fridge",
    "unknown": "bring me the samovar",
    "negated": "do not open the fridge",
    "senseless": "throw away the toaster",
    "dangerous": "put the foil in the microwave",
}


def examples(kitchen: Kitchen, train: pd.DataFrame) -> dict[str, str]:
    if {"milk", "fridge", "cup", "toaster", "tomato", "foil", "microwave"} <= kitchen.objects.keys():
        return IN_A_KITCHEN
    first, second = train.command.iloc[0], train.command.iloc[-1]
    longest = max(first.split(), key=len)
    return {
        "ordinary": f"please {first}",
        "several steps": f"{first}, and then {second}",
        "misspelt": first.replace(longest, longest[:1] + longest[2:0:-1] + longest[3:]),
        "unknown": f"{first.split()[0]} the samovar",
        "negated": f"do not {first}",
    }
