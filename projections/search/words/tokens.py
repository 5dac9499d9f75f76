"""Finding substrings outside CJK, which an index of whole words cannot do: "port" in "weekly-report".

A memory's *tokens* are its distinct stretches of text without spaces or CJK. Its *signature* is a Bloom filter of
their trigrams, which rules most memories out before their tokens are read. Without it, the mean search takes 1.4 times
as long at 20,000 memories. Both are stored in the search view, so a change here needs a new version of it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from .language import CJK_RUN
from .terms import Integers, Mask

_SIGNATURE_BITS = 1024
_MOST_PROBED_LIMBS = 4
"""Of a signature's sixteen 64-bit limbs. So many rule out enough."""
_WINDOW = np.dtype("<u4")
"""numpy has no 24-bit integer, so a trigram is read together with the byte after it."""

# These are arrays because numpy would convert a plain number again on every call.
_MULTIPLIER = np.array(0x9E3779 << 8, np.uint32)
"""Fibonacci hashing: 24 bits of the golden ratio. The shift makes a window's fourth byte overflow and vanish."""
_KEEP_TOP_TEN_BITS = np.array(32 - 10, np.uint32)
"""The top bits of the product are the best mixed, and ten of them name one of the 1,024."""

Probe = list[tuple[int, int]]
"""Some limbs of a signature, each with the bits that must be set in it."""


def tokens_of(folded: str) -> bytes:
    """Return a text's tokens, each followed by a space."""
    stretches = (folded if folded.isascii() else CJK_RUN.sub(" ", folded)).split()
    return " ".join([*dict.fromkeys(stretches), ""]).encode()


def signature(text: bytes) -> bytes:
    """Return 1,024 bits, of which each run of three bytes sets one. A substring's bits are among its text's."""
    bits = np.zeros(_SIGNATURE_BITS, np.bool_)
    hashes = np.ndarray(max(len(text) - 2, 0), _WINDOW, text + b"\0", 0, 1) * _MULTIPLIER
    bits.put(hashes >> _KEEP_TOP_TEN_BITS, True)
    return np.packbits(bits).tobytes()


def probe_for(substrings: Iterable[bytes]) -> Probe:
    """Return the fullest limbs of the substrings' joint signature."""
    limbs: dict[int, int] = {}
    for substring in substrings:
        for limb, bits in enumerate(memoryview(signature(substring)).cast("Q")):
            if bits:
                limbs[limb] = limbs.get(limb, 0) | bits
    return sorted(limbs.items(), key=lambda item: -item[1].bit_count())[:_MOST_PROBED_LIMBS]


@dataclass(frozen=True)
class TokenTable:
    """The tokens and signatures of a block's memories, by row."""

    text: bytes
    starts: Integers
    """Where each row's tokens start in `text`, and then where the last one's end."""
    signatures: NDArray[np.uint64]
    """By limb and then by row, so that testing one limb of every memory is one pass."""

    @classmethod
    def of(cls, tokens: Sequence[bytes], signatures: Sequence[bytes]) -> Self:
        limbs = np.frombuffer(b"".join(signatures), np.uint64).reshape(len(signatures), -1)
        return cls(b"".join(tokens), np.cumsum([0, *map(len, tokens)]), limbs.T.copy())

    @property
    def size(self) -> int:
        return len(self.text) + self.starts.nbytes + self.signatures.nbytes

    def __getitem__(self, row: int) -> bytes:
        starts = self.starts.data
        return self.text[starts[row] : starts[row + 1]]

    def may_hold(self, probe: Probe) -> Mask:
        """Return False for the rows whose signature rules the probe's substrings out."""
        possible = np.ones(len(self.starts) - 1, np.bool_)
        for limb, bits in probe:
            possible &= self.signatures[limb] & bits == bits
        return possible

    def holding(self, substring: bytes) -> Mask:
        """Return which rows have a substring, in one pass over all of them."""
        text = np.frombuffer(self.text, np.uint8)
        count = max(len(text) - len(substring) + 1, 0)
        positions = ((text[:count] == substring[0]) & (text[len(text) - count :] == substring[-1])).nonzero()[0]
        for offset in range(1, len(substring) - 1):
            if len(positions):
                positions = positions[text[offset:].take(positions) == substring[offset]]
        holds: Mask = np.diff(positions.searchsorted(self.starts)) > 0
        return holds
