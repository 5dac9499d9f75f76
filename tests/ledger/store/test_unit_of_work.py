from dataclasses import replace

import pytest
from cast import PROJECT
from story import LONG

from memoledger.ledger.domain.content import Content
from memoledger.ledger.domain.event import COMMAND_LINE
from memoledger.ledger.errors import Invalid

CONTENT = Content("project", PROJECT, "k", "note", "Title", LONG, True)


def unit_of_work(world):
    return world.service.ledger.unit_of_work(world.owner.id, COMMAND_LINE)


@pytest.mark.parametrize("claim_is_read", ["before each", "once, before both"])
def test_two_memories_cannot_take_one_key_in_one_unit_of_work(world, claim_is_read):
    def create_twice():
        with unit_of_work(world) as work:
            first = work.claim(CONTENT)
            for _ in range(2):
                work.save(work.new_memory(CONTENT, work.claim(CONTENT) if "each" in claim_is_read else first))

    with pytest.raises(Invalid, match="taken by memory #1"):
        create_twice()
    assert world.owner.export() == []


def test_a_unit_of_work_reads_what_it_has_saved(world):
    with unit_of_work(world) as work:
        work.save(work.new_memory(CONTENT, work.claim(CONTENT)))
        for line in ("one", "two"):
            memory = work.aggregates.memory(1)
            memory.append(work.attribution, replace(CONTENT, body=line), "digest")
            work.save(memory)
        assert work.log.version(1, 2).body == LONG + "one"
        assert work.transaction.value("SELECT revision FROM view_current") == 3
        assert (work.account.log.memory_count, work.account.log.seq) == (1, world.owner.account.log.seq + 3)

        memory = work.aggregates.memory(1)
        memory.erase(work.attribution, ())
        work.save(memory)
        assert work.aggregates.find_memory(1) is None
        work.save(work.new_memory(CONTENT, work.claim(CONTENT)))

        account = work.aggregates.account()
        account.set_role(work.attribution, "auditor")
        work.save(account)
        assert (work.account.role, work.aggregates.account().standing.role) == ("auditor", "auditor")
    assert [(memory["id"], memory["revision"]) for memory in world.owner.export()] == [(2, 4)]
    assert world.owner.account.log.memory_count == 1
    world.cli("rebuild", "--check")
