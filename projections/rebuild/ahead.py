"""Working on items in other processes, ahead of the one that consumes the results."""

import multiprocessing
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from itertools import cycle, islice
from multiprocessing.connection import Connection
from typing import TypeVar

from ...ledger.errors import Refusal

Item = TypeVar("Item")
Result = TypeVar("Result")

_HELPERS = 2


def map_ahead(work: Callable[[Item], Result], items: Callable[[], Iterator[Item]]) -> Iterator[Result]:
    """Each helper lists the same `items` and takes its turn. They fork: have one thread and no open connection.

    This yields only what went well, and then simply ends. A caller that goes on by itself from there meets
    any refusal first hand. If the caller is killed, the pipes break and the helpers end too.
    """
    context = multiprocessing.get_context("fork")
    pipes: list[Connection] = []

    def help_with(turn: int, sending: Connection) -> None:
        for receiving in pipes:
            receiving.close()
        with suppress(BrokenPipeError, KeyboardInterrupt, Refusal):
            for item in islice(items(), turn, None, _HELPERS):
                sending.send(work(item))

    with ExitStack() as stack, suppress(EOFError, OSError):
        for turn in range(_HELPERS):
            receiving, sending = context.Pipe(duplex=False)
            pipes.append(stack.enter_context(receiving))
            with sending:
                helper = context.Process(target=help_with, args=(turn, sending), daemon=True)
                helper.start()
            stack.callback(helper.join)
            stack.callback(helper.kill)
        for pipe in cycle(pipes):
            yield pipe.recv()
