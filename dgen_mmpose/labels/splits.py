"""Finds the split that labels come in, from the names of their files and folders."""

import os
import re
from functools import cache
from pathlib import Path

from dgen_mmpose.labels.draft import Draft
from dgen_mmpose.poses.animals import NO_ORIGIN

_SPLITS = {
    **dict.fromkeys(("train", "training", "trainval"), "train"),
    **dict.fromkeys(("val", "valid", "validation"), "val"),
    **dict.fromkeys(("test", "testing"), "test"),
}
#: Its labels of other animals, to score on.
_LIGHTNING_POSE_TEST = re.compile(r"CollectedData(_\w+)?_(new|test)\.csv")


def split_named(name: str) -> str | None:
    """`train`, `val` or `test` for a name such as `Valid` or `train2017`."""
    return _SPLITS.get(re.sub(r"20\d\d$", "", name.casefold()))


def assign_splits(sources: list[tuple[Path, list[Draft]]]) -> None:
    """Give each picture its split, unless its file has. The pictures' paths must have been found."""
    # Corrected suggestions add to the labels' training part, whatever their folder is called.
    sources = [(source, [draft for draft in own if not draft.is_suggestions]) for source, own in sources]
    drafts = [draft for _, own_drafts in sources for draft in own_drafts]
    # `maze_test.slp` may well be a behavioural test, unless a `train` file goes with it.
    files_are_parts = any(_split_of_file(draft.path) == "train" for draft in drafts)
    for source, own_drafts in sources:
        top = source if source.is_dir() else source.parent
        for draft in own_drafts:
            if not draft.origins_final:
                named = _split_of_file(draft.path) if files_are_parts else None
                if _LIGHTNING_POSE_TEST.fullmatch(draft.path.name) and (draft.path.parent / "labeled-data").is_dir():
                    named = "test"
                _assign(draft, top, named)
    _keep_something_to_train_on(drafts)


def _assign(draft: Draft, top: Path, named: str | None) -> None:
    @cache
    def split_of_folder(folder: str) -> str | None:
        path = Path(folder)
        inside = next((path.relative_to(root).parts for root in (top, top.resolve()) if path.is_relative_to(root)), ())
        if "labeled-data" in inside:  # DeepLabCut's folders are named after videos
            inside = inside[: inside.index("labeled-data")]
        return next(filter(None, map(split_named, reversed(inside))), None)

    of_file = named or split_of_folder(str(draft.path.parent))
    of_source = None if top.parent.name == "labeled-data" else split_named(top.name)
    for i, picture in enumerate(draft.pictures):
        split = of_file or split_of_folder(picture.rpartition(os.sep)[0]) or of_source
        if split and (origin := draft.origins.get(i, NO_ORIGIN)).split is None:
            draft.origins[i] = origin._replace(split=split)


def _split_of_file(path: Path) -> str | None:
    found = set(filter(None, map(split_named, re.split(r"[\W_]+", path.stem))))
    return found.pop() if len(found) == 1 else None


def _keep_something_to_train_on(drafts: list[Draft]) -> None:
    """One part that is named alone is simply the labels. Of `val` and `test`, the first is trained on."""
    splits = {
        draft.origins.get(i, NO_ORIGIN).split
        for draft in drafts
        for i in range(len(draft.pictures) if draft.origins else 1)
        if i not in draft.empty
    }
    if not splits or (len(splits) > 1 and splits & {None, "train"}):
        return
    dropped = "val" if len(splits) > 1 else splits.pop()
    for draft in drafts:
        for i, origin in draft.origins.items():
            if dropped and origin.split == dropped:
                draft.origins[i] = origin._replace(split=None)
