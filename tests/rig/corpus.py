"""Invented memories, half Chinese and half English, with word frequencies that follow Zipf's law."""

import random
import string
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate

from memoledger.api.application.service import Service, open_service
from memoledger.api.application.upkeep import prepare_views
from memoledger.ledger.commands.administer import create_account
from memoledger.ledger.commands.connect import create_connection
from memoledger.ledger.domain.content import KINDS, Content
from memoledger.ledger.domain.event import COMMAND_LINE
from memoledger.ledger.domain.grant import Grant
from memoledger.ledger.settings import Settings
from memoledger.ledger.store.log import BATCH

from .server import Installation

BODY_CHARS = 400
PROJECT = "benchmark"
_WORDS, _CHARACTERS, _SENTENCES = 20_000, 3_000, 200_000


def _zipf(count: int) -> list[float]:
    return list(accumulate(1 / rank for rank in range(1, count + 1)))


class Corpus:
    def __init__(self, seed: int = 1) -> None:
        self.random = draw = random.Random(seed)
        characters, weights = (
            [chr(code) for code in draw.sample(range(0x4E00, 0x9FA5), _CHARACTERS)],
            _zipf(_CHARACTERS),
        )
        self._chinese = ["".join(draw.choices(characters, cum_weights=weights, k=2)) for _ in range(_WORDS)]
        self._english = ["".join(draw.choices(string.ascii_lowercase, k=draw.randint(3, 9))) for _ in range(_WORDS)]
        self._weights = _zipf(_WORDS)
        self._sentences = [self._zh(14) + "。" + self._en(4) + ". " for _ in range(_SENTENCES)]

    def body(self) -> str:
        return "".join(self.random.choices(self._sentences, k=9))[:BODY_CHARS]

    def body_of(self, chars: int) -> str:
        return "".join(self.body() for _ in range(0, chars, BODY_CHARS))[:chars]

    def title(self) -> str:
        return f"{self._zh(3)} {self._en(1)}"

    def query(self) -> str:
        """A Chinese word, a Chinese question, English words, or a mix; common words as often as in the text."""
        shapes = (self._zh(1), self._zh(4) + "？", self._en(3), f"{self._zh(2)} {self._en(1)}")
        return self.random.choice(shapes)

    def _zh(self, words: int) -> str:
        return "".join(self.random.choices(self._chinese, cum_weights=self._weights, k=words))

    def _en(self, words: int) -> str:
        return " ".join(self.random.choices(self._english, cum_weights=self._weights, k=words))


@contextmanager
def direct(installation: Installation) -> Iterator[Service]:
    service = open_service(Settings.from_environment(installation.environment))
    try:
        prepare_views(service)
        yield service
    finally:
        service.database.close()


def populate(
    service: Service,
    corpus: Corpus,
    name: str,
    memories: int,
    revisions: int = 1,
    chars: int = BODY_CHARS,
    scope: str = "project",
) -> str:
    """An account with memories m1, m2, … in one scope, the first at a revision. Returns a key to it."""

    def invented(number: int) -> Content:
        body = corpus.body_of(chars)
        project = PROJECT if scope == "project" else None
        return Content(scope, project, f"m{number}", corpus.random.choice(KINDS), corpus.title(), body, True)

    account = create_account(service.ledger, COMMAND_LINE, name, "member", None)
    with service.ledger.unit_of_work(account.id, COMMAND_LINE) as work:
        for first in range(1, memories + 1, BATCH):
            contents = [invented(number) for number in range(first, min(first + BATCH, memories + 1))]
            for content, claim in zip(contents, work.claims(contents), strict=True):
                memory = work.new_memory(content, claim)
                for _ in range(revisions - 1 if memory.state.id == 1 else 0):
                    memory.edit(work.attribution, invented(1), claim)
                work.save(memory)
    return create_connection(service.ledger, account.id, COMMAND_LINE, "agent", Grant(PROJECT, "write", "read"), 30).key
