"""What every event and aggregate has in common."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, ClassVar, Self, TypeVar

from eventsourcing.domain import BaseAggregate, CanMutateAggregate
from eventsourcing.utils import register_topic, resolve_topic

EVENT_TYPES: dict[str, type["Event"]] = {}
_Mutated = TypeVar("_Mutated", bound=BaseAggregate[Any])


@dataclass(frozen=True)
class Actor:
    """Who acted: a `connection` by its id, or an account by its id through `web`, `import` or `cli`."""

    type: str
    id: str
    name: str


COMMAND_LINE = Actor("cli", "", "cli")


@dataclass(frozen=True)
class Attribution:
    """Who makes a change, and when. It is fixed under the account's lock."""

    actor: Actor
    time: datetime


@dataclass(frozen=True, kw_only=True)
class Event(CanMutateAggregate[str]):
    TOPIC: ClassVar[str]
    SEALED: ClassVar[tuple[str, ...]] = ()
    """The fields that are stored encrypted. All others are in the clear."""
    class_version: ClassVar[int] = 1

    originator_id: str
    originator_version: int
    timestamp: datetime
    actor: Actor

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "TOPIC" in vars(cls):
            register_topic(cls.TOPIC, cls)
            EVENT_TYPES[cls.TOPIC] = cls

    @classmethod
    def revive(cls, fields: dict[str, Any]) -> None:
        """Turn stored JSON values back into the types of the fields."""


@dataclass(frozen=True, kw_only=True)
class WholeState(Event):
    """An event that holds all of its aggregate's state, so that loading can start from it."""

    def mutate(self, aggregate: _Mutated | None) -> _Mutated | None:
        if aggregate is not None:
            return super().mutate(aggregate)
        started: _Mutated = object.__new__(resolve_topic(self.TOPIC.partition(".")[0]))
        started.__base_init__(self.originator_id, self.originator_version, self.timestamp)
        self.apply(started)
        return started


class Aggregate(BaseAggregate[str]):
    """Ids read `account`, `connection/3` or `memory/12`, and are unique within an account."""

    @classmethod
    def _begin(cls, event_type: type[WholeState], identity: str, attribution: Attribution, **fields: Any) -> Self:
        event = event_type(
            originator_id=identity, originator_version=1, timestamp=attribution.time, actor=attribution.actor, **fields
        )
        begun: Self | None = event.mutate(None)
        assert begun is not None
        begun.pending_events.append(event)
        return begun

    def _record(self, event_type: type[Event], attribution: Attribution, **fields: Any) -> None:
        self.trigger_event(event_type, timestamp=attribution.time, actor=attribution.actor, **fields)


@dataclass(frozen=True)
class Entry:
    """An event at its place in an account's log."""

    seq: int
    event: Event
