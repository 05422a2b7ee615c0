"""What a keypoint's name says, however it is spelled."""

import re
import unicodedata
from collections.abc import Sequence

_ABBREVIATIONS = {"l": "left", "r": "right", "f": "front", "b": "back"}
_MIRROR = {"left": "right", "right": "left"}
_SYNONYMS = {"earbase": "ear", "rootoftail": "tailbase"}


def words(name: str) -> list[str]:
    """Split `L_F_Paw`, `leftFrontPaw` or `left front paw` into left, front, paw."""
    spaced = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", unicodedata.normalize("NFC", name))
    return [_ABBREVIATIONS.get(word, word) for word in re.findall(r"[^\W_]+", spaced.casefold())]


def keypoint_key(name: str) -> tuple[str, str]:
    """The side ("left", "right" or "") and the part. Equal keys mean the same keypoint."""
    parts = words(name)
    side = "".join(word for word in parts if word in _MIRROR)
    part = "".join(word for word in parts if word not in _MIRROR)
    return side, _SYNONYMS.get(part, part)


def mirror_pairs(names: Sequence[str]) -> tuple[tuple[int, int], ...]:
    """The (left, right) indices of the keypoints whose names differ only in side."""
    index = {keypoint_key(name): i for i, name in enumerate(names)}
    return tuple(
        (i, index["right", part]) for (side, part), i in index.items() if side == "left" and ("right", part) in index
    )


def group_key(name: str) -> str:
    """Species and family names are the same in any letter case and spacing."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().replace("_", " ").split())
