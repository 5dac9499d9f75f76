"""Signatures: a Bloom filter of a text's trigrams, which rules most texts out before a substring is looked for.

Each run of three UTF-16 units sets one of 1,024 bits. So a text can hold a substring only if its signature has
every bit of the substring's. Signatures are stored in the search view: a change here needs a new version of it.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

SIGNATURE_BITS = 1024
SIGNATURE_BYTES = SIGNATURE_BITS // 8
_TRIGRAM_UNITS, _UNIT_BYTES = 3, 2
_WINDOW = np.dtype("<u8")
"""numpy has no 48-bit integer, so a trigram is read together with the unit after it."""

# These are arrays because numpy would convert a plain number again on every call.
_MULTIPLIER = np.array(0x9E3779B97F4B << 16, np.uint64)
"""Fibonacci hashing: 48 bits of the golden ratio. The shift makes a window's fourth unit overflow and vanish."""
_KEEP_TOP_TEN_BITS = np.array(64 - 10, np.uint64)
"""The top bits of the product are the best mixed, and ten of them name one of the 1,024."""


def signature(encoded: bytes) -> bytes:
    """Return the signature of UTF-16 text."""
    if not _trigram_count(encoded):  # As for most Chinese words in a query.
        return bytes(SIGNATURE_BYTES)
    bits = np.zeros(SIGNATURE_BITS, np.bool_)
    bits[_trigram_bits(encoded)] = True
    return np.packbits(bits).tobytes()


def signatures(texts: Sequence[bytes]) -> list[bytes]:
    """Return `signature` of each text. Hashing them in one pass saves most of numpy's cost for each call."""
    if len(texts) == 1:  # As in every save.
        return [signature(texts[0])]
    trigram_bits = _trigram_bits(b"".join(texts))
    bits = np.zeros((len(texts), SIGNATURE_BITS), np.bool_)
    start = 0
    for own_bits, text in zip(bits, texts, strict=True):
        own_bits[trigram_bits[start : start + _trigram_count(text)]] = True
        start += len(text) // _UNIT_BYTES
    packed = np.packbits(bits).tobytes()
    return [packed[start : start + SIGNATURE_BYTES] for start in range(0, len(packed), SIGNATURE_BYTES)]


def _trigram_count(encoded: bytes) -> int:
    return max(len(encoded) // _UNIT_BYTES - _TRIGRAM_UNITS + 1, 0)


def _trigram_bits(encoded: bytes) -> NDArray[np.int64]:
    """Return the number of each trigram's bit. The windows overlap in place, one unit apart, so nothing is sliced."""
    padded = encoded + b"\0\0"  # The last window's fourth unit.
    hashes = np.ndarray(_trigram_count(encoded), _WINDOW, padded, 0, _UNIT_BYTES) * _MULTIPLIER
    hashes >>= _KEEP_TOP_TEN_BITS
    bits: NDArray[np.int64] = hashes.view(np.int64)  # An index of any other type would be copied.
    return bits
