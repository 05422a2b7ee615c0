import contextlib
import copy
import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pycocotools.coco import COCO

from dgen_mmpose.labels import LabelError, read_labels, write_coco

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=40)
NAMES = ["nose", "left_ear", "right_ear", "tail"]
place = st.tuples(st.floats(2, 99), st.floats(2, 49))
poses = st.lists(st.dictionaries(st.sampled_from(NAMES), place, min_size=1), min_size=1, max_size=4)
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=5,
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory, draw):
    folder = tmp_path_factory.mktemp("properties")
    for i in range(4):
        draw(folder / f"images/{i}.png")
    (folder / "labels").mkdir()
    return folder


def as_coco(folder, poses, order):
    data = dict(
        images=[dict(id=i, file_name=f"images/{i}.png", dup_group=i // 2) for i in range(4)],
        categories=[dict(id=0, name="fox", keypoints=order, skeleton=[[1, 2]], sigmas=[0.1, 0.2, 0.3, 0.4])],
        annotations=[
            dict(image_id=i, category_id=0, keypoints=[(*pose[n], 2) if n in pose else (0, 0, 0) for n in order])
            for i, pose in enumerate(poses)
        ]
        + [dict(image_id=0, category_id=0, bbox=[1, 2, 3, 4], iscrowd=crowd) for crowd in (0, 1)],
    )
    (folder / "coco.json").write_text(json.dumps(data))
    return folder / "coco.json"


def as_deeplabcut(folder, poses, order):
    rows = [["bodyparts", *np.repeat(order, 2)], ["coords", *"xy" * 4]]
    rows += [[f"images/{i}.png", *(v for n in order for v in pose.get(n, ("", "")))] for i, pose in enumerate(poses)]
    (folder / "table.csv").write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    return folder / "table.csv"


def as_yolo(folder, poses, order):
    for i in range(4):
        points = [
            (pose[n][0] / 100, pose[n][1] / 50, 2) if n in pose else (0, 0, 0)
            for pose in poses[i : i + 1]
            for n in order
        ]
        row = " ".join(str(value) for point in points for value in point)
        (folder / f"labels/{i}.txt").write_text(row and f"0 0.5 0.5 1 1 {row}")
    (folder / "data.yaml").write_text(f"train: images\nkpt_shape: [4, 3]\nnames: [fox]\nkpt_names: {{0: {order}}}")
    return folder / "data.yaml"


@pytest.mark.parametrize("write", [as_coco, as_deeplabcut, as_yolo])
@seeded
@given(poses=poses, order=st.permutations(NAMES))
def test_every_format_keeps_each_point_under_its_name(write, folder, animals, poses, order):
    labels = read_labels(write(folder, poses, order), species=["fox"], pictures="find")
    for i, ((picture, species, points), pose) in enumerate(zip(animals(labels), poses, strict=True)):
        assert (picture, species) == (f"{i}.png", "fox")
        assert points == {name: pytest.approx(place) for name, place in pose.items()}
        left, top, width, height = labels.instances[i].box
        assert all(left <= x <= left + width and top <= y <= top + height for x, y in pose.values())
    assert labels.skeleton.pairs == ((order.index("left_ear"), order.index("right_ear")),)


@seeded
@given(poses=poses, order=st.permutations(NAMES))
def test_written_coco_reads_back_the_same(folder, poses, order):
    def facts(labels):
        return [
            [(a.image, a.box, a.keypoints.tolist(), a.area, a.species, a.family, a.origin.group, a.crowd) for a in part]
            for part in (labels.instances, labels.unlabelled)
        ]

    labels, path = read_labels(as_coco(folder, poses, order), pictures="find"), folder / "out/clean.json"
    write_coco(labels, path)
    again = read_labels(path)
    assert (again.skeleton, facts(again)) == (labels.skeleton, facts(labels))
    stock = COCO(path)
    assert [entry["num_keypoints"] for entry in stock.anns.values()] == [*map(len, poses), 0, 0]
    assert stock.imgs[1] == dict(id=1, file_name="../images/0.png", width=100, height=50, dup_group=1, frame_index=0)


def assert_sound_or_refused(path, **options):
    with contextlib.suppress(LabelError):
        labels = read_labels(path, **options)
        assert labels.instances
        for animal in labels.instances:
            assert np.isfinite([*animal.box, *animal.keypoints.ravel()]).all()
            assert min(*animal.box[2:], animal.area) > 0
            assert animal.keypoints[:, 2].max() == 2


@settings(seeded, max_examples=300)
@given(choices=st.data(), value=junk)
def test_any_value_anywhere_in_coco_ends_in_labels_or_a_message(cases, folder, choices, value):
    data = json.loads((cases / "clean.json").read_bytes())
    parent, key = data, choices.draw(st.sampled_from(["images", "annotations", "categories"]))
    while isinstance(child := parent[key], list | dict) and choices.draw(st.integers(0, 4)):
        parent, key = (
            child,
            choices.draw(st.sampled_from(list(child) if isinstance(child, dict) else range(len(child)))),
        )
    parent[key] = copy.deepcopy(value)
    (folder / "junk.json").write_text(json.dumps(data))
    assert_sound_or_refused(folder / "junk.json", images=cases, pictures="find")


@pytest.mark.parametrize(
    ("write", "name"), [(as_deeplabcut, "table.csv"), (as_yolo, "data.yaml"), (as_yolo, "labels/0.txt")]
)
@settings(seeded, max_examples=100)
@given(start=st.integers(0, 130), cut=st.integers(0, 12), text=st.text(',;"\n .-[]{}:01ex\0é', max_size=4))
def test_any_edit_of_a_text_file_ends_in_labels_or_a_message(write, name, folder, start, cut, text):
    path = write(folder, [dict(nose=(10, 20), tail=(30, 5))], NAMES)
    before = (folder / name).read_text()
    (folder / name).write_bytes((before[:start] + text + before[start + cut :]).encode())
    assert_sound_or_refused(path, pictures="find")
