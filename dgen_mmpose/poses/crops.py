"""How an animal is cut out of its picture, in training and in prediction alike. No torch.

A window is the part of the picture that a crop shows: its centre and its size, each as x, y.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

Picture = NDArray[np.uint8]
Floats = NDArray[np.floating]


@dataclass(frozen=True)
class CropRule:
    """The crop of a trained model.

    Attributes:
        size: The crop's width and height.
        padding: The window's size over the box's.
        udp: The window spans the crop from its first pixel's centre to its last's, and not `size` pixels.
        smooth: A large animal is first halved by averaging, so that it does not alias.
    """

    size: tuple[int, int]
    padding: float = 1.0
    udp: bool = False
    smooth: bool = False

    def windows(self, boxes: Floats) -> tuple[Floats, Floats]:
        """(N, 4) boxes as left, top, right, bottom to (N, 2) centres and sizes."""
        return (boxes[:, 2:] + boxes[:, :2]) * 0.5, self.widen((boxes[:, 2:] - boxes[:, :2]) * self.padding)

    def widen(self, sizes: Floats) -> Floats:
        """Give (N, 2) window sizes the crop's shape."""
        shape = self.size[0] / self.size[1]
        return np.maximum(sizes, sizes[:, ::-1] * np.array([shape, 1 / shape], sizes.dtype))

    def warp(self, centre: Floats, window: Floats, degrees: float = 0.0) -> Floats:
        """The (2, 3) matrix from the picture to the crop. MMPose's two kinds of crop turn in opposite senses."""
        angle = math.radians(degrees if self.udp else -degrees)
        cos, sin = math.cos(angle), math.sin(angle)
        x, y = centre.tolist()
        rows = []
        for (a, b), side, extent in zip(((cos, -sin), (sin, cos)), self.size, window.tolist(), strict=True):
            zoom = (side - 1 if self.udp else side) / extent
            rows.append((zoom * a, zoom * b, zoom * (extent / 2 - a * x - b * y)))
        return np.array(rows)

    def halvings(self, window: Floats) -> int:
        """As many as leave no fewer pixels than the crop has. One more would lose detail that stock MMPose keeps."""
        return int(math.log2(max(1.0, window[0] / self.size[0]))) if self.smooth else 0

    def cut(self, halved: Picture, halvings: int, warp: Floats) -> Picture:
        """The crop, from a picture that has been halved so many times. `warp` is for the whole picture."""
        if halvings:
            step = 2**halvings
            warp = warp @ np.array([[step, 0, (step - 1) / 2], [0, step, (step - 1) / 2], [0, 0, 1]])
        return np.asarray(cv2.warpAffine(halved, warp, self.size, flags=cv2.INTER_LINEAR))

    def crops(self, picture: Picture, centres: Floats, windows: Floats) -> list[Picture]:
        counts = [self.halvings(window) for window in windows]
        halves = pyramid(picture, max(counts, default=0))
        return [
            self.cut(halves[count], count, self.warp(centre, window))
            for centre, window, count in zip(centres, windows, counts, strict=True)
        ]


def pyramid(picture: Picture, halvings: int) -> Sequence[Picture]:
    """The picture, its half, its quarter and so on. An odd last row or column is dropped."""
    halves = [picture]
    for _ in range(halvings):
        rows, columns = (max(side // 2, 1) for side in halves[-1].shape[:2])
        even = halves[-1][: 2 * rows, : 2 * columns]
        halves.append(np.asarray(cv2.resize(even, (columns, rows), interpolation=cv2.INTER_AREA)))
    return halves


def relit(picture: Picture, log_gain: float, log_gamma: float) -> Picture:
    levels = 255 * math.exp(log_gain) * np.linspace(0, 1, 256) ** math.exp(log_gamma)
    return np.asarray(cv2.LUT(picture, levels.round().clip(0, 255).astype(np.uint8)))
