"""Pixel-to-concept attention (the paper's eq. 1 and 2)."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F


class ConceptAttention(nn.Module):
    """Z + W_m(softmax(Z W_q (E W_k)^T / sqrt(d)) E W_v), with k learned embeddings E.

    Written literally, W_q and W_m are d by d products at every pixel. Here they are first multiplied
    into the k keys and values. The head's 1x1 convolution is folded in as well, so the d channels are
    read once and never written. Values and gradients are the same.
    """

    def __init__(self, channels: int, num_concepts: int, dropout: float = 0.05) -> None:
        super().__init__()
        self.embeddings = nn.Parameter(torch.randn(num_concepts, channels))
        self.query = nn.Linear(channels, channels)
        self.key = nn.Linear(channels, channels)
        self.value = nn.Linear(channels, channels)
        self.merge = nn.Linear(channels, channels)
        self.dropout = nn.Dropout(dropout)

    def weights(self, pixels: Tensor) -> Tensor:
        """(N, d) features to (N, k) attention weights."""
        return F.linear(pixels, *self._keys()).softmax(dim=1)

    def forward(self, features: Tensor, weight: Tensor | None = None, bias: Tensor | None = None) -> Tensor:
        """Attend over (B, d, h, w) features, and project the result to (B, n, h, w) by an (n, d) `weight`."""
        if weight is None or bias is None:
            weight, bias = torch.eye(features.shape[1]).to(features), features.new_zeros(features.shape[1])
        keys, offsets = self._keys()
        values = F.linear(self.value(self.embeddings), self.merge.weight) @ weight.T
        bias = bias + weight @ self.merge.bias
        both = F.linear(features.permute(0, 2, 3, 1), torch.cat([keys, weight]), torch.cat([offsets, bias]))
        # With the concepts before the pixels, the softmax runs over k long vectors, not many short ones.
        logits, projected = both.flatten(1, 2).transpose(1, 2).contiguous().split([len(keys), len(weight)], dim=1)
        return (projected + values.T @ self.dropout(logits.softmax(dim=1))).unflatten(2, features.shape[2:])

    def _keys(self) -> tuple[Tensor, Tensor]:
        """The (k, d) weight and (k,) bias that take a pixel to its logits."""
        keys = self.key(self.embeddings) * self.key.out_features**-0.5
        return keys @ self.query.weight, keys @ self.query.bias


class Attended(NamedTuple):
    """Features whose attention is still to come. The head applies it, together with its own convolution."""

    features: Tensor
    attention: ConceptAttention


def project(features: Tensor | Attended, layer: nn.Conv2d, rows: Tensor | slice = slice(None)) -> Tensor:
    """Some of the output channels of a 1x1 convolution, in float32."""
    assert layer.bias is not None
    weight, bias = layer.weight.flatten(1)[rows], layer.bias[rows]
    if isinstance(features, Attended):
        return features.attention(features.features, weight, bias).float()
    return F.conv2d(features, weight[..., None, None], bias).float()
