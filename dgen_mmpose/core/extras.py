"""Imports the packages that only some features need."""

from importlib import import_module
from typing import Any

from dgen_mmpose.core.errors import UnreadableError


def import_extra(module: str, purpose: str) -> Any:
    try:
        return import_module(module)
    except ImportError:
        fix = 'Install the extra: pip install "dgen-mmpose[all]".'
        raise UnreadableError(f"{purpose} need the package {module.replace('_', '-')}", fix) from None
