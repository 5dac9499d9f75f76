import random
from itertools import count
from types import SimpleNamespace

from memoledger.ledger.undo import blame as blaming


def origins(world):
    """Each line, with the version that wrote it and whether that may have been an earlier one."""
    passages = blaming.blame(world.owner.log, world.owner.get(1))
    return [(line, passage.origin.version, passage.or_earlier) for passage in passages for line in passage.lines]


def test_each_line_is_credited_to_the_version_that_wrote_it(embedded):
    chance, lines = random.Random(1), ["1"]
    embedded.owner.create(body="1")
    for version in range(2, 40):
        place = chance.randrange(len(lines) + 1)
        lines[place : place + chance.randrange(3)] = [str(version)]
        embedded.owner.edit(1, body=chance.choice(["\n", "\r\n"]).join(lines))
        assert origins(embedded) == [(line, int(line), False) for line in lines]


def test_neither_a_move_nor_an_undo_nor_taking_that_back_makes_an_author(embedded):
    embedded.a.save("k", "one\ntwo\nthree")
    embedded.owner.edit(1, body="two\nthree\none")
    embedded.b.save("k", "two\n3\none", 2)
    embedded.cli("connection", "undo", "owner", embedded.b.id)
    assert origins(embedded) == [("two", 1, False), ("three", 1, False), ("one", 1, False)]
    embedded.owner.memories.restore(1, None, 3)
    assert origins(embedded) == [("two", 1, False), ("3", 3, False), ("one", 1, False)]


def test_crediting_lines_gives_up_in_time(embedded, monkeypatch):
    embedded.a.save("k", "one")
    for line in ("two", "three", "four"):
        embedded.a.append("k", line)
    monkeypatch.setattr(blaming, "time", SimpleNamespace(monotonic=count(step=2).__next__))
    assert origins(embedded) == [("one", 1, False), ("two", 2, False), ("three", 4, True), ("four", 4, True)]
