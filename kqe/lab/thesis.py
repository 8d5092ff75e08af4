"""The figures that the thesis reports, for comparison.

Lukas Hilgert (2022): Konfidenzberechnungen für Roboterbefehle aus natürlichsprachigen Äußerungen.
Bachelor thesis, Karlsruhe Institute of Technology.
"""

import pandas as pd

ROWS = {"train": 53_774, "tuning": 13_443, "test": 9_669}  # Table 5.1

# fmt: off
# Table A.1, epochs 1 to 16
BLEU = [
    90.52, 90.8, 92.27, 58.25, 67.95, 49.13, 86.62, 94.29, 94.92, 94.39, 95.08, 94.94, 94.82, 95.02, 94.68, 94.72,
]
# Table A.2, every 300 steps up to 11,400
TAGGER_F1 = [
    0.000, 0.000, 0.004, 0.373, 0.710, 0.756, 0.846, 0.865, 0.854, 0.837, 0.776, 0.895, 0.888, 0.897, 0.892, 0.853,
    0.827, 0.888, 0.834, 0.870, 0.868, 0.889, 0.875, 0.870, 0.814, 0.856, 0.885, 0.719, 0.849, 0.736, 0.895, 0.907,
    0.839, 0.851, 0.844, 0.847, 0.847, 0.846,
]
# fmt: on

# Tables 5.9, 5.10 and 5.11
TAGGER_OUTCOMES = pd.DataFrame(
    {
        "20% by loss": [0.5683, 0.0083, 0.3630, 0.0107, 0.0497],
        "20% by F1": [0.5662, 0.0103, 0.3773, 0.0113, 0.0349],
        "50% by F1": [0.5673, 0.0057, 0.3811, 0.0099, 0.0359],
    },
    index=["right, all OK", "right, false alarm", "wrong, fully found", "wrong, partly found", "wrong, missed"],
)

# Tables 5.12, 5.13 and 5.14
OUTCOMES = pd.DataFrame(
    [[0.9068, 0.0108, 0.0420, 0.0405], [0.8945, 0.0230, 0.0347, 0.0478], [0.8968, 0.0207, 0.0509, 0.0316]],
    index=["tagger", "posteriors", "fusion"],
    columns=["right, executed", "needless question", "error caught", "silent error"],
)
