"""How long work tells its caller how far it has come."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Called often, with what is done and the total."""


def silent(done: int, total: int) -> None:
    pass
