"""T5's feed-forward layers, trained without multiplying by zero.

After the ReLU, a few in a hundred hidden units are active for a token. Five of the layer's six matrix products involve
only those, and so become weighted sums of a few rows. The result is the same, but for rounding.
"""

import warnings
from functools import partial
from typing import Any

import torch
from torch import Tensor


def sum_rows(matrix: Tensor, chosen: Tensor, weights: Tensor, owners: Tensor, count: int) -> Tensor:
    """For each of `count` owners, the weighted sum of its chosen rows. `owners` is sorted."""
    starts = torch.searchsorted(owners, torch.arange(count))
    return torch.nn.functional.embedding_bag(chosen, matrix.detach(), starts, mode="sum", per_sample_weights=weights)


class FeedForward(torch.autograd.Function):
    @staticmethod
    def forward(saved: Any, x: Tensor, into: Tensor, out_of: Tensor) -> Tensor:
        """`x` is (tokens, width), `into` (units, width) and `out_of` (width, units)."""
        hidden, out_of = x @ into.T, out_of.T.contiguous()
        active = torch.from_numpy((hidden.numpy() > 0).ravel().nonzero()[0])  # NumPy finds them far sooner
        tokens, units, values = active // len(into), active % len(into), hidden.ravel()[active]
        saved.save_for_backward(x, into, out_of, tokens, units, values)
        return sum_rows(out_of, units, values, tokens, len(x))

    @staticmethod
    def backward(saved: Any, slope: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        x, into, out_of, tokens, units, values = saved.saved_tensors
        slope, starts = slope.contiguous(), torch.searchsorted(tokens, torch.arange(len(x) + 1))
        with warnings.catch_warnings(action="ignore"):  # that the format is new
            pattern = torch.sparse_csr_tensor(starts, units, values, (len(x), len(into)), check_invariants=False)
        at_hidden = torch.sparse.sampled_addmm(pattern, slope, out_of.T, beta=0).values()
        order = torch.from_numpy(units.short().numpy().argsort(kind="stable"))
        return (
            sum_rows(into, units, at_hidden, tokens, len(x)),
            sum_rows(x, tokens[order], at_hidden[order], units[order], len(into)),
            sum_rows(slope, tokens[order], values[order], units[order], len(into)).T,
        )


def feed_forward(layer: Any, x: Tensor) -> Tensor:
    return FeedForward.apply(x.flatten(0, 1), layer.wi.weight, layer.wo.weight).view(x.shape)


def skip_zeros(model: Any) -> None:
    """For a T5 on the CPU, in 32 bits and without dropout."""
    for layer in model.modules() if model.config.feed_forward_proj == "relu" else ():
        if hasattr(layer, "wi"):
            layer.forward = partial(feed_forward, layer)
