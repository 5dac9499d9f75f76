"""The `eventsourcing` application through which every aggregate is loaded and saved."""

from collections.abc import Iterable, Iterator
from typing import Any, cast

from eventsourcing.application import AggregateNotFoundError, Application, Repository
from eventsourcing.persistence import ApplicationRecorder, EventStore, InfrastructureFactory, Mapper, Recording
from eventsourcing.popo import POPOFactory
from eventsourcing.utils import Environment, EnvType

from memoledger.ledger.domain.account import ACCOUNT_AGGREGATE, Account
from memoledger.ledger.domain.connection import Connection, connection_aggregate
from memoledger.ledger.domain.memory import Memory, memory_aggregate, no_such_memory
from memoledger.ledger.errors import NotFound

from .mapper import EventMapper, to_event
from .recent import RecentMemories
from .recorder import AggregateErased, Recorder, missing_event

# The library's defaults would take settings from the process's environment. The factory's own stores are never used.
_ENVIRONMENT = Environment(env={InfrastructureFactory.IS_SNAPSHOTTING_ENABLED: "y"})
_FACTORY: InfrastructureFactory[Any] = POPOFactory(_ENVIRONMENT)


def no_such_connection(number: int) -> NotFound:
    return NotFound("There is no connection #%(number)d.", number=number)


def _apply_all(aggregate: Any, events: Iterable[Any]) -> Any:
    """The library's own projector checks each event against a protocol, which takes longer than reading it."""
    for event in events:
        aggregate = event.mutate(aggregate)
    return aggregate


class Snapshots(EventStore[str]):
    """Where loading a memory starts: at a cached state, or else at its last whole-state event.

    So there is no table of snapshots to keep or to erase. Other aggregates have few events, and start at their first.
    """

    def __init__(self, mapper: Mapper[str], recorder: Recorder, recent: RecentMemories | None) -> None:
        super().__init__(mapper, recorder)
        self._recorder, self._recent = recorder, recent

    def get(self, originator_id: str, *, lte: int | None = None, **_: Any) -> Iterator[Any]:
        """The latest snapshot up to a version, which is all that the repository asks for."""
        if not originator_id.startswith("memory/"):
            return iter(())
        cached = self._recent.get(self._recorder.account, originator_id) if self._recent and lte is None else None
        if cached and self._recorder.is_recent(originator_id, cached.originator_version, cached.hash):
            return iter([cached])
        return map(to_event, self._recorder.select_whole_state(originator_id, lte))


class Aggregates(Application[str]):
    """One account's aggregates. It lives as long as its recorder's transaction."""

    def __init__(self, recorder: Recorder, recent: RecentMemories | None = None) -> None:
        self._recorder, self._recent = recorder, recent
        super().__init__()

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        return _ENVIRONMENT

    def construct_factory(self, env: Environment) -> InfrastructureFactory:
        return _FACTORY

    def construct_mapper(self) -> EventMapper:
        return EventMapper(self._recorder.account, self._recorder.data_key_of)

    def construct_recorder(self) -> ApplicationRecorder:
        return cast(ApplicationRecorder, self._recorder)

    def construct_snapshot_store(self) -> EventStore[str]:
        return Snapshots(self.mapper, self._recorder, self._recent)

    def construct_repository(self) -> Repository[str]:
        return Repository(self.events, snapshot_store=self.snapshots)

    def construct_notification_log(self) -> Any:
        """There is none: projections are applied in the saving transaction instead."""

    def save(self, *events: Any, **kwargs: Any) -> list[Recording[str]]:
        """Record events. The library's version would first check each against a protocol, as its projector does."""
        return self.events.put(events, **kwargs)

    def account(self) -> Account:
        account: Account | None = self._find(ACCOUNT_AGGREGATE)
        if account is None:
            raise missing_event(ACCOUNT_AGGREGATE, 1)
        return account

    def connection(self, number: int) -> Connection:
        connection: Connection | None = self._find(connection_aggregate(number))
        if connection is None:
            raise no_such_connection(number)
        return connection

    def find_memory(self, number: int, version: int | None = None) -> Memory | None:
        """A memory at its last version up to `version`, unless it never existed or was erased."""
        memory: Memory | None = self._find(memory_aggregate(number), version)
        return memory

    def memory(self, number: int, version: int | None = None) -> Memory:
        memory = self.find_memory(number, version)
        if memory is None:
            raise no_such_memory(number)
        return memory

    def _find(self, aggregate: str, version: int | None = None) -> Any:
        try:
            return self.repository.get(aggregate, version=version, projector_func=_apply_all)
        except (AggregateNotFoundError, AggregateErased):
            return None
