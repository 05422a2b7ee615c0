"""No command overwrites an earlier run or result."""

from pathlib import Path

from dgen_mmpose.errors import UserError


def require_unused(path: Path, advice: str = "Choose another name, or delete it.") -> None:
    """Refuse a file that exists, or a folder with anything in it."""
    if path.exists() and not (path.is_dir() and not any(path.iterdir())):
        raise UserError(f"{path} already exists. {advice}")
