"""The index of each place (a project, the global scope or the private notes), cached as blocks of words or vectors.

As in an LSM tree, a block never changes: a changed memory goes into a new small block and is marked dead in its old
one, and small blocks are merged. What does not fit the cache is read again for each search, a block at a time, so
memory stays bounded either way.
"""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

import numpy as np

from ...ledger.store.engines.database import Row
from ..heap import release_free_memory
from .cache import CacheEntry, Key, SearchCache
from .catalogue import Catalogue, Place
from .words.terms import Integers, Mask

MOST_MEMORIES_PER_BLOCK = 4_096
_LEAST_BLOCK_BYTES, _MOST_BLOCK_BYTES, _BLOCKS_PER_CACHE = 200_000, 3_000_000, 200
"""Of text. Building a block briefly takes about ten times as much, so a small cache gets small blocks."""
_MOST_DEAD_SHARE = 0.25
_BUILT_AT_ONCE = 2
_BUILDERS = ThreadPoolExecutor(_BUILT_AT_ONCE, "index")
"""All of a worker's searches share them, so that the room for building does not grow with the searches."""


class IndexBlock(Protocol):
    """What the cache needs to know of a block of words or vectors."""

    @property
    def ids(self) -> Integers: ...

    @property
    def text_sizes(self) -> Integers:
        """The bytes of each memory's text, which its share of the block roughly follows."""

    @property
    def text_size(self) -> int: ...

    @property
    def size(self) -> int:
        """The bytes that it takes in the cache."""


AnyBlock = TypeVar("AnyBlock", bound=IndexBlock)


class Part(NamedTuple, Generic[AnyBlock]):
    """A block, with a mask of the memories in it that are live, or that a search wants."""

    block: AnyBlock
    mask: Mask


class Source(ABC, Generic[AnyBlock]):
    """Where blocks of one kind come from, for one account as of one catalogue."""

    catalogue: Catalogue
    key: Key
    progress: int
    """The position in the log up to which changes can be read. It is no later than the catalogue's."""

    def key_of(self, place: Place) -> Key:
        return self.key._replace(name=(self.key.name, place))

    def available(self, in_place: Mask) -> Mask:
        """Return which of a place's memories can be read into blocks yet."""
        available: Mask = in_place & (self.catalogue["seq"] <= self.progress)
        return available

    @abstractmethod
    def is_current(self, block: AnyBlock) -> Mask:
        """Return which of a block's memories have not changed since it was made."""

    @abstractmethod
    def read(self, place: Place, ids: list[int]) -> list[Row]:
        """Return the stored rows from which `build` makes a block."""

    @abstractmethod
    def build(self, rows: list[Row]) -> AnyBlock: ...

    @abstractmethod
    def merge(self, parts: Sequence[Part[AnyBlock]]) -> AnyBlock:
        """Return one block with the live memories of several."""


@dataclass(frozen=True)
class _Contents(Generic[AnyBlock]):
    """One place's blocks, as of a catalogue's `position` and a source's `progress`."""

    parts: tuple[Part[AnyBlock], ...] = ()
    uncached: Integers | None = None
    """The ids for which there was no room."""
    position: int = -1
    progress: int = 0


class _CachedPlace(CacheEntry, Generic[AnyBlock]):
    contents: _Contents[AnyBlock] = _Contents()


@dataclass(frozen=True)
class Blocks(Generic[AnyBlock]):
    """The blocks of some places. They can be gone through several times."""

    cache: SearchCache
    source: Source[AnyBlock]
    contents: dict[Place, _Contents[AnyBlock]]

    def holding(self, wanted: Mask) -> Iterator[Part[AnyBlock]]:
        """Return each block that has wanted memories, and which of its memories those are."""
        for place, contents in self.contents.items():
            for block, live in contents.parts:
                if np.count_nonzero(mask := wanted.take(block.ids, mode="clip") & live):
                    yield Part(block, mask)
            if contents.uncached is not None:
                ids = contents.uncached[wanted.take(contents.uncached, mode="clip")]
                for block in build_blocks(self.cache, self.source, place, ids):
                    yield Part(block, self.source.is_current(block))


@contextmanager
def open_blocks(cache: SearchCache, source: Source[AnyBlock], places: list[Place]) -> Iterator[Blocks[AnyBlock]]:
    """Bring the places' blocks up to date, and keep them cached meanwhile. Only callers of the same place wait."""
    with ExitStack() as stack:
        # All are taken first, so that loading one does not evict the next.
        entries = [stack.enter_context(cache.using(source.key_of(place), _CachedPlace[AnyBlock])) for place in places]
        contents = {}
        for place, entry in zip(places, entries, strict=True):
            with entry.lock:
                known = entry.contents
                if known.position < source.catalogue.position or (
                    known.position == source.catalogue.position
                    and (known.progress != source.progress or known.uncached is not None)
                ):
                    entry.contents = _updated(cache, entry, source, place)
                contents[place] = entry.contents
        yield Blocks(cache, source, contents)


def bytes_to_load(cache: SearchCache, source: Source[AnyBlock], places: list[Place]) -> int:
    """Return about how much text opening the places would first have to read, without waiting for anyone."""
    catalogue, total = source.catalogue, 0
    for place in places:
        with cache.using(source.key_of(place), _CachedPlace[AnyBlock]) as entry:
            contents = entry.contents
        total += int(catalogue["size"][catalogue.within([place]) & (catalogue["seq"] > contents.position)].sum())
        total += 0 if contents.uncached is None else int(catalogue["size"].take(contents.uncached, mode="clip").sum())
    return total


