import json
from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.inference import Predictor
from dgen_mmpose.inference.finding import detectors
from dgen_mmpose.inference.finding.box_file import BoxFile
from dgen_mmpose.labels import read_labels, read_picture
from dgen_mmpose.poses.frames import Frame, Source


def look_up(tmp_path, data, *paths, index=None):
    (tmp_path / "boxes.json").write_text(json.dumps(data), encoding="utf-8-sig")
    sources = [Source(Path(path), path) for path in paths]
    found = map(BoxFile(tmp_path / "boxes.json", sources, None), (Frame(s, index, (200, 100)) for s in sources))
    return [boxes.corners.round(3).tolist() for boxes in found]


def coco(*names, **annotation):
    return dict(
        images=[dict(id=i, file_name=name) for i, name in enumerate(names)],
        annotations=[dict(image_id=i, bbox=[i, 0, 5, 5]) | annotation for i in range(len(names))],
    )


@pytest.mark.parametrize(
    "names, paths, lefts",
    [
        (["b/1.jpg", "a/1.jpg"], ["/x/a/1.jpg", "/x/b/1.jpg", "/x/c/1.jpg"], [1, 0, None]),
        (["1.jpg", "a\\1.jpg"], ["/x/a/1.jpg", "/x/1.jpg"], [1, 0]),
        (["D:\\old\\a\\1.jpg", "/old/b/1.jpg"], ["/new/b/1.jpg", "/new/a/1.jpg"], [1, 0]),
        (["site1/DCIM/1.jpg", "caf\u00e9.jpg"], ["/site2/DCIM/1.jpg", "/cafe\u0301.jpg"], [None, 1]),
        (
            ["D:/A/100RECNX/1.jpg", "D:/A/100RECNX/2.jpg", "/b.jpg"],
            ["/B/100RECNX/1.jpg", "/A/100RECNX/2.jpg"],
            [None, 1],
        ),
        (["D:/A/day/1.jpg", "D:/A/day/2.jpg", "D:/B/day/1.jpg"], ["/B/day/1.jpg", "/B/day/2.jpg"], [2, None]),
    ],
)
def test_names_are_matched_by_their_ends(tmp_path, names, paths, lefts):
    assert [boxes[0][0] if boxes else None for boxes in look_up(tmp_path, coco(*names), *paths)] == lefts


@pytest.mark.parametrize(
    "data, message",
    [
        (coco("1.jpg"), "fit both"),
        (coco("2.jpg"), "names none of the inputs"),
        (coco("a/1.jpg", bbox=[1, 2, -3, 4]), "negative"),
        (coco("a/1.jpg", bbox=[1, 2]), "four numbers"),
        (coco("a/1.jpg", bbox=[0.1, 0.1, 0.8, 0.8]), "fractions"),
        (coco("a/1.jpg", bbox=[150, 80, 190, 95]), "are the boxes corners"),
        (dict(coco("a/1.jpg"), images=[dict(id=0, file_name="a/1.jpg", width=100, height=200)]), "stored turned"),
        (coco("a/1.jpg", image_id=7), "not listed"),
        (dict(coco("a/1.jpg"), images=[dict(id=0, file_name="a/1.jpg", width=400, height=200)]), "resized"),
        (dict(coco(), images=[dict(id=0, file_name=name) for name in "ab"]), "two images have the id"),
        ([dict(image_id=1, bbox=[1, 2, 3, 4])], "no `images`"),
        (dict(images=[1]), "neither a COCO nor"),
    ],
)
def test_boxes_that_could_be_anothers_are_refused(tmp_path, data, message):
    with pytest.raises(UserError, match=message):
        look_up(tmp_path, data, "/a/1.jpg", "/b/1.jpg")


def test_megadetector_gives_its_confident_animals_in_pixels(tmp_path):
    box = [0.1, 0.2, 0.5, 0.5]
    found = [dict(category=kind, conf=conf, bbox=box) for kind, conf in (("1", 0.9), ("2", 0.9), ("1", 0.1))]
    images = [
        dict(file="1.jpg", detections=found),
        dict(file="2.jpg", detections=[]),
        dict(file="3.jpg", failure="image access failure"),
        dict(file="4.mp4", frames_processed=[0, 5], detections=[dict(found[0], frame_number=5)]),
    ]
    data = dict(detection_categories={"1": "animal", "2": "person"}, images=images)
    assert look_up(tmp_path, data, "/1.jpg", "/2.jpg") == [[[20, 20, 120, 70]], []]
    # By default it keeps the boxes of one frame of a video, which says nothing against the others.
    assert [look_up(tmp_path, data, "/4.mp4", index=i)[0] for i in (0, 1, 99)] == [[[20, 20, 120, 70]]] * 3
    stated = dict(data, info=dict(detector_metadata=dict(typical_detection_threshold=0.05)))
    assert len(look_up(tmp_path, stated, "/1.jpg")[0]) == 2
    with pytest.raises(UserError, match="access failure"):
        look_up(tmp_path, data, "/3.jpg")


