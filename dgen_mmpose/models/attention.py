"""Pixel-to-concept attention (the paper's eq. 1 and 2)."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F


class ConceptAttention(nn.Module):
    """Z + W_m(softmax(Z W_q (E W_k)^T / sqrt(d)) E W_v), with k learned embeddings E.

    Written literally, W_q and W_m are d by d products at every pixel. Here they are first multiplied
    into the k keys and values, which leaves d by k products. Values and gradients are the same.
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
        keys = self.key(self.embeddings) * self.key.out_features**-0.5
        logits = F.linear(pixels, keys @ self.query.weight, keys @ self.query.bias)
        # With the concepts along the rows, the softmax runs over k long vectors, not N short ones.
        return logits.T.softmax(dim=0).T

    def forward(self, features: Tensor) -> Tensor:
        """(B, d, h, w) in and out."""
        grid = features.permute(0, 2, 3, 1)
        pixels = grid.flatten(0, 2)
        values = F.linear(self.value(self.embeddings), self.merge.weight)
        # Dropout keeps the weights from summing to 1, so W_m's bias enters as a value of constant weight.
        weights = F.pad(self.dropout(self.weights(pixels)), (0, 1), value=1.0)
        attended = torch.addmm(pixels, weights, torch.cat([values, self.merge.bias[None].to(values.dtype)]))
        return attended.view(grid.shape).permute(0, 3, 1, 2)
