"""Where each frame of a video belongs, from its packets alone, which are read without being decoded."""

import math
import re
from array import array
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.core import limits
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.extras import import_extra

#: With this share of its steps near their median, a video has a steady rate, and a longer step is a gap.
_STEADY = 0.75
#: No codec reorders by so many frames. A time that falls back further starts anew, as in files that were joined.
_RESTART = 17
#: In these, every packet is a frame. Elsewhere one may be half of an interlaced frame.
_ONE_PACKET_A_FRAME = ("mov", "matroska", "avi")
#: A longer gap, in frames, is a broken timestamp.
_MOST_LOST = 500_000
#: In `Timeline.packets`, for a frame that the file no longer has.
MISSING = -1


@dataclass(frozen=True)
class Timeline:
    """A slot for each frame, in the order in which they are shown.

    Attributes:
        times: In seconds from the first.
        packets: Each slot's packet, counted in the order of the file, or `MISSING`.
        stamps: Each slot's own timestamp, to seek by. None where that cannot be relied on.
        step: The usual time from one frame to the next.
        reordered: A packet's slot is known. Otherwise the frames fill the slots as they come out of the decoder.
        exact: A slot is a frame, so its place is the frame's number.
        damaged: FFmpeg found the file broken.
        options: Those to open the file with.
    """

    times: NDArray[np.float64]
    packets: NDArray[np.int64]
    stamps: NDArray[np.int64] | None
    step: float
    reordered: bool
    exact: bool
    damaged: bool
    options: dict[str, str]

    @property
    def evenly_spaced(self) -> bool:
        """Whether a frame's time times the rate gives its number, as it must for programs that seek by time."""
        even = np.linspace(0, self.times[-1], len(self.times))
        return bool(np.abs(self.times - even).max() < self.step / 2)


def open_video(path: Path, options: Mapping[str, str] | None = None) -> Any:
    av = import_extra("av", "Videos")
    # A playlist could otherwise send FFmpeg to the network.
    container = av.open(str(path), options=dict(options or {}, protocol_whitelist="file"))
    if container.streams.video:
        stream = container.streams.video[0]
        if stream.codec_context is None:
            fault = "there is no decoder for its codec"
        elif stream.codec_context.width * stream.codec_context.height > limits.PICTURE_PIXELS:
            fault = f"a frame has more than {limits.PICTURE_PIXELS:,} pixels"
        else:
            return container
    else:
        fault = "it has no pictures"
    container.close()
    raise UserError(fault)


def read_timeline(path: Path) -> Timeline:
    timeline, stated = _scan(path, {})
    if stated and stated > len(timeline.times):
        # After a hole, FFmpeg counts on from an AVI file's next whole frame. This makes it follow the index.
        indexed, _ = _scan(path, dict(fflags="+sortdts"))
        timeline = _with_lost_end(max(timeline, indexed, key=lambda own: len(own.times)), stated)
    return timeline


