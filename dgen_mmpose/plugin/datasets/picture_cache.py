"""Decoded pictures, kept once for all of a loader's workers."""

import mmap
import multiprocessing
import os
import struct
from typing import Any

import numpy as np
from xxhash import xxh3_128_digest

from dgen_mmpose.media.pictures import read_picture
from dgen_mmpose.poses.crops import Picture, pyramid

_HEADER = struct.Struct("16sII")  # key, rows, columns


class PictureCache:
    """Each picture at the sizes that its crops need. The pixels are the same whether or not they were kept.

    The store is a log in shared memory, to which forked workers append. Memory is taken only as it fills.

    Args:
        gib: When this much is full, further pictures are decoded each time.
    """

    def __init__(self, gib: float) -> None:
        self.gib = gib
        self._log = mmap.mmap(-1, max(1, int(gib * 2**30)))
        self._end = multiprocessing.Value("q", 0)
        self._read_to = 0
        self._index: dict[bytes, Picture] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        # A worker that is spawned, not forked, starts a cache of its own.
        return PictureCache, (self.gib,)

    def read(self, path: str, halvings: int) -> Picture:
        """The picture, halved so many times. It must not be written to."""
        key = _key(path, halvings)
        if key not in self._index:
            self._catch_up()
        if key in self._index:
            return self._index[key]
        # The next size down costs a quarter more, and saves a decoding when the jitter asks for it.
        halves = pyramid(read_picture(path), halvings + 1)
        for count in (halvings, halvings + 1):
            self._append(_key(path, count), halves[count])
        return halves[halvings]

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
