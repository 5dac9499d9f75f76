"""An operator's request is admitted, and only later gets its locks. Much can happen in between."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from cast import Member
from flask import request
from visitor import Visitor

from memoledger.ledger.commands import administer
from memoledger.ledger.commands.set_password import invite_again, reset_link, reset_password
from memoledger.ledger.domain.event import COMMAND_LINE
from memoledger.ledger.errors import Forbidden
from memoledger.ledger.store.tables.accounts import list_accounts, lock_account

ACTIONS = {"demote": ("", {"role": "member"}), "disable": ("/disable", {}), "reset": ("/reset", {})}
PAIRS = [("demote", "demote"), ("disable", "disable"), ("reset", "reset"), ("demote", "reset"), ("disable", "demote")]


def test_of_two_operators_who_remove_each_other_during_a_slow_write_one_remains(world):
    admitted = threading.Semaphore(0)

    def note_admission():
        if request.method == "POST":
            admitted.release()

    world.app.before_request_funcs["pages.operator"].append(note_admission)  # It runs after the guard.
    for number, actions in enumerate(PAIRS):
        pair = [Member(world, f"{name}{number}", "operator") for name in ("ann", "bob")]
        visitors = [Visitor(world, member) for member in pair]
        with ThreadPoolExecutor(2) as pool:
            with world.service.database.transaction() as slow_write:
                for member in pair:
                    lock_account(slow_write, member.id)
                replies = [
                    pool.submit(
                        visitor.post, f"/operator/accounts/{other.id}{ACTIONS[action][0]}", **ACTIONS[action][1]
                    )
                    for visitor, other, action in zip(visitors, reversed(pair), actions, strict=True)
                ]
                assert all(admitted.acquire(timeout=60) for _ in pair)
            statuses = [reply.result().status_code for reply in replies]
        assert sorted(statuses) in ([200, 403], [302, 403]), actions
        can_operate = [visitor.get("/operator").status_code == 200 for visitor in visitors]
        assert can_operate == [status != 403 for status in statuses], actions


def test_an_operator_who_was_removed_meanwhile_changes_nothing(world):
    ledger, subject = world.service.ledger, world.owner.id
    terms = administer.Terms.of(world.owner.account)
    removals = [
        lambda boss: administer.set_role(ledger, boss.id, COMMAND_LINE, "auditor"),
        lambda boss: boss.disable(),
        lambda boss: reset_link(ledger, boss.id, COMMAND_LINE),
        lambda boss: reset_password(ledger, boss.id, COMMAND_LINE, "a new password"),
    ]
    actions = [
        lambda actor: administer.invite(ledger, actor, "accomplice", "operator"),
        lambda actor: administer.amend_terms(
            ledger, subject, actor, terms, administer.Terms("operator", "basic", None)
        ),
        lambda actor: administer.set_membership(ledger, subject, actor, "flagship", None),
        lambda actor: administer.set_disabled(ledger, subject, actor, True),
        lambda actor: administer.set_disabled(ledger, subject, actor, False),
        lambda actor: reset_link(ledger, subject, actor),
        lambda actor: invite_again(ledger, subject, actor),
    ]
    for number, remove in enumerate(removals):
        boss = Member(world, f"boss{number}", "operator")
        Visitor(world, boss)
        remove(boss)
        before = list_accounts(ledger.database)
        for act in actions:
            with pytest.raises(Forbidden, match="nothing was changed"):
                act(boss.actor)
        assert list_accounts(ledger.database) == before


def test_only_the_command_line_can_remove_the_last_operator_and_it_can_make_one_again(embedded):
    boss = Member(embedded, "boss", "operator")
    visitor = Visitor(embedded, boss)
    for path, fields in ACTIONS.values():
        assert visitor.post(f"/operator/accounts/{boss.id}{path}", **fields).status_code == 403
    embedded.cli("account", "role", "boss", "member")
    assert visitor.get("/operator").status_code == 403
    embedded.cli("account", "role", "boss", "operator")
    assert visitor.get("/operator").status_code == 200
