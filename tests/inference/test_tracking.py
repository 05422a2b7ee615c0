import weakref
from pathlib import Path

import numpy as np
import pytest

from dgen_mmpose.inference import Predictor, tracking
from dgen_mmpose.poses.frames import Boxes, Frame, Source


def frames(count):
    return (Frame(Source(Path(), "", True), index, (999, 999)) for index in range(count))


def crossing(index):
    return np.array([[5 * index, 0, 5 * index + 60, 50], [200 - 5 * index, 20, 260 - 5 * index, 70]])


@pytest.mark.parametrize("every", [1, 3, 7])
def test_crossing_animals_keep_their_numbers_from_the_first_frame_to_the_last(every):
    looked, rng = [], np.random.default_rng(0)

    def detect(frame):
        looked.append(frame.index)
        return Boxes.of(rng.permutation(crossing(frame.index)) if frame.index else crossing(0))

    followed = list(tracking.follow(frames(41), detect, every, rate=30))
    assert looked == sorted({*range(0, 41, every), 40}) and [frame.index for frame in followed] == list(range(41))
    for frame in followed:
        assert sorted(frame.tracks) == [1, 2]
        np.testing.assert_allclose(frame.boxes.corners[np.argsort(frame.tracks)], crossing(frame.index), atol=1e-3)


@pytest.mark.parametrize("hidden, number", [(15, 1), (30, 2)])
def test_a_hidden_animal_has_no_box_and_keeps_its_number_for_two_seconds(hidden, number):
    def detect(frame):
        return Boxes.of() if 5 <= frame.index < 5 + hidden else Boxes.of([0, 0, 50, 50])

    tracks = [frame.tracks for frame in tracking.follow(frames(40), detect, 1, rate=10)]
    assert tracks == [[1]] * 5 + [[]] * hidden + [[number]] * (35 - hidden)


def test_smoothing_lessens_noise_and_keeps_steady_motion_and_neighbours_apart():
    steady = np.arange(50.0)[:, None] * (3, -2)
    noise = np.random.default_rng(0).normal(0, 1, steady.shape)
    clip = list(frames(50))
    for frame, exact, error in zip(clip, steady, noise, strict=True):
        order = slice(None, None, -1 if frame.index % 2 else 1)
        poses = np.array([[[*exact, 0.3 + frame.index % 3 / 4]], [[*(500 + error), 1]]])
        frame.place(Boxes.of([[0, 0, 9, 9]] * 2), [1, 2][order])
        frame.animals[0].pose, frame.animals[1].pose = poses[order]
    smoothed = np.array([frame.keypoints[np.argsort(frame.tracks), 0, :2] for frame in tracking.smooth(clip, 2)])
    np.testing.assert_allclose(smoothed[:, 0], steady, atol=1e-9)
    np.testing.assert_allclose(smoothed[2:-2, 1, 0] - 500, np.convolve(noise[:, 0], [1, 2, 3, 2, 1], "valid") / 9)


def test_only_a_few_frames_are_ever_in_memory(samples, write_video, tmp_path, monkeypatch):
    alive, stock = weakref.WeakSet(), Frame.__init__
    monkeypatch.setattr(
        Frame, "__init__", lambda self, *given, **named: (stock(self, *given, **named), alive.add(self))[0]
    )
    video = write_video(tmp_path / "long.mp4", [np.zeros((32, 32, 3), np.uint8)] * 300)
    counts = [len(alive) for _ in Predictor(samples / "onnx", "whole-frame").predict(video, every=5, smooth=2)]
    assert len(counts) == 300 and 5 < max(counts) < 45
