"""Getting pretrained models, and choosing where models compute."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from kqe.errors import UserError

if TYPE_CHECKING:
    import torch

FILES = [
    "config.json",
    "generation_config.json",
    "tokenizer*.json",
    "special_tokens_map.json",
    "*.model",
    "vocab.*",
    "merges.txt",
    "model*.safetensors*",
]


def fetch_model(name: str) -> Path:
    """The folder of a model given by its Hugging Face name or by its path."""
    import huggingface_hub.utils

    folder = Path(name)
    if not name or not folder.is_dir():
        huggingface_hub.logging.set_verbosity_error()
        if not sys.stderr.isatty():
            huggingface_hub.utils.disable_progress_bars()
        try:
            folder = Path(huggingface_hub.snapshot_download(name, allow_patterns=FILES))
        except Exception:  # the hub client has many errors for "no such model" and "no network"
            raise UserError(
                f"Could not get the model {name!r}; check its name and the network, or give a folder that holds it."
            ) from None
    if not (folder / "config.json").is_file() or not any(folder.glob("*.safetensors")):
        raise UserError(f"The model {name!r} lacks config.json or safetensors weights; choose one that has both.")
    return folder


def quiet() -> None:
    """Keep loading reports and their bars out of notebooks and replies."""
    import transformers

    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()


def device() -> "torch.device":
    import torch

    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def fast_in_bf16() -> bool:
    """bf16 is about three times faster than fp32 on hardware made for it, and slower elsewhere."""
    import torch

    if torch.cuda.is_available():
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def check_processes(processes: int, batch_size: int) -> None:
    if processes == 1:
        return
    import torch

    if batch_size % processes:
        raise UserError(f"A batch of {batch_size} cannot be shared by {processes} processes; make it a multiple.")
    if 0 < torch.cuda.device_count() < processes:
        raise UserError(f"{processes} processes need as many GPUs; set processes to {torch.cuda.device_count()}.")
