"""Recognising a JSON file's format by its fields. A new format is one module, and one line in `_FORMATS`."""

from memoledger.api.importing.entries import Reading, Remark
from memoledger.ledger.errors import Invalid

from . import claude, engram, graphs, mem0, memory_service, own
from .fields import VECTORS
from .json_items import JsonFile, read_items

_FORMATS = (
    (own.recognises, own.read),
    (engram.recognises, engram.read),
    (claude.recognises, claude.read),
    (graphs.recognises, graphs.read),
    (mem0.recognises, mem0.read),
    (memory_service.recognises, memory_service.read),
)
"""The first that recognises a file reads it."""


class UnknownFormat(Invalid):
    pass


def read_json(reading: Reading, name: str, text: str) -> None:
    file = JsonFile(name, list(read_items(reading, name, text)))
    read = next((read for recognises, read in _FORMATS if recognises(file)), None)
    if read:
        if file.field_names.intersection(VECTORS):
            reading.warnings.append(Remark(name, Invalid("Embedding vectors are left out.")))
        read(reading, file)
    elif file.items:
        raise unknown_format(name)


def unknown_format(name: str) -> UnknownFormat:
    return UnknownFormat(
        "%(file)s is not an export of memoledger, Claude, engram, mem0, mcp-memory-service or the MCP memory server, "
        "nor Markdown or CSV.",
        file=name,
    )
