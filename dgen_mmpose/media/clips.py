"""What a video and a stack of pictures have in common: frames with numbers, of which some may be lost."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, islice

from dgen_mmpose.core.text import first_few
from dgen_mmpose.poses.frames import Frame, Source

#: How many frames, spread over a deep recording, decide its scale.
DEPTH_SAMPLES = 16


class Clip(ABC):
    """One numbering of the frames, for labels, prediction and drawing alike.

    Attributes:
        count: How many frames there should be.
        step: The usual time from one frame to the next, in seconds.
        evenly_spaced: Whether a frame's number gives its time.
        notes: What the user should know of it. They are complete once the frames have been read.
        damage: What is broken, if anything, once the frames have been read.
    """

    count: int
    step: float = 1 / 30
    evenly_spaced: bool = True

    def __init__(self, source: Source) -> None:
        self.source = source
        self.notes: list[str] = []
        self.damage: str | None = None

    @abstractmethod
    def frames(self) -> Iterator[Frame]:
        """Every frame, upright and in order. One that is lost keeps its place, with no picture."""

    @property
    def can_seek(self) -> bool:
        """Whether `pick` reaches a frame without decoding all those before it."""
        return False

    @property
    def is_ordinary(self) -> bool:
        """Whether another program would show the same picture for a frame's number, once a frame has been read."""
        return False

    def pick(self, numbers: Collection[int]) -> Iterator[Frame]:
        """Those of these frames that are there and not lost, in order."""
        for frame in islice(self.frames(), max(numbers, default=-1) + 1):
            if frame.index in numbers and not frame.lost:
                yield frame


def describe_ranges(numbers: Sequence[int]) -> str:
    """Such as `3, 7 to 12`, for numbers in order."""
    ranges = []
    for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        members = [number for _, number in run]
        ranges.append(str(members[0]) if len(members) == 1 else f"{members[0]} to {members[-1]}")
    return first_few(ranges)
