import json
import math
from pathlib import Path

import pytest

from dgen_mmpose.core import limits
from dgen_mmpose.labels import read_labels

EXPECTED = json.loads((Path(__file__).parent / "cases/expected.json").read_bytes())


@pytest.mark.parametrize("name", EXPECTED)
def test_messy_files(name, cases, clean, truth, animals, refusal):
    case = EXPECTED[name]
    if case["outcome"] == "error":
        message = refusal(cases / name)
        assert all(text in message for text in case["must_name"])
        return
    for image in clean["images"]:
        image["file_name"] = case.get("renamed_images", {}).get(image["file_name"], image["file_name"])
    for category in clean["categories"]:
        category["name"] = case.get("renamed_species", {}).get(category["name"], category["name"])
    labels = read_labels(cases / name)
    assert animals(labels) == truth(clean)
    assert len(labels.unlabelled) == name.endswith("_instance.json")
    assert labels.skeleton.pairs == ((1, 2), (3, 4))
    if name != "no_bbox.json":
        assert [list(animal.box) for animal in labels.instances] == [entry["bbox"] for entry in clean["annotations"]]
    assert [animal.area for animal in labels.instances] == [entry["area"] for entry in clean["annotations"]]


def put(data, where, value):
    *steps, last = [int(step) if step.isdigit() else step for step in where.split(".")]
    for step in steps:
        data = data[step]
    if value is ...:
        del data[last]
    else:
        data[last] = value(data[last]) if callable(value) else value


@pytest.mark.parametrize(
    ("where", "value", "note"),
    [
        ("annotations.0.id", ..., None),
        ("annotations.0.id", "first", None),
        ("annotations.0.image_id", str, None),
        ("annotations.0.category_id", float, None),
        ("images.0.id", str, None),
        ("images.0.width", ..., None),
        ("images.0.width", "96", None),
        ("images.0.height", 0, None),
        ("images.0.width", 640, "width and height are wrong"),
        ("images.0.width", 10, "width and height are wrong"),
        ("images.0.file_name", "./images/frame_01.jpg", None),
        ("images.0.file_name", "frame_01.jpg", None),
        ("images.0.file_name", "C:\\Users\\lab\\Images\\FRAME_01.JPG", "found by name"),
        ("images", lambda images: images + images[:1], None),
        ("annotations", lambda entries: [*entries, entries[0] | {"id": 9}], "not read twice: annotation 9"),
        ("annotations.0.keypoints", lambda values: [str(value) for value in values], "written as text"),
        ("annotations.8.keypoints.9", None, None),
        ("annotations.8.keypoints.9", math.nan, None),
        ("annotations.0.bbox", None, "Missing boxes"),
        ("annotations.0.bbox", [], "Missing boxes"),
        ("annotations.0.bbox", [0, 0, 0, 0], "Missing boxes"),
        ("annotations.0.area", -4, "areas"),
        ("annotations.0.area", "large", "Areas"),
        ("annotations.0.iscrowd", False, None),
        ("annotations.0.iscrowd", "0", None),
        ("annotations.0.num_keypoints", 0, "num_keypoints"),
        ("categories.0.name", "cat ", None),
        ("categories.0.skeleton", [[1, 99]], "[1, 99]"),
        ("categories.0.skeleton", ..., None),
        ("categories.0.keypoints", ..., "take the names"),
    ],
)
def test_harmless_changes(where, value, note, clean, save, truth, animals):
    expected = truth(clean)
    put(clean, where, value)
    labels = read_labels(save(clean))
    assert animals(labels) == expected
    assert any(note in text for text in labels.notes) if note else not labels.notes


