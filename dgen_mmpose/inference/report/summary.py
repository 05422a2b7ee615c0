"""Gathers what the report shows of a video, or of the pictures, in memory that does not grow with them."""

import base64
import heapq
import math
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.inference.card import Card
from dgen_mmpose.inference.writers.drawing import draw_close_up, jpeg_text
from dgen_mmpose.poses.animals import Instance
from dgen_mmpose.poses.crops import Picture
from dgen_mmpose.poses.frames import Frame

#: The most columns in a plot over time, tracks that are drawn, and gaps that are listed.
_COLUMNS, _TRACKS, _GAPS = 240, 20, 20
_LEAST_SURE, _TILE, _BACKDROP = 6, 300, 640
_PATH_POINTS = 1500


class Summary:
    """Fed each frame in turn. `record` gives plain data, which a resumed run keeps.

    Args:
        count: How many frames there will be.
    """

    def __init__(self, name: str, count: int, card: Card) -> None:
        self.name, self.card = name, card
        self.span = max(1, math.ceil(count / _COLUMNS))
        self.stride = max(1, count // _PATH_POINTS)
        columns = math.ceil(max(count, 1) / self.span)
        self.sums, self.poses = np.zeros((columns, len(card.skeleton.names))), np.zeros(columns, int)
        self.frames = self.lost = self.empty = self.highest_track = 0
        self.tracks: dict[int, dict[str, Any]] = {}
        self.gaps: list[tuple[int, int, int]] = []
        # The least sure frame of each stretch, so that those shown are not all one moment.
        self.least_sure: dict[int, tuple[float, Frame, Instance]] = {}
        self.stretch = max(1, math.ceil(count / (2 * _LEAST_SURE)))
        self.backdrop: dict[str, Any] | None = None

    def add(self, frame: Frame) -> None:
        row = self.frames
        self.frames += 1
        self.lost += frame.lost
        self.empty += not frame.animals and not frame.lost
        if self.backdrop is None and frame.source.is_video and not frame.lost:
            self.backdrop = dict(size=frame.size, jpeg=_jpeg(frame.picture, _BACKDROP))
        column = min(row // self.span, len(self.poses) - 1)
        for animal in frame.animals:
            confidence = animal.pose[:, 2].clip(0, 1)
            self.sums[column] += confidence
            self.poses[column] += 1
            mean, stretch = float(confidence.mean()), row // self.stretch
            if stretch not in self.least_sure or mean < self.least_sure[stretch][0]:
                self.least_sure[stretch] = (mean, frame, animal)
            if animal.track is not None:
                self._follow(animal, animal.track, row, column)

    def _follow(self, animal: Instance, number: int, row: int, column: int) -> None:
        self.highest_track = max(self.highest_track, number)
        if number > _TRACKS:
            return
        if number not in self.tracks:
            self.tracks[number] = dict(number=number, first=row, frames=0, seen=[0] * len(self.poses), paths=[[]])
        track = self.tracks[number]
        if (missed := row - track.get("last", row) - 1) > 0:
            self.gaps = heapq.nlargest(_GAPS, [*self.gaps, (missed, row - missed, number)])
            if track["paths"][-1]:
                track["paths"].append([])
        track["last"] = row
        track["frames"] += 1
        track["seen"][column] += 1
        if row % self.stride == 0:
            pose = animal.pose
            centre = np.average(pose[:, :2], axis=0, weights=pose[:, 2].clip(min=1e-6))
            track["paths"][-1].append(centre.round(1).tolist())

    def record(self) -> dict[str, Any]:
        means = self.sums / self.poses.clip(min=1)[:, None]
        worst = sorted(self.least_sure.values(), key=lambda own: own[0])[:_LEAST_SURE]
        return dict(
            name=self.name,
            frames=self.frames,
            lost=self.lost,
            empty=self.empty,
            poses=int(self.poses.sum()),
            span=self.span,
            cutoff=self.card.cutoff,
            backdrop=self.backdrop,
            track_count=self.highest_track,
            tracks=[self.tracks[number] for number in sorted(self.tracks)],
            gaps=self.gaps,
            keypoints=[
                dict(
                    name=name,
                    mean=float(self.sums[:, k].sum() / max(self.poses.sum(), 1)),
                    strip=self._strip(means[:, k]),
                )
                for k, name in enumerate(self.card.skeleton.names)
            ],
            least_sure=[
                dict(
                    title=frame.source.name if frame.index is None else f"frame {frame.index}",
                    confidence=mean,
                    jpeg=_jpeg(draw_close_up(frame.picture, animal, self.card, _TILE), _TILE),
                )
                for mean, frame, animal in worst
            ],
        )

    def _strip(self, confidences: NDArray[np.float64]) -> str:
        """A PNG in base64, one pixel high: dark for unsure, yellow for sure, and white where there is no pose."""
        colours = cv2.applyColorMap((255 * confidences[None]).astype(np.uint8), cv2.COLORMAP_VIRIDIS)
        colours[0, self.poses == 0] = 255
        return base64.b64encode(cv2.imencode(".png", colours)[1].data).decode()


def _jpeg(picture: Picture, side: int) -> str:
    zoom = min(1, side / max(picture.shape[:2]))
    width, height = (max(1, round(own * zoom)) for own in picture.shape[1::-1])
    return jpeg_text(np.asarray(cv2.resize(picture, (width, height), interpolation=cv2.INTER_AREA)))
