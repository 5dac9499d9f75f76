"""How an entry is known again among an account's memories."""

from dataclasses import replace

from ..domain.content import Content
from ..store.log import Log
from .entries import derived_key


def address(content: Content) -> tuple[str, str | None, str]:
    return content.scope, content.project_key, content.memory_key


def rekeyed(content: Content) -> Content:
    """The content under the key that it gets beside a different memory with its own key."""
    return replace(content, memory_key=derived_key(content.memory_key, content.title, content.body))


def is_or_was(log: Log, number: int, content: Content) -> bool:
    """Whether a memory has this title and text, or was created with them and has been revised since."""
    memory = log.aggregates.find_memory(number)
    if memory is None:
        return False
    text = (content.title, content.body)
    if (memory.state.title, memory.state.body) == text:
        return True
    first = log.version(number, 1)
    return (first.title, first.body) == text
