"""Sets a share of the pictures aside, so that no near twin of one stays behind."""

import hashlib
import os
from collections import defaultdict

from dgen_mmpose.poses.animals import Instance


def draw_share(animals: list[Instance], share: float, seed: int, purpose: str) -> list[Instance]:
    """Every animal in about this share of each species' pictures, and never all of them.

    Of several recordings, whole ones are taken. Of one recording, or of pictures that are only numbered, it is an
    unbroken stretch. Neither the order of the file nor the place of the data on disk changes the draw.
    """
    if not share:
        return []
    by_species: dict[str, dict[str, Instance]] = defaultdict(dict)
    for animal in animals:
        by_species[animal.species][animal.image] = animal
    units: set[str] = set()
    recordings: set[str] = set()
    for by_image in by_species.values():
        pictures = list(by_image.values())
        if _is_one_sequence(pictures):
            units.update(_stretch(pictures, share, seed))
            continue
        for animal in _whole_blocks(pictures, share, f"{seed} {purpose}"):
            units.add(animal.unit)
            if animal.origin.recording is not None:
                recordings.add(animal.origin.recording)
    drawn = [animal for animal in animals if animal.unit in units or animal.origin.recording in recordings]
    # Species that share their pictures can, between them, take every one.
    return drawn if len(drawn) < len(animals) else []


def _wanted(share: float, total: int) -> int:
    return min(max(round(share * total), 1), total - 1)


def _is_one_sequence(pictures: list[Instance]) -> bool:
    recording = pictures[0].origin.recording
    return all(picture.origin.frame is not None and picture.origin.recording == recording for picture in pictures)


def _stretch(pictures: list[Instance], share: float, seed: int) -> list[str]:
    """The last units in time. Each further seed takes the stretch before."""
    in_order = sorted(pictures, key=lambda picture: (picture.origin.frame, picture.image))
    units = list(dict.fromkeys(picture.unit for picture in in_order))
    count = _wanted(share, len(units))
    starts = len(units) - count + 1
    start = (starts - 1 - seed * count) % starts
    return units[start : start + count]


def _whole_blocks(pictures: list[Instance], share: float, salt: str) -> list[Instance]:
    """An animal of each block that is drawn. A block is a recording, or else a picture with its near-duplicates."""
    first: dict[str, tuple[bytes, Instance]] = {}
    frames: dict[str, set[str]] = defaultdict(set)
    for picture in pictures:
        recording = picture.origin.recording
        name = recording or picture.image.rpartition(os.sep)[2]  # pathlib would take longer than all else here
        rank = hashlib.blake2b(f"{salt} {name}".encode(errors="surrogateescape"), digest_size=8).digest()
        block = recording or picture.unit
        if block not in first or rank < first[block][0]:
            first[block] = rank, picture
        if recording:
            frames[recording].add(picture.unit)
    if len(first) < 2:
        return []
    sizes = {block: len(frames[block]) if block in frames else 1 for block in first}
    ranked = sorted(first, key=lambda block: (first[block][0], block))
    room = _wanted(share, sum(sizes.values()))
    drawn = []
    for block in ranked:
        if sizes[block] <= room:
            drawn.append(block)
            room -= sizes[block]
    return [first[block][1] for block in drawn or [min(ranked, key=sizes.__getitem__)]]
