"""What else T5 nearly wrote, so that doubt between two wordings of one step can be told from doubt about the step."""

from collections.abc import Callable, Sequence

import torch

from kqe.models.batching import map_distinct
from kqe.models.translator import Translator
from kqe.types import Hypothesis

LEAST_RIVAL, MOST_RIVALS = 0.02, 6  # a token's probability, and such tokens for one command
Agree = Callable[[str, list[str], list[str]], bool]  # the command, its best reading, and a rival


@torch.no_grad()
def forks(
    translator: Translator, commands: Sequence[str], chosen: list[list[int]]
) -> list[tuple[int, int, int, float]]:
    """The likely tokens that greedy decoding passed over: the command's number, position, token and probability."""
    model, tokenizer = translator.model, translator.tokenizer
    source = tokenizer(list(commands), padding=True, return_tensors="pt").to(model.device)
    written = torch.tensor([[model.config.decoder_start_token_id, *ids[:-1]] for ids in chosen], device=model.device)
    every = model(**source, decoder_input_ids=written).logits.float().softmax(-1)  # (commands, positions, tokens)
    found = []
    for number, ids in enumerate(chosen):
        length = ids.index(tokenizer.eos_token_id) if tokenizer.eos_token_id in ids else 0
        likely = (every[number, :length] >= LEAST_RIVAL).nonzero().tolist()
        own = [(number, at, translator.tokens[index], float(every[number, at, index])) for at, index in likely]
        found += sorted((fork for fork in own if fork[2] != ids[fork[1]]), key=lambda fork: -fork[3])[:MOST_RIVALS]
    return found


def pool(translator: Translator, commands: Sequence[str], agree: Agree) -> list[Hypothesis]:
    """Follow each fork to its end. If that reading agrees with the best one, its probability counts for the best."""
    chosen, probabilities = translator.decode(commands)
    best = list(map(translator.spell, chosen, probabilities))
    if found := forks(translator, commands, chosen):
        openings = [[*chosen[number][:at], token] for number, at, token, _ in found]
        rivals = map(translator.spell, *translator.decode([commands[fork[0]] for fork in found], openings))
        for (number, at, _, probability), rival in zip(found, rivals, strict=True):
            if rival.end and agree(commands[number], best[number].words, rival.words):
                probabilities[number][at] = min(1.0, probabilities[number][at] + probability)
    return list(map(translator.spell, chosen, probabilities))


def pooled(translator: Translator, commands: Sequence[str], agree: Agree) -> list[Hypothesis]:
    """The translations, with posteriors of what they mean and not of how they are worded."""
    return map_distinct(lambda batch: pool(translator, batch, agree), commands, size=24, length=len)
