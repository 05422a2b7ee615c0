"""A set of labelled pictures."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import PurePath

import numpy as np

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.text import counted
from dgen_mmpose.poses.animals import Instance, Origin
from dgen_mmpose.poses.skeleton import Skeleton

#: The formats in which labels can be corrected. COCO stands for every tool but the other two.
DEEPLABCUT, SLEAP, COCO = TOOL_FORMATS = ("deeplabcut", "sleap", "coco")


@dataclass(frozen=True, eq=False)
class Labels:
    """A skeleton and the animals labelled with it.

    Attributes:
        instances: Animals with at least one labelled point.
        unlabelled: Boxes with no labelled point, and crowds. They are never trained on or scored, but
            they show that a species is in a picture, and a prediction on one is not a false alarm.
        notes: What reading dropped or repaired, for the user to see.
        stated_sizes: Width and height by picture, as the labels give them. Only kept when pictures are ignored.
        empty: The pictures that the labels list with no animal in them.
        made_in: The format of the tool that they were made in, or that the first of several sources was.
    """

    skeleton: Skeleton
    instances: list[Instance]
    unlabelled: list[Instance]
    notes: tuple[str, ...] = ()
    stated_sizes: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    empty: Mapping[str, Origin] = field(default_factory=dict)
    made_in: str = COCO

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

    def with_origins(self, change: Callable[[Origin], Origin]) -> "Labels":
        return replace(
            self,
            instances=[replace(animal, origin=change(animal.origin)) for animal in self.instances],
            unlabelled=[replace(animal, origin=change(animal.origin)) for animal in self.unlabelled],
            empty={image: change(origin) for image, origin in self.empty.items()},
        )

    def only(self, animals: list[Instance]) -> "Labels":
        """These animals, with the unlabelled ones in their pictures."""
        pictures = {animal.image for animal in animals}
        unlabelled = [animal for animal in self.unlabelled if animal.image in pictures]
        return Labels(self.skeleton, animals, unlabelled, made_in=self.made_in)

    def for_scoring(self, skeleton: Skeleton) -> "Labels":
        """In the keypoints of a model, of which the labels must have at least one. A note names the shared ones."""
        only_model, only_labels = self.skeleton.lacks(skeleton), skeleton.lacks(self.skeleton)
        matched = self.with_skeleton(skeleton)
        if not matched.instances:
            raise UserError(
                f"The labels' keypoints are not the model's. The labels have {list(self.skeleton.names)}, and the "
                f"model has {list(skeleton.names)}. Rename them, or use a model for this skeleton."
            )
        if not only_model and not only_labels:
            return matched
        shared = [name for name in skeleton.names if name not in only_model]
        note = f"The labels and the model share {counted(len(shared), 'keypoint')}: {', '.join(shared)}."
        if only_labels:
            note += f" Only the labels have {', '.join(only_labels)}."
        if only_model:
            note += f" Only the model has {', '.join(only_model)}."
        return replace(matched, notes=(*self.notes, note))

    def for_training(self, skeleton: Skeleton) -> "Labels":
        """The labels may have some of the model's keypoints, or more of them, but not merely similar ones."""
        only_model, only_labels = self.skeleton.lacks(skeleton), skeleton.lacks(self.skeleton)
        if only_model and only_labels:
            raise UserError(
                f"The labels' keypoints are not the model's. Only the labels have {only_labels}, and only the model "
                f"has {only_model}. Rename them, or use a model for this skeleton."
            )
        return self.for_scoring(skeleton)

    def fingerprint(self) -> str:
        """The same for the same labelled animals, wherever their pictures have been moved to. Runs store it."""
        digest = hashlib.sha256(repr(self.skeleton.names).encode())
        for animal in self.instances:
            digest.update(repr((PurePath(animal.image).name, animal.species, *map(float, animal.box))).encode())
            digest.update(animal.point_bytes())
        return digest.hexdigest()[:16]

    def __deepcopy__(self, memo: dict[int, object]) -> "Labels":
        # MMEngine deep-copies a dataset's metainfo at every read, and labels never change.
        return self
