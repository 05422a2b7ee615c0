"""Saves Matplotlib figures."""

import warnings
from typing import Any

from dgen_mmpose.core.marks import DRAWN


def save_figure(figure: Any, file: Any, **options: Any) -> None:
    """Matplotlib would warn of each letter that its font lacks."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        figure.savefig(file, metadata=None if options else dict(Software=DRAWN), **options)
