"""What kind of job the labels are for, as far as they and their pictures show."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.media.pictures import measure_picture
from dgen_mmpose.poses.animals import Instance, box_around
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.poses.sampling import choose_animals
from dgen_mmpose.poses.skeleton import Skeleton

#: How many animals are looked at.
_SAMPLE = 128
#: With more animals or species than this, labels are a data set, whatever they were cut from.
_MOST_ANIMALS, _MOST_SPECIES = 3000, 2


@dataclass(frozen=True)
class Setting:
    """The recipe and the way to find animals are fitted to this.

    Attributes:
        footage: The pictures are a laboratory's frames, and not photographs from many places.
        from_above: The animals may face any way.
        fixed_rig: One animal fills much of the frame, and stays where it is.
        keypoint_boxes: The labels have no boxes but those made from their keypoints.
        animals: The number in each frame, where a recording's frames all have the same.
        picture_size: The usual width and height.
        animal_side: The usual box's longer side, in pixels.
        animal_share: The same, over its picture's longer side.
    """

    footage: bool
    from_above: bool
    fixed_rig: bool
    keypoint_boxes: bool
    animals: int | None
    picture_size: tuple[int, int]
    animal_side: float
    animal_share: float

    @classmethod
    def of(cls, labels: Labels) -> "Setting":
        """From the training animals alone."""
        animals = labels.instances
        sample = choose_animals(animals, _SAMPLE)
        sizes = {image: measure_picture(image)[:2] for image in {animal.image for animal in sample}}
        frames = np.array([sizes[animal.image] for animal in sample])
        sides = np.array([max(animal.box[2:]) for animal in sample])
        shares = sides / frames.max(axis=1)
        footage = _is_footage(animals, sizes)
        keypoint_boxes = bool(np.mean([_has_keypoint_box(animal) for animal in sample]) > 0.5)
        counts = Counter(animal.image for animal in (*animals, *labels.unlabelled))
        turning, symmetric = _bearing(sample, labels.skeleton)
        is_large = np.quantile(shares, 0.75) >= (0.35 if keypoint_boxes else 0.85)
        fixed_rig = footage and max(counts.values()) == 1 and is_large and not turning and _stays_put(sample, frames)
        return cls(
            footage=footage,
            from_above=footage and not fixed_rig and (turning or symmetric),
            fixed_rig=bool(fixed_rig),
            keypoint_boxes=keypoint_boxes,
            animals=_steady_count(animals, counts),
            picture_size=Counter(sizes.values()).most_common(1)[0][0],
            animal_side=float(np.median(sides)),
            animal_share=float(np.median(shares)),
        )


def _is_footage(animals: list[Instance], sizes: dict[str, tuple[int, int]]) -> bool:
    if len(animals) > _MOST_ANIMALS or len({animal.species for animal in animals}) > _MOST_SPECIES:
        return False
    if np.mean([animal.origin.recording is not None for animal in animals]) > 0.5:
        return True
    # Photographs come in many sizes, and a laboratory's cameras in few.
    return len(set(sizes.values())) <= max(1, len(sizes) // 3)


def _has_keypoint_box(animal: Instance) -> bool:
    made = box_around(animal.keypoints[animal.keypoints[:, 2] > 0, :2])
    return made is not None and np.allclose(made, animal.corners, atol=0.01)


def _steady_count(animals: list[Instance], counts: Mapping[str, int]) -> int | None:
    """The largest, if recordings differ."""
    by_recording = defaultdict(set)
    for animal in animals:
        by_recording[animal.origin.recording].add(counts[animal.image])
    if None in by_recording or any(len(own) > 1 for own in by_recording.values()):
        return None
    return max(max(own) for own in by_recording.values())


def _stays_put(animals: list[Instance], frames: NDArray[np.int64]) -> bool:
    """Whether the centres of the boxes range over less than the side of a large one."""
    boxes = np.array([animal.box for animal in animals]) / frames.max(axis=1, keepdims=True)
    low, high = np.quantile(boxes[:, :2] + boxes[:, 2:] / 2, (0.1, 0.9), axis=0)
    return bool((high - low).max() < np.quantile(boxes[:, 2:].max(axis=1), 0.75))


def _bearing(animals: list[Instance], skeleton: Skeleton) -> tuple[bool, bool]:
    """Whether the animals point every way, and whether their sides lie apart across the body as they do from above.

    The second holds even where the few labelled frames happen to show one direction.
    """
    keypoints = np.array([animal.keypoints for animal in animals])
    points = np.where(keypoints[..., 2] > 0, keypoints[..., 0] + 1j * keypoints[..., 1], np.nan)
    paired = [keypoint for pair in skeleton.pairs for keypoint in pair]
    middles = [(points[:, left] + points[:, right]) / 2 for left, right in skeleton.pairs]
    midline = np.column_stack([np.delete(points, paired, axis=1), *middles])[:, :40]
    # The body's axis joins the two points of the midline that are furthest apart and often labelled.
    spans = np.nan_to_num(np.abs(midline[:, :, None] - midline[:, None])).mean(axis=0)
    front, back = np.unravel_index(spans.argmax(), spans.shape)
    axes = midline[:, front] - midline[:, back]
    known = np.nan_to_num(np.abs(axes)) > 0
    if not known.any():
        return False, False
    directions = axes[known] / np.abs(axes[known])
    # Doubling the angle makes facing left and facing right the same.
    turning = known.sum() >= 6 and abs(np.mean(directions**2)) < 0.5
    if not skeleton.pairs:
        return bool(turning), False
    # Along the axis is real, and across it is imaginary.
    body = (points[known] - midline[known, back, None]) / directions[:, None]
    lefts, rights = (body[:, list(side)] for side in zip(*skeleton.pairs, strict=True))
    labelled = np.isfinite(lefts + rights)
    if not labelled.any():
        return bool(turning), False
    apart, middle = (lefts - rights)[labelled], (lefts + rights)[labelled] / 2
    one_handed = abs(np.sign(apart.imag).mean()) > 0.8
    # A raised camera also sets the far legs above the near ones, but both are then well to one side of the axis.
    astride = np.abs(apart.imag) > np.maximum(np.abs(apart.real), np.abs(middle.imag))
    # An animal that walks towards the camera also seems to turn.
    return bool(turning and astride.mean() > 0.3), bool(one_handed and astride.mean() > 0.7)
