"""Reads DeepLabCut's tables from HDF5, in both of the layouts that pandas writes.

pandas and PyTables unpickle what they find in a file, so a colleague's labels could run code.
This reads the same data with h5py, and accepts only pickles of plain lists and strings.
"""

import io
import pickle
from pathlib import Path
from typing import Any, NoReturn

import numpy as np

from dgen_mmpose.core.errors import UnreadableError
from dgen_mmpose.core.extras import import_extra
from dgen_mmpose.core.files import check_size
from dgen_mmpose.labels.draft import Floats
from dgen_mmpose.labels.formats.table_csv import LabelTable

Names = list[tuple[str, ...]]


class _PlainUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError(f"it asks to load {module}.{name}")


def read_h5(path: Path) -> LabelTable:
    h5py = import_extra("h5py", "DeepLabCut's H5 tables")
    check_size(path.stat().st_size)
    try:
        with h5py.File(path, "r") as file:
            (frame,) = (group for group in file.values() if "pandas_type" in group.attrs)
            check_size(sum(item.nbytes for item in frame.values() if isinstance(item, h5py.Dataset)))  # unpacked
            index, columns, values = _read_rows(frame["table"], frame) if "table" in frame else _read_blocks(frame)
        if not columns or {len(column) for column in columns} not in ({3}, {4}):
            raise ValueError("its columns are not scorer, body part and coordinate")
    except UnreadableError:
        raise
    except (OSError, KeyError, ValueError, TypeError, IndexError, EOFError, pickle.UnpicklingError) as error:
        raise UnreadableError(
            f"this is not a whole DeepLabCut table ({error})", "Use the CSV beside it, or save the labels again."
        ) from None
    return LabelTable(
        columns=[(column[1] if len(column) == 4 else "", column[-2], column[-1]) for column in columns],
        records=[f"row {number}" for number in range(1, len(index) + 1)],
        pictures=["/".join(parts) for parts in index],
        values=values,
    )


def _read_rows(table: Any, frame: Any) -> tuple[Names, Names, Floats]:
    """pandas' "table" layout: one record a row."""
    blocks = _unpickle(frame.attrs["values_cols"])
    columns = [tuple(map(str, column)) for block in blocks for column in _unpickle(table.attrs[f"{block}_kind"])]
    order = [tuple(map(str, column)) for column in _unpickle(frame.attrs["non_index_axes"])[0][1]]
    values = _in_order([table[block] for block in blocks], columns, order)
    return [(_text(name),) for name in table["index"]], order, values


def _read_blocks(frame: Any) -> tuple[Names, Names, Floats]:
    """pandas' "fixed" layout: one array for the columns of each type."""
    blocks = [f"block{i}" for i in range(frame.attrs["nblocks"])]
    columns = [column for block in blocks for column in _read_axis(frame, f"{block}_items")]
    order = _read_axis(frame, "axis0")
    values = _in_order([frame[f"{block}_values"][()] for block in blocks], columns, order)
    return _read_axis(frame, "axis1"), order, values


def _read_axis(frame: Any, key: str) -> Names:
    if _text(frame.attrs[f"{key}_variety"]) != "multi":
        return [(_text(name),) for name in frame[key][()]]
    levels = [frame[f"{key}_level{i}"][()][frame[f"{key}_label{i}"][()]] for i in range(frame.attrs[f"{key}_nlevels"])]
    return [tuple(map(_text, names)) for names in zip(*levels, strict=True)]


def _in_order(blocks: list[Any], columns: Names, order: Names) -> Floats:
    if any(block.dtype.kind not in "fiu" for block in blocks):
        raise ValueError("it holds Python objects or text in place of numbers")
    position = {column: i for i, column in enumerate(columns)}
    return np.hstack(blocks).astype(float)[:, [position[column] for column in order]]


def _unpickle(data: bytes) -> Any:
    return _PlainUnpickler(io.BytesIO(data), encoding="utf-8").load()


def _text(value: Any) -> str:
    return value.decode() if isinstance(value, bytes) else str(value)
