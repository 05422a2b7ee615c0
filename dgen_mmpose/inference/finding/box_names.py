"""Decides which input each name in a file of boxes stands for."""

import filecmp
import math
import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.text import quoted
from dgen_mmpose.poses.frames import Source

#: Every camera has such folders, so they do not tell one camera's pictures from another's.
_GENERIC_FOLDER = re.compile(r"\d{3}\w{3,5}|DCIM", re.IGNORECASE)


def match_names(sources: Sequence[Source], names: Sequence[str], folder: Path) -> dict[Source, str]:
    """Each input's name: the path that leads to it from `folder`, or else the one that ends most like its own.

    A relative name must match whole. An absolute one may be from another machine, so its last folder is enough,
    unless the file shows that the input is from another place than that name.
    """
    paths = {name: os.path.realpath(folder / name.replace("\\", "/")) for name in names}
    exact = {path: name for name, path in paths.items()}
    endings = defaultdict(list)
    folder_endings: set[tuple[str, ...]] = set()
    for name in names:
        parts = _parts(name)
        folder_endings.update(parts[start:-1] for start in range(len(parts) - 1))
        for length in range(_shortest_ending(name), len(parts) + 1):
            endings[parts[-length:]].append(name)

    claims = defaultdict(list)
    for source in sources:
        if (real := os.path.realpath(source.path)) in exact:
            claims[exact[real]].append((math.inf, source))
            continue
        parts = _parts(str(source.path))
        length = next((length for length in range(len(parts), 0, -1) if parts[-length:] in endings), 0)
        # The file knows a folder that is more like the input's own, and does not list the input there.
        if not length or (length < len(parts) and parts[-length - 1 : -1] in folder_endings):
            continue
        rivals = [name for name in endings[parts[-length:]] if not _is_another_file(paths[name], source.path)]
        if len(rivals) > 1:
            raise UserError(f"The boxes of {quoted(rivals[0])} and of {quoted(rivals[1])} both fit {source.path}.")
        if rivals:
            claims[rivals[0]].append((length, source))

    matched: dict[Source, str] = {}
    for name, claimants in claims.items():
        best = max(length for length, _ in claimants)
        winners = [source for length, source in claimants if length == best]
        if len(winners) > 1 and best != math.inf:
            raise UserError(f"The boxes of {quoted(name)} fit both {winners[0].path} and {winners[1].path}.")
        matched |= dict.fromkeys(winners, name)
    return matched


def _shortest_ending(name: str) -> int:
    parts = _parts(name)
    if not PureWindowsPath(name).anchor:
        return len(parts)
    length = 2
    while length < len(parts) - 1 and _GENERIC_FOLDER.fullmatch(parts[-length]):
        length += 1
    return length


def _is_another_file(named: str, path: Path) -> bool:
    return Path(named).is_file() and not filecmp.cmp(named, path, shallow=False)


def _parts(name: str) -> tuple[str, ...]:
    """With either kind of slash, and accents as macOS or any other system stores them."""
    return tuple(part for part in PureWindowsPath(unicodedata.normalize("NFC", name)).parts if part != "..")
