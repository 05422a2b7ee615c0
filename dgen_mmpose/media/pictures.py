"""Reads pictures as training does, and proves that they can be read."""

from os import PathLike
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image

from dgen_mmpose.core import limits
from dgen_mmpose.core.errors import UnreadableError

_COPY_AGAIN = "Copy the picture again, or save it as an 8-bit JPEG or PNG."
_SHRINK = "Shrink the picture, and its labels with it."
_SIDEWAYS = (5, 6, 7, 8)  # the EXIF orientations that swap width and height


def read_picture(path: str | PathLike[str]) -> NDArray[np.uint8]:
    """The upright picture as (height, width, 3) BGR, the same as MMPose's `LoadImage` gives."""
    try:
        pixels = cv2.imdecode(np.fromfile(path, dtype=np.uint8), cv2.IMREAD_COLOR)
    except cv2.error:
        pixels = None
    except FileNotFoundError:
        raise UnreadableError(f"the picture {path} is gone", "Put it back.") from None
    if pixels is None:
        raise UnreadableError(f"the picture {path} cannot be decoded", _COPY_AGAIN)
    return cast(NDArray[np.uint8], pixels)


def read_whole_picture(path: str) -> NDArray[np.uint8]:
    """`read_picture`, but a picture that is cut short, too large or too deep is refused."""
    return _decode(path, _read_header(path, prove=True)[3])


def measure_picture(path: str, *, decode: bool = False) -> tuple[int, int, bool]:
    """The upright width and height, and whether the picture is stored sideways.

    Only the header is read, unless `decode` asks for proof that the whole picture loads properly.
    """
    width, height, sideways, mode, kind = _read_header(path, prove=decode)
    if not decode and kind in ("JPEG", "MPO", "PNG", "BMP"):
        return (height, width, True) if sideways else (width, height, False)
    height, width = (_decode(path, mode) if decode else read_picture(path)).shape[:2]
    return width, height, sideways


def _read_header(path: str, prove: bool) -> tuple[int, int, bool, str, str | None]:
    """The stored width and height, whether that is sideways, and Pillow's mode and format."""
    try:
        with Image.open(path) as picture:
            (width, height), mode, kind = picture.size, picture.mode, picture.format
            if width * height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            # Asking a PNG for EXIF that its header lacks would decode it.
            sideways = "exif" in picture.info and picture.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS
            if prove:
                # OpenCV fills the rest of a cut JPEG with grey, where Pillow refuses. The smallest scale shows that.
                picture.draft(None, (1, 1))
                picture.load()
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise UnreadableError(f"the picture {path} has more than {limits.PICTURE_PIXELS:,} pixels", _SHRINK) from None
    except (OSError, ValueError, SyntaxError) as error:
        raise UnreadableError(f"the picture {path} is broken or cut short ({error})", _COPY_AGAIN) from None
    return width, height, sideways, mode, kind


def _decode(path: str, mode: str) -> NDArray[np.uint8]:
    pixels = read_picture(path)
    # OpenCV keeps the top byte of 16, and a camera that fills 12 bits leaves that byte almost empty.
    if mode == "F" or (mode.startswith("I") and pixels.max() < 16):
        raise UnreadableError(
            f"the picture {path} has over 8 bits a pixel and would load almost black",
            "Stretch it to the full range and save it with 8 bits.",
        )
    return pixels
