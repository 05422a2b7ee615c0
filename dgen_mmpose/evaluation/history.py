"""What a model was trained on, so that no score passes for one on new animals when it is not."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.core.files import file_digest
from dgen_mmpose.poses.animals import UNNAMED, Instance
from dgen_mmpose.poses.names import group_key


@dataclass(frozen=True)
class History:
    """None stands for what the model does not record.

    Attributes:
        species: Their names in the training labels.
        pictures: The `file_digest` of each training picture, which holds under any name and in any folder.
    """

    species: Collection[str] | None = None
    pictures: Collection[str] | None = None

    def trained_on(self, animals: Sequence[Instance]) -> NDArray[np.bool_]:
        """(N,): whether each animal is in a training picture."""
        if not self.pictures:
            return np.zeros(len(animals), bool)
        digests = set(self.pictures)
        images = {image for image in {animal.image for animal in animals} if file_digest(image) in digests}
        return np.array([animal.image in images for animal in animals])

    def knows(self, species: str) -> bool | None:
        """Whether the species was trained on. Animals with no name may be of any."""
        if self.species is None:
            return None
        names = set(map(group_key, self.species))
        if group_key(species) in names:
            return True
        return None if UNNAMED in (*names, group_key(species)) else False
