"""Working on items in other processes, ahead of the one that consumes the results.

Making a rebuild's rows is Python's work, so a thread gains next to nothing. The standard process pools leave their
workers behind when the parent is killed, and do not wait for a slow consumer.
"""

import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import cycle
from multiprocessing.connection import Connection
from typing import TypeVar

from memoledger.ledger.errors import Refusal

Item = TypeVar("Item")
Result = TypeVar("Result")

_HELPERS = 2


def map_ahead(work: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
    """Yield the result for each item, in order. This forks: the caller must have one thread and no open connection.

    It ends early where the work is refused, and the caller meets that refusal when it goes on by itself.
    If the caller is killed, the pipes break and the helpers end too.
    """
    context = multiprocessing.get_context("fork")
    pipes: list[Connection] = []

    def help_with(turn: int, sending: Connection) -> None:
        for receiving in pipes:
            receiving.close()
        with suppress(BrokenPipeError, KeyboardInterrupt, Refusal):
            for item in items[turn::_HELPERS]:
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
