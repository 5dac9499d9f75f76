"""What every event and aggregate has in common."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import Annotated, Any, ClassVar, Self, TypeVar

from eventsourcing.domain import BaseAggregate, CanInitAggregate, CanMutateAggregate
from eventsourcing.utils import register_topic


class Storage(Enum):
    """Where a field of an event is stored. Every field must say."""

    CLEAR = auto()
    """In `details`, which auditors read and nobody can erase."""
    SEALED = auto()
    """Encrypted, and so erasable. The field's default is what a reader without the key sees."""
    ENVELOPE = auto()
    """In the columns that every event has."""


_Value = TypeVar("_Value")
Clear = Annotated[_Value, Storage.CLEAR]
Sealed = Annotated[_Value, Storage.SEALED]
Envelope = Annotated[_Value, Storage.ENVELOPE]
IF_SET = "if set"
"""Marks a field that is stored only when it is not blank. Its default is blank, so older events need no upcasting."""
ClearIfSet = Annotated[_Value, Storage.CLEAR, IF_SET]
SealedIfSet = Annotated[_Value, Storage.SEALED, IF_SET]

EVENT_TYPES: dict[str, type["Event"]] = {}
"""By every topic under which an event can be stored."""


@dataclass(frozen=True)
class Actor:
    """Who acted: a `connection` by its id, or an account by its id through `web`, `import` or `cli`."""

    type: str
    id: str
    name: str


COMMAND_LINE = Actor("cli", "", "cli")


@dataclass(frozen=True)
class Approval:
    """Who let an agent's proposal through. These are fields of the memory events that come of it."""

    proposal: int
    approved_by: str
    approver_edited: bool


@dataclass(frozen=True)
class Attribution:
    """The actor and the time that a command writes into its events, and how it numbers revisions."""

    actor: Actor
    time: datetime
    approval: Approval | None = None
    revision_floor: int = 0
    """For a day after a restore, this is above every revision that may have been lost."""

    def revision_after(self, revision: int) -> int:
        return max(revision, self.revision_floor) + 1

    @property
    def event_fields(self) -> dict[str, Any]:
        return {"timestamp": self.time, "actor": self.actor, **(vars(self.approval) if self.approval else {})}


@dataclass(frozen=True, kw_only=True)
class Event(CanMutateAggregate[str]):
    TOPIC: ClassVar[str]
    class_version: ClassVar[int] = 1

    originator_id: Envelope[str]
    originator_version: Envelope[int]
    timestamp: Envelope[datetime]
    actor: Envelope[Actor]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "TOPIC" in vars(cls):
            register_topic(cls.TOPIC, cls)
            EVENT_TYPES.update(dict.fromkeys(cls.topics(), cls))

    @classmethod
    def topics(cls) -> dict[str, Collection[str]]:
        """The topics under which this type is stored, each with the fields that it leaves out."""
        return {cls.TOPIC: ()}

    @property
    def stored_topic(self) -> str:
        return self.TOPIC

    @classmethod
    def convert(cls, fields: dict[str, Any], topic: str) -> None:
        """Turn the JSON values that were stored under a topic into the types of the fields."""


@dataclass(frozen=True, kw_only=True)
class FirstEvent(Event, CanInitAggregate[str]):
    """The event that creates an aggregate."""

    originator_topic: Envelope[str]
    """The aggregate's topic, which is the first part of the event's."""

    @classmethod
    def convert(cls, fields: dict[str, Any], topic: str) -> None:
        super().convert(fields, topic)
        fields["originator_topic"] = topic.partition(".")[0]


class Aggregate(BaseAggregate[str]):
    """Ids read `account`, `connection/3`, `memory/12` or `proposal/5`, and are unique within an account."""

    @classmethod
    def from_snapshot(cls, identity: str, version: int, time: datetime, **attributes: object) -> Self:
        """An aggregate as it stood at a version, made without its earlier events."""
        aggregate = cls.__new__(cls)
        aggregate.__base_init__(identity, version, time)
        vars(aggregate).update(attributes)
        return aggregate

    @classmethod
    def _start(cls, event_type: type[FirstEvent], identity: str, by: Attribution, **fields: object) -> Self:
        return cls._create(event_type, id=identity, **by.event_fields, **fields)

    def _record(self, event_type: type[Event], by: Attribution, **fields: object) -> None:
        self.trigger_event(event_type, **by.event_fields, **fields)
