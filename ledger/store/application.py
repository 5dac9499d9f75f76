"""The `eventsourcing` application through which every aggregate is loaded and saved."""

from typing import Any, cast

from eventsourcing.application import AggregateNotFoundError, Application
from eventsourcing.persistence import ApplicationRecorder, EventStore, InfrastructureFactory
from eventsourcing.popo import POPOFactory
from eventsourcing.utils import Environment, EnvType

from ..domain.account import ACCOUNT_AGGREGATE, Account
from ..domain.connection import Connection, connection_aggregate
from ..domain.memory import Memory, memory_aggregate
from ..errors import NotFound
from .mapper import EventMapper
from .recorder import AggregateErased, Recorder, SnapshotRecorder, missing_event

# The library's defaults would take settings from the process's environment. The factory's own stores are never used.
_ENVIRONMENT = Environment(env={InfrastructureFactory.IS_SNAPSHOTTING_ENABLED: "y"})
_FACTORY: InfrastructureFactory[Any] = POPOFactory(_ENVIRONMENT)


def no_such_memory(number: int) -> NotFound:
    return NotFound("There is no memory #%(number)d.", number=number)


def no_such_connection(number: int) -> NotFound:
    return NotFound("There is no connection #%(number)d.", number=number)


class Aggregates(Application[str]):
    """One account's aggregates. It lives as long as its recorder's transaction, and caches nothing beyond it."""

    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        super().__init__()

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        return _ENVIRONMENT

    def construct_factory(self, env: Environment) -> InfrastructureFactory:
        return _FACTORY

    def construct_mapper(self) -> EventMapper:
        return EventMapper(self._recorder.account, self._recorder.data_key_of)

    def construct_recorder(self) -> ApplicationRecorder:
        """The recorder has no notification log: projections are applied in the saving transaction instead."""
        return cast(ApplicationRecorder, self._recorder)

    def construct_snapshot_store(self) -> EventStore[str]:
        return EventStore(self.mapper, SnapshotRecorder(self._recorder))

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
            return self.repository.get(aggregate, version=version)
        except (AggregateNotFoundError, AggregateErased):
            return None