@pytest.mark.parametrize(
    ("where", "value", "words"),
    [
        ("images", ..., ["`images`"]),
        ("categories", None, ["`categories`"]),
        ("annotations", [], ["no animal"]),
        ("annotations.0", 3, ["annotation number 1"]),
        ("annotations.0.image_id", ..., ["7101", "image_id"]),
        ("annotations.0.image_id", [1], ["7101", "image_id"]),
        ("annotations.0.category_id", 77, ["7101", "77"]),
        ("annotations.0.category_id", ..., ["7101", "category_id"]),
        ("annotations.0.keypoints", "none", ["7101", "'none'"]),
        ("annotations.0.keypoints.0", "left", ["7101"]),
        ("annotations.0.keypoints.0", math.nan, ["7101", "'nose'", "nan"]),
        ("annotations.0.keypoints.0", math.inf, ["7101", "'nose'"]),
        ("annotations.0.keypoints.0", None, ["7101", "'nose'"]),
        ("annotations.0.keypoints.0", 5000, ["7101", "'nose'", "far outside"]),
        ("annotations.0.keypoints.1", -900, ["7101", "far outside"]),
        ("annotations.0.keypoints.2", 0.93, ["7101", "0.93"]),
        ("annotations.0.keypoints.2", 3, ["7101", "visibility 3"]),
        ("annotations.0.bbox", [1, 2, 3], ["7101", "bbox"]),
        ("annotations.0.bbox", {"x": 1}, ["7101", "bbox"]),
        ("annotations.0.bbox.2", -20, ["7101", "-20"]),
        ("annotations.0.bbox.2", math.nan, ["7101", "nan"]),
        ("annotations.0.bbox", [0.1, 0.1, 0.5, 0.5], ["7101", "does not fit"]),
        ("annotations.0.bbox", [500, 500, 30, 30], ["7101", "does not fit"]),
        ("annotations.0.bbox", lambda box: [*box[:2], box[0] + box[2], box[1] + box[3]], ["7101", "corners"]),
        ("annotations.0.iscrowd", "perhaps", ["7101", "iscrowd"]),
        ("images.1.id", 1, ["frame_01.jpg", "frame_02.jpg"]),
        ("images.0.id", ..., ["image number 1"]),
        ("images.0.file_name", 7, ["image 1", "file_name"]),
        ("categories.1.id", 1, ["category id 1"]),
        ("categories.0.name", ..., ["category 1", "name"]),
        ("categories.0.keypoints.1", "Nose", ["'nose' and 'Nose'"]),
        ("categories.0.keypoints.1", None, ["keypoint 2"]),
        ("categories.0.keypoints", "nose", ["category 1"]),
        ("categories.0.sigmas", [0.1], ["sigmas"]),
    ],
)
def test_faults(where, value, words, clean, save, refusal):
    put(clean, where, value)
    message = refusal(save(clean))
    assert all(word in message for word in [*words, "labels.json", "Fix:"]), message


@pytest.mark.parametrize(
    "convert",
    [lambda x, y, w, h: [x, y, x + w, y + h], lambda x, y, w, h: [x + w / 2, y + h / 2, w, h]],
    ids=["corners", "centres"],
)
def test_boxes_in_another_convention(convert, clean, save, refusal):
    for entry in clean["annotations"]:
        entry["bbox"] = convert(*entry["bbox"])
    assert "not corners or centres" in refusal(save(clean))


def test_all_problems_are_listed_together(clean, save, refusal, cases):
    clean["annotations"][0]["keypoints"].pop()
    clean["annotations"][1]["image_id"] = 404
    clean["annotations"][2]["keypoints"][0] = 9000
    clean["images"][7]["file_name"] = "gone.png"
    message = refusal([save(clean), cases / "truncated_json.json"])
    assert "5 problems" in message
    assert all(word in message for word in ("7101", "7102", "7103", "gone.png", "truncated_json.json"))


def test_categories_with_different_keypoint_orders(clean, save, truth, animals):
    expected = truth(clean)
    clean["categories"][2]["keypoints"].reverse()
    for entry in clean["annotations"]:
        if entry["category_id"] == 3:
            entry["keypoints"] = [value for i in (12, 9, 6, 3, 0) for value in entry["keypoints"][i : i + 3]]
    assert animals(read_labels(save(clean))) == expected


