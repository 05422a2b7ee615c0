"""Reads pictures, in the same way for labels, training and prediction."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps

from dgen_mmpose.core import limits
from dgen_mmpose.core.errors import UnreadableError
from dgen_mmpose.core.extras import import_extra
from dgen_mmpose.core.files import Location
from dgen_mmpose.media.depth import full_scale, to_bytes
from dgen_mmpose.poses.crops import Picture

_COPY_AGAIN = "Copy the picture again, or save it as a JPEG or PNG."
_SHRINK = "Shrink the picture, and its labels with it."
_SIDEWAYS = (5, 6, 7, 8)  # the EXIF orientations that swap width and height
HEIF_SUFFIXES = (".heic", ".heif", ".hif")


def read_picture(path: Location) -> Picture:
    """The upright picture as (height, width, 3) BGR bytes. For 8 bits, it is what MMPose's `LoadImage` gives."""
    with open_picture(path) as picture:
        pixels = page_pixels(picture, path)
    return pixels if pixels.dtype == np.uint8 else to_bytes(pixels, full_scale([pixels]))


def png_bytes(pixels: NDArray[Any]) -> bytes:
    """Of BGR or grey pixels. Runs know their training frames by these bytes, so every frame is saved this way."""
    return cv2.imencode(".png", pixels)[1].tobytes()


def measure_picture(path: str, *, decode: bool = False) -> tuple[int, int, bool]:
    """The upright width and height, and whether the picture is stored sideways.

    Only the header is read, unless `decode` asks for proof that the whole picture loads.
    """
    with open_picture(path) as picture:
        (width, height), sideways = picture.size, orientation(picture) in _SIDEWAYS
        if picture.format not in ("JPEG", "MPO", "PNG", "BMP"):  # some of the others turn as they load
            height, width = page_pixels(picture, path).shape[:2]
            return width, height, sideways
        if decode:
            picture.draft(None, (1, 1))  # the smallest scale shows a cut as well as any
            picture.load()
    return (height, width, True) if sideways else (width, height, False)


def orientation(picture: Image.Image) -> int:
    """EXIF's number, which is 1 for a picture that is stored upright."""
    # Asking a PNG for EXIF that its header lacks would decode it.
    return picture.getexif().get(ExifTags.Base.Orientation, 1) if "exif" in picture.info else 1


@contextmanager
def open_picture(path: Location) -> Iterator[Image.Image]:
    """Whatever goes wrong inside is reported as a fault of this picture."""
    if os.fspath(path).lower().endswith(HEIF_SUFFIXES):
        import_extra("pi_heif", "HEIC pictures").register_heif_opener()
    try:
        with Image.open(path) as picture:
            if picture.format == "EPS":  # which Pillow would hand to Ghostscript to run
                raise ValueError("it is PostScript")
            if picture.width * picture.height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            yield picture
    except UnreadableError:
        raise
    except FileNotFoundError:
        raise UnreadableError(f"the picture {path} is gone", "Put it back.") from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise UnreadableError(f"the picture {path} has more than {limits.PICTURE_PIXELS:,} pixels", _SHRINK) from None
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, RuntimeError, cv2.error) as error:
        raise UnreadableError(f"the picture {path} is broken or cut short ({error})", _COPY_AGAIN) from None


def page_pixels(picture: Image.Image, path: Location) -> NDArray[Any]:
    """The present page, upright: BGR bytes or, if it is deep, grey or BGR at its own depth."""
    if _is_deep_colour(picture):  # of which Pillow keeps only the top byte
        data, page = np.memmap(path, np.uint8, "r"), picture.tell()
        decoded, pages = cv2.imdecodemulti(data, cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH, range=(page, page + 1))
        if not decoded:
            raise ValueError("it does not decode")
        return np.asarray(pages[0])
    picture.load()
    if orientation(picture) != 1:
        picture = ImageOps.exif_transpose(picture)
    if picture.mode.startswith(("I", "F")):
        return np.asarray(picture)
    if picture.mode == "P":
        picture = picture.convert("RGBA")  # or Pillow warns of the transparency that it drops
    rgb = picture if picture.mode == "RGB" else picture.convert("RGB")
    return np.asarray(cv2.cvtColor(np.asarray(rgb), cv2.COLOR_RGB2BGR))


def _is_deep_colour(picture: Image.Image) -> bool:
    if picture.format not in ("PNG", "TIFF", "PPM") or picture.mode not in ("RGB", "RGBA"):
        return False
    return any(";16" in str(tile[3]) or "65535" in str(tile[3]) for tile in getattr(picture, "tile", ())[:1])
