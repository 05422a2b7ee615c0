"""Writes the report: one file, which needs no network and runs no script."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import jinja2

from dgen_mmpose.core.outputs import remove_abandoned, write_whole
from dgen_mmpose.inference.writers.drawing import PALETTE

FILE = "report.html"
#: Past this many videos, the rest get only their row in the table.
_IN_FULL = 50


def write_report(
    folder: Path, summaries: Iterable[dict[str, Any]], problems: Sequence[str], notes: Sequence[str]
) -> None:
    """`summaries` are the records of `Summary`."""
    rows, sections = [], []
    for summary in summaries:
        rows.append({key: summary[key] for key in ("name", "frames", "lost", "empty", "poses", "track_count")})
        if len(rows) <= _IN_FULL:
            sections.append(summary)
    template = jinja2.Template(Path(__file__).with_name(FILE).read_text("utf-8"), autoescape=True, trim_blocks=True)
    page = template.render(rows=rows, sections=sections, problems=problems, notes=notes, palette=PALETTE)
    remove_abandoned(folder / FILE)
    write_whole(folder / FILE, page.encode(errors="backslashreplace"))
