"""Heatmaps to keypoints, for a whole batch, in operations that can be exported.

Heatmaps are (B, K, h, w) and positions (B, K, 2), as x and y. Nothing here is a matrix product
or a convolution, which a runtime would compute in low precision.
"""

import cv2
import torch
from torch import Tensor

_RADIUS = 1.5  # in sigmas of the target
_FAINT = 0.2  # MMPose's own threshold for a keypoint that is not there


def peaks(heatmaps: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """The (B, K) column, row and height of each maximum."""
    flat = heatmaps.flatten(2)
    index = flat.argmax(dim=2)
    return index % heatmaps.shape[3], index // heatmaps.shape[3], flat.amax(dim=2)


def quarter_shift(heatmaps: Tensor) -> tuple[Tensor, Tensor]:
    """MMPose's MSRA decoding: each peak, moved a quarter of a pixel uphill, and its height."""
    (height, width), flat = heatmaps.shape[2:], heatmaps.flatten(2)
    x, y, top = peaks(heatmaps)

    def slope(step: int) -> Tensor:
        ahead, behind = ((y * width + x + way).clamp(0, height * width - 1)[..., None] for way in (step, -step))
        return (flat.gather(2, ahead) - flat.gather(2, behind))[..., 0].sign() / 4

    across = x + slope(1) * ((x > 1) & (x < width - 1) & (y > 0))
    down = y + slope(width) * ((y > 1) & (y < height - 1) & (x > 0))
    return torch.where(top[..., None] > 0, torch.stack([across, down], dim=2), -1.0), top


def newton_step(heatmaps: Tensor, blur: int) -> tuple[Tensor, Tensor]:
    """MMPose's UDP decoding (DARK): a Newton step on the blurred heatmap's logarithm, and the peak's height.

    Only the nine blurred values around the peak are computed.
    """
    x, y, top = peaks(heatmaps)
    across, down = _blur_weights(x, heatmaps.shape[3], blur), _blur_weights(y, heatmaps.shape[2], blur)
    rows = torch.stack([(heatmaps * weights[..., None]).sum(dim=2) for weights in down.unbind(2)], dim=2)
    near = (rows[:, :, :, None] * across[:, :, None]).sum(dim=4).flatten(2)
    near = near * (top / near.amax(dim=2).clamp(min=1e-12)).clamp(min=0.0)[..., None]
    up_left, up, _, left, middle, right, _, below, below_right = near.clamp(1e-3, 50.0).log().unbind(2)
    dx, dy, tiny = (right - left) / 2, (below - up) / 2, torch.finfo(torch.float32).eps
    dxx, dyy = right - 2 * middle + left + tiny, below - 2 * middle + up + tiny
    dxy = ((below_right + up_left + 2 * middle) - (right + left) - (below + up)) / 2
    determinant = (dxx * dyy - dxy * dxy)[..., None]
    step = torch.stack([dyy * dx - dxy * dy, dxx * dy - dxy * dx], dim=2)
    return torch.stack([x, y], dim=2) - step / torch.where(determinant == 0, 1.0, determinant), top


def focus(heatmaps: Tensor, positions: Tensor, top: Tensor, sigma: float) -> Tensor:
    """(B, K) from 0 to 1: how much of each heatmap's energy gathers at its position. A faint one counts for less."""
    across, down = (
        torch.exp((torch.arange(size, device=at.device) - at[..., None]).square() / (-2 * (_RADIUS * sigma) ** 2))
        for at, size in zip(positions.unbind(2), heatmaps.shape[:1:-1], strict=True)
    )
    energy = heatmaps.clamp(min=0.0).square()
    gathered = ((energy * down[..., None]).sum(dim=2) * across).sum(dim=2)
    # A perfect target has the share below, since the window cuts into its flanks.
    perfect = _RADIUS**2 / (_RADIUS**2 + 0.5)
    return (gathered / energy.sum(dim=(2, 3)).clamp(min=1e-12) / perfect).clamp(max=1.0) * (top / _FAINT).clamp(
        0.0, 1.0
    )


def _blur_weights(at: Tensor, size: int, blur: int) -> Tensor:
    """(B, K, 3, size): OpenCV's Gaussian kernel, centred a pixel before `at`, on it, and a pixel after."""
    kernel = torch.tensor([0.0, *cv2.getGaussianKernel(blur, 0).ravel().tolist(), 0.0], device=at.device)
    centres = (at[..., None] + torch.arange(-1, 2, device=at.device)).clamp(0, size - 1)
    return kernel[(torch.arange(size, device=at.device) - centres[..., None] + blur // 2 + 1).clamp(0, blur + 1)]
