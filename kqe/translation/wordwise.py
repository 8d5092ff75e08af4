"""A second translator of another kind: each word of the command votes for one symbol of the target, or for none."""

import random
import zlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import pandas as pd
import torch
from safetensors.torch import load_file, save_file

from kqe.corpus.english import stem
from kqe.corpus.language import steps_of
from kqe.corpus.polite import without_polite
from kqe.progress import progress_bar
from kqe.runs import read_json, write_json

STREAMS = ["action", "objects"]
SLOTS, WIDTH, BATCH = 2**15, 96, 64  # rows and columns of the table of word pieces; commands a batch


def streams(words: Sequence[str]) -> dict[str, list[str]]:
    """A target as two lists that keep the order of the command: verbs with their particles, and objects."""
    steps = steps_of(words)
    actions = [part for step in steps for part in step[0].replace("-", " -").split()]
    return {"action": actions, "objects": list(dict.fromkeys(key for step in steps for key in step[1:]))}


@lru_cache(maxsize=20_000)
def pieces(word: str) -> list[int]:
    """A word is the sum of itself, its stem and its runs of four letters, so a new word resembles known ones."""
    marked = f"<{word}>"
    parts = [marked, f"stem {stem(word)}", *(marked[at : at + 4] for at in range(len(marked) - 3))]
    return [zlib.crc32(part.encode()) % SLOTS for part in parts]


class Wordwise(torch.nn.Module):
    def __init__(self, symbols: dict[str, list[str]]) -> None:
        super().__init__()
        self.symbols = symbols  # of each stream; the first is "no symbol" and the second "a new one"
        self.index = {name: {symbol: at for at, symbol in enumerate(symbols[name])} for name in STREAMS}
        self.table = torch.nn.EmbeddingBag(SLOTS, WIDTH, mode="sum", sparse=True)
        torch.nn.init.normal_(self.table.weight, std=0.05)
        self.context = torch.nn.LSTM(WIDTH, WIDTH, bidirectional=True, batch_first=True)
        self.drop = torch.nn.Dropout(0.3)
        self.heads = torch.nn.ModuleDict({name: torch.nn.Linear(3 * WIDTH, len(symbols[name])) for name in STREAMS})

    @classmethod
    def load(cls, folder: Path) -> "Wordwise":
        model = cls(read_json(folder / "symbols.json"))
        model.load_state_dict(load_file(folder / "model.safetensors"))
        return model.eval()

    def forward(self, commands: Sequence[list[str]]) -> dict[str, torch.Tensor]:
        """For commands of one length: each stream's log-probabilities, of shape (words, commands, symbols)."""
        parts = [pieces(word) for words in commands for word in words]
        starts = torch.tensor([0, *map(len, parts[:-1])]).cumsum(0)
        vectors = self.table(torch.tensor([slot for part in parts for slot in part]), starts)
        vectors = self.drop(vectors.view(len(commands), -1, WIDTH))
        both = torch.cat([vectors, self.drop(self.context(vectors)[0])], dim=-1).transpose(0, 1)
        return {name: head(both).log_softmax(-1) for name, head in self.heads.items()}

    def likelihood(self, votes: dict[str, torch.Tensor], targets: Sequence[Sequence[str]]) -> torch.Tensor:
        """Log-probabilities of shape (targets, streams), summed over all ways in which the votes can spell them."""
        columns, wanted = [], list(map(streams, targets))
        for name in STREAMS:
            ids = [[self.index[name].get(symbol, 1) for symbol in target[name]] for target in wanted]
            flat = torch.tensor([at for row in ids for at in row], dtype=torch.long)
            lengths = [len(votes[name])] * len(ids), list(map(len, ids))
            loss = torch.nn.functional.ctc_loss(
                votes[name], flat, *lengths, reduction="none", zero_infinity=self.training
            )
            columns.append(-loss)
        return torch.stack(columns, dim=1)

    @torch.no_grad()
    def votes(self, command: str) -> dict[str, torch.Tensor]:
        return self([self.voters(command)])

    def probabilities(self, votes: dict[str, torch.Tensor], readings: Sequence[Sequence[str]]) -> list[list[float]]:
        """For each reading of one command, the probability of its actions and that of its objects."""
        repeated = {name: stream.expand(-1, len(readings), -1) for name, stream in votes.items()}
        return self.likelihood(repeated, readings).exp().tolist()

    def reading(self, votes: dict[str, torch.Tensor]) -> list[str]:
        """The step that the likeliest votes spell."""
        action, objects = (
            [self.symbols[name][at] for at in votes[name][:, 0].argmax(-1).unique_consecutive().tolist() if at]
            for name in STREAMS
        )
        return ["".join(action), *objects]

    @staticmethod
    def voters(command: str) -> list[str]:
        return [*without_polite(command).split(), "$"]  # the last can vote for an object that nobody said


def train_wordwise(work: Path, rows: pd.DataFrame, everyday: pd.DataFrame, epochs: int, seed: int) -> Path:
    """Every epoch has all of the corpus's rows, and a share of the everyday ones: each of those comes once."""
    torch.manual_seed(seed)
    rng, targets = random.Random(seed), [streams(target.split()) for target in {*rows.target, *everyday.target}]
    model = Wordwise({name: ["", "?", *sorted({s for target in targets for s in target[name]})] for name in STREAMS})
    batches = []
    for epoch in range(epochs):
        table = pd.concat([rows, everyday[epoch::epochs]]).sample(frac=1, random_state=rng.randrange(2**32))
        table = table.assign(words=table.command.map(model.voters), wanted=table.target.str.split())
        alike = [group for _, group in table.groupby(table.words.map(len))]
        made = [group[at : at + BATCH] for group in alike for at in range(0, len(group), BATCH)]
        batches += rng.sample(made, len(made))
    dense = [weight for name, weight in model.named_parameters() if name != "table.weight"]
    optimisers = [torch.optim.SparseAdam([model.table.weight], lr=0.01), torch.optim.AdamW(dense, lr=0.005)]
    schedules = [torch.optim.lr_scheduler.LinearLR(each, 1.0, 0.0, len(batches)) for each in optimisers]
    with progress_bar("training the word-by-word model", len(batches)) as bar:
        for batch in batches:
            (-model.likelihood(model(batch.words.tolist()), batch.wanted.tolist()).sum() / BATCH).backward()
            for optimiser, schedule in zip(optimisers, schedules, strict=True):
                optimiser.step()
                optimiser.zero_grad()
                schedule.step()
            bar.update()
    write_json(work / "model/symbols.json", model.symbols)
    save_file(model.state_dict(), work / "model/model.safetensors")
    return work / "model"
