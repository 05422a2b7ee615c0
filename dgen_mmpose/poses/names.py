"""What a keypoint's or a species' name says, however it is spelled."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

_SIDES = {"l": "left", "r": "right", "左": "left", "右": "right"}
_ENDS = {"f": "front", "b": "back", "h": "hind"}
#: LF, RH, FL and the like, as limbs are named in veterinary notes.
_LIMBS = {code: [_SIDES[side], _ENDS[end]] for side in "lr" for end in _ENDS for code in (side + end, end + side)}
_LIMB_ENDS = {"front": "front", "fore": "front", "back": "back", "hind": "back", "rear": "back"}
_SYNONYMS = {"earbase": "ear", "rootoftail": "tailbase", "tailroot": "tailbase"}
_GENERIC = {"", "animal", "animals", "ak animal", "default", "none", "null", "object", "objects", "skeleton"}

_CASE_CHANGE = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_BREAK = re.compile(r"[\s_\-.,:/()\[\]]+|(\d+|(?<!\bc)left|(?<!\bup)(?<!\bb)right|[左右])")


def words(name: str) -> list[str]:
    """Split `L_F_Paw`, `LF_paw`, `leftFrontPaw` or `left front paw` into left, front, paw."""
    spaced = _CASE_CHANGE.sub(" ", unicodedata.normalize("NFKC", name)).casefold()
    parts = [part for part in _BREAK.split(spaced) if part]
    found = [word for part in parts for word in _LIMBS.get(part, [_SIDES.get(part, part)])]
    # Without a side, a lone B or F is only a letter.
    return [_ENDS.get(word, word) for word in found] if {"left", "right"} & set(found) else found


@lru_cache(maxsize=4096)
def keypoint_key(name: str) -> tuple[str, str]:
    """The side ("left", "right" or "") and the part. Equal keys mean the same keypoint."""
    side, parts = _side_and_words(name)
    if side:
        parts = [_LIMB_ENDS[word] for word in parts if word in _LIMB_ENDS] + [
            word for word in parts if word not in _LIMB_ENDS
        ]
    part = re.sub(r"(?<!\d) | (?!\d)", "", " ".join(parts))  # 1_2 is not 12
    return side, _SYNONYMS.get(part, part)


def keypoint_keys(names: Sequence[str]) -> list[tuple[str, str]]:
    """The keys of one skeleton. Where it has two synonyms, such as `ear` and `ear_base`, they stay apart."""
    keys = [keypoint_key(name) for name in names]
    counts = Counter(keys)
    for i, name in enumerate(names):
        if counts[keys[i]] > 1:
            side, parts = _side_and_words(name)
            keys[i] = side, " ".join(parts)
    return keys


def mirror_pairs(names: Sequence[str]) -> tuple[tuple[int, int], ...]:
    """The (left, right) indices of the keypoints whose names differ only in side."""
    index = {key: i for i, key in enumerate(keypoint_keys(names))}
    pairs: dict[int, int] = {}
    for (side, part), i in index.items():
        twins = [("right", part)] if side == "left" else []
        if not side and len(part) > 3:
            # `leye` and `earl` show their side only beside `reye` and `earr`.
            if part.startswith("l"):
                twins.append(("", f"r{part[1:]}"))
            if part.endswith("l"):
                twins.append(("", f"{part[:-1]}r"))
        for twin in twins:
            if twin in index and not {i, index[twin]} & {*pairs, *pairs.values()}:
                pairs[i] = index[twin]
    return tuple(pairs.items())


def group_key(name: str) -> str:
    """Species and family names are the same in any letter case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split())


@lru_cache(maxsize=4096)
def specific_name(name: str) -> str | None:
    """A species or family name, tidied. None for a placeholder such as "animal"."""
    return None if group_key(name) in _GENERIC else " ".join(unicodedata.normalize("NFC", name).split())


def _side_and_words(name: str) -> tuple[str, list[str]]:
    parts = words(name)
    sides = ("left", "right")
    return "".join(word for word in parts if word in sides), [word for word in parts if word not in sides]
