"""The values that one thing has had, such as a line's text or a memory's title, and which version wrote each."""

from bisect import bisect_left
from collections.abc import Container, Iterator
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

_Value = TypeVar("_Value")


class _Write(NamedTuple, Generic[_Value]):
    version: int
    value: _Value
    previous: int
    """The index of the write that it replaced."""


@dataclass(frozen=True)
class Run(Generic[_Value]):
    """Writes that follow one another and are all to be undone."""

    versions: list[int]
    """Newest first."""
    before: _Value
    after: _Value
    overwritten_in: int | None
    overwritten_by: _Value
    """The value that someone wrote next, or else `after`."""


class Trail(Generic[_Value]):
    __slots__ = ("_head", "_writes", "value")

    def __init__(self, value: _Value) -> None:
        self._writes = [_Write(0, value, 0)]
        self._head = 0
        self.value = value

    @property
    def version(self) -> int:
        """The version that wrote the value, or 0 if it was there from the start."""
        return self._writes[self._head].version

    @property
    def values(self) -> list[_Value]:
        return [write.value for write in self._writes]

    @property
    def replaced(self) -> _Value:
        return self._writes[self._writes[self._head].previous].value

    def was_written_in(self, version: int) -> bool:
        index = bisect_left(self._writes, version, key=lambda write: write.version)
        return index < len(self._writes) and self._writes[index].version == version

    def write(self, version: int, value: _Value, *, restores: bool = False) -> None:
        """A restore or an undo is not the author of what it brings back, so it returns to that earlier write."""
        self.value = value
        for index in reversed(range(len(self._writes))) if restores else ():
            if self._writes[index].value == value:
                self._head = index
                return
        self._writes.append(_Write(version, value, self._head))
        self._head = len(self._writes) - 1

    def change(self, version: int, value: _Value, *, restores: bool = False) -> None:
        """Write a value unless it is the present one."""
        if value != self.value:
            self.write(version, value, restores=restores)

    def go_back(self, version: int, value: _Value, taken_back: Container[int]) -> None:
        """Return to the write before those taken back. Other writes, the present one too, may have the same value."""
        index = self._head
        while self._writes[index].version in taken_back:
            index = self._writes[index].previous
        if self._writes[index].value == value:
            self._head, self.value = index, value
        else:
            self.change(version, value, restores=True)

    def runs(self, chosen: Container[int], oldest: int = 1) -> Iterator[Run[_Value]]:
        """The chosen versions' writes that led to the present value, newest first. None is before `oldest`."""
        write, following = self._writes[self._head], None
        while write.version >= oldest:
            after, versions = write.value, []
            while write.version in chosen:
                versions.append(write.version)
                write = self._writes[write.previous]
            if versions and following:
                yield Run(versions, write.value, after, following.version, following.value)
            elif versions:
                yield Run(versions, write.value, after, None, after)
            write, following = self._writes[write.previous], write
