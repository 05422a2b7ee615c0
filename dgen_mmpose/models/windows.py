"""A concept's window: the square of the crop that its branch looks at.

Windows are (B, 4): the centre's x and y, then the width and height, all as shares of the crop. Points are shares too.
"""

import torch
from torch import Tensor
from torch.nn import functional as F

#: A window's least side, as a share of the crop's longer one.
_SMALLEST = 0.22
#: In training, a window moves by up to this share of its side, and its side's logarithm by up to this much.
_SHIFT, _ZOOM = 0.1, 0.25


def windows_around(points: Tensor, known: Tensor, shape: float, margin: float) -> Tensor:
    """Around the known ones of (B, n, 2) points or, where none is known, around them all.

    Args:
        shape: The crop's width over its height.
        margin: The window's side over the points' extent.
    """
    known = (known | ~known.any(dim=1, keepdim=True))[..., None]
    low, high = torch.where(known, points, 1.0).amin(dim=1), torch.where(known, points, 0.0).amax(dim=1)
    width, height = min(shape, 1.0), min(1 / shape, 1.0)
    extent = torch.maximum((high - low)[:, 0] * width, (high - low)[:, 1] * height)
    side = (margin * extent).clamp(_SMALLEST, 1.0)
    return torch.cat([(low + high) / 2, torch.stack([side / width, side / height], dim=1)], dim=1)


def jittered(windows: Tensor, draws: Tensor) -> Tensor:
    """Moved and scaled by (B, 3) draws from -1 to 1, as path 0 would misplace them."""
    centres, sides = windows[:, :2], windows[:, 2:]
    return torch.cat([centres + sides * _SHIFT * draws[:, :2], sides * (_ZOOM * draws[:, 2:]).exp()], dim=1)


def into_window(points: Tensor, windows: Tensor) -> Tensor:
    return (points - windows[:, None, :2]) / windows[:, None, 2:] + 0.5


def out_of_window(points: Tensor, windows: Tensor) -> Tensor:
    return (points - 0.5) * windows[:, None, 2:] + windows[:, None, :2]


def cut_windows(crops: Tensor, windows: Tensor, size: int) -> Tensor:
    """(B, 3, size, size). Each pixel is the mean of four samples, so that a large window does not alias."""
    steps = (torch.arange(2 * size, device=crops.device) - 0.5) / (2 * (size - 1))
    along = 2 * out_of_window(steps[None, :, None], windows) - 1
    grid = torch.stack(torch.broadcast_tensors(along[:, None, :, 0], along[:, :, None, 1]), dim=3)
    return F.avg_pool2d(F.grid_sample(crops, grid, align_corners=True), 2)


def blend(first: Tensor, closer: Tensor, windows: Tensor) -> Tensor:
    """Path 0's (B, n, 3) positions and confidences, and a branch's in its windows, as one.

    Each counts by the square of its confidence, and the branch also by how far its window zooms in. So a joint that
    the window has missed, and that is faint there, stays where path 0 put it.
    """
    closer = torch.cat([out_of_window(closer[..., :2], windows), closer[..., 2:]], dim=2)
    zoom = 1 / windows[:, None, 2:].amin(dim=2, keepdim=True)
    first_weight, closer_weight = first[..., 2:].square() + 1e-6, closer[..., 2:].square() * zoom
    return (first * first_weight + closer * closer_weight) / (first_weight + closer_weight)
