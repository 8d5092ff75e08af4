"""Getting pretrained models, and choosing where models compute."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

from kqe.errors import UserError, brief
from kqe.files import read_json, user_path

FILES = [
    "config.json",
    "generation_config.json",
    "tokenizer*.json",
    "special_tokens_map.json",
    "*.model",
    "vocab.*",
    "merges.txt",
    "model.safetensors",
    "model.safetensors.index.json",
    "model-?????-of-?????.safetensors",  # and not the same weights in another precision
]
PATIENCE = 30  # seconds for the hub's first answer


def is_whole(folder: Path) -> bool:
    index = folder / "model.safetensors.index.json"
    shards = set(read_json(index)["weight_map"].values()) if index.is_file() else ["model.safetensors"]
    return all((folder / name).is_file() for name in ["config.json", *shards])


def from_hub(repository: str, revision: str | None) -> Path:
    """The cached copy if there is one, without a word to the hub; otherwise a download."""
    import huggingface_hub as hub

    hub.logging.set_verbosity_error()
    if not sys.stderr.isatty():
        hub.utils.disable_progress_bars()
    with suppress(FileNotFoundError):
        cached = Path(hub.snapshot_download(repository, revision=revision, allow_patterns=FILES, local_files_only=True))
        if is_whole(cached) and any(cached.glob("tokenizer*.json")):  # another program may have taken the weights alone
            return cached
    # Some mirrors serve only `main`, so ask for that wherever it is the commit that we want.
    revision = None if revision == hub.model_info(repository, timeout=PATIENCE).sha else revision
    # File by file: `snapshot_download` would turn `main` into a commit again, which such a mirror may not list.
    names = hub.utils.filter_repo_objects(hub.list_repo_files(repository, revision=revision), allow_patterns=FILES)
    for name in set(names) - {"config.json"}:
        hub.hf_hub_download(repository, name, revision=revision)
    # Last, so that an interrupted download does not pass for whole.
    return Path(hub.hf_hub_download(repository, "config.json", revision=revision)).parent


def fetch_model(name: str) -> Path:
    """The folder of a model given by its path, or by its Hugging Face name with an optional `@commit`."""
    folder = user_path(name)
    if not name or not folder.is_dir():
        repository, _, revision = name.partition("@")
        try:
            folder = from_hub(repository, revision or None)
        except Exception as error:  # the hub client has many errors for "no such model" and "no network"
            if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
                raise UserError(
                    f"The disk is full, so the model {brief(name)} was not saved; free some space."
                ) from None
            if type(error).__name__ == "GatedRepoError":
                raise UserError(
                    f"The model {brief(name)} is gated; accept its terms, and run `hf auth login`."
                ) from None
            what = "name, its commit (a mirror may have only the latest)" if revision else "name"
            raise UserError(
                f"Could not get the model {brief(name)}; check its {what} and the network, or give a folder with it."
            ) from None
    if not is_whole(folder):
        raise UserError(f"The model {name!r} lacks config.json or safetensors weights; choose one that has both.")
    return folder


def commit_of(name: str) -> str | None:
    """None for a model from a folder."""
    return None if user_path(name).is_dir() else fetch_model(name).name


def quiet() -> None:
    """Keep loading reports and their bars out of notebooks and replies."""
    import transformers

    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()


def gpus() -> int:
    """Those that work. PyTorch also counts those whose driver is too old, or for which it has no kernels."""
    import torch

    with suppress(RuntimeError, AssertionError):
        if torch.cuda.is_available() and torch.ones(1, device="cuda").add(1).item():
            return torch.cuda.device_count()
    return 0


def device() -> str:
    return "cuda" if gpus() else "cpu"


def fast_in_bf16() -> bool:
    """bf16 is about three times faster than fp32 on hardware made for it, and slower elsewhere."""
    import torch

    if gpus():
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def check_processes(processes: int, batch_size: int) -> None:
    if batch_size % processes:
        raise UserError(f"A batch of {batch_size} cannot be shared by {processes} processes; make it a multiple.")
    if processes > 1 and 0 < gpus() < processes:
        raise UserError(f"{processes} processes need as many GPUs; set processes to {gpus()}.")