def _updated(
    cache: SearchCache, entry: _CachedPlace[AnyBlock], source: Source[AnyBlock], place: Place
) -> _Contents[AnyBlock]:
    """Return a place's blocks with the changes since they were cached, as far as the cache has room."""
    catalogue, known = source.catalogue, entry.contents
    parts, missing = _still_valid(known, source, place)
    has_room = cache.resize(entry, _size(parts))
    # Where the last block found no room, building another to find out would be wasted.
    was_full = known.uncached is not None and cache.spare() < 2 * _block_bytes(cache)
    if has_room and not was_full:
        for block in build_blocks(cache, source, place, missing.nonzero()[0]):
            added = Part(block, source.is_current(block))
            if not (has_room := cache.resize(entry, _size([*parts, added]))):
                break
            parts.append(added)
            missing[block.ids] = False
    parts = _with_small_ones_merged(source, parts, _block_bytes(cache))
    cache.resize(entry, _size(parts))
    uncached = missing.nonzero()[0] if (was_full or not has_room) and missing.any() else None
    return _Contents(tuple(parts), uncached, catalogue.position, source.progress)


def _still_valid(
    known: _Contents[AnyBlock], source: Source[AnyBlock], place: Place
) -> tuple[list[Part[AnyBlock]], Mask]:
    """Return the cached blocks with their changed memories marked dead, and the memories that no block holds."""
    in_place = source.catalogue.within([place])
    changed = source.catalogue["seq"] > min(known.progress, source.progress)
    parts, missing = [], source.available(in_place) & changed
    if known.uncached is not None:
        missing[known.uncached] = in_place[known.uncached]
    for block, live in known.parts:
        if changed.take(block.ids).any():
            live = live & in_place.take(block.ids) & source.is_current(block)
            missing[block.ids[live]] = False
            parts += [_compacted(source, Part(block, live))] if live.any() else []
        else:
            parts.append(Part(block, live))
    return parts, missing


def _compacted(source: Source[AnyBlock], part: Part[AnyBlock]) -> Part[AnyBlock]:
    """Drop a block's dead memories if they take up much of it, or if one of them was erased."""
    block, live = part
    if live.all():
        return part
    holds_erased = not source.catalogue["place"][block.ids[~live]].all()
    is_wasteful = block.text_sizes.sum(where=~live) > _MOST_DEAD_SHARE * block.text_size
    return _merged(source, [part]) if holds_erased or is_wasteful else part


def _with_small_ones_merged(source: Source[AnyBlock], parts: list[Part[AnyBlock]], most: int) -> list[Part[AnyBlock]]:
    """Merging blocks of like size keeps their number logarithmic, and `most` bounds the time that it takes."""
    parts = sorted(parts, key=lambda part: -_text_size([part]))
    group = [parts.pop()] if parts else []
    while (
        parts
        and _text_size(parts[-1:]) <= min(3 * _text_size(group), most // 2 - _text_size(group))
        and sum(len(part.mask) for part in (parts[-1], *group)) <= MOST_MEMORIES_PER_BLOCK
    ):
        group.append(parts.pop())
    return parts + ([_merged(source, group)] if len(group) > 1 else group)


def _merged(source: Source[AnyBlock], parts: list[Part[AnyBlock]]) -> Part[AnyBlock]:
    block = source.merge(parts)
    return Part(block, np.ones(len(block.ids), np.bool_))


def build_blocks(cache: SearchCache, source: Source[AnyBlock], place: Place, ids: Integers) -> Iterator[AnyBlock]:
    """Read some memories and make blocks of them. One that has left the place meanwhile is left out."""
    sizes = source.catalogue["size"].take(ids, mode="clip")
    batches = list(in_batches(ids, sizes, _block_bytes(cache), MOST_MEMORIES_PER_BLOCK))
    if sizes.sum() < _LEAST_BLOCK_BYTES:
        yield from (source.build(rows) for batch in batches if (rows := source.read(place, batch)))
        return
    building: deque[Future[AnyBlock]] = deque()
    for batch in batches:  # numpy releases the GIL, so blocks are built while the next is read.
        if rows := source.read(place, batch):
            building.append(_BUILDERS.submit(source.build, rows))
            if len(building) > _BUILT_AT_ONCE:
                yield building.popleft().result()
    while building:
        yield building.popleft().result()
    release_free_memory()


def in_batches(ids: Integers, sizes: Integers, most_bytes: int, most_ids: int) -> Iterator[list[int]]:
    """Divide ids, in their order, by the sizes that go with them. A batch has at least one."""
    ends, start = sizes.cumsum(), 0
    while start < len(ids):
        fitting = int(ends.searchsorted(ends[start] - sizes[start] + most_bytes, side="right"))
        end = min(max(fitting, start + 1), start + most_ids)
        yield ids[start:end].tolist()
        start = end


def _block_bytes(cache: SearchCache) -> int:
    return min(max(cache.cap // _BLOCKS_PER_CACHE, _LEAST_BLOCK_BYTES), _MOST_BLOCK_BYTES)


def _size(parts: list[Part[AnyBlock]]) -> int:
    return sum(part.block.size + part.mask.nbytes for part in parts)


def _text_size(parts: list[Part[AnyBlock]]) -> int:
    return sum(part.block.text_size for part in parts)
