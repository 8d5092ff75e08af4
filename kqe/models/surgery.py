"""Making a pretrained T5 cheaper before it is fine-tuned. What comes out is still a stock T5."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import torch
from tokenizers import AddedToken

from kqe.data.language import spoken
from kqe.models.spelling import whole_tokens


def thin_decoder(model: Any, layers: int) -> None:
    """Keep some of the decoder's layers, evenly spaced from the first to the last."""
    blocks = model.decoder.block
    chosen = np.linspace(0, len(blocks) - 1, min(layers, len(blocks))).round().astype(int).tolist()
    model.decoder.block = torch.nn.ModuleList(blocks[at] for at in chosen)
    model.config.num_decoder_layers = model.decoder.config.num_layers = len(chosen)
    model.decoder.config.num_decoder_layers = len(chosen)
    for number, block in enumerate(model.decoder.block):
        for attention in (module for module in block.modules() if hasattr(module, "layer_idx")):
            attention.layer_idx = number


def add_whole_words(model: Any, tokenizer: Any, words: Iterable[str]) -> None:
    """Give each object, verb and particle a token of its own. Its vector is the sum of its pieces', at their length."""
    new = sorted({token for word in words for token in whole_tokens(word)} - tokenizer.get_vocab().keys())
    pieces = [tokenizer.tokenize(spoken(token.replace("▁", "")) or token[1:]) for token in new]
    pieces = [["-"] * token.startswith("-") + own for token, own in zip(new, pieces, strict=True)]
    ids = [tokenizer.convert_tokens_to_ids([piece for piece in own if piece != "▁"]) for own in pieces]
    # The input and the output layer may share their weights, or not.
    for weight in dict.fromkeys([model.shared.weight, model.lm_head.weight]):
        old = weight.detach()
        rows = [old[own].sum(0) * old[own].norm(dim=1).mean() / old[own].sum(0).norm() for own in ids]
        rows = [row + 0.05 * row.std() * torch.randn_like(row) for row in rows]  # two words may have the same pieces
        weight.data = torch.vstack([old[: len(tokenizer)], *rows])
    tokenizer.add_tokens([AddedToken(token, normalized=False) for token in new])
    model.config.vocab_size = len(tokenizer)
