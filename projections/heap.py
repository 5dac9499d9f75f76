"""Keeping the process as small as what it holds. glibc keeps freed memory for reuse, and does so for each thread."""

import ctypes

_LIBC = ctypes.CDLL(None)
_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call this before starting threads. Under the GIL they seldom allocate at the same time anyway."""
    if hasattr(_LIBC, "malloc_trim"):  # Only glibc has it, and the other's options differ elsewhere.
        _LIBC.mallopt(_M_ARENA_MAX, 1)


def release_free_memory() -> None:
    if hasattr(_LIBC, "malloc_trim"):
        _LIBC.malloc_trim(0)
