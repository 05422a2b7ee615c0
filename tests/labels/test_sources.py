"""Folders, and several sources at once."""

import copy
import shutil

import pytest

from dgen_mmpose.labels import read_labels, write_coco


def part(data, rows):
    return copy.deepcopy(data | {"annotations": data["annotations"][rows]})


def test_sources_join_by_keypoint_name(clean, save, truth, animals):
    first, second = part(clean, slice(2)), part(clean, slice(8, 9))
    second["categories"] = [dict(id=3, name="CAT", keypoints=["tail", "R_Eye"])]
    second["annotations"][0]["keypoints"] = [60, 20, 2, 70, 30, 1]
    labels = read_labels([save(first, "a.json"), save(second, "b.json")])
    assert animals(labels) == [*truth(first), ("frame_08.png", "cat", {"tail": (60, 20), "right_eye": (70, 30)})]
    assert labels.instances[-1].family == "Felidae"


def test_species_for_sources_that_name_none(clean, save, refusal):
    named, first, second = (part(clean, slice(i, i + 1)) for i in (0, 4, 8))
    for category in first["categories"] + second["categories"]:
        category.update(name="animal", supercategory="")
    paths = [save(data, f"{i}.json") for i, data in enumerate((named, first, second))]
    for given, expected in [
        (None, ["cat", "animal", "animal"]),
        (["rat"], ["cat", "rat", "rat"]),
        (["rat", "vole"], ["cat", "rat", "vole"]),
        (["fox", "rat", "vole"], ["cat", "rat", "vole"]),
    ]:
        assert [animal.species for animal in read_labels(paths, species=given).instances] == expected
    assert "4 species names" in refusal(paths, species=list("abcd"))


def test_the_same_animals_in_two_files(clean, save, tmp_path, truth, animals, refusal):
    expected = truth(clean)
    save(clean, "a.json")
    for entry in clean["annotations"]:
        entry["keypoints"][0] += 0.4  # rounding
    save(clean, "b.json")
    labels = read_labels(tmp_path)
    assert animals(labels) == expected
    assert any("not read twice" in note for note in labels.notes)
    clean["annotations"][0]["keypoints"][0] += 6  # a correction
    save(clean, "b.json")
    assert "annotation 7101 labels an animal" in refusal(tmp_path)


def test_groups_do_not_collide_across_files(clean, save):
    for image in clean["images"]:
        image["dup_group"] = 1
    paths = [save(part(clean, rows), f"{i}.json") for i, rows in enumerate([slice(3), slice(7, 9)])]
    groups = [animal.origin.group for animal in read_labels(paths).instances]
    assert groups == [groups[0]] * 3 + [groups[3]] * 2
    assert None not in groups and groups[0] != groups[3]


def test_ap10k_root_reads_one_split(clean, save, tmp_path, truth, animals, refusal):
    (tmp_path / "images").rename(tmp_path / "data")
    for image in clean["images"]:
        image["file_name"] = image["file_name"].removeprefix("images/")
    first = save(part(clean, slice(4)), "annotations/ap10k-test-split1.json")
    save(part(clean, slice(4, 8)), "annotations/ap10k-train-split1.json")
    other = save(clean, "annotations/ap10k-train-split2.json")
    labels = read_labels(tmp_path)
    assert animals(labels) == truth(clean)[:8]
    assert "Only split1" in labels.notes[0]
    assert "another split" in refusal([first, other])


def test_animal_kingdom_root(clean, save, tmp_path):
    (tmp_path / "images").rename(tmp_path / "dataset")
    for image in clean["images"]:
        image["file_name"] = image["file_name"].removeprefix("images/")
    for entry in clean["annotations"]:
        entry.update(animal="Ostrich", animal_parent_class="Bird")
    save(clean, "annotations/ak_P1/test.json")
    save(part(clean, slice(2)), "annotations/ak_P3_mammal/test.json")
    assert [(animal.species, animal.family) for animal in read_labels(tmp_path).instances] == [("Ostrich", "Bird")] * 2


@pytest.mark.parametrize(
    ("file", "folder"),
    [("{}/_annotations.coco.json", "{}"), ("annotations/person_keypoints_{}.json", "images/{}")],
    ids=["Roboflow", "CVAT"],
)
def test_subsets_whose_pictures_share_names(file, folder, clean, save, tmp_path):
    data = part(clean, slice(1))
    data["images"][0]["file_name"] = "0.jpg"
    data["categories"][0]["supercategory"] = "my-project"
    data["categories"].append(dict(id=0, name="my-project", supercategory="none"))
    expected = [tmp_path.resolve() / folder.format(subset) / "0.jpg" for subset in ("train", "valid")]
    for picture in expected:
        save(data, file.format(picture.parent.name))
        picture.parent.mkdir(exist_ok=True)
        shutil.copy(tmp_path / "images/frame_01.jpg", picture)
    found = [(animal.image, animal.family) for animal in read_labels(tmp_path).instances]
    assert found == [(str(picture), "cat") for picture in expected]


def test_a_written_copy_does_not_outvote_its_source(clean, save, tmp_path):
    write_coco(read_labels(save(clean)), tmp_path / "clean.json")
    save(part(clean, slice(3)))
    assert len(read_labels(tmp_path).instances) == 3


def test_sources_that_are_no_labels(tmp_path, refusal):
    assert "no keypoint labels" in refusal(tmp_path)
    assert "no such file" in refusal(tmp_path / "absent.json")
    (tmp_path / "export.zip").write_bytes(b"PK")
    assert "Unpack" in refusal(tmp_path / "export.zip")
