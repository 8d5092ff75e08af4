"""Requests to assistants of other domains, from CLINC150 (Larson et al., 2019)."""

import pandas as pd

from kqe.data.sources import fetch
from kqe.lab.runs import read_json

FILE = "clinc150/data/data_full.json"


def requests(part: str, data_dir: str = "") -> pd.Series:
    """The `train` or `test` requests, without the intent that holds real commands for appliances."""
    parts = read_json(fetch(FILE, data_dir))
    return pd.Series([text for text, intent in parts[part] + parts[f"oos_{part}"] if intent != "smart_home"])
