"""Decoded pictures, kept once for all of a loader's workers."""

import mmap
import multiprocessing
import os
import struct
from typing import Any

import numpy as np
from torch.utils.data import get_worker_info
from xxhash import xxh3_128_digest

from dgen_mmpose.media.pictures import read_picture
from dgen_mmpose.poses.crops import Picture, pyramid

_HEADER = struct.Struct("16sII")  # key, rows, columns


class PictureCache:
    """Each picture at the sizes that its crops need. The pixels are the same whether or not they were kept.

    The store is a log in shared memory, to which forked workers append. Memory is taken only as it fills.
    A worker that is spawned, as on Windows, cannot share it, and keeps pictures of its own in its part of the memory.

    Args:
        gib: When this much is full, further pictures are decoded each time.
    """

    def __init__(self, gib: float, shared: bool = hasattr(os, "fork")) -> None:
        self.gib, self.shared, self.private_bytes = gib, shared, 0
        # Windows would commit the whole of a mapping at once.
        self._log = mmap.mmap(-1, max(1, int(gib * 2**30)) if shared else 1)
        self._end = multiprocessing.Value("q", 0)
        self._read_to = 0
        self._index: dict[bytes, Picture] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return PictureCache, (self.gib, False)

    def read(self, path: str, halvings: int) -> Picture:
        """The picture, halved so many times. It must not be written to."""
        key = _key(path, halvings)
        if key not in self._index:
            self._catch_up()
        if key in self._index:
            return self._index[key]
        # The next size down costs a quarter more, and saves a decoding when the jitter asks for it.
        halves = pyramid(read_picture(path), halvings + 1)
        keep = self._append if self.shared else self._keep_privately
        for count in (halvings, halvings + 1):
            keep(_key(path, count), halves[count])
        return halves[halvings]

    def _keep_privately(self, key: bytes, picture: Picture) -> None:
        worker = get_worker_info()
        room = self.gib * 2**30 / (worker.num_workers if worker else 1)
        if key not in self._index and self.private_bytes + picture.size <= room:
            self._index[key] = picture
            self.private_bytes += picture.size

    def _append(self, key: bytes, picture: Picture) -> None:
        with self._end.get_lock():
            self._catch_up()
            start = self._read_to + _HEADER.size
            if key not in self._index and start + picture.size <= len(self._log):
                _HEADER.pack_into(self._log, self._read_to, key, *picture.shape[:2])
                self._log[start : start + picture.size] = picture.data.cast("B")
                self._end.value = start + picture.size

    def _catch_up(self) -> None:
        while self._read_to < self._end.value:
            key, rows, columns = _HEADER.unpack_from(self._log, self._read_to)
            start = self._read_to + _HEADER.size
            self._index[key] = np.ndarray((rows, columns, 3), np.uint8, memoryview(self._log).toreadonly(), start)
            self._read_to = start + rows * columns * 3


def _key(path: str, halvings: int) -> bytes:
    return xxh3_128_digest(os.fsencode(path), seed=halvings)
