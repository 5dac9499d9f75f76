"""Keeping the process as small as what it holds. glibc keeps freed memory for reuse, and does so for each thread."""

import ctypes

_LIBC = ctypes.CDLL(None)
_IS_GLIBC = hasattr(_LIBC, "malloc_trim")
_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call this before starting threads. A heap for each would keep 30 to 40 MB more after an index is built."""
    if _IS_GLIBC:
        _LIBC.mallopt(_M_ARENA_MAX, 1)


def release_free_memory() -> None:
    if _IS_GLIBC:
        _LIBC.malloc_trim(0)
