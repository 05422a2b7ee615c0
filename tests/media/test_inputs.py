import shutil
import sys

import cv2
import numpy as np
import pytest
from PIL import Image

import dgen_mmpose
from dgen_mmpose.labels.read import read_labels
from dgen_mmpose.media.pictures import read_picture
from dgen_mmpose.media.sources import find_sources
from dgen_mmpose.plugin.datasets.picture_cache import PictureCache
from dgen_mmpose.plugin.datasets.transforms import LoadPicture


@pytest.fixture(scope="module")
def fox(samples):
    return cv2.imread(str(samples / "fox.jpg"))


@pytest.mark.parametrize("bits", [8, 10, 12, 14, 16])
@pytest.mark.parametrize("suffix", ["png", "tif", "pnm"])
@pytest.mark.parametrize("grey", [False, True])
def test_any_depth_gives_the_same_bytes_in_training_validation_and_prediction(fox, tmp_path, bits, suffix, grey):
    expected = np.dstack([fox[..., 1]] * 3) if grey else fox.copy()
    deep = expected.astype(np.uint16) << (bits - 8)
    deep[0, 0], expected[0, 0] = 65535, 255  # a hot pixel
    cv2.imwrite(path := str(tmp_path / f"a.{suffix}"), deep[..., 0] if grey else deep)
    np.testing.assert_array_equal(read_picture(path), expected)
    np.testing.assert_array_equal(LoadPicture()(dict(img_path=path))["img"], expected)
    np.testing.assert_array_equal(PictureCache(0).read(path, 0), expected)


def test_floats_from_0_to_1(fox, tmp_path):
    Image.fromarray(fox[..., 0] / np.float32(255)).save(tmp_path / "a.tif")
    np.testing.assert_allclose(read_picture(tmp_path / "a.tif")[..., 0], fox[..., 0], atol=1)


def test_a_phones_heic_is_read_upright(faults, fox):
    assert np.abs(read_picture(faults / "small/phone.HEIC").astype(int) - fox[:96]).mean() < 6


def test_a_decoder_prints_nothing_by_itself(faults, capfd):
    read_picture(read_labels(faults / "decoder-noise").instances[0].image)
    assert capfd.readouterr().err == ""


def test_whatever_decodes_is_an_input_and_the_rest_is_named(faults, tmp_path):
    folder = shutil.copytree(faults / "passed-over", tmp_path / "in")
    shutil.copy(folder / "mixed/phone.3gp", folder / "no suffix")
    Image.new("RGB", (9, 9)).save(folder / "odd.tga")
    Image.new("RGB", (9, 9)).save(folder / "film.gif", save_all=True, append_images=[Image.new("RGB", (9, 9), "red")])
    for name in ("notes.md", "readme.nfo", "code.ts"):
        (folder / name).write_text("Some words about the animals.\n" * 50)
    _, sources, (note,) = find_sources([folder])
    assert {source.path.name: source.is_video for source in sources} == {
        **dict.fromkeys(["a.gif", "cam.pgm", "fox.jpg", "web.jfif", "odd.tga"], False),
        **dict.fromkeys(["cctv.ts", "phone.3gp", "picam.h264", "stack.tif", "no suffix", "film.gif"], True),
    }
    assert note.endswith("passed over: code.ts, notes.md, readme.nfo.")


def test_our_own_outputs_are_no_input_unless_asked_for(dgen, faults, samples, tmp_path):
    project, model = shutil.copytree(faults / "small", tmp_path / "project"), samples / "onnx"
    shutil.copy(faults / "whole-video/seg1.mkv", project)
    before, labels = find_sources([project]).sources, len(read_labels(project).instances)
    dgen_mmpose.predict(model, project, project / "out", detector="whole-frame", draw=True, tables=["csv", "slp"])
    dgen_mmpose.test(model, project, show_dir=project / "shown")
    assert dgen("check", project, "--sheet", project / "sheet.png", "--out", project / "clean.json") == 0
    shutil.copytree(samples / "resnet", project / "run")
    Image.new("RGB", (9, 9)).save(project / "run/concepts.png")

    after = find_sources([project])
    assert after.sources == before and "Written by dgen" in after.notes[1]
    assert len(read_labels(project).instances) == labels
    assert (
        len(find_sources([project / "shown"]).sources) == 2 and len(find_sources([project / "out/drawn"]).sources) == 3
    )


@pytest.mark.parametrize("command", [dgen_mmpose.predict, dgen_mmpose.suggest, dgen_mmpose.adapt])
def test_videos_alone_are_refused_at_once_without_their_package(samples, tmp_path, monkeypatch, command):
    (tmp_path / "clip.mp4").touch()
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(ValueError, match=r"^Videos need the package av\. Install"):
        command(samples / "onnx", tmp_path / "clip.mp4", tmp_path / "out")
    assert not (tmp_path / "out").exists()
