"""The training loop that T5 and the tagger share: batches, checkpoints, resuming, several processes."""

import os
import random
import shutil
import socket
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

import psutil
import torch
from joblib import cpu_count
from transformers import PreTrainedModel, PrinterCallback, Trainer, TrainerCallback, TrainingArguments

from kqe.errors import UserError
from kqe.files import checksum, read_json, remove, write_json
from kqe.models.pretrained import check_processes, fast_in_bf16, gpus, quiet
from kqe.progress import progress_bar, terminal

Example = dict[str, list[Any]]
Scores = dict[str, float]
IGNORED = -100  # a label that the loss skips
SORTED = 200  # batches whose examples are sorted by length together


def lengths(example: Example) -> tuple[int, int]:
    return len(example["input_ids"]), len(example["labels"])  # padding costs most in the encoder


def in_batches(examples: list[Example], batch_size: int, rng: random.Random) -> list[Example]:
    """One epoch's examples, ordered so that each batch holds similar lengths and little padding."""
    shuffled = rng.sample(examples, len(examples))
    shuffled += rng.choices(examples, k=-len(examples) % batch_size)  # fill the last batch
    batches = []
    for start in range(0, len(shuffled), SORTED * batch_size):
        group = sorted(shuffled[start : start + SORTED * batch_size], key=lengths)
        batches += [group[at : at + batch_size] for at in range(0, len(group), batch_size)]
    rng.shuffle(batches)
    return [example for batch in batches for example in batch]


def pad(examples: Sequence[Example], pad_id: int) -> dict[str, torch.Tensor]:
    """Examples as tensors of shape (batch, longest)."""
    fill = {"labels": IGNORED, "input_ids": pad_id, "decoder_input_ids": pad_id}
    return {
        key: torch.nn.utils.rnn.pad_sequence([torch.tensor(e[key]) for e in examples], True, fill.get(key, 0))
        for key in examples[0]
    }


@dataclass
class Plan:
    label: str
    examples: list[Example]  # all epochs in training order, so that a resumed run sees the same batches
    batch_size: int
    learning_rate: float
    warm_up: int  # steps; after them the rate falls to zero. 0: a constant rate
    checks: list[int]  # the steps after which to score and save
    score: Callable[[], Scores]
    best: dict[str, Callable[[Scores], float]]  # name of a model to keep: what it has most of
    seed: int
    loss: Callable[..., torch.Tensor] | None = None  # of the outputs and labels, in place of the model's own


class Checkpoints(TrainerCallback):
    """Scores the model at each check, and keeps the latest checkpoint and the best ones."""

    def __init__(self, folder: Path, plan: Plan) -> None:
        self.folder, self.plan = folder, plan
        self.history: list[Scores] = []
        # `progress.json` is written after the checkpoint that it names, so a kill cannot leave it ahead.
        try:
            saved = read_json(folder / "progress.json")
            if all(checksum(folder / name) == digest for name, digest in saved["checkpoints"].items()):
                self.history = saved["history"]
        except (UserError, KeyError, TypeError, AttributeError):
            pass  # nothing to go on from
        self.done = int(self.history[-1]["step"]) if self.history else 0

    def path(self, scores: Scores) -> Path:
        return self.folder / f"checkpoint-{int(scores['step'])}"

    def chosen(self) -> dict[str, Scores]:
        return {name: max(self.history, key=merit) for name, merit in self.plan.best.items()}

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if state.is_world_process_zero:
            if self.done:
                print(f"  {self.plan.label}: going on from step {self.done}", file=terminal(), flush=True)
            self.bar = progress_bar(self.plan.label, state.max_steps, self.done)

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        control.should_save = control.should_log = state.global_step in self.plan.checks
        if state.is_world_process_zero:
            self.bar.update()

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if not state.is_world_process_zero:
            return
        training = {"step": state.global_step, "training loss": state.log_history[-1]["loss"]}
        self.history.append(training | self.plan.score())
        needed = {self.path(scores) for scores in [self.history[-1], *self.chosen().values()]}
        checkpoints = {path.name: checksum(path) for path in needed}
        write_json(self.folder / "progress.json", {"history": self.history, "checkpoints": checkpoints})
        for path in set(self.folder.glob("checkpoint-*")) - needed:
            remove(path)

    def on_train_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if state.is_world_process_zero:
            self.bar.close()


