"""Reads DeepLabCut labels: one table for each video, with a row for each frame."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.core.errors import UnreadableError
from dgen_mmpose.labels.draft import Draft, named_skeleton
from dgen_mmpose.labels.findings import Findings, check_counts
from dgen_mmpose.labels.formats.deeplabcut_config import ProjectConfig, project_of
from dgen_mmpose.labels.formats.table_csv import LabelTable, read_csv
from dgen_mmpose.labels.formats.table_h5 import read_h5
from dgen_mmpose.poses.animals import UNKNOWN, VISIBLE, Origin
from dgen_mmpose.poses.labels import DEEPLABCUT

#: The individual under which a multi-animal project keeps landmarks of the scene.
_SCENE = "single"


def read_deeplabcut(path: Path, findings: Findings, *, config: ProjectConfig | None = None) -> Draft:
    """Read one table. `config` is the project's, which gives the edges and the project's name."""
    project = project_of(path)
    config = config or ProjectConfig.of_project(project, findings)
    table = read_csv(path, findings) if path.suffix.lower() in (".csv", ".tsv") else read_h5(path)
    places = _index_columns(table, path, findings)
    individuals = list(dict.fromkeys(individual for individual, _ in places))
    names = config.listed_parts(list(dict.fromkeys(part for _, part in places)), findings)
    skeleton = named_skeleton(names)
    check_counts(len(table.values) * len(individuals), len(names))
    points = np.full((len(table.values), len(individuals), len(names), 3), np.nan)
    for (individual, part), columns in places.items():
        if part in names:
            points[:, individuals.index(individual), names.index(part), : len(columns)] = table.values[:, columns]
    # Lightning Pose states a visibility, and gives a hidden point no place.
    stated = points[..., 2]
    points[..., 2] = np.where(np.isnan(points[..., :2]).all(axis=-1), UNKNOWN, np.nan_to_num(stated, nan=VISIBLE))
    present = points[..., 2].sum(axis=2) > 0
    if blank := [table.records[row] for row in np.flatnonzero(~present.any(axis=1))]:
        findings.note(path, "Frames with no labelled point are left out", blank)
    present &= _check_rows(table, present.any(axis=1).tolist(), path, findings)[:, None]
    rows, animals = (axis.tolist() for axis in np.nonzero(present))
    draft = Draft.from_points(
        path,
        replace(skeleton, edges=config.edges(names)),
        records=[
            f"{table.records[row]} ({', '.join(filter(None, [table.pictures[row], individuals[animal]]))})"
            for row, animal in zip(rows, animals, strict=True)
        ],
        pictures=[table.pictures[row] for row in rows],
        points=points[present],
        folders=[project, path.parent],
        project=config.task or project.name,
        # A table holds the frames of one video, though its folders may name several.
        origins={name: Origin(recording=name.replace("\\", "/").rpartition("/")[0] or ".") for name in table.pictures},
    )
    if len(individuals) > 1:
        draft.tracks = {row: animal + 1 for row, animal in enumerate(animals)}
    # Every video has an img001.png, so only the table's own folder is searched by name.
    draft.search = path.parent
    draft.made_in = DEEPLABCUT
    return draft


def compare_copies(csv: Path, h5: Path, findings: Findings) -> None:
    """DeepLabCut saves each table twice and trains on the H5, so say when editing has parted the two."""
    try:
        tables = read_csv(csv, Findings()), read_h5(h5)
    except UnreadableError:
        return  # the CSV is read in any case, and its own faults are reported then
    first, second = map(_labelled_cells, tables)
    differing = [
        key[0]
        for key in first | second
        if key not in first or key not in second or abs(first[key] - second[key]) > 0.51
    ]
    if differing:
        text = f"It differs from {h5.name}, which is not read. To use that one, name it. They differ in"
        findings.note(csv, text, list(dict.fromkeys(differing)))


def _labelled_cells(table: LabelTable) -> dict[tuple[str, ...], float]:
    """By the picture's name and the column."""
    names = [picture.replace("\\", "/").rpartition("/")[2] for picture in table.pictures]
    several = len({individual for individual, _, _ in table.columns}) > 1
    columns = [column if several else column[1:] for column in table.columns]
    return {
        (names[row], *columns[column]): table.values[row, column]
        for row, column in np.argwhere(~np.isnan(table.values)).tolist()
    }


def _index_columns(table: LabelTable, path: Path, findings: Findings) -> dict[tuple[str, str], list[int]]:
    """The columns of x, y and perhaps `visible` for each individual and body part."""
    found: dict[tuple[str, str], list[tuple[str, int]]] = {}
    for column, (individual, part, coordinate) in enumerate(table.columns):
        found.setdefault((individual, part), []).append((coordinate, column))
    if any(coordinate == "likelihood" for _, _, coordinate in table.columns):
        raise UnreadableError(
            "it has a likelihood column, so it holds predictions and not labels", "Name a CollectedData table."
        )
    if faults := [
        f"{' '.join(filter(None, key))!r} has the columns {', '.join(name for name, _ in columns)}"
        for key, columns in found.items()
        if sorted(name for name, _ in columns) not in (["x", "y"], ["visible", "x", "y"])
    ]:
        raise UnreadableError("; ".join(faults), "Give each body part one x and one y column, under a name of its own.")
    scene = [part for individual, part in found if individual == _SCENE]
    if len(scene) == len(found):
        scene = []
    if scene:
        findings.note(path, "Unique body parts belong to no animal and are left out", scene)
    return {
        key: [dict(columns)[name] for name in ("x", "y", "visible") if name in dict(columns)]
        for key, columns in found.items()
        if not (scene and key[0] == _SCENE)
    }


def _check_rows(table: LabelTable, labelled: list[bool], path: Path, findings: Findings) -> NDArray[np.bool_]:
    """Which rows name a picture, and one that no other row labels differently."""
    good = np.ones(len(labelled), dtype=bool)
    first_rows: dict[str, int] = {}
    for row, picture in enumerate(table.pictures):
        if not labelled[row]:
            continue
        first = first_rows.setdefault(picture.replace("\\", "/"), row)
        if not picture:
            findings.refuse(path, f"{table.records[row]} names no picture", "Start the row with its picture's path.")
            good[row] = False
        elif first != row and not np.array_equal(table.values[first], table.values[row], equal_nan=True):
            cause = f"{table.records[first]} and {table.records[row]} label {picture} differently"
            findings.refuse(path, cause, "Keep one row for each picture.")
    return good
