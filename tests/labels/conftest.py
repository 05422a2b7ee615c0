import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from dgen_mmpose.labels import LabelError, read_labels

CASES = Path(__file__).parent / "cases"


@pytest.fixture(autouse=True)
def private_cache(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setattr("dgen_mmpose.core.files.user_cache_path", lambda name: folder)
    return folder


@pytest.fixture(scope="session")
def cases():
    return CASES


@pytest.fixture
def clean():
    return json.loads((CASES / "clean.json").read_bytes())


@pytest.fixture
def save(tmp_path):
    """Write COCO data into a folder that has the pictures of the cases."""
    shutil.copytree(CASES / "images", tmp_path / "images")

    def save(data, name="labels.json"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(data))
        return path

    return save


@pytest.fixture(scope="session")
def draw():
    def draw(path, size=(100, 50)):
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", size, "grey").save(path)
        return path

    return draw


@pytest.fixture(scope="session")
def animals():
    """What labels say, in a form that does not depend on keypoint order or on where the pictures are."""

    def animals(labels):
        return [
            (
                Path(animal.image).name,
                animal.species,
                {name: (x, y) for name, (x, y, v) in zip(labels.skeleton.names, animal.keypoints, strict=True) if v},
            )
            for animal in labels.instances
        ]

    return animals


@pytest.fixture(scope="session")
def truth():
    """The same form, taken straight from plain COCO data."""

    def truth(data):
        images = {image["id"]: image["file_name"].split("/")[-1] for image in data["images"]}
        categories = {category["id"]: category for category in data["categories"]}
        found = []
        for entry in data["annotations"]:
            category, flat = categories[entry["category_id"]], entry["keypoints"]
            points = zip(category["keypoints"], flat[::3], flat[1::3], flat[2::3], strict=True)
            found.append((images[entry["image_id"]], category["name"], {name: (x, y) for name, x, y, v in points if v}))
        return found

    return truth


@pytest.fixture(scope="session")
def refusal():
    def refusal(*args, **options):
        with pytest.raises(LabelError) as caught:
            read_labels(*args, **options)
        return str(caught.value)

    return refusal
