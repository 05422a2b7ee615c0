"""How often two joints pull the weights that they share in opposite directions (the paper's Fig. 4)."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from dgen_mmpose.models.paths import Paths


def gradient_conflict(model: Any, batches: Iterable[Any]) -> NDArray[np.float64]:
    """(K, K): of the batches that label both joints, the share where their gradients' cosine is negative.

    The gradients are those of path 0's loss on the backbone. The diagonal, and a pair that no batch labels, is NaN.
    """
    shared = [
        p for name, p in model.backbone.named_parameters() if p.requires_grad and not name.startswith("branches.")
    ]
    opposed, together = torch.zeros(2, model.head.out_channels, model.head.out_channels)
    for batch in batches:
        data = model.data_preprocessor(batch, False)
        heatmaps = model.head(
            model.neck(Paths.of(model.backbone(data["inputs"]))._replace(branches={}, joints={}, look=None))
        )
        targets, weights = model.head.targets(data["data_samples"])
        losses = ((heatmaps - targets).square().mean(dim=(2, 3)) * weights).mean(dim=0)
        labelled = weights.any(dim=0).cpu()
        gradients = heatmaps.new_zeros(len(losses), sum(parameter.numel() for parameter in shared))
        for joint in labelled.nonzero()[:, 0].tolist():
            pieces = torch.autograd.grad(losses[joint], shared, retain_graph=True)
            gradients[joint] = torch.cat([piece.flatten() for piece in pieces])
        opposed += (gradients @ gradients.T < 0).cpu()
        together += labelled[:, None] & labelled
    return (opposed / together).fill_diagonal_(torch.nan).double().numpy()


def by_concept(conflict: NDArray[np.float64], concepts: NDArray[np.int64]) -> dict[str, float | None]:
    """The mean over the pairs `within` a concept, and over those `between` two. A joint of no concept is its own."""
    same, known = (concepts[:, None] == concepts) & (concepts >= 0), np.isfinite(conflict)
    pairs = dict(within=conflict[known & same], between=conflict[known & ~same])
    return {name: float(values.mean()) if values.size else None for name, values in pairs.items()}
