import threading
from dataclasses import replace

import numpy as np
import pytest
from rig.tiny_model import install_tiny_model

from memoledger.api.application.jobs.embedding import embed_waiting
from memoledger.ledger.domain.content import Content
from memoledger.projections.search import SearchCache
from memoledger.projections.search.related import duplicates
from memoledger.projections.search.related.candidates import pairs_by_vectors, rows_of
from memoledger.projections.search.related.population import Population
from memoledger.projections.search.related.todos import is_finished
from memoledger.projections.search.related.vectors import Vectors

TEXT = "每周五下午五点前把周报发给王经理，抄送财务部。"


def suggested(world, project=None):
    found = world.service.finder(world.owner.account).suggestions(project).duplicates()
    return sorted(found.without(()))


def near_pairs(stored):
    vectors = Vectors.centred(stored.clip(-127, 127).astype(np.int8))
    pairs = pairs_by_vectors(Population(np.arange(len(stored)), np.ones(len(stored))), vectors, 0.7)
    return set(zip(*rows_of(pairs), strict=True))


def create_many(world, bodies):
    with world.owner.ledger.unit_of_work(world.owner.id, world.owner.actor) as work:
        for number, body in enumerate(bodies):
            content = Content("project", "many", f"m{number}", "note", "Title", body, True)
            work.save(work.new_memory(content, work.claim(content)))


def test_duplicates_are_sought_in_one_place_and_between_a_project_and_the_global_scope(world):
    assert suggested(world) == []
    world.owner.create(body=TEXT)
    world.owner.create(body="每週五下午五點前，把週報發給王經理。")
    world.owner.create(body=TEXT, project_key="other-project")
    world.owner.create(body=TEXT, scope="private")
    world.owner.create(body="🌱", title="…")
    world.outsider.create(body=TEXT)
    assert suggested(world) == [(1, 2, False)]
    world.owner.create(body=TEXT, scope="global")
    assert suggested(world, "other-project") == [(3, 6, False)]
    world.owner.memories.erase(1)
    world.owner.memories.archive(2)
    assert suggested(world) == [(3, 6, False)]


def test_a_template_makes_no_duplicates_and_many_copies_make_few_pairs(embedded):
    create_many(embedded, [f"Ticket {number} was closed by user{number}x today." for number in range(60)] + [TEXT] * 20)
    pairs = suggested(embedded)
    assert {number for pair in pairs for number in pair[:2]} == set(range(61, 81))
    assert len(pairs) < 20


def test_a_translation_is_found_by_its_vector_and_never_by_a_stale_or_damaged_one(world):
    install_tiny_model(world.settings.model_dir)
    for words in ("汽车 医生", "car doctor", "holiday salary"):
        world.owner.create(body=words, title=words)
    assert suggested(world) == []
    embed_waiting(world.service, threading.Event())
    assert suggested(world) == [(1, 2, True)]
    world.owner.edit(2, title="film", body="film")
    world.sql("UPDATE vectors SET passages = ? WHERE id = 3", b"short")
    assert suggested(world) == []


def test_close_vectors_are_found_among_so_many_that_they_are_clustered():
    stored = np.random.default_rng(1).normal(0, 20, (4_000, 96))
    stored[-50:] += 3 * stored[:50]
    assert near_pairs(stored) == {(row, row + 3_950) for row in range(50)}


def test_vectors_that_are_all_equally_near_make_no_pairs():
    stored = np.random.default_rng(1).normal(0, 20, (100, 96))
    stored[:10] = stored[0] + stored[10:20] / 4
    assert near_pairs(stored) == set()


def test_a_small_cache_compares_the_latest_memories_and_stays_within_its_room(embedded, monkeypatch):
    monkeypatch.setattr(duplicates, "_ALWAYS_COMPARED", 2)
    create_many(embedded, [f"word{number}x" for number in range(40)] + [TEXT] * 2)
    cache = SearchCache(80_000)
    found = replace(embedded.service, search_cache=cache).finder(embedded.owner.account).suggestions(None).duplicates()
    assert (found.without(()), found.total) == ([(41, 42, False)], 42)
    assert 2 < found.compared < 42
    assert cache.size < cache.room // 2


@pytest.mark.parametrize(
    ("title", "body", "finished"),
    [
        ("Release", "## Steps\n- [x] tag\n  * [X] notes\nAsk Li if in doubt.", True),
        ("待办", "1、【√】核对数据\n2. [x] 发邮件", True),
        ("待办", "✅ 核对数据\n- 发邮件（已完成）\n- ~~订会议室~~", True),
        ("【已完成】核对数据", "华东区", True),
        ("Done: renew the domain", "At the registrar.", True),
        ("Renew the domain", "At the registrar.\nDone.", True),
        ("续费域名", "状态：已完成", True),
        ("Done: release", "- [x] tag\n1. [ ] notes", False),
        ("待办", "- [x] 核对数据\n【　】发邮件", False),
        ("待办", "✅ 核对数据\n发邮件", False),
        ("完成周报", "周五前完成", False),
        ("周报（未完成）", "已完成：核对数据\n下一步：写初稿", False),
        ("Get the report done", "Not done.", False),
        ("Links", "- [x](https://x.test)", False),
        ("周报", "完成：周五之前", False),
    ],
)
def test_a_todo_is_finished_only_if_nothing_in_it_is_open(title, body, finished):
    assert is_finished(title, body) == finished
