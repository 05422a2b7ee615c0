"""A loss that tells a keypoint from its mirror twin."""

from torch import Tensor
from torch.nn import functional as F

#: A heatmap that stands this share of a full peak above its twin's is nearly sure of the side.
_MARGIN = 0.25


def side_loss(heatmaps: Tensor, targets: Tensor, weights: Tensor, twins: Tensor) -> Tensor:
    """How far each heatmap falls short of standing above its twin's, at its own label.

    Twins look alike, and DINOv2 was trained to ignore mirroring. Squared error soon settles for half a peak on
    each of two paws, where it has little slope left, and both keypoints then fall on the higher.

    Args:
        heatmaps, targets: (B, K, h, w).
        weights: (B, K), 0 for a point with no label.
        twins: (K,) each keypoint's mirror twin, or itself.
    """
    energy = targets.square().sum(dim=(2, 3)).clamp(min=1e-6)
    lead = (targets * (heatmaps - heatmaps[:, twins])).sum(dim=(2, 3)) / energy
    # What the targets themselves lead by: nothing for a point that lies on its twin, or has none.
    apart = ((targets * (targets - targets[:, twins])).sum(dim=(2, 3)) / energy).clamp(min=0)
    return (weights * apart * F.softplus(-lead / _MARGIN)).mean()
