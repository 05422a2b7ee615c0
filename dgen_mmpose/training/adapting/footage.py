"""Takes varied frames from footage of any length, in a limited time."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from dgen_mmpose.core.console import Console
from dgen_mmpose.core.outputs import write_whole
from dgen_mmpose.inference.suggesting.choice import cover
from dgen_mmpose.inference.suggesting.features import scene
from dgen_mmpose.inference.suggesting.sampling import Sampler, spread
from dgen_mmpose.media.reading import OnProblem
from dgen_mmpose.poses.frames import Frame, Source

#: Opening a video reads the whole file once, so of more videos than this only some are sampled.
MOST_VIDEOS = 24
#: The first pass over the footage takes so many frames, and its pace decides how many the second takes.
_FIRST_PASS = 48
_SECONDS = 60


@dataclass(frozen=True)
class Still:
    """A picture among the inputs, or the frame `index` of a video, saved as `file`."""

    source: Source
    index: int | None
    file: Path


def sample_footage(
    sources: Sequence[Source], count: int, folder: Path, seed: int, on_problem: OnProblem, console: Console
) -> list[Still]:
    """At most `count` frames, in such an order that however few of the first are used, they stand for the rest."""
    rng = np.random.default_rng(seed)
    videos = [source for source in sources if source.is_video]
    chosen = [videos[place] for place in spread(len(videos), MOST_VIDEOS, rng)]
    if len(chosen) < len(videos):
        console.note(f"Frames are taken from {len(chosen)} of the {len(videos):,} videos, spread over their list.")
    sampler, places = Sampler(on_problem, rng), {source: place for place, source in enumerate(sources)}
    stills, scenes = dict[Path, Still](), []
    with console.progress_bar("sampling", 2 * count) as bar:
        for frame in _in_two_passes(sampler, [*chosen, *(own for own in sources if not own.is_video)], 2 * count):
            file = folder / f"{places[frame.source]:04}-{frame.index or 0:07}.jpg"
            if file not in stills:
                write_whole(file, cv2.imencode(".jpg", frame.picture, [cv2.IMWRITE_JPEG_QUALITY, 95])[1].tobytes())
                stills[file] = Still(frame.source, frame.index, file)
                scenes.append(scene(frame.picture))
                bar.update()
        bar.total = bar.n  # short inputs have fewer
    console.note(*dict.fromkeys(sampler.notes))
    seen = list(stills.values())
    return [seen[row] for row in cover(np.array(scenes, float), min(count, len(seen)))] if seen else []


def _in_two_passes(sampler: Sampler, sources: list[Source], most: int) -> Iterator[Frame]:
    """Each spans all the footage. One pass that was stopped by the clock would leave out the end."""
    started, taken = time.monotonic(), 0
    for frame in sampler.frames(sources, min(most, _FIRST_PASS)):
        yield frame
        taken += 1
        if time.monotonic() - started > 2 * _SECONDS:
            sampler.notes.append("The footage is slow to read, so frames were taken only from its first part.")
            return
    spent = time.monotonic() - started
    affordable = int(taken * (_SECONDS - spent) / max(spent, 1e-3))
    if taken < most and affordable > 0:
        yield from sampler.frames(sources, min(most, affordable))
