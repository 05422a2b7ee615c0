"""No command overwrites an earlier result, shares a folder with another, or leaves a file half written."""

import glob
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from dgen_mmpose.core.errors import UserError

_LOCK = ".dgen.lock"
#: What a kill leaves of the first two files of a run.
_FALSE_START = re.compile(r"\.(config\.py|labels\.json)\.\d+\.partial")


def require_unused(path: Path, advice: str = "Choose another name, or delete it.") -> None:
    """Refuse a file that exists, or a folder with anything in it."""
    if path.exists() and not (path.is_dir() and all(map(_is_leftover, path.iterdir()))):
        raise UserError(f"{path} already exists. {advice}")


def _is_leftover(entry: Path) -> bool:
    return entry.name == _LOCK or _FALSE_START.fullmatch(entry.name) is not None


def check_output_file(option: str, path: Path | None, suffixes: tuple[str, ...], overwrite: bool) -> None:
    if path is None:
        return
    if path.suffix.lower() not in suffixes or path.is_dir():
        raise UserError(f"{option} needs a file name that ends in {' or '.join(suffixes)}, not {path}.")
    if path.exists() and not overwrite:
        raise UserError(f"{path} exists. Choose another name, or pass --overwrite.")


@contextmanager
def locked_folder(folder: Path) -> Iterator[None]:
    """Make the folder and hold it against other commands. The system frees it if this process is killed."""
    made = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / _LOCK)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise UserError(f"Another command is writing to {folder}. Wait for it, or choose another folder.") from None
    try:
        yield
    finally:
        if os.name == "posix":  # Windows cannot delete an open file, and filelock does it there
            (folder / _LOCK).unlink(missing_ok=True)
        lock.release()
        if made and folder.is_dir() and not any(folder.iterdir()):
            folder.rmdir()


@contextmanager
def new_folder(folder: Path) -> Iterator[None]:
    """`locked_folder`, for one that must be new or empty."""
    with locked_folder(folder):
        require_unused(folder)
        yield


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A file to write, which takes the place of `path` only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def remove_abandoned(path: Path) -> None:
    """Delete what killed processes left of their tries at writing this file. The folder must be locked."""
    for partial in path.parent.glob(f".{glob.escape(path.name)}.*.partial"):
        if partial.suffixes[-2][1:].isdecimal():
            partial.unlink()


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as partial:
        partial.write_bytes(data)