def _scan(path: Path, options: dict[str, str]) -> tuple[Timeline, int | None]:
    """The timeline and, for an AVI file, how many frames its header states."""
    av = import_extra("av", "Videos")
    with open_video(path, options) as container, _logged_errors() as errors:
        stream, kind = container.streams.video[0], container.format.name
        rows, damaged = array("d"), False
        try:
            for packet in container.demux(stream):
                if packet.size:
                    own_stamps = (math.nan if stamp is None else stamp for stamp in (packet.pts, packet.dts))
                    rows.extend((*own_stamps, packet.duration or 0, packet.is_discard))
                    damaged |= packet.is_corrupt
        except av.FFmpegError:
            damaged = True
        damaged |= any(source == kind for _, source, _ in errors)
        shown, decoded, durations, discarded = np.array(rows).reshape(-1, 4).T
        packets = np.flatnonzero(discarded == 0)  # an edit list hides the others
        if not len(packets):
            raise UserError("it has no frames")
        tick, rate = float(stream.time_base), float(stream.guessed_rate or stream.average_rate or 25)
        is_avi = kind == "avi"
        known = [stamps for stamps in ((decoded,) if is_avi else (shown, decoded)) if np.isfinite(stamps).all()]
        starts = _unwrapped(known[0][packets] * tick) if known else np.arange(len(packets)) / rate
        order = np.argsort(starts, kind="stable")
        starts, packets = starts[order], packets[order]
        steps = np.diff(starts)
        step = float(np.median(steps[steps > 0])) if steps.any() else 1 / rate
        steady = bool((np.abs(steps - step) <= step / 4).sum() >= _STEADY * len(steps))
        if steady and len(steps):
            step = float(steps[np.abs(steps - step) <= step / 4].mean())  # Matroska rounds to milliseconds
        reordered = bool(known) and known[0] is shown
        exact = kind.startswith(_ONE_PACKET_A_FRAME) and bool((steps > step / 4).all())
        timeline = Timeline(
            times=starts - starts[0],
            packets=packets,
            stamps=shown[packets].astype(np.int64) if reordered and exact and not damaged else None,
            step=step,
            reordered=reordered,
            exact=exact,
            damaged=damaged,
            options=options,
        )
        # An AVI file keeps an empty slot for each frame that the camera dropped.
        if damaged or (is_avi and steady):
            timeline = _with_gaps_filled(timeline)
        # Options are given only for a file with a hole, after which a seek lands on the wrong frame.
        if is_avi and known and exact and not (damaged or options or stream.codec_context.has_b_frames):
            # Its frames are shown in the order of the file. An empty slot gets a stamp that no frame has.
            stamps = np.where(timeline.packets == MISSING, MISSING, decoded[timeline.packets])
            timeline = replace(timeline, stamps=stamps.astype(np.int64))
        if is_avi:
            return timeline, min(round(stream.frames * tick / step), 100 * len(packets) + _MOST_LOST)
        if damaged and (end := _stated_end(container, stream)):
            last_length = max(durations[packets[-1]] * tick, step)
            timeline = _with_lost_end(timeline, len(timeline.times) + round((end - starts[-1] - last_length) / step))
        return timeline, None


@contextmanager
def _logged_errors() -> Iterator[list[tuple[int, str, str]]]:
    """A demuxer skips what is broken, and tells only the log."""
    log = import_extra("av", "Videos").logging
    level, skips_repeats = log.get_level(), log.get_skip_repeated()
    log.set_level(log.ERROR)
    log.set_skip_repeated(False)
    try:
        with log.Capture() as errors:
            yield errors
    finally:
        log.set_skip_repeated(skips_repeats)
        log.set_level(level)


def _unwrapped(times: NDArray[np.float64]) -> NDArray[np.float64]:
    steps = np.diff(np.unique(times))
    if not len(steps):
        return times
    step = np.median(steps)
    for restart in np.flatnonzero(np.diff(times) < -_RESTART * step) + 1:
        # Around a pause in a video of variable rate, frames are reordered across a long time.
        if (times[max(restart - 2 * _RESTART, 0) : restart] > times[restart]).sum() <= _RESTART:
            continue
        times[restart:] += times[:restart].max() + step - times[restart : restart + 16].min()
    return times


def _with_gaps_filled(timeline: Timeline) -> Timeline:
    lengths = np.rint(np.diff(timeline.times) / timeline.step).clip(min=1).astype(np.int64)
    lengths[lengths > _MOST_LOST] = 1
    slots = np.r_[0, lengths.cumsum()]
    packets = np.full(slots[-1] + 1, MISSING)
    packets[slots] = timeline.packets
    return replace(timeline, times=np.interp(np.arange(len(packets)), slots, timeline.times), packets=packets)


def _with_lost_end(timeline: Timeline, count: int) -> Timeline:
    lost = min(count - len(timeline.times), _MOST_LOST)
    if lost <= 0:
        return timeline
    return replace(
        timeline,
        times=np.r_[timeline.times, timeline.times[-1] + timeline.step * np.arange(1, lost + 1)],
        packets=np.r_[timeline.packets, np.full(lost, MISSING)],
        stamps=None if timeline.stamps is None else np.r_[timeline.stamps, np.full(lost, MISSING)],
        # A few empty slots may end a whole AVI file.
        damaged=timeline.damaged or lost * timeline.step > 0.5,
    )


def _stated_end(container: Any, stream: Any) -> float | None:
    """When the pictures end, by the header. The container's own duration counts the sound, which may be longer."""
    if container.format.name.startswith("mov") and stream.duration is not None:
        return float(((stream.start_time or 0) + stream.duration) * stream.time_base)
    if not container.format.name.startswith("matroska"):
        return None
    for key, value in stream.metadata.items():
        if key.upper().startswith("DURATION") and (clock := re.fullmatch(r"(\d+):(\d+):(\d+\.?\d*)", value)):
            return 3600 * int(clock[1]) + 60 * int(clock[2]) + float(clock[3])
    return container.duration and container.duration / 1e6
