"""Keeping the process as small as what it holds. glibc keeps freed memory for reuse, and does so for each thread."""

import ctypes

_LIBC = ctypes.CDLL(None)
_IS_GLIBC = hasattr(_LIBC, "malloc_trim")
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def share_one_heap() -> None:
    """Call this before starting threads. Under the GIL they seldom allocate at the same time anyway.

    Large arrays then also reuse that heap until `release_free_memory`, instead of each faulting its pages in anew.
    """
    if _IS_GLIBC:
        _LIBC.mallopt(_M_ARENA_MAX, 1)
        _LIBC.mallopt(_M_MMAP_THRESHOLD, 2**24)
        _LIBC.mallopt(_M_TRIM_THRESHOLD, 2**26)


def release_free_memory() -> None:
    if _IS_GLIBC:
        _LIBC.malloc_trim(0)
