"""The keys by which an entry is known again among an account's memories."""

from dataclasses import replace

from ..domain.content import Content
from .entries import Address, Entry, derived_key
from .parts import split


def address(content: Content) -> Address:
    return content.scope, content.project_key, content.memory_key


def text_hashes(entry: Entry) -> set[int]:
    """The `Origin.text_hash` of a memory that holds the entry, or its first part."""
    bodies = filter(None, (entry.content.body, entry.former_body))
    return {hash(split(replace(entry, content=replace(entry.content, body=body)))[0].content.body) for body in bodies}


def rekeyed(content: Content) -> Content:
    """The content under the key that it gets beside a different memory with its own key."""
    return replace(content, memory_key=derived_key(content.memory_key, content.title, content.body))
