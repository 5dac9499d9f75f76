"""Which new line is an edit of which old one, where a change replaced several."""

from itertools import pairwise

from rapidfuzz.fuzz import ratio

ALIKE = 75
"""The likeness, out of 100, from which a line counts as edited and not as replaced."""
_RELATED = 50
_MOST_PAIRS = 2_500


def likeness(old: str, new: str) -> float:
    return max(ratio(old, new), ALIKE if old.strip() and old in new else 0)


def pair(old: list[str], new: list[str]) -> list[tuple[int, int]]:
    """Pairs of indices, in order: the lines that are most alike, and between those the others one for one."""
    anchors: list[tuple[int, int]] = []
    if 1 < len(old) * len(new) <= _MOST_PAIRS:
        scored = [
            (-likeness(before, after), left, right)
            for left, before in enumerate(old)
            for right, after in enumerate(new)
            if before.strip()
        ]
        for score, left, right in sorted(scored):
            if -score >= _RELATED and all((left - one) * (right - other) > 0 for one, other in anchors):
                anchors.append((left, right))
    pairs = list(anchors)
    for (left, right), (end, new_end) in pairwise([(-1, -1), *sorted(anchors), (len(old), len(new))]):
        pairs += zip(range(left + 1, end), range(right + 1, new_end), strict=False)
    return sorted(pairs)
