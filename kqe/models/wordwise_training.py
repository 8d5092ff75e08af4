"""Training the second model, in which each word of a command votes for one symbol of the target or for none.

A word's vector is the sum of those of its hashed `pieces`, so a new word resembles known ones. An LSTM adds the
context, and one linear layer for each stream gives the vote. Nothing says which word should cast which vote: the CTC
loss sums over all ways in which the votes can spell the target. `wordwise` serves the result on NumPy.
"""

import random
from collections.abc import Sequence
from pathlib import Path

import pandas as pd
import torch
from safetensors.torch import save_file

from kqe.files import write_json
from kqe.models.wordwise import NEW, SLOTS, STREAMS, WIDTH, pieces, streams, voters
from kqe.progress import progress_bar


class Network(torch.nn.Module):
    def __init__(self, symbols: dict[str, list[str]]) -> None:
        super().__init__()
        self.symbols = symbols
        self.index = {name: {symbol: at for at, symbol in enumerate(symbols[name])} for name in STREAMS}
        self.table = torch.nn.EmbeddingBag(SLOTS, WIDTH, mode="sum", sparse=True)
        torch.nn.init.normal_(self.table.weight, std=0.05)
        self.context = torch.nn.LSTM(WIDTH, WIDTH, bidirectional=True, batch_first=True)
        self.drop = torch.nn.Dropout(0.3)
        self.heads = torch.nn.ModuleDict({name: torch.nn.Linear(3 * WIDTH, len(symbols[name])) for name in STREAMS})

    def forward(self, commands: Sequence[list[str]]) -> dict[str, torch.Tensor]:
        """For commands of one length: each stream's log-probabilities, of shape (words, commands, symbols)."""
        parts = [pieces(word) for words in commands for word in words]
        starts = torch.tensor([0, *map(len, parts[:-1])]).cumsum(0)
        vectors = self.table(torch.tensor([slot for part in parts for slot in part]), starts)
        vectors = self.drop(vectors.view(len(commands), -1, WIDTH))
        both = torch.cat([vectors, self.drop(self.context(vectors)[0])], dim=-1).transpose(0, 1)
        return {name: head(both).log_softmax(-1) for name, head in self.heads.items()}


def log_likelihood(model: Network, votes: dict[str, torch.Tensor], targets: Sequence[Sequence[str]]) -> torch.Tensor:
    """Log-probabilities of shape (targets, streams), summed over all ways in which the votes can spell them."""
    columns, wanted = [], list(map(streams, targets))
    for name in STREAMS:
        ids = [[model.index[name].get(symbol, NEW) for symbol in target[name]] for target in wanted]
        flat = torch.tensor([at for row in ids for at in row], dtype=torch.long)
        lengths = [len(votes[name])] * len(ids), list(map(len, ids))
        loss = torch.nn.functional.ctc_loss(votes[name], flat, *lengths, reduction="none", zero_infinity=model.training)
        columns.append(-loss)
    return torch.stack(columns, dim=1)


def train_wordwise(
    work: Path, rows: pd.DataFrame, everyday: pd.DataFrame, epochs: int, seed: int, size: int = 64
) -> Path:
    """Every epoch has all of the corpus's rows, and a share of the everyday ones: each of those comes once."""
    torch.manual_seed(seed)
    rng, targets = random.Random(seed), [streams(target.split()) for target in {*rows.target, *everyday.target}]
    model = Network({name: ["", "?", *sorted({s for target in targets for s in target[name]})] for name in STREAMS})
    batches = []
    for epoch in range(epochs):
        table = pd.concat([rows, everyday[epoch::epochs]]).sample(frac=1, random_state=rng.randrange(2**32))
        table = table.assign(words=table.command.map(voters), wanted=table.target.str.split())
        alike = [group for _, group in table.groupby(table.words.map(len))]  # so nothing is padded
        made = [group[at : at + size] for group in alike for at in range(0, len(group), size)]
        batches += rng.sample(made, len(made))
    # A batch touches few rows of the table, so that gets an optimiser which updates only those.
    dense = [weight for name, weight in model.named_parameters() if name != "table.weight"]
    optimisers = [torch.optim.SparseAdam([model.table.weight], lr=0.01), torch.optim.AdamW(dense, lr=0.005)]
    schedules = [torch.optim.lr_scheduler.LinearLR(each, 1.0, 0.0, len(batches)) for each in optimisers]
    with progress_bar("training the word-by-word model", len(batches)) as bar:
        for batch in batches:
            (-log_likelihood(model, model(batch.words.tolist()), batch.wanted.tolist()).sum() / size).backward()
            for optimiser, schedule in zip(optimisers, schedules, strict=True):
                optimiser.step()
                optimiser.zero_grad()
                schedule.step()
            bar.update()
    write_json(work / "model/symbols.json", model.symbols)
    save_file(model.half().state_dict(), work / "model/model.safetensors")
    return work / "model"
