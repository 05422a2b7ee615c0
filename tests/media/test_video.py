"""A frame keeps its number, whatever is lost before it."""

import av
import cv2
import numpy as np
import pytest

from dgen_mmpose.media.reading import open_clip
from dgen_mmpose.poses.frames import Source


def numbered(count):
    """Each frame shows its number in binary, over noise that makes its packet large."""
    frames = np.random.default_rng(0).integers(255, size=(count, 48, 128, 3), dtype=np.uint8)
    for number, frame in enumerate(frames):
        frame[:32] = np.repeat([255 * (number >> bit & 1) for bit in range(8)], 16)[:, None]
    return list(frames)


def number_shown(picture):
    return sum(int(picture[12, 16 * bit + 8, 0] > 128) << bit for bit in range(8))


def read(path):
    clip = open_clip(Source(path, path.name, True))
    return clip, list(clip.frames())


def write(path, frames, codec="libx264", stamps=None, pixels="yuv420p", source="bgr24", **options):
    with av.open(str(path), "w") as container:
        stream = container.add_stream(codec, 25, options | (dict(g="10") if codec != "ffv1" else {}))
        stream.codec_context.height, stream.codec_context.width = frames[0].shape[:2]
        stream.codec_context.pix_fmt = "yuvj420p" if codec == "mjpeg" else pixels
        for picture, stamp in zip(frames, stamps or range(len(frames)), strict=True):
            frame = av.VideoFrame.from_ndarray(picture, format=source)
            frame.pts = stamp
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def test_metadata_that_is_not_utf8_does_not_stop_the_reading(tmp_path):
    path = write(tmp_path / "a.avi", numbered(3), "mjpeg")
    assert b"Lavf" in path.read_bytes()  # the name of the program that wrote it
    path.write_bytes(path.read_bytes().replace(b"Lavf", "Käse".encode("latin-1")))
    assert [number_shown(frame.picture) for frame in read(path)[1]] == [0, 1, 2]


KINDS = [
    ("mp4", "libx264"),
    ("mkv", "libx264"),
    ("ts", "libx264"),
    ("avi", "mjpeg"),
    ("avi", "mpeg4"),
    ("mov", "mjpeg"),
]
OTHERS = [
    ("avi", "libx264"),
    ("h264", "libx264"),
    ("mpg", "mpeg2video"),
    ("wmv", "wmv2"),
    ("webm", "libvpx"),
    ("flv", "flv"),
]


@pytest.mark.parametrize("suffix, codec", KINDS + OTHERS)
def test_a_whole_video_is_never_called_damaged(tmp_path, suffix, codec):
    clip, frames = read(write(tmp_path / f"a.{suffix}", numbered(90), codec))
    assert (clip.damage, clip.notes, clip.evenly_spaced) == (None, [], True)
    assert [frame.index for frame in frames] == [number_shown(frame.picture) for frame in frames] == list(range(90))
    np.testing.assert_allclose([frame.time for frame in frames], np.arange(90) / 25, atol=0.002)
    picked = clip.pick({0, 9, 11, 88, 500})
    assert [(frame.index, number_shown(frame.picture)) for frame in picked] == [(n, n) for n in (0, 9, 11, 88)]


@pytest.mark.parametrize("codec, options", [("mjpeg", {}), ("mpeg4", {}), ("ffv1", {}), ("libx264", dict(bf="0"))])
@pytest.mark.parametrize("dropped", [(), (70, 71, 150, 232)])
def test_an_avi_file_is_sought_in(tmp_path, codec, options, dropped):
    kept = [number for number in range(250) if number not in dropped]
    pictures = numbered(250)
    path = write(tmp_path / "a.avi", [pictures[number] for number in kept], codec, kept, **options)
    clip, wanted = open_clip(Source(path, path.name, True)), [3, 71, 79, 158, 159, 240, 249]
    picked = [(frame.index, number_shown(frame.picture)) for frame in clip.pick(set(wanted))]
    assert clip.can_seek and picked == [(number, number) for number in wanted if number not in dropped]
    assert clip.is_ordinary == (not dropped)


def test_a_stack_is_sought_in(tmp_path):
    cv2.imwritemulti(str(path := tmp_path / "a.tif"), numbered(30))
    clip = open_clip(Source(path, path.name, True))
    picked = [(frame.index, number_shown(frame.picture)) for frame in clip.pick({28, 2, 99})]
    assert clip.can_seek and picked == [(2, 2), (28, 28)]


