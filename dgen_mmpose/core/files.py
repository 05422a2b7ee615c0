"""Opens users' files and walks their folders, within the limits."""

import json
import os
from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import yaml
from platformdirs import user_cache_path
from xxhash import xxh3_64

from dgen_mmpose.core import limits
from dgen_mmpose.core.errors import UnreadableError

Location = str | PathLike[str]

_AS_UTF8 = 'Save it as UTF-8 (in Excel, "CSV UTF-8").'


def check_size(size: int, limit: int | None = None) -> None:
    if size > (limit := limit or limits.FILE_BYTES):
        raise UnreadableError(f"the file has {size:,} bytes, and the limit is {limit:,}", "Split it into parts.")


def read_bytes(path: Path, limit: int | None = None) -> bytes:
    check_size(path.stat().st_size, limit)
    return path.read_bytes()


def read_text(path: Path) -> str:
    try:
        return read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise UnreadableError(f"byte {error.start} is not UTF-8 text", _AS_UTF8) from None


def read_json(path: Path) -> Any:
    data = read_bytes(path)
    try:
        return json.loads(data)
    except UnicodeDecodeError as error:
        raise UnreadableError(f"byte {error.start} is not UTF-8 text", "Save it as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise UnreadableError(
            f"the JSON is broken or cut short ({error})", "Export or copy the file again, or mend it there."
        ) from None


def read_settings(path: Path) -> dict[str, Any]:
    """Read YAML with every value as text, so that a keypoint `no` or a class `007` keeps its name."""
    data = read_bytes(path, limits.SETTINGS_BYTES)
    try:
        settings = yaml.load(data, Loader=yaml.BaseLoader)  # builds only strings, lists and dictionaries
    except (yaml.YAMLError, RecursionError) as error:
        cause = " ".join(str(error).split())
        raise UnreadableError(f"the YAML is broken ({cause})", "Mend it there, and save it as UTF-8.") from None
    return settings if isinstance(settings, dict) else {}


def is_litter(name: str) -> bool:
    """Hidden files, and what macOS and Office leave beside real ones."""
    return name.startswith((".", "~$", "__MACOSX"))


def walk(folder: str | Path) -> Iterator[tuple[str, list[str]]]:
    """Each folder below `folder`, with the names of its files, in name order."""
    visited, count = set(), 0
    for parent, folders, names in os.walk(folder, followlinks=True):
        real = os.path.realpath(parent)
        if real in visited:
            folders.clear()
            continue
        visited.add(real)
        count += len(names)
        if count > limits.SEARCHED_FILES:
            raise UnreadableError(
                f"{folder} holds more than {limits.SEARCHED_FILES:,} files", "Name the pictures' folder with --images."
            )
        folders[:] = sorted(name for name in folders if not is_litter(name))
        yield parent, sorted(name for name in names if not is_litter(name))


def frames_folder() -> Path:
    """Where frames that were taken out of a video or a package are kept."""
    return (user_cache_path("dgen-mmpose") / "frames").resolve()


def absolute(path: Location) -> Path:
    """With `~` and `..` worked out. A link keeps its place, since what goes with it lies beside the link."""
    return Path(os.path.normpath(Path(path).expanduser().absolute()))


def as_list(locations: Location | Sequence[Location]) -> list[Location]:
    """Wherever several files can be given, so can one."""
    return [locations] if isinstance(locations, str | PathLike) else list(locations)


def file_digest(path: Location) -> str:
    """The same for the same bytes, under any name."""
    digest = xxh3_64()
    with Path(path).open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()
