import json
import shutil

import cv2
import numpy as np
import pytest
from mmengine.config import Config
from mmpose.apis import inference_topdown, init_model
from PIL import Image

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.inference import Predictor


@pytest.mark.parametrize(
    "name, change", [("resnet", None), ("resnet", "flip"), ("resnet", "stock crop"), ("resnet", "codec"), ("vit", None)]
)
def test_fp32_gives_the_keypoints_of_inference_topdown(samples, animals, tmp_path, name, change):
    run = shutil.copytree(samples / name, tmp_path / "run")
    config = Config.fromfile(run / "config.py")
    config.model.test_cfg.flip_test |= change == "flip"
    if change == "stock crop":
        config.test_dataloader.dataset.pipeline[2] = dict(type="TopdownAffine", input_size=(64, 64))
    if change == "codec":
        config.model.head.decoder.update(type="MegviiHeatmap", kernel_size=3)
        del config.model.head.decoder["sigma"]
    config.dump(run / "config.py")
    stock, ours = init_model(config, str(run / "epoch_75.pth"), device="cpu"), Predictor(run, precision="fp32")
    for path, box, _ in animals:
        boxes = np.float32([box, np.add(box, (-20, 5, 30, 12))])
        expected = [result.pred_instances for result in inference_topdown(stock, str(path), boxes)]
        found = ours.poses(cv2.imread(str(path)), boxes)
        np.testing.assert_allclose(found[..., :2], [e.keypoints[0] for e in expected], atol=0.1)
        np.testing.assert_allclose(found[..., 2], [e.keypoint_scores[0] for e in expected], atol=0.01)


@pytest.mark.parametrize("name", ["resnet", "vit", "onnx", "openvino"])
def test_each_frame_of_a_batch_gets_its_own_animals(samples, animals, tmp_path, name):
    counts = [0, 11, 1, 0, 0, 3, 2]
    images = [dict(id=i, file_name=path.name) for i, (path, _, _) in enumerate(animals[: len(counts)])]
    boxes = [[x, y, right - x, bottom - y] for _, (x, y, right, bottom), _ in animals]
    annotations = [dict(image_id=i, bbox=boxes[i]) for i, count in enumerate(counts) for _ in range(count)]
    (tmp_path / "boxes.json").write_text(json.dumps(dict(images=images, annotations=annotations)))
    predictor = Predictor(samples / name, precision="fp32")
    frames = predictor.predict(*(a[0] for a in animals[: len(counts)]), boxes=tmp_path / "boxes.json")
    for frame, count, (path, box, _) in zip(frames, counts, animals[: len(counts)], strict=True):
        assert (frame.source.path, frame.keypoints.shape) == (path, (count, 17, 3))
        np.testing.assert_allclose(frame.keypoints, predictor.poses(frame.picture, box).repeat(count, 0), atol=0.05)


@pytest.mark.parametrize("quarters, orientation", [(1, 6), (2, 3), (3, 8)])
def test_phone_pictures_and_video_come_out_upright(samples, animals, write_video, tmp_path, quarters, orientation):
    upright = cv2.imread(str(animals[0][0]))[:96]
    stored = np.ascontiguousarray(np.rot90(upright, quarters))
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(stored[..., ::-1]).save(tmp_path / "a.jpg", exif=exif, quality=95)
    video = write_video(tmp_path / "b.MOV", [stored], rotation=-90 * quarters)
    assert np.abs(cv2.VideoCapture(str(video)).read()[1].astype(int) - upright).mean() < 5  # another reader agrees
    frames = list(Predictor(samples / "onnx", "whole-frame").predict(tmp_path))
    assert [np.abs(frame.picture.astype(int) - upright).mean() < 5 for frame in frames] == [True, True]


def test_a_video_whose_tags_are_not_utf8_is_read(samples, animals, write_video, tmp_path):
    video = write_video(tmp_path / "a.avi", [cv2.imread(str(animals[0][0]))] * 3, codec="mjpeg")
    assert b"Lavf" in video.read_bytes()  # the tag that names the muxer
    video.write_bytes(video.read_bytes().replace(b"Lavf", "Café".encode("latin-1")))
    assert len(list(Predictor(samples / "onnx", "whole-frame").predict(video))) == 3


def test_an_unreadable_file_is_raised_after_the_others(samples, photos):
    (photos / "0.jpg").write_bytes(b"")
    names = []
    with pytest.raises(UserError, match=r"0\.jpg"):
        for frame in Predictor(samples / "onnx", "whole-frame").predict(photos):
            names.append(frame.source.name)
    assert names == ["1.jpg", "2.jpg"]


@pytest.mark.parametrize(
    "picture, boxes",
    [
        (np.zeros((9, 9, 3)), [0, 0, 5, 5]),
        (np.zeros((9, 9), np.uint8), [0, 0, 5, 5]),
        (np.zeros((9, 9, 3), np.uint8), [5, 5, 2, 2]),
        (np.zeros((9, 9, 3), np.uint8), [0, 0, np.nan, 2]),
        (np.zeros((9, 9, 3), np.uint8), [[0, 0, 5, 5, 1]] * 4),
    ],
)
def test_a_wrong_array_is_refused(samples, picture, boxes):
    with pytest.raises(UserError, match=r"A (picture|box) is"):
        Predictor(samples / "onnx").poses(picture, boxes)


def test_the_keypoints_detector_boxes_the_pose_of_the_whole_frame(samples, photos):
    first, second = (next(Predictor(samples / "onnx", name).predict(photos)) for name in ("whole-frame", "keypoints"))
    sure = first.keypoints[0, first.keypoints[0, :, 2] > 0.2, :2]
    margin = 0.1 * np.ptp(sure, axis=0).max()
    np.testing.assert_allclose(second.boxes.corners[0], [*sure.min(0) - margin, *sure.max(0) + margin], atol=0.01)
