"""Letting the re-ranker read the best few passages together with the query, without holding anything else up."""

import os
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from memoledger.projections.search.encoders import Reranker

MOST_RERANKED = 20
_TOKENS_PER_SEARCH, _TOKENS_PER_PAIR, _PAIR_MARKS = 1_000, 160, 4
"""The time goes with the tokens. A budget of tokens, unlike one of seconds, gives the same order every time."""
_NICENESS = 10
_SEARCHES = threading.Semaphore(3)
"""One is served and two may wait. Any further search keeps the order that it has."""


def yield_to_requests() -> None:
    """Lower this thread's priority. Only Linux keeps one for each thread."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(_NICENESS)


_THREAD = ThreadPoolExecutor(1, "rerank", initializer=yield_to_requests)


def logits(reranker: Reranker, query: str, texts: Sequence[str]) -> list[float]:
    """Return the logits of as many texts from the front as the budget allows; none if the re-ranker is too busy."""
    if not _SEARCHES.acquire(blocking=False):
        return []
    try:
        return _THREAD.submit(_within_budget, reranker, query, texts).result()
    finally:
        _SEARCHES.release()


def _within_budget(reranker: Reranker, query: str, texts: Sequence[str]) -> list[float]:
    query_tokens, *text_tokens = reranker.count_tokens([query, *texts])
    left, found = _TOKENS_PER_SEARCH, []
    for text, tokens in zip(texts, text_tokens, strict=True):
        left -= min(query_tokens + tokens + _PAIR_MARKS, _TOKENS_PER_PAIR)
        if left < 0:
            break
        found.append(reranker.score(query, text, _TOKENS_PER_PAIR))
    return found
