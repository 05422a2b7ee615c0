"""Finds the files that labels name, on a machine other than the one they were made on."""

# Path objects would cost more than all the rest of the work on a large file.
# ruff: noqa: PTH118
import os
import unicodedata
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

from dgen_mmpose.core.files import walk
from dgen_mmpose.core.text import first_few
from dgen_mmpose.labels.draft import Draft
from dgen_mmpose.labels.findings import Findings


def find_file(name: str, folders: list[Path], search: Path) -> str | None:
    """The one file that `name` stands for: in `folders`, or else by its ending below `search`."""
    written = name.replace("\\", "/")
    (found,) = _look_up([written], [str(folder) for folder in folders])
    if found is None and len(paths := _search([written], [None], search).get(0, [])) == 1:
        return paths[0]
    return found


def locate_pictures(draft: Draft, images: Path | None, findings: Findings, *, required: bool) -> list[bool]:
    """Replace the draft's picture names by absolute paths, and say which of those with animals exist."""
    folders = [str(folder) for folder in ([images] if images else draft.folders) if folder.is_dir()]
    written = [name.replace("\\", "/") for name in draft.pictures]
    found = _look_up(written, folders)
    search = images or draft.search
    ambiguous: dict[int, list[str]] = {}
    if search and any(path is None and i not in draft.empty for i, path in enumerate(found)):
        moved = []
        for i, paths in _search(written, found, search).items():
            if len(paths) == 1:
                found[i] = paths[0]
                moved.append(f"{written[i]} as {paths[0]}")
            else:
                ambiguous[i] = paths
        if moved:
            findings.note(draft.path, f"{len(moved):,} of the pictures were found by name below {search}", moved[:1])
    for i, path in enumerate(found):
        if i in draft.empty:
            continue
        if path is None and required and i in ambiguous:
            cause = f"the picture {draft.pictures[i]} could be any of {first_few(ambiguous[i])}"
            findings.refuse(
                draft.path, cause, "Name the right folder with --images, or write the folder in the labels."
            )
        elif path is None and required:
            fix = f"Restore the picture, or name its folder with --images (looked in {first_few(folders)})."
            findings.refuse(draft.path, f"the picture {draft.pictures[i]} is missing", fix)
    home = os.path.realpath(folders[0] if folders else draft.path.parent)
    draft.pictures = [
        path or os.path.normpath(os.path.join(home, name)) for path, name in zip(found, written, strict=True)
    ]
    # A picture with no animal is neither needed nor decoded, and is forgotten if it is gone.
    to_check = [path is not None and i not in draft.empty for i, path in enumerate(found)]
    draft.empty = {i for i in draft.empty if found[i] is not None}
    return to_check


def _look_up(names: list[str], folders: list[str]) -> list[str | None]:
    """Each name's real path in the first folder that has it. One listing a folder is cheaper than a stat a name."""

    @cache
    def listing(folder: str) -> dict[str, str]:
        try:
            with os.scandir(os.path.realpath(folder)) as entries:
                return {
                    entry.name: os.path.realpath(entry) if entry.is_symlink() else entry.path
                    for entry in entries
                    if entry.is_file()
                }
        except (OSError, ValueError):  # absent, or not a possible path
            return {}

    @cache
    def listings(head: str) -> list[dict[str, str]]:
        return [files for folder in folders if (files := listing(os.path.join(folder, head)))]

    found: list[str | None] = [None] * len(names)
    for i, name in enumerate(names):
        head, _, tail = name.rpartition("/")
        for files in listings("/" if name.startswith("/") and not head else head):
            if tail in files:
                found[i] = files[tail]
                break
    return found


def _search(names: list[str], found: list[str | None], folder: Path) -> dict[int, list[str]]:
    """For each name not yet found, the files below `folder` whose paths end most like it."""
    wanted = {i: _endings(name) for i, name in enumerate(names) if found[i] is None}
    bare = {endings[-1] for endings in wanted.values()}
    by_ending = defaultdict(set)
    for parent, files in walk(folder):
        for file in files:
            if _fold(file) in bare:
                path = os.path.join(parent, file)
                real = os.path.realpath(path)
                for ending in _endings(path):
                    by_ending[ending].add(real)
    # Frames of different videos share names. So where the written folders lead to other pictures,
    # a namesake in another folder is not the missing one.
    folders_hold = any(found) or any(end in by_ending for endings in wanted.values() for end in endings[:-1])
    matches = {}
    for i, endings in wanted.items():
        allowed = endings[:-1] if folders_hold and len(endings) > 1 else endings
        if best := next((ending for ending in allowed if ending in by_ending), None):
            matches[i] = best, sorted(by_ending[best])
    # For the same reason, one file cannot answer to the bare names of two different pictures.
    claims = Counter(endings[-1] for endings in {tuple(_endings(name)) for name in names})
    return {
        i: paths
        for i, (ending, paths) in matches.items()
        if "/" in ending or len(paths) > 1 or len(wanted[i]) == 1 or claims[ending] == 1
    }


def _endings(path: str) -> list[str]:
    """`a/b/c.png` gives itself, `b/c.png` and `c.png`."""
    parts = [part for part in _fold(path.replace("\\", "/")).split("/") if part not in ("", ".", "..")] or [""]
    return ["/".join(parts[start:]) for start in range(len(parts))]


def _fold(name: str) -> str:
    # Windows ignores letter case, and macOS writes an accent as a letter of its own.
    return unicodedata.normalize("NFC", name).casefold()