def fit(work: Path, model: PreTrainedModel, tokenizer: Any, plan: Plan) -> None:
    """Train, and leave each best model in `work/result/<its name>`, beside `history.json`."""
    processes = int(os.environ.get("WORLD_SIZE", 1))
    on_cpu = not gpus()
    arguments = TrainingArguments(
        output_dir=str(work),
        num_train_epochs=1,
        train_sampling_strategy="sequential",
        per_device_train_batch_size=plan.batch_size // processes,
        learning_rate=plan.learning_rate,
        warmup_steps=plan.warm_up,
        lr_scheduler_type="linear" if plan.warm_up else "constant",
        bf16=fast_in_bf16(),
        use_cpu=on_cpu,
        ddp_backend="gloo" if on_cpu and processes > 1 else None,
        ddp_find_unused_parameters=False,
        average_tokens_across_devices=False,  # these models average their own loss; Trainer would multiply it
        save_strategy="no",
        logging_strategy="no",
        disable_tqdm=True,
        report_to="none",
        remove_unused_columns=False,
        dataloader_pin_memory=not on_cpu,
        seed=plan.seed,
    )
    if processes == 1:
        arguments._n_gpu = min(arguments.n_gpu, 1)  # else Trainer spreads each batch over every GPU it sees
    checkpoints = Checkpoints(work, plan)
    trainer = Trainer(
        model,
        arguments,
        data_collator=lambda examples: pad(examples, tokenizer.pad_token_id),
        train_dataset=plan.examples,  # type: ignore[arg-type]
        callbacks=[checkpoints],
        compute_loss_func=plan.loss,
    )
    trainer.remove_callback(PrinterCallback)
    if checkpoints.done < plan.checks[-1]:
        trainer.train(str(checkpoints.path(checkpoints.history[-1])) if checkpoints.history else None)
    if trainer.is_world_process_zero():
        remove(work / "result")
        for name, scores in checkpoints.chosen().items():
            tokenizer.save_pretrained(work / "result" / name)
            for file in ("config.json", "model.safetensors"):
                shutil.copyfile(checkpoints.path(scores) / file, work / "result" / name / file)
        kept = {name: scores["step"] for name, scores in checkpoints.chosen().items()}
        summary = {"checks": checkpoints.history, "kept": kept, "processes": processes, "resumed_at": checkpoints.done}
        write_json(work / "result" / "history.json", summary)


def launch(work: Path, run_job: Callable[..., None], job: dict[str, Any], processes: int) -> Path:
    """Call a module's `run_job(work, job)` here, or in each process of an `accelerate launch`."""
    check_processes(processes, job["recipe"]["batch_size"])
    if processes == 1:
        run_job(work, job)
        return work / "result"
    write_json(work / "job.json", job)
    # Settings of our own, or Accelerate would take the user's defaults, which may name one GPU.
    write_json(work / "accelerate.json", {"compute_environment": "LOCAL_MACHINE", "distributed_type": "NO"})
    with socket.socket() as probe:  # a free port, so that runs in other folders do not meet
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    # `--multi_gpu` only means "one process a device". Without it, and without MPI, a CPU gets one process.
    command = [sys.executable, "-m", "accelerate.commands.launch", "--multi_gpu", f"--num_processes={processes}"]
    command += ["--num_machines=1", "--mixed_precision=no", "--dynamo_backend=no", f"--main_process_port={port}"]
    command += [
        f"--config_file={work / 'accelerate.json'}",
        "-m",
        "kqe.models.training",
        run_job.__module__,
        str(work),
        str(os.getpid()),
    ]
    threads = {"OMP_NUM_THREADS": str(max(1, cpu_count() // processes))}
    subprocess.run(command, env=threads | dict(os.environ), stdout=terminal(), stderr=terminal(), check=True)
    return work / "result"


def _exit_with(pid: int) -> None:
    # A worker that outlived its killed notebook would write into the next run's checkpoints.
    notebook = psutil.Process(pid)
    notebook.wait()
    os._exit(1)


if __name__ == "__main__":
    import threading

    threading.Thread(target=_exit_with, args=(int(sys.argv[3]),), daemon=True).start()
    quiet()
    import_module(sys.argv[1]).run_job(Path(sys.argv[2]), read_json(Path(sys.argv[2]) / "job.json"))
    torch.distributed.barrier()
    torch.distributed.destroy_process_group()
