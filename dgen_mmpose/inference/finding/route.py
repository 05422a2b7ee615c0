"""How a run finds its animals, as it was decided from the labels."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from dgen_mmpose.core.errors import unknown_name

FINDER, WHOLE_FRAME, KEYPOINTS = "finder", "whole-frame", "keypoints"
#: For photographs from many places, and for runs that record no choice.
GENERAL = "facebook/detr-resnet-50"
#: What a run may record. A name from a run is never a file to load, since runs are passed around.
OWN_DETECTORS = (FINDER, WHOLE_FRAME, GENERAL)
FINDER_FILE = "finder.safetensors"


@dataclass(frozen=True)
class Route:
    """From a picture to the boxes that the model expects.

    Attributes:
        detector: One of `OWN_DETECTORS`, or None where the run records none.
        canvas: The width and height at which its finder sees a picture.
        animals: How many every labelled frame has, if they all have the same number.
        keypoint_boxes: The boxes that it was trained with were made from the keypoints.
        least_score: Of its finder's boxes. Scores fall in a new scene, so a faint box is left to its pose.
    """

    detector: str | None = None
    canvas: tuple[int, int] | None = None
    animals: int | None = None
    keypoint_boxes: bool = False
    least_score: float = 0.2

    def __post_init__(self) -> None:
        if self.detector not in (None, *OWN_DETECTORS):
            raise unknown_name("detector for a run", str(self.detector), OWN_DETECTORS)

    @classmethod
    def of_config(cls, config: Mapping[str, Any]) -> "Route":
        return cls(**config.get("dgen", {}).get("route", {}))

    def describe(self) -> str:
        how = {
            FINDER: "A finder that is trained on these labels will find the animals",
            WHOLE_FRAME: "The animal keeps its place in the picture, so the model will look at the whole frame",
        }
        text = how.get(self.detector or GENERAL, f"The general detector {GENERAL} will find the animals")
        if self.animals and self.detector != WHOLE_FRAME:
            text += f": {self.animals} at most, as in every labelled frame"
        return f"{text}."
