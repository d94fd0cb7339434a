"""Making Linux's allocator give freed memory back, or a window that is open all day would creep up."""

import ctypes
import sys

_M_MMAP_THRESHOLD = -3


def keep_scans_out_of_the_heap() -> None:
    """Or each thread's pool would hold on to the room of the scans that it has decoded."""
    if sys.platform == "linux":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 1 << 20)


def give_back_gaps() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)
