import pytest

from dgen_mmpose.labels import read_labels

SETTINGS = "train: images/train\nval: images/train\nkpt_shape: [3, 3]\nflip_idx: [0, 2, 1]\nnames: {0: cat, 1: no}\n"
NAMES = "kpt_names: {0: [nose, left_ear, right_ear], 1: [nose, left_ear, right_ear]}\n"
ROWS = "0 0.5 0.5 0.5 0.5 0.5 0.5 2 0.25 0.75 1 0 0 0\n1 0.25 0.25 0.5 0.5 0.125 0.25 2 0 0 0 0.5 0.5 2\n"
ANIMALS = [
    ("a.1.jpg", "cat", {"nose": (50, 25), "left_ear": (25, 37.5)}),
    ("a.1.jpg", "no", {"nose": (12.5, 12.5), "right_ear": (50, 25)}),
]


@pytest.fixture
def project(tmp_path, draw):
    def project(settings=SETTINGS + NAMES, rows=ROWS, split="images/train"):
        root = tmp_path / "yolo"
        draw(root / split / "a.1.jpg")
        labels = root / split.replace("images", "labels") / "a.1.txt"
        labels.parent.mkdir(parents=True, exist_ok=True)
        labels.write_bytes(rows.encode())
        (root / "data.yaml").write_text(settings)
        return root

    return project


def test_values(project, animals):
    labels = read_labels(project())
    assert animals(labels) == ANIMALS
    assert [(animal.box, animal.area) for animal in labels.instances] == [
        ((25, 12.5, 50, 25), 1250),
        ((0, 0, 50, 25), 1250),
    ]
    assert labels.skeleton.pairs == ((1, 2),)
    assert labels.notes == ()


@pytest.mark.parametrize(
    ("entry", "split"),
    [
        ("../train/images", "train/images"),
        ("images/train\npath: /somewhere/else", "images/train"),
        ("images/train\npath: ../datasets/yolo", "images/train"),
        ("C:\\sets\\yolo\\images\\train", "images/train"),
        ("[images/train]\ntest: images/test", "images/train"),
        ("train.txt", "images/train"),
    ],
)
def test_layouts(entry, split, project, animals):
    root = project(f"train: {entry}\n" + SETTINGS.split("\n", 2)[2] + NAMES, split=split)
    (root / "train.txt").write_text("data/images/train/a.1.jpg\n")
    assert animals(read_labels(root / "data.yaml")) == ANIMALS


def test_pictures_kept_elsewhere(project, tmp_path, animals, refusal):
    root = project()
    (root / "images").rename(tmp_path / "photos")
    assert "a.1.txt has no picture" in refusal(root)
    assert animals(read_labels(root, images=tmp_path / "photos")) == ANIMALS


def test_windows_text(project, animals):
    rows = "\ufeff" + ROWS.replace(".", ",").replace("\n", " \r\n\r\n")
    assert animals(read_labels(project(rows=rows))) == ANIMALS


def test_no_visibility(project, animals):
    rows = "0 0.5 0.5 0.5 0.5 0.5 0.5 0.25 0.75 -1 -1\n1 0.25 0.25 0.5 0.5 0.125 0.25 0 0 0.5 0.5\n"
    assert animals(read_labels(project(SETTINGS.replace("3, 3", "3, 2") + NAMES, rows))) == ANIMALS


def test_unnamed_keypoints_pair_by_flip_idx_and_join_nothing(project, cases, refusal):
    root = project(SETTINGS)
    skeleton = read_labels(root).skeleton
    assert (skeleton.names, skeleton.pairs) == (("point_0", "point_1", "point_2"), ((1, 2),))
    assert "kpt_names" in refusal([root, cases / "clean.json"])


def test_classes_with_their_own_order(project, animals):
    names = "kpt_names: {0: [nose, left_ear, right_ear], 1: [right_ear, left_ear, nose]}\n"
    assert animals(read_labels(project(SETTINGS + names)))[1][2] == {"right_ear": (12.5, 12.5), "nose": (50, 25)}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (" 0 0 0\n", "\n", ["a.1.txt, line 1", "11 values"]),
        ("\n1 0.25", "\n7 0.25", ["line 2", "class 7"]),
        ("0 0.5 0.5 0.5 0.5", "0 50 25 50 25", ["line 1", "fractions"]),
        ("0.125", "x", ["line 2", "no number"]),
        ("0.125", "12", ["line 2", "far outside"]),
        ("[3, 3]", "[3]", ["kpt_shape"]),
        ("[0, 2, 1]", "[1, 2, 0]", ["flip_idx"]),
        ("[0, 2, 1]", "[1, 0, 2]", ["does not pair 'left_ear'"]),
        ("[nose, ", "[", ["kpt_names"]),
        ("{0: cat, 1: no}", "", ["`names`"]),
        ("train: images/train", "train: nowhere", ["nowhere"]),
        ("cat", "[cat", ["YAML is broken"]),
    ],
)
def test_faults(old, new, words, project, refusal):
    message = refusal(project((SETTINGS + NAMES).replace(old, new), ROWS.replace(old, new)))
    assert all(word in message for word in words), message
