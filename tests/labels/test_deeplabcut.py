import pickle
import sys

import numpy as np
import pytest

from dgen_mmpose.labels import read_labels

TABLE = """\
scorer,lab,lab,lab,lab,lab,lab
bodyparts,nose,nose,earL,earL,earR,earR
coords,x,y,x,y,x,y
labeled-data/walk/img0.png,10.5,20.25,30,12,,
labeled-data/walk/img1.png,,,,,,
labeled-data/walk/img2.png,50,6,,,70.125,40
"""
ANIMALS = [
    ("img0.png", "animal", {"nose": (10.5, 20.25), "earL": (30, 12)}),
    ("img2.png", "animal", {"nose": (50, 6), "earR": (70.125, 40)}),
]


@pytest.fixture
def table(tmp_path, draw):
    for i in range(3):
        draw(tmp_path / f"labeled-data/walk/img{i}.png")
    config = "Task: gait\nscorer: lab\nbodyparts: [nose, earL, earR]\nskeleton: [[nose, earR], [objectA, objectB]]\n"
    (tmp_path / "config.yaml").write_text(config)
    path = tmp_path / "labeled-data/walk/CollectedData_lab.csv"
    path.write_text(TABLE)
    return path


def test_project_config_and_table_agree(table, tmp_path, animals):
    for source in (tmp_path, tmp_path / "config.yaml", table.parent, table):
        labels = read_labels(source)
        assert animals(labels) == ANIMALS
        assert (labels.skeleton.edges, labels.skeleton.pairs) == (((0, 2),), ((1, 2),))
        assert "left out: line 5" in labels.notes[0]


def each_line(change):
    return "".join(f"{change(line)}\n" for line in TABLE.splitlines())


SAVED = {
    "windows": "\ufeff" + TABLE.replace("/", "\\").replace("\n", "\r\n"),
    "old mac": TABLE.replace("\n", "\r"),
    "semicolons": "sep=;\n" + TABLE.replace(",", ";"),
    "decimal commas": TABLE.replace(",", ";").replace(".", ",").replace(",png", ".png"),
    "tabs": TABLE.replace(",", "\t"),
    "quoted": each_line(lambda line: '"' + line.replace(",", '","') + '"'),
    "spaces": TABLE.replace(",", " , "),
    "title and empty rows": "Gait study,,,,,,\n\n" + TABLE + ",,,,,,\n\n",
    "empty columns": each_line(lambda line: f",{line},,"),
    "remarks": each_line(lambda line: f"{line},checked"),
    "trimmed": each_line(lambda line: line.rstrip(",")),
    "merged header": TABLE.replace("nose,nose,earL,earL,earR,earR", "nose,,earL,,earR,"),
    "not available": TABLE.replace("12,,", "12,NaN,#N/A"),
    "pasted twice": TABLE + TABLE,
    "renamed folder": TABLE.replace("/walk/", "/old name/"),
    "three index columns": each_line(
        lambda line: line.replace("/", ",") if "/" in line else line.replace(",", ",,,", 1)
    ),
}


@pytest.mark.parametrize("kind", SAVED)
def test_tables_as_people_save_them(kind, table, animals):
    table.write_bytes(SAVED[kind].encode())
    assert animals(read_labels(table)) == ANIMALS


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("30,12", "30,", ["line 4", "'earL'", "both x and y"]),
        ("30,12", "30,12-Jan", ["line 4", "'12-Jan'", "'earL'"]),
        ("30,12", "30,5,12,5", ["line 4", "9 cells"]),
        ("x,y\n", "x,\n", ["line 6", "no header"]),
        ("50,6,,,", "50,6,", ["line 6", "5 cells"]),
        (",40\n", "", ["line 6", "6 cells"]),
        ("30,12", "3000,12", ["line 4", "far outside"]),
        ("img2", "img0", ["line 4 and line 6"]),
        ("img2", "img9", ["img9.png is missing"]),
        ("labeled-data/walk/img2.png", "", ["line 6 names no picture"]),
        ("earR,earR", "earL,earL", ["'earL' has the columns x, y, x, y"]),
        ("x,y\n", "x,likelihood\n", ["predictions"]),
        ("coords", "axes", ["`coords`"]),
        ("bodyparts", "parts", ["`bodyparts`"]),
    ],
)
def test_faults(old, new, words, table, refusal):
    table.write_text(TABLE.replace(old, new))
    message = refusal(table)
    assert all(word in message for word in [table.name, *words]), message


