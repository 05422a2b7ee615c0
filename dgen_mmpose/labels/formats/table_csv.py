"""Reads DeepLabCut's tables from CSV, as pandas writes them and as spreadsheets save them again."""

import csv
import io
import math
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from dgen_mmpose.core.errors import UnreadableError
from dgen_mmpose.core.files import read_text
from dgen_mmpose.core.text import quoted
from dgen_mmpose.labels.draft import Floats
from dgen_mmpose.labels.findings import Findings, check_counts

_BLANK = {"", "nan", "na", "n/a", "#n/a", "null", "none"}
_HEADER = re.compile(r'^[,;\t| ]*?"? *coords *"? *([,;\t|])', re.IGNORECASE | re.MULTILINE)


@dataclass
class LabelTable:
    """R rows by C columns. A column is (individual, body part, coordinate); a blank cell is NaN."""

    columns: list[tuple[str, str, str]]
    records: list[str]
    pictures: list[str]
    values: Floats


def read_csv(path: Path, findings: Findings) -> LabelTable:
    text = io.StringIO(read_text(path), newline=None).read()
    if not (header := _HEADER.search(text)):
        raise UnreadableError(
            "there is no `coords` row, so this is not a DeepLabCut table",
            "Keep the header rows scorer, bodyparts and coords above the labels.",
        )
    reader = csv.reader(io.StringIO(text), delimiter=header[1], skipinitialspace=True)
    try:
        rows = [(reader.line_num, cells) for row in reader if any(cells := [cell.strip() for cell in row])]
    except csv.Error as error:
        raise UnreadableError(f"line {reader.line_num} is not CSV ({error})", "Save the table again.") from None
    # Spreadsheets allow a title above the table and empty columns beside it.
    titles = [next(filter(None, cells)).casefold() for _, cells in rows]
    body = titles.index("coords") + 1 if "coords" in titles else 0
    heads = {title: cells for title, (_, cells) in zip(titles[:body], rows, strict=False)}
    if "bodyparts" not in heads:
        raise UnreadableError("there is no `bodyparts` row", "Keep the header rows scorer, bodyparts and coords.")
    coords = heads["coords"]
    used = [i for i, cell in enumerate(coords) if cell.casefold() in ("x", "y", "z", "likelihood", "visible")]
    if not used:
        raise UnreadableError("the `coords` row has no x or y", "Write x and y above each body part's columns.")
    individuals, parts = (_spread(heads.get(title, []), coords, used) for title in ("individuals", "bodyparts"))
    columns = list(zip(individuals, parts, [coords[i].casefold() for i in used], strict=True))
    check_counts(len(rows), len(set(parts)))
    kept = _whole_rows(path, rows[body:], used, rows[:body], findings, ended=text.endswith("\n"))
    records = [f"line {line}" for line, _ in kept]
    numbers = [[row[i] for i in used] for _, row in kept]
    values = _read_numbers(path, numbers, records, columns, header[1], findings)
    return LabelTable(columns, records, ["/".join(filter(None, row[: used[0]])) for _, row in kept], values)


def _spread(cells: list[str], coords: list[str], used: list[int]) -> list[str]:
    """A header row's names. A cell merged over x and y is saved in its first column only."""
    names: list[str] = []
    parts_row = bool(cells) and next(filter(None, cells)).casefold() == "bodyparts"
    for i in used:
        name = cells[i] if i < len(cells) else ""
        merged = not name and names and not (parts_row and coords[i].casefold() == "x")
        names.append(names[-1] if merged else name)
    return names


def _whole_rows(
    path: Path,
    rows: list[tuple[int, list[str]]],
    used: list[int],
    header: list[tuple[int, list[str]]],
    findings: Findings,
    *,
    ended: bool,
) -> list[tuple[int, list[str]]]:
    """The rows that line up with the header, each at its full width."""
    width = used[-1] + 1
    unused = set(range(used[0], width)) - set(used)
    # Some writers leave off a row's last blank cells. Where others are kept, a short row has lost cells.
    trims = not any(len(cells) >= width and not cells[width - 1] for _, cells in rows)
    repeats = [cells for _, cells in header]
    # A stray delimiter shifts a row, even if all it pushes past the header is a blank cell.
    longest = max(*map(len, repeats), min((len(cells) for _, cells in rows), default=0))
    kept, padded, remarks = [], [], []
    for line, cells in rows:
        if cells in repeats:  # tables pasted one under another
            continue
        short = len(cells) < width
        filled = any(cells[used[0] :])
        beside = [cell for i, cell in enumerate(cells) if cell and (i >= width or i in unused)]
        cut = short and not ended and line == rows[-1][0]
        if cut or (filled and ((short and not trims) or len(cells) > longest)):
            findings.refuse(
                path,
                f"line {line} has {len(cells)} cells, and the header {width}",
                "Give the row one cell for each column.",
            )
        elif any(re.fullmatch(r"[-\d.,]+", cell) for cell in beside):
            fix = "Remove the cell, or give its column a body part and x or y."
            findings.refuse(path, f"line {line} has a number in a column with no header of x or y", fix)
        else:
            kept.append((line, cells + [""] * (width - len(cells))))
            if short and filled:
                padded.append(f"line {line}")
            if beside:
                remarks.append(f"line {line}")
    if remarks:
        findings.note(path, "Text outside the columns of x and y is not read", remarks)
    if padded:
        findings.note(path, "Rows that end early are taken to end in blank cells", padded)
    return kept


def _read_numbers(
    path: Path,
    rows: list[list[str]],
    records: list[str],
    columns: list[tuple[str, str, str]],
    delimiter: str,
    findings: Findings,
) -> Floats:
    decimal = _decimal_mark(rows, records, delimiter)
    grouped = re.compile(rf"-?\d{{1,3}}([{'.' if decimal == ',' else ','} '\xa0\u202f]\d{{3}})+(\{decimal}\d+)?")
    values = np.full((len(rows), len(columns)), np.nan)
    for i, row in enumerate(rows):
        for j, cell in enumerate(row):
            if cell.casefold() in _BLANK:
                continue
            # 1.234,5 is plain enough. A bare 1.234 among decimal commas is not.
            plain = re.sub(rf"[^-\d\{decimal}]", "", cell) if grouped.fullmatch(cell) and decimal in cell else cell
            try:
                unclear = decimal == "," and "." in plain and bool(grouped.fullmatch(cell))
                values[i, j] = math.nan if unclear else float(plain.replace(decimal, ".").replace("\u2212", "-"))
            except ValueError:
                unclear = True
            if unclear:
                cause = f"{records[i]} has {quoted(cell)} as the {columns[j][2]} of {columns[j][1]!r}"
                findings.refuse(path, cause, "Write a plain number such as 1234.5, or leave the cell blank.")
                values[i, j] = 0  # reported once, and not again as half a point
    return values


def _decimal_mark(rows: list[list[str]], records: list[str], delimiter: str) -> str:
    """The mark of the first number that can be read only one way."""
    doubt = None
    for record, row in zip(records, rows, strict=True):
        for cell in row:
            if number := re.fullmatch(r"-?[\d., ]*([.,])\d+([eE][-+]?\d+)?", cell):
                # 12,345 could be a place in a large picture, where 123,456 could not.
                if not re.fullmatch(r"-?(1\d|[1-9])[.,]\d{3}", cell):
                    return number[1]
                if number[1] == "," or delimiter != ",":
                    doubt = doubt or f"{record} has {cell!r}, where the mark could be decimal or for thousands"
    if doubt:
        raise UnreadableError(doubt, "Save the table with commas between cells and with plain numbers such as 1234.5.")
    return "."
