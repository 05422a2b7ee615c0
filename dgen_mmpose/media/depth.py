"""The one rule by which pictures of more than 8 bits become bytes.

A 12-bit camera saves 16-bit files and fills a sixteenth of their range. So the depth is taken from the values: it
is the least of 8, 10, 12, 14 and 16 bits that holds all but the brightest thousandth, which may be hot pixels.
"""

from collections.abc import Iterable
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.poses.crops import Picture

_DEPTHS = (8, 10, 12, 14, 16, 32)


def full_scale(samples: Iterable[NDArray[Any]]) -> float:
    """The value just past white. The frames of a video share one, from samples that are spread over it."""
    top, in_fractions = 0.0, True
    for pixels in samples:
        top = max(top, float(np.nanquantile(pixels[::2, ::2], 0.999, method="lower")))
        in_fractions &= pixels.dtype.kind == "f"
    if in_fractions and top <= 1:
        return 256 / 255
    return next((2.0**bits for bits in _DEPTHS if top < 2**bits), top)


def to_bytes(pixels: NDArray[Any], scale: float) -> Picture:
    """(height, width, 3) from that or from (height, width) grey."""
    scaled = np.nan_to_num(pixels.astype(np.float32) * np.float32(256 / scale)).clip(0, 255).astype(np.uint8)
    return scaled if scaled.ndim == 3 else np.asarray(cv2.cvtColor(scaled, cv2.COLOR_GRAY2BGR))
