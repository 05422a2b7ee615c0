"""The one way in: files and folders of any supported format become `Labels`."""

import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from os import PathLike
from pathlib import Path

import numpy as np

from dgen_mmpose.labels.discover import check_splits, find_readers
from dgen_mmpose.labels.draft import Draft
from dgen_mmpose.labels.join import join_drafts
from dgen_mmpose.labels.locate import locate_pictures
from dgen_mmpose.labels.model import Labels
from dgen_mmpose.labels.report import LabelError, Report, UnreadableError
from dgen_mmpose.labels.validate import Pictures, validate

Source = str | PathLike[str]


def read_labels(
    sources: Source | Sequence[Source],
    *,
    images: Source | None = None,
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
    paths = [_absolute(source) for source in ([sources] if isinstance(sources, str | PathLike) else sources)]
    if not paths:
        raise LabelError("No labels were given. Name a label file or a project folder.")
    folder = None if images is None else _absolute(images)
    if folder and pictures != "ignore" and not folder.is_dir():
        raise LabelError(f"The pictures' folder {folder} does not exist.")
    report = Report()
    check_splits(paths, report)
    with paused_collector():
        by_source = [_read_source(path, folder, pictures, report) for path in paths]
        report.raise_problems()
        _name_species(paths, by_source, [species] if isinstance(species, str) else species, report)
        drafts = [draft for drafts in by_source for draft in drafts]
        try:
            labels = join_drafts(drafts, report)
        except UnreadableError as error:
            raise LabelError(f"Once the sources are joined, {error}") from None
    report.raise_problems()
    sizes = _stated_sizes(drafts) if pictures == "ignore" else {}
    return replace(labels, notes=report.notes(), stated_sizes=sizes)


def _absolute(path: Source) -> Path:
    # A linked label file keeps its place, since its pictures lie beside the link.
    return Path(os.path.normpath(Path(path).expanduser().absolute()))


def _read_source(path: Path, images: Path | None, pictures: Pictures, report: Report) -> list[Draft]:
    drafts, readers, problems = [], [], len(report.problems)
    with _reporting(path, report):
        readers = find_readers(path, report, images=images, required=pictures != "ignore")
    for file, read in readers:
        with _reporting(file, report):
            if draft := read():
                found = locate_pictures(draft, images, report, required=pictures != "ignore")
                validate(draft, found, pictures, report)
                drafts.append(draft)
    if len(report.problems) == problems and not any(draft.points[..., 2].any() for draft in drafts):
        report.refuse(path, "no animal has a labelled keypoint", "Label some keypoints, and export them with the rest.")
    return drafts


@contextmanager
def _reporting(file: Path, report: Report) -> Iterator[None]:
    """Turn the fault that ends one file into a problem, so that the other files are still checked."""
    try:
        yield
    except UnreadableError as error:
        report.refuse(file, error.cause, error.fix)
    except OSError as error:
        report.refuse(error.filename or file, error.strerror or str(error), "Check the path and its permissions.")


@contextmanager
def paused_collector() -> Iterator[None]:
    """Reading makes millions of containers and no cycles. Scanning them again and again would double the time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def _name_species(paths: list[Path], by_source: list[list[Draft]], names: Sequence[str] | None, report: Report) -> None:
    unnamed = [i for i, drafts in enumerate(by_source) if any(None in draft.species for draft in drafts)]
    names = [name.strip() for name in names or ()]
    if len(names) == len(paths):
        given = dict(enumerate(names))
    elif len(names) in (0, 1, len(unnamed)):
        given = dict(zip(unnamed, names * len(unnamed), strict=False))
    else:
        raise LabelError(f"{len(names)} species names were given for {len(paths)} sources. Give one for each source.")
    for i, (path, drafts) in enumerate(zip(paths, by_source, strict=True)):
        if i not in unnamed:
            if given.get(i) or (names and not unnamed):
                report.note(path, "It names its own species, so the name given for it is not used")
            continue
        name = given.get(i) or (drafts[0].project if len(paths) > 1 else "animal")
        if not given.get(i):
            report.note(path, f"Animals with no species are called {name!r}; --name sets another")
        for draft in drafts:
            draft.species = [species or name for species in draft.species]


def _stated_sizes(drafts: list[Draft]) -> dict[str, tuple[int, int]]:
    return {
        picture: (int(width), int(height))
        for draft in drafts
        for picture, (width, height) in zip(draft.pictures, np.nan_to_num(draft.sizes).tolist(), strict=True)
        if width and height
    }
