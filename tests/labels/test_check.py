import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from dgen_mmpose.cli import main
from dgen_mmpose.labels import read_labels
from dgen_mmpose.labels.sheet import TILE
from dgen_mmpose.poses.sampling import choose_animals


def check(*args):
    return main(["check", *map(str, args)])


def test_counts(cases, clean, truth, capsys):
    assert check(cases / "area_zero.json") == 0
    out, err = capsys.readouterr()
    rows = [line.split() for line in out.splitlines()]
    cats = [picture for picture, species, _ in truth(clean) if species == "cat"]
    assert ["cat", "Felidae", str(len(cats)), str(len(set(cats)))] in rows
    assert ["left_paw", "right_paw", str(sum("left_paw" in points for *_, points in truth(clean))), "0.07"] in rows
    assert "areas are taken from the box" in err


def test_a_broken_file_gives_a_message_and_writes_nothing(cases, tmp_path, capsys):
    assert check(cases / "unknown_image.json", "--out", tmp_path / "out.json") == 1
    assert "7107" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("option", "name"), [("--out", "clean.json"), ("--sheet", "sheet.jpg")])
def test_nothing_is_overwritten_unasked(option, name, cases, tmp_path):
    path = tmp_path / name
    path.write_bytes(b"mine")
    assert check(cases / "clean.json", option, path) == 1
    assert path.read_bytes() == b"mine"
    assert check(cases / "clean.json", option, path, "--overwrite") == 0
    assert path.read_bytes() != b"mine"


def test_no_pictures_keeps_the_stated_sizes(cases, tmp_path):
    assert check(cases / "missing_image.json", "--no-pictures", "--out", tmp_path / "out.json") == 0
    images = json.loads((tmp_path / "out.json").read_bytes())["images"]
    assert [(image["width"], image["height"]) for image in images] == [(96, 64)] * 8


def test_names_are_printed_as_text(clean, save, capsys):
    clean["categories"][0]["name"] = "[red]cat\x1b[0m"
    check(save(clean))
    assert "[red]cat\\x1b[0m" in capsys.readouterr().out


def test_sheet_marks_left_and_right_where_they_are(clean, save, tmp_path):
    points = [0, 0, 0, 20, 30, 2, 60, 30, 2] + [0] * 6
    clean["annotations"] = [dict(image_id=1, category_id=1, bbox=[20, 10, 40, 40], keypoints=points)]
    assert check(save(clean), "--sheet", tmp_path / "sheet.png") == 0
    row = np.array(Image.open(tmp_path / "sheet.png"))[TILE // 2]
    offset = round(TILE * 20 / 46)  # the tile shows the box and 15% more
    assert row[[TILE // 2 - offset, TILE // 2 + offset]].tolist() == [[0, 200, 80], [255, 128, 0]]


def test_sheet_shows_every_species(cases):
    instances = read_labels(cases / "clean.json").instances
    assert {animal.species for animal in choose_animals(instances, 3)} == {"cat", "lynx", "dog"}
    assert set(choose_animals(instances, 30)) == set(instances)


def test_check_imports_no_torch(cases):
    code = "import sys, dgen_mmpose.cli as cli; cli.main(); sys.exit(bool({'torch', 'mmpose'} & set(sys.modules)))"
    result = subprocess.run([sys.executable, "-c", code, "check", cases / "clean.json"], capture_output=True, text=True)
    assert (result.returncode, result.stdout[:9]) == (0, "9 animals")
