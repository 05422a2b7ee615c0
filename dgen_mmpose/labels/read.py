"""The one way in: files and folders of any supported format become `Labels`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np

from dgen_mmpose.core.console import Console
from dgen_mmpose.core.errors import LabelError, UnreadableError
from dgen_mmpose.core.files import Location, absolute, as_list
from dgen_mmpose.core.memory import paused_collector
from dgen_mmpose.labels.discover import check_splits, find_readers
from dgen_mmpose.labels.draft import Draft
from dgen_mmpose.labels.findings import Findings
from dgen_mmpose.labels.join import join_drafts
from dgen_mmpose.labels.locate import locate_pictures
from dgen_mmpose.labels.splits import assign_splits
from dgen_mmpose.labels.suggested import LISTING, NOT_CORRECTED, set_predictions_aside
from dgen_mmpose.labels.validate import Pictures, validate
from dgen_mmpose.poses.animals import UNNAMED
from dgen_mmpose.poses.labels import Labels


def read_labels(
    sources: Location | Sequence[Location],
    *,
    images: Location | None = None,
    species: Sequence[str] | None = None,
    pictures: Pictures = "decode",
) -> Labels:
    """Read, check and join label files or project folders.

    Args:
        images: The pictures' folder. Without it, the usual places for each format are tried.
        species: Names for animals that have none: one for each source, one for each source that
            needs it, or one for all.
        pictures: "decode" proves that each picture loads, "find" that it exists, and "ignore" needs none.

    Raises:
        LabelError: With every problem found, in all the sources.
    """
    if pictures not in ("decode", "find", "ignore"):
        raise LabelError(f"pictures must be 'decode', 'find' or 'ignore', not {pictures!r}.")
    paths = [absolute(source) for source in as_list(sources)]
    if not paths:
        raise LabelError("No labels were given. Name a label file or a project folder.")
    folder = None if images is None else absolute(images)
    if folder and pictures != "ignore" and not folder.is_dir():
        raise LabelError(f"The pictures' folder {folder} does not exist.")
    findings = Findings()
    check_splits(paths, findings)
    with paused_collector():
        by_source = [_read_source(path, folder, pictures, findings) for path in paths]
        findings.raise_problems()
        _name_species(paths, by_source, [species] if isinstance(species, str) else species, findings)
        drafts = [draft for drafts in by_source for draft in drafts]
        assign_splits(list(zip(paths, by_source, strict=True)))
        try:
            labels = join_drafts(drafts, findings)
        except UnreadableError as error:
            raise LabelError(f"Once the sources are joined, {error}") from None
    findings.raise_problems()
    sizes = _stated_sizes(drafts) if pictures == "ignore" else {}
    return replace(labels, notes=findings.notes(), stated_sizes=sizes)


def _read_source(path: Path, images: Path | None, pictures: Pictures, findings: Findings) -> list[Draft]:
    drafts, readers, problems = [], [], len(findings.problems)
    with _reporting(path, findings):
        readers = find_readers(path, findings, images=images, required=pictures != "ignore")
    for file, read in readers:
        with _reporting(file, findings):
            if draft := read():
                set_predictions_aside(draft, findings)
                found = locate_pictures(draft, images, findings, required=pictures != "ignore")
                validate(draft, found, pictures, findings)
                drafts.append(draft)
    if len(findings.problems) == problems and not any(draft.points[..., 2].any() for draft in drafts):
        fault = "no animal has a labelled keypoint", "Label some keypoints, and export them with the rest."
        if (path / LISTING).is_file() or any(draft.suggested for draft in drafts):
            fault = NOT_CORRECTED
        findings.refuse(path, *fault)
    return drafts


@contextmanager
def _reporting(file: Path, findings: Findings) -> Iterator[None]:
    """Turn the fault that ends one file into a problem, so that the other files are still checked."""
    try:
        yield
    except UnreadableError as error:
        findings.refuse(file, error.cause, error.fix)
    except OSError as error:
        findings.refuse(error.filename or file, error.strerror or str(error), "Check the path and its permissions.")


def _name_species(
    paths: list[Path], by_source: list[list[Draft]], names: Sequence[str] | None, findings: Findings
) -> None:
    unnamed = [i for i, drafts in enumerate(by_source) if any(None in draft.species for draft in drafts)]
    names = [name.strip() for name in names or ()]
    if len(names) == len(paths):
        given = dict(enumerate(names))
    elif len(names) in (0, 1, len(unnamed)):
        given = dict(zip(unnamed, names * len(unnamed), strict=False))
    else:
        raise LabelError(f"{len(names)} species names were given for {len(paths)} sources. Give one for each source.")
    # Corrected suggestions are more of the same animals, so they are named last, after the others.
    is_added = [all(draft.is_suggestions for draft in drafts) for drafts in by_source]
    for i in sorted(range(len(paths)), key=is_added.__getitem__):
        path, drafts = paths[i], by_source[i]
        if i not in unnamed:
            if given.get(i) or (names and not unnamed):
                findings.note(path, "It names its own species, so the name given for it is not used")
            continue
        if is_added[i]:
            usual = _only_species([own for own, added in zip(by_source, is_added, strict=True) if not added])
        else:
            usual = drafts[0].project if is_added.count(False) > 1 else UNNAMED
        name = given.get(i) or usual
        if not given.get(i):
            findings.note(path, f"Animals with no species are called {name!r}; --name sets another")
        for draft in drafts:
            draft.species = [species or name for species in draft.species]


def _only_species(by_source: list[list[Draft]]) -> str:
    names = {name for drafts in by_source for draft in drafts for name in draft.species if name}
    return names.pop() if len(names) == 1 else UNNAMED


def _stated_sizes(drafts: list[Draft]) -> dict[str, tuple[int, int]]:
    return {
        picture: (int(width), int(height))
        for draft in drafts
        for picture, (width, height) in zip(draft.pictures, np.nan_to_num(draft.sizes).tolist(), strict=True)
        if width and height
    }


def given_labels(
    labels: Labels | Location | Sequence[Location],
    images: Location | None,
    name: str | Sequence[str] | None,
    console: Console,
    pictures: Pictures = "decode",
) -> Labels:
    """The labels that a command or its function was given. The user is told what was dropped or repaired."""
    if isinstance(labels, Labels):
        if images is not None or name is not None:
            raise LabelError("These labels are already read. Give `images` and the species to read_labels.")
        return labels
    labels = read_labels(labels, images=images, species=name, pictures=pictures)
    console.note(*labels.notes)
    return labels
