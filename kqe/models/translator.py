"""T5 as a translator into robot language, with a posterior for every word."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd
import torch
from transformers import AutoTokenizer, T5ForConditionalGeneration

from kqe.models.batching import map_distinct
from kqe.models.pretrained import device, quiet
from kqe.models.spelling import MAX_TOKENS, spell, target_tokens
from kqe.types import Hypothesis

Ids = list[list[int]]  # for each command, one a token
Probabilities = list[list[float]]


class TrimmedHead(torch.nn.Module):
    """T5's output layer, scoring only the tokens that robot language uses."""

    def __init__(self, weight: torch.nn.Parameter, tokens: list[int]) -> None:
        super().__init__()
        self.weight, self.tokens = weight, tokens  # the whole weight, so that the saved model is a stock T5

    def forward(self, hidden: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.linear(hidden, self.weight[self.tokens])


@dataclass
class Translator:
    model: Any = field(compare=False, repr=False)
    tokenizer: Any = field(compare=False, repr=False)
    folder: Path | None = None  # stands for both in a fingerprint

    def __post_init__(self) -> None:
        model = self.model
        self.tokens: list[int] = getattr(model.config, "output_tokens", None) or list(range(model.config.vocab_size))
        if len(self.tokens) < model.config.vocab_size:
            model.lm_head = TrimmedHead(model.lm_head.weight, self.tokens)

    @classmethod
    def load(cls, folder: Path) -> "Translator":
        quiet()
        model: Any = T5ForConditionalGeneration.from_pretrained(folder / "best", use_safetensors=True)
        return cls(model.to(device()), AutoTokenizer.from_pretrained(folder / "best"), folder)

    def can_read(self, command: str) -> bool:
        """Whether the model would see all of it: the tokenizer loses some characters and obeys a typed `</s>`."""
        ids = self.tokenizer(command).input_ids
        return self.tokenizer.decode(ids, skip_special_tokens=True, clean_up_tokenization_spaces=False) == command

    def target_ids(self, target: str) -> list[int]:
        tokens = target_tokens(self.tokenizer.backend_tokenizer, target.split())
        return self.tokenizer.convert_tokens_to_ids([*tokens, self.tokenizer.eos_token])

    def translate(self, commands: Sequence[str], label: str | None = None) -> list[Hypothesis]:
        self.model.eval()
        return map_distinct(self._translate_batch, commands, size=64, length=len, label=label)

    @torch.no_grad()
    def decode(self, commands: Sequence[str], openings: Sequence[list[int]] = ()) -> tuple[Ids, Probabilities]:
        """Greedy decoding: at each position the likeliest token, and its probability. Openings overrule it."""
        source = self.tokenizer(list(commands), padding=True, return_tensors="pt").to(self.model.device)
        given = {"encoder_outputs": self.model.encoder(**source), "attention_mask": source.attention_mask}
        vocabulary = torch.tensor(self.tokens, device=self.model.device)
        token = torch.full_like(source.input_ids[:, 0], self.model.config.decoder_start_token_id)  # (batch,)
        ended, cache = torch.zeros_like(token, dtype=torch.bool), None
        tokens: list[torch.Tensor] = []
        probabilities = []
        while len(tokens) < MAX_TOKENS and not ended.all():
            output = self.model(**given, decoder_input_ids=token[:, None], cache=cache, use_cache=True)
            probability, index = output.logits[:, -1].float().softmax(-1).max(-1)
            token, cache = vocabulary[index], output.cache
            for row, opening in enumerate(openings):
                if len(tokens) < len(opening):
                    token[row] = opening[len(tokens)]
            ended |= token == self.tokenizer.eos_token_id
            tokens.append(token)
            probabilities.append(probability)
        return torch.stack(tokens, 1).tolist(), torch.stack(probabilities, 1).tolist()

    def _translate_batch(self, commands: Sequence[str]) -> list[Hypothesis]:
        return list(map(self.spell, *self.decode(commands)))

    def spell(self, ids: list[int], probabilities: list[float]) -> Hypothesis:
        # T5 has a few more outputs than its tokenizer has tokens.
        return spell([token or "<unk>" for token in self.tokenizer.convert_ids_to_tokens(ids)], probabilities)


def translate_rows(model: Path, rows: pd.DataFrame) -> pd.DataFrame:
    """The rows with T5's `words`, `posteriors` and `end`, and whether the words are `wrong`."""
    translations = Translator.load(model).translate(rows.command.tolist(), label="translating")
    rows = rows.join(pd.DataFrame(map(vars, translations), index=rows.index)[["words", "posteriors", "end"]])
    return rows.assign(wrong=rows.words.str.join(" ") != rows.target)
