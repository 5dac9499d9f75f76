"""Signatures: a Bloom filter of a residue's trigrams, which rules most out before a substring is looked for.

Each run of three bytes sets one of 1,024 bits. So a residue can hold a substring only if its signature has every bit of
the substring's. Signatures are stored in the search view: a change here needs a new version of it.
"""

import numpy as np

SIGNATURE_BITS = 1024
_WINDOW = np.dtype("<u4")
"""numpy has no 24-bit integer, so a trigram is read together with the byte after it."""

# These are arrays because numpy would convert a plain number again on every call.
_MULTIPLIER = np.array(0x9E3779 << 8, np.uint32)
"""Fibonacci hashing: 24 bits of the golden ratio. The shift makes a window's fourth byte overflow and vanish."""
_KEEP_TOP_TEN_BITS = np.array(32 - 10, np.uint32)
"""The top bits of the product are the best mixed, and ten of them name one of the 1,024."""


def signature(text: bytes) -> bytes:
    """The windows overlap in place, one byte apart, so nothing is sliced."""
    bits = np.zeros(SIGNATURE_BITS, np.bool_)
    hashes = np.ndarray(max(len(text) - 2, 0), _WINDOW, text + b"\0", 0, 1) * _MULTIPLIER
    bits.put(hashes >> _KEEP_TOP_TEN_BITS, True)
    return np.packbits(bits).tobytes()