def test_a_mark_that_could_be_decimal_or_thousands(table, refusal):
    table.write_text("bodyparts;nose;nose\ncoords;x;y\nimg0.png;1,234;20\n")
    assert "line 3 has '1,234'" in refusal(table)


def test_another_encoding_is_named(table, refusal):
    table.write_text(TABLE, encoding="utf-16")
    assert "CSV UTF-8" in refusal(table)


def test_several_animals(table, animals):
    table.write_text(
        "scorer,,,s,s,s,s,s,s\nindividuals,,,one,one,two,two,single,single\nbodyparts,,,nose,nose,nose,nose,lamp,lamp\n"
        "coords,,,x,y,x,y,x,y\nlabeled-data,walk,img0.png,1,2,3,4,5,6\nlabeled-data,walk,img1.png,,,7,8,,\n"
    )
    labels = read_labels(table, species=["mouse"])
    expected = [("img0.png", (1, 2)), ("img0.png", (3, 4)), ("img1.png", (7, 8))]
    assert animals(labels) == [(name, "mouse", {"nose": place}) for name, place in expected]
    assert "lamp" in labels.notes[0]


def test_only_the_projects_scorer_is_read(table, tmp_path, animals):
    table.with_name("CollectedData_guest.csv").write_text(TABLE.replace("50,6", "51,7"))
    assert animals(read_labels(tmp_path)) == ANIMALS


@pytest.fixture
def frame(table):
    pytest.importorskip("tables")
    return pytest.importorskip("pandas").read_csv(table, header=[0, 1, 2], index_col=0)


@pytest.mark.parametrize("layout", ["table", "fixed", "fixed, three levels", "fixed, individuals"])
def test_h5_as_pandas_writes_it(layout, frame, table, tmp_path, animals):
    multi = type(frame.columns).from_tuples
    if "levels" in layout:
        frame.index = multi([tuple(name.split("/")) for name in frame.index])
    if "individuals" in layout:
        frame.columns = multi([(scorer, "one", *rest) for scorer, *rest in frame.columns])
    frame = frame.astype({frame.columns[1]: "float32"})  # a second block
    frame.to_hdf(table.with_suffix(".h5"), key="df_with_missing", format=layout.split(",")[0])
    assert not any("differs" in note for note in read_labels(tmp_path).notes)
    table.write_text(TABLE.replace("50,6", "55,6"))
    assert any("differs" in note for note in read_labels(tmp_path).notes)
    table.unlink()
    assert animals(read_labels(tmp_path)) == ANIMALS


def test_h5_loads_no_python_objects(frame, table, refusal):
    path = table.with_suffix(".h5")
    frame.to_hdf(path, key="df_with_missing", format="table")
    with pytest.importorskip("h5py").File(path, "r+") as file:
        file["df_with_missing"].attrs["values_cols"] = np.bytes_(pickle.dumps(range(1), protocol=0))
    assert "asks to load" in refusal(path)
    path.write_bytes(path.read_bytes()[:900])
    assert "not a whole DeepLabCut table" in refusal(path)


def test_a_project_needs_no_extra(table, tmp_path, monkeypatch, animals, refusal):
    monkeypatch.setitem(sys.modules, "h5py", None)
    table.with_suffix(".h5").write_bytes(b"unread")
    assert animals(read_labels(tmp_path)) == ANIMALS
    assert "dgen-mmpose[all]" in refusal(table.with_suffix(".h5"))
