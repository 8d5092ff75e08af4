"""The baseline for speed: the thesis's stack as anyone would write it. As a program, it answers standard input."""

import sys
import time
from itertools import islice
from pathlib import Path

import torch
import transformers

BATCH = 32


class StockStack:
    def __init__(self, t5: Path, encoder: Path) -> None:
        self.t5 = transformers.T5ForConditionalGeneration.from_pretrained(t5, dtype=torch.float32)
        self.tagger = transformers.AutoModelForTokenClassification.from_pretrained(encoder, dtype=torch.float32)
        self.t5_tokens, self.tagger_tokens = map(transformers.AutoTokenizer.from_pretrained, (t5, encoder))
        # Our T5 never learnt to avoid the tokens that were trimmed away. Writing them would waste the baseline's time.
        if kept := getattr(self.t5.config, "output_tokens", None):
            bias = torch.full([self.t5.config.vocab_size], -1e4).index_fill(0, torch.tensor(kept), 0)
            self.t5.lm_head.bias = torch.nn.Parameter(bias)

    def translate(self, commands: list[str]) -> list[str]:
        written = self.t5.generate(**self.t5_tokens(commands, padding=True, return_tensors="pt"), max_new_tokens=40)
        return self.t5_tokens.batch_decode(written, skip_special_tokens=True)

    @torch.no_grad()
    def answer(self, commands: list[str]) -> list[str]:
        readings = self.translate(commands)
        with_gaps = [f"_ {' _ '.join(reading.split())} _" for reading in readings]
        self.tagger(**self.tagger_tokens(commands, with_gaps, padding=True, return_tensors="pt"))
        return readings


def stock_training_seconds(work: Path, t5: Path, commands: list[str], targets: list[str]) -> float:
    """One epoch with `Seq2SeqTrainer`'s defaults and batches of 16. Loading the model is not counted."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(t5)
    model = transformers.T5ForConditionalGeneration.from_pretrained(t5, dtype=torch.float32)
    silent = {"save_strategy": "no", "disable_tqdm": True, "dataloader_pin_memory": False}
    trainer = transformers.Seq2SeqTrainer(
        model,
        transformers.Seq2SeqTrainingArguments(str(work), per_device_train_batch_size=16, num_train_epochs=1, **silent),
        data_collator=transformers.DataCollatorForSeq2Seq(tokenizer, model),
        train_dataset=[tokenizer(command, text_target=t) for command, t in zip(commands, targets, strict=True)],
    )
    trainer.remove_callback(transformers.PrinterCallback)
    started = time.perf_counter()
    trainer.train()
    return time.perf_counter() - started


if __name__ == "__main__":
    stack = StockStack(*map(Path, sys.argv[1:]))
    while lines := list(map(str.strip, islice(sys.stdin, BATCH))):
        print("\n".join(stack.answer(lines)), flush=True)
