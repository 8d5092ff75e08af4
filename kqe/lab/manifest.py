"""The manifest: with what, and on what, a run was made."""

import platform
from importlib.metadata import version
from typing import Any

import cpuinfo
import psutil
from joblib import cpu_count

from kqe.files import write_json
from kqe.lab.parameters import CHAIN
from kqe.models.pretrained import gpus
from kqe.runs import FORMAT, Run

PACKAGES = ["kqe", "torch", "transformers", "accelerate", "pandas", "numpy", "scikit-learn", "sacrebleu", "papermill"]


def hardware() -> dict[str, Any]:
    import torch

    return {
        "system": f"{platform.system()} {platform.machine()}",
        "processor": cpuinfo.get_cpu_info().get("brand_raw", ""),
        "cores": cpu_count(),
        "memory_gb": round(psutil.virtual_memory().total / 2**30),
        "gpus": [torch.cuda.get_device_name(index) for index in range(gpus())],
    }


def update_manifest(
    run: Run, parameters: dict[str, Any], steps: list[str] | None = None, models: dict[str, Any] | None = None
) -> None:
    """Note the parameters (seeds among them) in use and, where steps will run, their models and this machine."""
    earlier: dict[str, Any] = {"steps": CHAIN, "parameters": {}}
    if (run.folder / "manifest.json").exists() and not (steps and run.is_old()):  # a migration starts afresh
        earlier = run.manifest()
    manifest = {
        "format": FORMAT,
        "profile": parameters["profile"],
        "steps": steps or earlier["steps"],
        "parameters": earlier["parameters"] | parameters,
    }
    if models is not None or any(earlier.get(key) != value for key, value in manifest.items()):
        manifest["models"] = earlier.get("models", {}) | (models or {})
        manifest["packages"] = {"python": platform.python_version()} | {name: version(name) for name in PACKAGES}
        manifest["hardware"] = hardware()
        write_json(run.folder / "manifest.json", manifest)
