"""The words of up to 4,096 memories, as a worker caches them, and how they are read from the search view."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import orjson

from memoledger.ledger.domain.account_log import AccountLog
from memoledger.ledger.domain.grant import ReadAccess, is_open_to_agents
from memoledger.ledger.store.engines.database import Database, Row
from memoledger.projections.projection import LIVE
from memoledger.projections.search.blocks import Source
from memoledger.projections.search.cache import Key
from memoledger.projections.search.catalogue import Catalogue, Place
from memoledger.projections.search.projection import FACTS

from .inverted import InvertedIndex
from .terms import Integers, Mask
from .tokens import TokenTable

_OVERHEAD_BYTES = 2_000


@dataclass(frozen=True)
class WordBlock:
    """The arrays have an item for each memory. Its position there is its *row* in `index` and `tokens`."""

    ids: Integers
    seqs: Integers
    open_to_agents: Mask
    """As of the indexed text, which may be newer than a search's catalogue."""
    index: InvertedIndex
    tokens: TokenTable
    text_size: int

    @cached_property
    def size(self) -> int:
        arrays = (value for value in vars(self).values() if isinstance(value, np.ndarray))
        return sum(array.nbytes for array in arrays) + self.index.size + self.tokens.size + _OVERHEAD_BYTES


class WordSource(Source[WordBlock]):
    def __init__(self, database: Database, account: AccountLog, catalogue: Catalogue) -> None:
        self.catalogue, self.progress = catalogue, catalogue.position
        self.key = Key(account.id, account.generation, "words")
        self._database, self._account_id = database, account.id

    def is_current(self, block: WordBlock) -> Mask:
        is_current: Mask = block.seqs >= self.catalogue["seq"].take(block.ids, mode="clip")
        return is_current

    def read(self, place: Place, ids: list[int]) -> list[Row]:
        scope, project_key = place
        condition = " AND scope = ? AND coalesce(project_key, '') = ?"
        return self._select("facts, words, signature, residue, text", ids, condition, scope, project_key or "")

    def texts(self, ids: list[int], read_access: ReadAccess | None) -> dict[int, str]:
        """Return the folded text of some memories, leaving out any that the caller may no longer see."""
        texts = {}
        for number, scope, project_key, packed, text in self._select("id, scope, project_key, facts, text", ids):
            facts = np.frombuffer(packed, FACTS)[0]
            is_open = is_open_to_agents(facts["agent_access"], facts["archived"])
            if text is not None and (read_access is None or (is_open and read_access.covers(scope, project_key))):
                texts[number] = text.decode("utf-16-le")
        return texts

    def build(self, rows: list[Row]) -> WordBlock:
        packed, words, signatures, tokens, texts = zip(*rows, strict=True)
        facts = np.frombuffer(b"".join(packed), FACTS)
        return WordBlock(
            ids=facts["id"].copy(),
            seqs=facts["seq"].copy(),
            open_to_agents=is_open_to_agents(facts["agent_access"], facts["archived"]),
            index=InvertedIndex.of(texts, words),
            tokens=TokenTable.of(tokens, signatures),
            text_size=int(facts["size"].sum()),
        )

    def _select(self, columns: str, ids: list[int], condition: str = "", *parameters: object) -> list[Row]:
        sql = f"SELECT {columns} FROM view_search WHERE {LIVE} AND id {self._database.among}{condition}"
        return self._database.rows(sql, [self._account_id, orjson.dumps(ids).decode(), *parameters])
