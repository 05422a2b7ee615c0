"""Tunes how this process manages its memory."""

import ctypes
import gc
import platform
from collections.abc import Iterator
from contextlib import contextmanager


def keep_freed_memory() -> None:
    """Stop glibc from handing each large tensor back to the kernel, only to fault its pages in at the next step.

    This cannot be undone, so only a command calls it, and never a function that runs in the user's own process.
    """
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_max = -1, -4  # from malloc.h
        libc = ctypes.CDLL(None)
        libc.mallopt(mmap_max, 0)
        libc.mallopt(trim_threshold, 2**31 - 1)


def release_freed_memory() -> None:
    """Hand the heap's free pages back to the kernel, wherever they lie."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


@contextmanager
def paused_collector() -> Iterator[None]:
    """Reading makes millions of containers and no cycles. Scanning them again and again would double the time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
