"""Reads video, with PyAV."""

import math
from collections import deque
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.extras import import_extra
from dgen_mmpose.core.text import counted
from dgen_mmpose.media.clips import DEPTH_SAMPLES, Clip, describe_ranges
from dgen_mmpose.media.depth import full_scale, to_bytes
from dgen_mmpose.media.timeline import MISSING, open_video, read_timeline
from dgen_mmpose.poses.crops import Picture
from dgen_mmpose.poses.frames import Frame, Source

#: Frames this close together are reached by decoding on, and not by seeking.
_NEAR = 60


class Video(Clip):
    """Frames are counted in the order in which they are shown, and a lost one keeps its number."""

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.av = import_extra("av", "Videos")
        try:
            self.timeline = read_timeline(source.path)
            with open_video(source.path) as container:
                codec = container.streams.video[0].codec_context
                self.size = (codec.width, codec.height)
                is_deep = codec.format is not None and codec.format.components[0].bits >= 16
            # A format of 10 or 12 bits states its depth. One of 16 may hold any.
            self.scale = full_scale(self._samples()) if is_deep else None
        except self.av.FFmpegError as error:
            raise UserError(f"it cannot be read as a video ({error.strerror})") from None
        self.count, self.step = len(self.timeline.times), self.timeline.step
        self.evenly_spaced = self.timeline.evenly_spaced
        self._turn: Callable[[Picture], Picture] | None = None
        self._has_display_matrix = False

    def frames(self) -> Iterator[Frame]:
        timeline = self.timeline
        self.notes, self.damage = [], None
        undecodable_start, lost, empty = 0, [], []
        number, next_slot, started = 0, 0, False
        for slot, decoded, troubled in self._decode():
            picture = None if decoded is None else self._picture(decoded)
            for skipped in range(next_slot, slot):
                is_missing = timeline.packets[skipped] == MISSING
                if not started and not timeline.damaged:
                    undecodable_start += 1
                elif timeline.damaged if is_missing else troubled:
                    lost.append(number)
                elif is_missing or timeline.exact:
                    empty.append(number)
                else:
                    continue  # a packet that is not a frame, such as the second half of an interlaced one
                if started or picture is not None:
                    yield Frame(self.source, number, self.size, time=float(timeline.times[skipped]), lost=True)
                number += 1
            if picture is not None:
                yield Frame.of_picture(self.source, picture, number, float(timeline.times[slot]))
                number, started = number + 1, True
            next_slot = slot + 1
        if not started:
            raise UserError("none of its frames decodes")
        self._describe(number, undecodable_start, lost, empty)

    @property
    def can_seek(self) -> bool:
        return self.timeline.stamps is not None

    @property
    def is_ordinary(self) -> bool:
        is_whole = not self.timeline.damaged and MISSING not in self.timeline.packets
        is_as_stored = self.scale is None and not self._has_display_matrix
        return self.timeline.exact and self.evenly_spaced and is_whole and is_as_stored

    def pick(self, numbers: Collection[int]) -> Iterator[Frame]:
        stamps = self.timeline.stamps
        if stamps is None:
            yield from super().pick(numbers)
            return
        filled = np.flatnonzero(self.timeline.packets != MISSING)
        with open_video(self.source.path) as container:
            coming: Iterator[Any] = iter(())
            reached = -math.inf
            for place in np.flatnonzero(np.isin(filled, list(numbers))).tolist():
                number = int(filled[place])
                if number - reached > _NEAR:
                    # From a little before, since a frame just ahead of a keyframe may need the one before that.
                    self._seek(container, int(stamps[filled[max(place - 8, 0)]]))
                    coming = self._whole_frames(container)
                decoded = next((frame for frame in coming if frame.pts >= stamps[number]), None)
                is_there = decoded is not None and decoded.pts == stamps[number]
                reached = number if is_there else -math.inf
                if is_there:
                    yield Frame.of_picture(self.source, self._picture(decoded), number, self.timeline.times[number])

    def _seek(self, container: Any, stamp: int) -> None:
        """To the keyframe before or, in a video that starts without one, to the next."""
        for backward in (True, False):
            with suppress(self.av.FFmpegError):
                container.seek(stamp, stream=container.streams.video[0], backward=backward)
                return

    def _whole_frames(self, container: Any) -> Iterator[Any]:
        for packet in container.demux(container.streams.video[0]):
            if not self.timeline.reordered:
                packet.pts = packet.dts  # an AVI file has no other time
            with suppress(self.av.FFmpegError):
                yield from packet.decode()

    def _decode(self) -> Iterator[tuple[int, Any, bool]]:
        """Each frame that decodes, with its slot, and whether anything has gone wrong since the last keyframe.

        The last item has no frame, and the slot after the last.
        """
        timeline = self.timeline
        filled = np.flatnonzero(timeline.packets != MISSING)
        slot_of = np.full(timeline.packets.max() + 1, MISSING)
        slot_of[timeline.packets[filled]] = filled
        waiting: deque[int] = deque()
        passed, last_slot, troubled = 0, -1, False
        with open_video(self.source.path, timeline.options) as container:
            stream = container.streams.video[0]
            # Frame threads would swallow the error of a damaged frame.
            stream.codec_context.thread_type = "SLICE"
            for tag, packet in enumerate(chain(self._packets(container), [None])):
                if packet is not None:
                    packet.pts = packet.dts = tag  # which the decoder hands on to the frame
                    waiting.append(tag)
                try:
                    frames = stream.codec_context.decode(packet)
                except self.av.FFmpegError:
                    frames, troubled = [], True
                for frame in frames:
                    if timeline.reordered:
                        slot = slot_of[frame.pts] if 0 <= frame.pts < len(slot_of) else MISSING
                        waiting.clear()
                    else:
                        with suppress(ValueError):
                            waiting.remove(frame.pts)
                        # Unless this frame can overtake others, whatever was sent before it and has not come is lost.
                        in_order = frame.key_frame or not stream.codec_context.has_b_frames
                        while in_order and waiting and waiting[0] < frame.pts:
                            waiting.popleft()
                            passed += 1
                        slot = filled[passed] if passed < len(filled) else MISSING
                        passed += 1
                    troubled |= frame.is_corrupt
                    if slot > last_slot and not frame.is_corrupt:
                        troubled |= timeline.damaged and MISSING in timeline.packets[last_slot + 1 : slot]
                        yield int(slot), frame, troubled
                        last_slot = slot
                        troubled &= not frame.key_frame
        yield self.count, None, troubled or timeline.damaged

    def _packets(self, container: Any) -> Iterator[Any]:
        # The timeline has already met any error here.
        with suppress(self.av.FFmpegError):
            yield from (packet for packet in container.demux(container.streams.video[0]) if packet.size)

    def _describe(self, count: int, undecodable_start: int, lost: list[int], empty: list[int]) -> None:
        if lost:
            self.damage = (
                f"it is damaged or cut short: {len(lost):,} of its {count:,} frames are lost ({describe_ranges(lost)})"
                " and left blank. The others keep their numbers, but those just after a loss may be smeared"
            )
        elif self.timeline.damaged:
            self.damage = f"it is damaged or cut short. {counted(count, 'frame')} decode, and more may have been lost"
        if undecodable_start:
            self.notes.append(
                f"The first {undecodable_start:,} of {count:,} frames do not decode, since no keyframe comes before "
                "them. They are left blank."
            )
        if empty:
            self.notes.append(
                f"{len(empty):,} of {count:,} slots are empty, where frames were dropped in recording "
                f"({describe_ranges(empty)}). They are left blank."
            )

    def _samples(self) -> Iterator[NDArray[np.uint16]]:
        """Spread over the video, or from its start if it cannot be sought in."""
        with open_video(self.source.path) as container:
            stream = container.streams.video[0]
            for seconds in np.linspace(0, self.timeline.times[-1], DEPTH_SAMPLES):
                with suppress(self.av.FFmpegError):
                    container.seek((stream.start_time or 0) + round(seconds / stream.time_base), stream=stream)
                if (frame := next(self._whole_frames(container), None)) is not None:
                    yield _deep_pixels(frame)

    def _picture(self, decoded: Any) -> Picture:
        picture = (
            decoded.to_ndarray(format="bgr24") if self.scale is None else to_bytes(_deep_pixels(decoded), self.scale)
        )
        if self._turn is None:
            self._turn = _upright(decoded)
            self._has_display_matrix = decoded.side_data.get("DISPLAYMATRIX") is not None
        picture = self._turn(picture)
        self.size = (picture.shape[1], picture.shape[0])
        return picture


def _deep_pixels(decoded: Any) -> NDArray[np.uint16]:
    if len(decoded.format.components) == 1:
        return decoded.to_ndarray(format="gray16le")
    return decoded.to_ndarray(format="rgb48le")[..., ::-1]


def _upright(decoded: Any) -> Callable[[Picture], Picture]:
    """What a player does to a frame. The display matrix may mirror it, as well as turn it."""
    matrix = decoded.side_data.get("DISPLAYMATRIX")
    a, b, _, c, d = (1, 0, 0, 0, 1) if matrix is None else np.frombuffer(bytes(matrix), np.int32)[:5].tolist()
    sideways = abs(b) > abs(a)
    across, down = (c, b) if sideways else (a, d)

    def turn(picture: Any) -> Picture:
        if sideways:
            picture = cv2.transpose(picture)
        if across < 0:
            picture = cv2.flip(picture, 1)
        return cv2.flip(picture, 0) if down < 0 else picture

    return turn