def test_made_boxes(clean, save):
    for entry in clean["annotations"]:
        del entry["bbox"], entry["area"]
    clean["annotations"][0]["keypoints"] = [10, 20, 2, 50, 30, 2] + [0] * 9
    clean["annotations"][1]["keypoints"] = [40, 30, 2] + [0] * 12
    del clean["annotations"][2:]
    pair, lone = read_labels(save(clean)).instances
    assert (pair.box, pair.area) == ((6, 16, 48, 18), 48 * 18)
    assert lone.box == (16, 6, 48, 48)


def test_a_rare_stray_in_a_large_file_is_mended_with_a_note(clean, save):
    first = clean["annotations"][0]
    points = first["keypoints"]
    clean["annotations"] = [first | {"id": i, "keypoints": [points[0] + i / 1e4, *points[1:]]} for i in range(1000)]
    clean["annotations"][7]["keypoints"][0] = 5000
    labels = read_labels(save(clean))
    assert labels.instances[7].keypoints[0].tolist() == [0, 0, 0]
    assert "count as unlabelled: annotation 7." in labels.notes[0]


def test_animal_pose_own_format(clean, save, truth, animals):
    expected, boxes = truth(clean), [tuple(entry["bbox"]) for entry in clean["annotations"]]
    clean["images"] = {str(image["id"]): Path(image["file_name"]).name for image in clean["images"]}
    for category in clean["categories"]:
        category.update(supercategory="animal", skeleton=[[0, 1]])
    for entry in clean["annotations"]:
        (x, y, w, h), flat = entry["bbox"], entry["keypoints"]
        entry.update(
            bbox=[x, y, x + w, y + h], keypoints=[[*flat[i : i + 2], flat[i + 2] // 2] for i in range(0, 15, 3)]
        )
        del entry["id"], entry["area"]
    labels = read_labels(save(clean))
    assert animals(labels) == expected
    assert [animal.box for animal in labels.instances] == boxes
    assert labels.skeleton.edges == ((0, 1),)
    assert all(animal.family == animal.species for animal in labels.instances)


def one_animal(names, name, file_name="images/frame_01.jpg"):
    return dict(
        images=[dict(id=1, file_name=file_name)],
        categories=[dict(id=1, name=name, supercategory="animal", keypoints=names)],
        annotations=[dict(image_id=1, category_id=1, keypoints=[v for i in range(len(names)) for v in (9 + i, 9, 2)])],
    )


def test_mmpose_conversion_of_animal_pose_points_to_the_original(save):
    names = ["L_Eye", "R_Eye", "L_EarBase", "R_EarBase", "Nose", "Throat", "TailBase", "Withers"]
    names += [f"{side}_{end}_{joint}" for joint in ("Elbow", "Knee", "Paw") for end in "FB" for side in "LR"]
    labels = read_labels(save(one_animal(names, "animal")))
    assert "keypoints.json" in labels.notes[0]
    assert labels.skeleton.sigmas[:3] == (0.025, 0.025, 0.026)


@pytest.mark.parametrize("written", ["labeled-data/Sample7/0001.png", "Sample7/0001.png"])
def test_horse10_species_is_the_horse(written, save, draw, tmp_path):
    draw(tmp_path / "labeled-data/Sample7/0001.png")
    path = save(one_animal(["Nose", "Nearfrontfetlock"], "horse", written), "annotations/horse10-train-split1.json")
    (horse,) = read_labels(path).instances
    assert (horse.species, horse.family) == ("Sample7", "horse")


def test_label_studio_category_is_no_species(save):
    data = one_animal(["nose", "tail"], "default")
    data["categories"] = [dict(id=1, name="nose"), dict(id=2, name="tail"), data["categories"][0] | {"id": 3}]
    assert read_labels(save(data), species=["rat"]).instances[0].species == "rat"


@pytest.mark.parametrize(
    ("limit", "value"),
    [("FILE_BYTES", 99), ("INSTANCES", 8), ("KEYPOINTS", 4), ("POINTS", 44), ("PICTURE_PIXELS", 999)],
)
def test_limits(limit, value, cases, monkeypatch, refusal):
    monkeypatch.setattr(limits, limit, value)
    message = refusal(cases / "clean.json")
    assert f"the limit is {value}" in message or f"more than {value} pixels" in message
