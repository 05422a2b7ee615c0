"""Reads a file of several pictures, such as a TIFF stack or an animated GIF, as a video."""

from collections.abc import Collection, Iterator
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from dgen_mmpose.media.clips import DEPTH_SAMPLES, Clip, describe_ranges
from dgen_mmpose.media.depth import full_scale, to_bytes
from dgen_mmpose.media.pictures import open_picture, page_pixels
from dgen_mmpose.poses.frames import Frame, Source


def is_stack(picture: Image.Image) -> bool:
    """A second picture of another size is a thumbnail, and one in a phone's photograph a depth map or the like."""
    if picture.format not in ("TIFF", "GIF", "WEBP", "PNG", "AVIF") or not getattr(picture, "is_animated", False):
        return False
    size = picture.size
    picture.seek(1)
    return picture.size == size


class Stack(Clip):
    """A TIFF file's pages have no times."""

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        with open_picture(source.path) as picture:
            self.count, self.size = getattr(picture, "n_frames", 1), picture.size
            self.step = (picture.info.get("duration") or 1000 * self.step) / 1000
            self._is_tiff = picture.format == "TIFF"
            self.scale = None
            if page_pixels(picture, source.path).dtype != np.uint8:
                pages = np.unique(np.linspace(0, self.count - 1, DEPTH_SAMPLES).astype(int)).tolist()
                samples = (self._page(picture, page) for page in pages)
                self.scale = full_scale(pixels for pixels in samples if pixels is not None)

    def frames(self) -> Iterator[Frame]:
        lost, seconds = [], 0.0
        with open_picture(self.source.path) as picture:
            for index in range(self.count):
                pixels = self._page(picture, index)
                duration = picture.info.get("duration")
                time = seconds if duration else None
                seconds += (duration or 0) / 1000
                if pixels is None:
                    lost.append(index)
                    yield Frame(self.source, index, self.size, time=time, lost=True)
                    continue
                yield self._frame(pixels, index, time)
        if lost:
            self.damage = f"{len(lost):,} of its {self.count:,} pages do not decode ({describe_ranges(lost)})"

    @property
    def can_seek(self) -> bool:
        return self._is_tiff  # a page of an animation is drawn over the one before

    def pick(self, numbers: Collection[int]) -> Iterator[Frame]:
        if not self.can_seek:
            yield from super().pick(numbers)
            return
        with open_picture(self.source.path) as picture:
            for index in sorted(number for number in set(numbers) if 0 <= number < self.count):
                if (pixels := self._page(picture, index)) is not None:
                    yield self._frame(pixels, index, None)

    def _frame(self, pixels: NDArray[Any], index: int, time: float | None) -> Frame:
        if pixels.dtype != np.uint8:
            pixels = to_bytes(pixels, self.scale or 2**16)
        return Frame.of_picture(self.source, pixels, index, time)

    def _page(self, picture: Image.Image, index: int) -> NDArray[Any] | None:
        try:
            picture.seek(index)
            return page_pixels(picture, self.source.path)
        except (OSError, ValueError, SyntaxError, EOFError, cv2.error):
            return None
