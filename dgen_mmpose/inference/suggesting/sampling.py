"""Reads a fixed number of frames, spread over inputs of any length."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.media.reading import OnProblem, open_clip, read_pictures
from dgen_mmpose.poses.frames import Frame, Source

#: A video with more frames takes a noticeable time to decode.
_LONG = 10_000


def spread(total: int, count: int, rng: np.random.Generator) -> list[int]:
    """A number from each of `count` equal stretches of `range(total)`. Even steps could keep time with a gait."""
    if count >= total:
        return list(range(total))
    ends = np.arange(count + 1) * total // max(count, 1)
    return rng.integers(ends[:-1], ends[1:]).tolist()


def count_frames(sources: Sequence[Source], most: int) -> int:
    """How many a `Sampler` will give, for a progress bar. Unreadable files are left for the `Sampler` to report."""
    count = 0
    for source in sources:
        if _rough_length([source]) > _LONG:
            return most  # too slow to open twice
        with suppress(UserError, OSError):
            count += open_clip(source).count if source.is_video else 1
        if count >= most:
            return most
    return count


@dataclass
class Sampler:
    """Each video, and each folder of pictures, gets an equal share.

    Attributes:
        ordinary: The number of frames of each video, so far, that other programs would read as it is read here.
    """

    on_problem: OnProblem
    rng: np.random.Generator
    ordinary: dict[Source, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def frames(self, sources: Sequence[Source], most: int) -> Iterator[Frame]:
        by_place: dict[Path, list[Source]] = defaultdict(list)
        for source in sources:
            by_place[source.path if source.is_video else source.path.parent].append(source)
        every_group = list(by_place.values())
        # The small ones come first, so that the others get what they leave of their shares.
        groups = sorted((every_group[i] for i in spread(len(every_group), most, self.rng)), key=_rough_length)
        for done, group in enumerate(groups):
            share = most // (len(groups) - done)
            for frame in self._of_video(group[0], share) if group[0].is_video else self._of_pictures(group, share):
                most -= 1
                yield frame

    def _of_pictures(self, sources: list[Source], share: int) -> Iterator[Frame]:
        return read_pictures([sources[i] for i in spread(len(sources), share, self.rng)], self.on_problem)

    def _of_video(self, source: Source, share: int) -> Iterator[Frame]:
        try:
            clip = open_clip(source)
            numbers = set(spread(clip.count, share, self.rng))
            wanted = len(numbers)
            for frame in clip.pick(numbers):
                wanted -= 1
                yield frame
        except (UserError, OSError) as error:
            self.on_problem(source, str(error))
            return
        if clip.is_ordinary and not wanted:
            self.ordinary[source] = clip.count
        if wanted:
            self.notes.append(f"{source.name}: {wanted:,} of the {len(numbers):,} frames that were tried are lost.")
        if clip.count > _LONG and not clip.can_seek:
            self.notes.append(f"{source.name}: It had to be decoded from start to end. A copy in MP4 would be quicker.")


def _rough_length(group: list[Source]) -> float:
    """In frames, without opening a video."""
    first = group[0]
    return first.path.stat().st_size / 10_000 if first.is_video and first.path.is_file() else len(group)
