import json
from dataclasses import dataclass
from pathlib import Path

import pytest
from story import tell

from memoledger.ledger.audit.logfile import content, read_lines
from memoledger.ledger.domain.event import EVENT_TYPES, Storage
from memoledger.ledger.domain.memory_events import Reverted, Revised
from memoledger.ledger.sealing import unseal
from memoledger.ledger.store.mapper import declared_storage, stored_fields

ENVELOPE = {"originator_id", "originator_version", "originator_topic", "timestamp", "actor"}


@pytest.mark.parametrize("topic", EVENT_TYPES)
def test_every_field_of_every_event_says_whether_it_is_clear_or_sealed(topic):
    declared = declared_storage(EVENT_TYPES[topic])
    assert {name for name, storage in declared.items() if storage is Storage.ENVELOPE} <= ENVELOPE


def test_a_field_that_does_not_say_is_refused():
    @dataclass(frozen=True, kw_only=True)
    class Careless(Revised):
        reason: str

    with pytest.raises(TypeError, match=r"Careless\.reason"):
        declared_storage(Careless)


def stored_names(record):
    if record.key is None:
        return set(json.loads(record.details)), set()
    context = "\n".join(map(str, (record.account, record.aggregate, record.version, record.topic, record.details)))
    return set(json.loads(record.details)), set(json.loads(unseal(record.key, record.sealed, context.encode())))


def test_every_stored_topic_keeps_its_fields(embedded):
    tell(embedded)
    now = {record.topic: record for record in embedded.owner.log.scan() if not record.redacted}
    for path in Path(__file__).parents[2].glob("compatibility/format-*/log.jsonl"):
        with path.open("rb") as file:
            for record in (record for record in read_lines(file) if not record.redacted):
                optional = stored_fields(record.topic).optional
                written = record if record.topic in Reverted.topics() else now[record.topic]  # Those are only read.
                for present, released in zip(stored_names(written), stored_names(record), strict=True):
                    assert present - optional == released - optional, record.topic
                assert set(content(record) or ()) == stored_names(record)[1]
