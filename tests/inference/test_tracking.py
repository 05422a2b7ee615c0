import weakref
from pathlib import Path

import numpy as np
import pytest

from dgen_mmpose.inference import Predictor
from dgen_mmpose.inference.finding.looks import with_boxes
from dgen_mmpose.inference.smoothing import smoothed
from dgen_mmpose.inference.tracking import Tracker
from dgen_mmpose.poses.boxes import Boxes
from dgen_mmpose.poses.frames import Frame, Source


def frames(count):
    return (Frame(Source(Path(), "", True), index, (999, 999)) for index in range(count))


def posed(frames, facing=lambda box: 1):
    """A nose and a tail at the ends of each box."""
    for frame in frames:
        for animal in frame.animals:
            left, top, right, _ = animal.corners
            animal.pose = np.array([[right, top, 1], [left, top, 1]][:: facing(animal.box)])
        yield frame


def follow(count, detect, every=1, rate=10, most=None, **pose):
    return list(Tracker(1 / rate, most).follow(posed(with_boxes(frames(count), detect, every), **pose)))


def crossing(index):
    return np.array([[5 * index, 0, 5 * index + 60, 50], [200 - 5 * index, 20, 260 - 5 * index, 70]])


@pytest.mark.parametrize("every", [1, 3, 7])
def test_crossing_animals_keep_their_numbers_from_the_first_frame_to_the_last(every):
    looked, rng = [], np.random.default_rng(0)

    def detect(frame):
        looked.append(frame.index)
        return Boxes.of(rng.permutation(crossing(frame.index)) if frame.index else crossing(0))

    followed = follow(41, detect, every, rate=30)
    assert looked == sorted({*range(0, 41, every), 40}) and [frame.index for frame in followed] == list(range(41))
    for frame in followed:
        assert frame.tracks == [1, 2]
        np.testing.assert_allclose(frame.boxes.corners, crossing(frame.index), atol=1e-3)


def test_the_poses_tell_two_animals_whose_boxes_would_swap():
    def detect(frame):  # each is told by its height; they change places at once
        lefts = (0, 10) if frame.index < 5 else (10, 0)
        return Boxes.of([[left, 0, left + 100, 50 + number] for number, left in enumerate(lefts)])

    followed = follow(10, detect, facing=lambda box: 1 if box[3] == 50 else -1)
    assert [[animal.box[3] for animal in frame.animals] for frame in followed] == [[50, 51]] * 10


@pytest.mark.parametrize("hidden, most, number", [(15, None, 1), (30, None, 2), (30, 1, 1)])
def test_a_hidden_animal_is_blank_and_keeps_its_number_for_two_seconds_or_for_good(hidden, most, number):
    def detect(frame):
        return Boxes.of() if 5 <= frame.index < 5 + hidden else Boxes.of([0, 0, 50, 50])

    tracks = [frame.tracks for frame in follow(40, detect, every=None, most=most)]
    assert tracks == [[1]] * 5 + [[]] * hidden + [[number]] * (35 - hidden)


@pytest.mark.parametrize(
    "first, second, options, tracks",
    [
        (0.9, [0.2, 0.2, 0.2], dict(boxes_found=True), [[1], [1], [1]]),
        (0.9, [0.2, 0.6, 0.1], dict(boxes_found=True), [[1], [1, 2], [1, 2]]),
        (0.2, [0.2, 0.2, 0.2], dict(boxes_found=True), [[1, 2]] * 3),
        (0.9, [0.2, 0.2, 0.2], dict(boxes_found=True, most=2), [[1, 2]] * 3),
        (0.9, [0.2, 0.2, 0.2], {}, [[1, 2]] * 3),
    ],
    ids=["a stump", "an animal that was once clear", "an unfamiliar species", "a known count", "the user's boxes"],
)
def test_a_faint_pose_beside_a_sure_one_starts_no_track(first, second, options, tracks):
    seen = list(posed(with_boxes(frames(3), lambda frame: Boxes.of([[0, 0, 50, 50], [300, 0, 350, 50]]), 1)))
    for frame, confidence in zip(seen, second, strict=True):
        for animal in frame.animals:
            animal.pose = animal.pose * (1, 1, confidence if animal.box[0] else first)
    assert [frame.tracks for frame in Tracker(0.1, **options).follow(seen)] == tracks


@pytest.mark.parametrize("seed", range(5))
def test_there_are_never_more_identities_than_allowed(seed):
    rng = np.random.default_rng(seed)

    def detect(frame):
        corners = rng.uniform(0, 900, (rng.integers(6), 2))
        return Boxes.of(np.c_[corners, corners + 40], rng.random(len(corners)))

    followed = follow(200, detect, most=3)
    assert all(len(set(frame.tracks)) == len(frame.animals) for frame in followed)
    assert {track for frame in followed for track in frame.tracks} == {1, 2, 3}


def test_the_detector_looks_seldom_at_calm_animals_and_wherever_one_darts():
    looked = []

    def place(index):
        return [0, 0, 50, 50] if index < 43 else [300, 0, 350, 50]

    followed = follow(81, lambda frame: looked.append(frame.index) or Boxes.of(place(frame.index)), None, most=1)
    np.testing.assert_allclose([frame.boxes.corners[0] for frame in followed], list(map(place, range(81))), atol=1e-3)
    assert len(looked) <= 14


def test_smoothing_lessens_noise_and_keeps_steady_motion_and_neighbours_apart():
    steady = np.arange(50.0)[:, None] * (3, -2)
    noise = np.random.default_rng(0).normal(0, 1, steady.shape)
    clip = list(frames(50))
    for frame, exact, error in zip(clip, steady, noise, strict=True):
        order = slice(None, None, -1 if frame.index % 2 else 1)
        poses = np.array([[[*exact, 0.3 + frame.index % 3 / 4]], [[*(500 + error), 1]]])
        frame.place(Boxes.of([[0, 0, 9, 9]] * 2), [1, 2][order])
        frame.animals[0].pose, frame.animals[1].pose = poses[order]
    steadied = np.array([frame.keypoints[np.argsort(frame.tracks), 0, :2] for frame in smoothed(clip, 2)])
    np.testing.assert_allclose(steadied[:, 0], steady, atol=1e-9)
    np.testing.assert_allclose(steadied[2:-2, 1, 0] - 500, np.convolve(noise[:, 0], [1, 2, 3, 2, 1], "valid") / 9)


def test_only_a_few_frames_are_ever_in_memory(samples, write_video, tmp_path, monkeypatch):
    alive, stock = weakref.WeakSet(), Frame.__init__
    monkeypatch.setattr(
        Frame, "__init__", lambda self, *given, **named: (stock(self, *given, **named), alive.add(self))[0]
    )
    video = write_video(tmp_path / "long.mp4", [np.zeros((32, 32, 3), np.uint8)] * 300)
    counts = [len(alive) for _ in Predictor(samples / "onnx", "whole-frame").predict(video, every=5, smooth=2)]
    assert len(counts) == 300 and 5 < max(counts) < 60
