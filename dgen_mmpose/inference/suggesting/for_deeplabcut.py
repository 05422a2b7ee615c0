"""A small DeepLabCut project, as its own extraction of outlier frames would leave one."""

from itertools import chain, count, islice, product
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from dgen_mmpose.core.console import quietly
from dgen_mmpose.core.extras import import_extra
from dgen_mmpose.inference.suggesting.candidates import Candidate
from dgen_mmpose.inference.suggesting.handout import Handout, plain_name, shown_poses
from dgen_mmpose.inference.writers.deeplabcut import LEVELS
from dgen_mmpose.labels.findings import Findings
from dgen_mmpose.labels.formats.deeplabcut_config import ProjectConfig, project_of
from dgen_mmpose.labels.suggested import marked

PACKAGES = ("pandas", "tables")
ADVICE = (
    "Open each folder of labeled-data in DeepLabCut's labelling window, correct its machinelabels layer and save it. "
    "An animal counts once you have moved one of its points."
)


def write(folder: Path, handout: Handout) -> dict[Candidate, Path]:
    groups = handout.groups()
    files = handout.place_pictures((folder / "labeled-data" / name, group) for name, group in groups.items())
    own = _own_config(handout)
    individuals = _individuals(handout, own)
    for name, group in groups.items():
        table = _table(group, [files[candidate].relative_to(folder) for candidate in group], individuals, handout)
        with quietly():  # PyTables warns that pandas pickles the names of the columns
            table.to_hdf(folder / "labeled-data" / name / "machinelabels-iter0.h5", key="df_with_missing")
    settings = _settings(folder, handout, own, individuals)
    (folder / "config.yaml").write_text(yaml.safe_dump(settings, sort_keys=False), "ascii")
    return files


def _own_config(handout: Handout) -> ProjectConfig:
    """The user's, if it is still beside the labelled pictures. With its names, the folders fit into their project."""
    if handout.labels is None:
        return ProjectConfig(Path())
    return ProjectConfig.of_project(project_of(Path(handout.labels.instances[0].image)), Findings())


def _individuals(handout: Handout, own: ProjectConfig) -> list[str]:
    """Empty for a project of one animal."""
    most = max(handout.animals or 1, *(len(candidate.frame.animals) for candidate in handout.chosen))
    names = own.individuals
    if most == 1 and not names:
        return []
    others = (name for number in count(1) if (name := f"animal{number}") not in names)
    return list(islice(chain(names, others), max(most, len(names))))


def _table(group: list[Candidate], pictures: list[Path], individuals: list[str], handout: Handout) -> Any:
    pandas = import_extra("pandas", "DeepLabCut's tables")
    names = handout.skeleton.names
    values = np.full((len(group), len(individuals) or 1, len(names), 3), np.nan)
    for row, candidate in enumerate(group):
        for place, (pose, shown) in enumerate(shown_poses(candidate.frame)):
            values[row, place, shown] = np.column_stack([marked(pose[:, :2]), pose[:, 2]])[shown]
    columns = product(["dgen"], individuals or [""], names, ("x", "y", "likelihood"))
    header = pandas.MultiIndex.from_tuples(columns, names=LEVELS)
    index = pandas.MultiIndex.from_tuples([picture.parts for picture in pictures])
    return pandas.DataFrame(
        values.reshape(len(group), -1), index, header if individuals else header.droplevel("individuals")
    )


def _settings(folder: Path, handout: Handout, own: ProjectConfig, individuals: list[str]) -> dict[str, Any]:
    names = list(handout.skeleton.names)
    parts: dict[str, Any] = dict(bodyparts=names)
    if individuals:
        parts = dict(individuals=individuals, uniquebodyparts=[], multianimalbodyparts=names, bodyparts="MULTI!")
    # DeepLabCut knows a folder of frames by the name of its video, which need not be there.
    videos = {
        f"videos/{name}.mp4": dict(crop="0, {}, 0, {}".format(*group[0].frame.size))
        for name, group in handout.groups().items()
    }
    return dict(
        Task=own.task or handout.species,
        scorer=plain_name(str(own.settings.get("scorer") or "labeller")),
        date="suggested",
        multianimalproject=bool(individuals),
        project_path=str(folder),
        engine="pytorch",
        video_sets=videos,
        **parts,
        skeleton=[[names[a], names[b]] for a, b in handout.skeleton.edges],
        skeleton_color="white",
        pcutoff=0.6,
        dotsize=6,
        alphavalue=0.7,
        colormap="rainbow",
        TrainingFraction=[0.95],
        iteration=0,
    )