@pytest.mark.parametrize("suffix, codec", KINDS)
@pytest.mark.parametrize("share", [0.2, 0.55])
def test_frames_after_a_hole_keep_their_numbers(tmp_path, suffix, codec, share):
    path = write(tmp_path / f"a.{suffix}", numbered(90), codec)
    data = bytearray(path.read_bytes())
    start, length = int(len(data) * share), len(data) // 12
    data[start : start + length] = bytes(length)
    path.write_bytes(data)
    clip, frames = read(path)
    assert "lost" in clip.damage and [frame.index for frame in frames] == list(range(90))
    assert 3 < sum(frame.lost for frame in frames) < 35
    assert [number_shown(frame.picture) for frame in frames[:1] + frames[-10:]] == [0, *range(80, 90)]
    assert [number_shown(frame.picture) for frame in clip.pick({0, 85})] == [0, 85]


@pytest.mark.parametrize(
    "name, count, lost, said",
    [
        ("damaged-video/cut_audio.mkv", 120, range(69, 120), "51 of its 120 frames are lost"),
        ("damaged-video/hole.mts", 120, range(38, 67), "(38 to 66)"),
        ("damaged-video/hole_odd.avi", 120, [25, 26], "(25 to 26)"),
        ("no-first-keyframe/midgop.mp4", 85, range(25), "The first 25 of 85 frames do not decode"),
        ("dropped-frames/dropped.avi", 65, [21, 22, 43, 44, 45], "5 of 65 slots are empty"),
        ("whole-video/seg1.mkv", 60, [], ""),
    ],
)
def test_losses_are_blank_and_named(faults, name, count, lost, said):
    clip, frames = read(faults / name)
    assert [frame.index for frame in frames] == list(range(count))
    assert [frame.index for frame in frames if frame.lost] == list(lost)
    assert bool(clip.damage) == name.startswith("damaged") and said in (clip.damage or "".join(clip.notes))
    np.testing.assert_allclose([frame.time for frame in frames], np.arange(count) / 30, atol=0.002)
    wanted = range(1, count, 3)
    picked = {frame.index: frame.picture for frame in clip.pick(set(wanted))}
    assert list(picked) == [number for number in wanted if number not in lost]
    assert all(np.array_equal(picture, frames[number].picture) for number, picture in picked.items())


@pytest.mark.parametrize("suffix", ["mp4", "mkv"])
def test_a_variable_rate_is_counted_and_timed(tmp_path, suffix):
    stamps = [*range(30), *range(400, 580, 3)]
    clip, frames = read(write(tmp_path / f"a.{suffix}", numbered(90), stamps=stamps))
    assert (clip.damage, clip.evenly_spaced) == (None, False)
    assert [number_shown(frame.picture) for frame in frames] == list(range(90))
    np.testing.assert_allclose([frame.time for frame in frames], np.divide(stamps, 25))
    assert [number_shown(frame.picture) for frame in clip.pick({5, 85})] == [5, 85]


def test_streams_that_were_joined_play_one_after_the_other(tmp_path):
    parts = [write(tmp_path / "part.ts", numbered(80)[start : start + 40]).read_bytes() for start in (0, 40)]
    (tmp_path / "both.ts").write_bytes(b"".join(parts))
    _, frames = read(tmp_path / "both.ts")
    assert len(frames) == 80 and all(frame.lost or number_shown(frame.picture) == frame.index for frame in frames)


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
@pytest.mark.parametrize("mirrored", [False, True])
def test_a_frame_is_as_players_show_it(tmp_path, degrees, mirrored):
    picture = numbered(12)[11]
    with av.open(str(tmp_path / "a.mp4"), "w") as container:
        stream = container.add_stream("libx264", 25, dict(crf="5"), width=128, height=48)
        stream.set_display_rotation(degrees, hflip=mirrored)
        container.mux(stream.encode(av.VideoFrame.from_ndarray(picture, format="bgr24")) + stream.encode())
    shown = np.rot90(picture, degrees // 90)[:, :: -1 if mirrored else 1]
    assert np.median(np.abs(read(tmp_path / "a.mp4")[1][0].picture.astype(int) - shown)) < 5


@pytest.mark.parametrize("kind", ["video", "stack"])
def test_a_deep_recording_has_one_scale_though_it_starts_dark(tmp_path, kind):
    levels = [10] * 20 + [200] * 20
    frames = [np.full((32, 32), level << 4, np.uint16) for level in levels]
    if kind == "video":
        path = write(tmp_path / "a.mkv", frames, "ffv1", pixels="gray16le", source="gray16le")
    else:
        cv2.imwritemulti(str(path := tmp_path / "a.tif"), [np.dstack([frame] * 3) for frame in frames])
    assert [frame.picture[5, 5].tolist() for frame in read(path)[1]] == [[level] * 3 for level in levels]


def test_ten_bit_video_is_as_bright_as_eight(tmp_path):
    frames = [np.full((32, 32, 3), 50, np.uint8)] * 3
    _, (frame, *_) = read(write(tmp_path / "a.mkv", frames, "ffv1", pixels="yuv420p10le"))
    np.testing.assert_allclose(frame.picture, 50, atol=3)