def test_overlapping_boxes_become_one_inside_the_picture():
    corners = torch.tensor([[-9.0, 0, 50, 50], [2, 2, 52, 50], [60, 60, 130, 90], [0, 70, 9, 80], [150, 0, 160, 9]])
    kept = detectors.merge(corners, torch.tensor([0.9, 0.8, 0.7, 0.1, 0.9]), (100, 100), 0.3)
    assert kept.corners.tolist() == [[0, 0, 50, 50], [60, 60, 100, 90]]


@pytest.mark.parametrize("classes, any_found", [([15, 16], True), ([0], False)], ids=["cat and dog", "person"])
def test_rtmdet_runs_on_mmcv_lite_and_its_animal_classes_are_one(samples, photos, tmp_path, classes, any_found):
    from mmdet.apis import init_detector
    from mmdet.datasets import CocoDataset
    from torchvision.ops import box_iou

    config = str(files("mmdet") / ".mim/configs/rtmdet/rtmdet_tiny_8xb32-300e_coco.py")
    torch.manual_seed(0)
    weights = init_detector(config, device="cpu", palette="random").state_dict()
    for key, value in weights.items():  # an untrained detector that sees these classes everywhere
        if "rtm_cls" in key and key.endswith("bias"):
            value.fill_(-9)[classes] = 2
        if "rtm_reg" in key and key.endswith("bias"):
            value.fill_(9)
    torch.save(dict(state_dict=weights, meta=dict(dataset_meta=CocoDataset.METAINFO)), tmp_path / "detector.pth")
    (frame,) = Predictor(samples / "resnet", config, str(tmp_path / "detector.pth")).predict(photos / "0.jpg")
    corners = torch.tensor(frame.boxes.corners)
    assert (len(frame.keypoints) > 0) == any_found and (box_iou(corners, corners).triu(1) <= 0.5).all()


def test_a_failed_download_names_the_other_choices(dgen, samples, photos, tmp_path, monkeypatch, capsys):
    def offline(url, **_):
        raise OSError(f"no route to {url}")

    monkeypatch.setattr("transformers.AutoImageProcessor.from_pretrained", offline)
    assert dgen("predict", samples / "onnx", photos, "--out", tmp_path / "out") == 1
    message = capsys.readouterr().err
    assert all(part in message for part in ("no route to facebook/detr-resnet-50", "rtmdet", "--boxes", "whole-frame"))
    assert not (tmp_path / "out").exists()


def test_detr_finds_a_real_horse_and_nothing_in_a_blank_picture(real_data):
    horse = next(
        a for a in read_labels(real_data / "animalpose/labels.json", pictures="find").instances if a.species == "horse"
    )
    detect, picture = detectors.load_detector("facebook/detr-resnet-50", None, None), read_picture(horse.image)
    found, blank = (detect(Frame(None, None, p.shape[1::-1], p)) for p in (picture, np.full_like(picture, 128)))
    assert np.abs(found.corners[0] - horse.corners).max() < 0.15 * max(horse.box[2:]) and not len(blank.scores)


def test_microsofts_list_gives_corners_in_pixels(tmp_path):
    Image.new("RGB", (200, 100)).save(path := tmp_path / "1.jpg")
    found = [dict(category=kind, confidence=0.9, bbox=[20, 30, 120, 70]) for kind in ("animal", "person")]
    assert look_up(tmp_path, [dict(file="1.jpg", detections=found)], str(path)) == [[[20, 30, 120, 70]]]


def test_labels_with_no_box_get_the_one_that_check_gives_them(tmp_path):
    data = coco("1.jpg", "2.jpg", bbox=[0, 0, 0, 0])
    data["annotations"][0] = dict(image_id=0, keypoints=[20, 30, 2, 0, 0, 0, 120, 50, 1])
    assert look_up(tmp_path, data, "/1.jpg", "/2.jpg") == [[[10, 20, 130, 60]], []]


def test_a_name_that_leads_to_another_picture_is_not_this_ones(tmp_path):
    for name, data in (("a/1.jpg", b"one"), ("b/a/1.jpg", b"other"), ("a/2.jpg", b"same"), ("b/a/2.jpg", b"same")):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    inputs = [str(tmp_path / "b/a" / name) for name in ("1.jpg", "2.jpg")]
    assert look_up(tmp_path, coco("a/1.jpg", "a/2.jpg"), *inputs) == [[], [[1, 0, 6, 5]]]


@pytest.mark.parametrize("every", [1, 5])
@pytest.mark.parametrize("name", ["each24.json", "each10_no_frames_processed.json", "far apart"])
def test_sparse_boxes_give_one_animal_in_every_frame(samples, faults, tmp_path, name, every):
    boxes = faults / "sampled-boxes" / name
    if name == "far apart":
        images = [dict(id=index, file_name="plain.mp4", frame_index=index) for index in (10, 110)]
        annotations = [dict(image_id=index, bbox=[index, 20, 40, 40]) for index in (10, 110)]
        (boxes := tmp_path / "boxes.json").write_text(json.dumps(dict(images=images, annotations=annotations)))
    frames = list(Predictor(samples / "onnx").predict(faults / "sampled-boxes/plain.mp4", boxes=boxes, every=every))
    assert [frame.tracks for frame in frames] == [[1]] * 120
    if name == "far apart":
        np.testing.assert_allclose(
            [frame.boxes.corners[0, 0] for frame in frames], np.arange(120).clip(10, 110), atol=1e-3
        )
