import numpy as np
import pytest
from PIL import Image

from dgen_mmpose.labels import read_labels, read_picture


@pytest.mark.parametrize(("mode", "suffix"), [("CMYK", "jpg"), ("P", "png"), ("RGBA", "png"), ("RGB", "tif")])
def test_other_modes_load_in_their_true_colours(mode, suffix, clean, save, tmp_path):
    path = tmp_path / f"other.{suffix}"
    Image.new("RGB", (96, 64), (204, 102, 51)).convert(mode).save(path)
    clean["images"][0]["file_name"] = path.name
    pixels = read_picture(read_labels(save(clean)).instances[0].image)
    assert (pixels.shape, pixels.dtype) == ((64, 96, 3), np.uint8)
    np.testing.assert_allclose(pixels[5, 5], (51, 102, 204), atol=3)


def test_sixteen_bits(clean, save, tmp_path):
    clean["images"][0]["file_name"] = "deep.png"
    Image.fromarray(np.full((64, 96), 200 * 256, np.uint16)).save(tmp_path / "deep.png")
    assert read_picture(read_labels(save(clean)).instances[0].image)[0, 0].tolist() == [200] * 3
    Image.fromarray(np.full((64, 96), 4095, np.uint16)).save(tmp_path / "deep.png")
    assert read_picture(read_labels(save(clean)).instances[0].image)[0, 0].tolist() == [255] * 3


@pytest.mark.parametrize("name", ["frame_01.jpg", "frame_05.png"])
@pytest.mark.parametrize("share", [0, 0.1, 0.8])
def test_cut_pictures_fail_only_when_decoded(name, share, clean, save, tmp_path, refusal):
    path, picture = save(clean), tmp_path / "images" / name
    data = picture.read_bytes()
    picture.write_bytes(data[: int(len(data) * share)])
    assert f"{name} is broken or cut short" in refusal(path)
    assert len(read_labels(path, pictures="find").instances) == 9


@pytest.mark.parametrize("size", [(48, 32), (192, 128)])
def test_pictures_resized_after_labelling(size, clean, save, tmp_path, draw, refusal):
    draw(tmp_path / "images/frame_01.jpg", size)
    assert f"is {size[0]}x{size[1]}, but was labelled as 96x64" in refusal(save(clean))


def test_labels_made_before_exif_turned_the_picture(clean, save, refusal):
    clean["images"] = [dict(id=1, file_name="images/frame_02_exif.jpg", width=64, height=96)]
    clean["annotations"] = [dict(image_id=1, category_id=1, keypoints=[10, 10, 2, 30, 50, 2] + [0] * 9)]
    assert "EXIF" in refusal(save(clean))


def test_read_picture_turns_by_exif(cases):
    turned, plain = (read_picture(cases / "images" / name) for name in ("frame_02_exif.jpg", "frame_02.jpg"))
    assert np.abs(turned.astype(int) - plain).mean() < 6


def test_ignoring_pictures_gives_the_same_paths(clean, save, tmp_path, refusal):
    path = save(clean)
    expected = [animal.image for animal in read_labels(path).instances]
    (tmp_path / "images/frame_01.jpg").unlink()
    assert "frame_01.jpg is missing" in refusal(path, pictures="find")
    assert [animal.image for animal in read_labels(path, pictures="ignore").instances] == expected


def test_a_bare_name_must_be_unique(clean, save, tmp_path, draw, refusal):
    clean["images"][0]["file_name"] = "twin.png"
    first = draw(tmp_path / "a/twin.png", (96, 64))
    assert read_labels(save(clean)).instances[0].image == str(first.resolve())
    draw(tmp_path / "b/twin.png", (96, 64))
    assert "could be any of" in refusal(save(clean))


def test_another_videos_frame_does_not_stand_in_for_a_missing_one(clean, save, tmp_path, draw, refusal):
    clean["images"][0]["file_name"] = "video1/img1.png"
    draw(tmp_path / "video2/img1.png", (96, 64))
    assert "video1/img1.png is missing" in refusal(save(clean))


@pytest.mark.parametrize("inner", ["", "images"])
def test_images_option(inner, clean, save, tmp_path, refusal, truth, animals):
    path = save(clean, "far/away/labels.json")
    assert "8 problems" in refusal(path)
    assert animals(read_labels(path, images=tmp_path / inner)) == truth(clean)
