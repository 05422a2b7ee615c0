"""The data model that every reader returns. K is the number of keypoints."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.errors import UserError
from dgen_mmpose.labels.skeleton import Skeleton


@dataclass(slots=True, eq=False)
class Instance:
    """One animal in one picture. Coordinates are pixels of the upright picture.

    Attributes:
        image: The picture's absolute path.
        box: Left, top, width and height.
        keypoints: (K, 3) rows of x, y and COCO's visibility. A labelled point has visibility 2,
            and an unlabelled one is all zeros.
        area: The scale of OKS, in square pixels.
        family: The species itself, where the labels name no family.
        group: Names a set of near-duplicate pictures, which no split separates. None: the picture alone.
        crowd: A region with many animals and no labelled point.
    """

    image: str
    box: tuple[float, float, float, float]
    keypoints: NDArray[np.float64]
    area: float
    species: str
    family: str
    group: str | None = None
    crowd: bool = False

    @property
    def unit(self) -> str:
        """Names the pictures that stay together in any split."""
        return self.image if self.group is None else self.group

    @property
    def corners(self) -> tuple[float, float, float, float]:
        """The box as left, top, right, bottom."""
        left, top, width, height = self.box
        return left, top, left + width, top + height


@dataclass(frozen=True, eq=False)
class Labels:
    """A skeleton and the animals labelled with it.

    Attributes:
        instances: Animals with at least one labelled point.
        unlabelled: Boxes with no labelled point, and crowds. They are never trained on or scored, but
            they show that a species is in a picture, and a prediction on one is not a false alarm.
        notes: What reading dropped or repaired, for the user to see.
        stated_sizes: Width and height by picture, as the labels give them. Only kept when pictures are ignored.
    """

    skeleton: Skeleton
    instances: list[Instance]
    unlabelled: list[Instance]
    notes: tuple[str, ...] = ()
    stated_sizes: Mapping[str, tuple[int, int]] = field(default_factory=dict)

    def with_skeleton(self, skeleton: Skeleton) -> "Labels":
        """Match the keypoints to `skeleton` by name. Those that only `skeleton` has are unlabelled."""
        positions = np.array(self.skeleton.positions(skeleton.names))
        if np.array_equal(positions, np.arange(len(self.skeleton.names))):
            return replace(self, skeleton=skeleton)
        present = (positions >= 0)[:, None]
        instances, unlabelled = [], []
        for instance in (*self.instances, *self.unlabelled):
            moved = replace(instance, keypoints=instance.keypoints[positions] * present)
            if moved.keypoints[:, 2].any():
                instances.append(moved)
            else:
                unlabelled.append(moved)
        return replace(self, skeleton=skeleton, instances=instances, unlabelled=unlabelled)

    def only(self, animals: list[Instance]) -> "Labels":
        """These animals, with the unlabelled ones in their pictures."""
        pictures = {animal.image for animal in animals}
        return Labels(self.skeleton, animals, [animal for animal in self.unlabelled if animal.image in pictures])

    def for_model(self, skeleton: Skeleton) -> "Labels":
        """Labels may have some of the model's keypoints, or more of them, but not merely similar ones."""
        absent, extra = (
            [name for name, i in zip(own.names, other.positions(own.names), strict=True) if i < 0]
            for own, other in ((skeleton, self.skeleton), (self.skeleton, skeleton))
        )
        if absent and extra:
            raise UserError(
                f"The labels' keypoints are not the model's. Only the labels have {extra}, and only the model "
                f"has {absent}. Rename them, or use a model for this skeleton."
            )
        only = f"Keypoints that only the {'model has' if absent else 'labels have'}: {absent or extra}"
        return replace(self.with_skeleton(skeleton), notes=(*self.notes, only) if absent or extra else self.notes)

    def __deepcopy__(self, memo: dict[int, object]) -> "Labels":
        # MMEngine deep-copies a dataset's metainfo at every read, and labels never change.
        return self
