"""The keys by which an entry is known again among an account's memories."""

from dataclasses import replace

from ..domain.content import Content
from .entries import Address, derived_key


def address(content: Content) -> Address:
    return content.scope, content.project_key, content.memory_key


def rekeyed(content: Content) -> Content:
    """The content under the key that it gets beside a different memory with its own key."""
    return replace(content, memory_key=derived_key(content.memory_key, content.title, content.body))
