"""The checker's verdicts on short written histories, where the times are exact."""

import pytest
from checks.faults.checker import Judge, Version
from checks.faults.record import Call, Record


def save(request_key, answer, at, expected=None, *, revision=0, uncertain=False, **more):
    """A save to the memory `k` that takes one second. Without an expected revision it is an append."""
    how = {"mode": "append"} if expected is None else {"expected_revision": expected}
    arguments = {"memory_key": "k", "request_key": request_key, "body": request_key, **how, **more}
    memory = {"id": 1, "revision": revision}
    reply = {"ok": True, "memory": memory}
    if answer != "ok":
        reply = {"ok": False, "error": {"code": answer, **({"current": memory} if revision else {})}}
    return Call("account", 1, "save", arguments, reply, at, at, at + 1, uncertain)


CREATED = save("a", "ok", 10, 0, revision=1)
APPENDED = save("b", "ok", 20, revision=2)
OVERTAKEN = save("b", "not_found", 5, uncertain=True)

# Further calls after CREATED, the texts of revision 2 and up, and the verdict.
HISTORIES = {
    "not found 49 s after it was acknowledged": (
        [save("b", "not_found", 60, uncertain=True)],
        ["a\nb"],
        "false refusal",
    ),
    "not found while it is being created": ([save("b", "not_found", 10.5)], [], None),
    "not found when asked to create": ([save("b", "not_found", 5, 0)], [], "false refusal"),
    "a delayed attempt lands after a true refusal": ([OVERTAKEN], ["a\nb"], None),
    "the only attempt lands although refused": ([save("b", "not_found", 5)], ["a\nb"], "refused save is present"),
    "a mend meets its delayed attempt": ([OVERTAKEN, save("b", "request_key_reused", 20, 0)], ["a\nb"], None),
    "a mend doubles the line": ([OVERTAKEN, save("b", "ok", 20, revision=3)], ["a\nb", "a\nb\nb"], "doubled save"),
    "a mend gets another call's receipt": ([OVERTAKEN, save("b", "ok", 20, 0, revision=2)], ["a\nb"], "lost save"),
    "reused although nothing was saved": ([OVERTAKEN, save("b", "request_key_reused", 20, 0)], [], "false refusal"),
    "a true conflict": ([save("c", "revision_conflict", 20, 0, revision=1)], [], None),
    "a conflict with an outdated revision": (
        [APPENDED, save("c", "revision_conflict", 30, 0, revision=1)],
        ["a\nb"],
        "false refusal",
    ),
    "a conflict with a later save": (
        [APPENDED, save("c", "revision_conflict", 15, 1, revision=2)],
        ["a\nb"],
        "false refusal",
    ),
    "a retry conflicts with its own save": (
        [save("b", "revision_conflict", 20, 1, revision=2, uncertain=True)],
        ["b"],
        "refused save is present",
    ),
    "a receipt is forgotten": ([save("a", "revision_conflict", 20, 0, revision=1)], [], "forgotten receipt"),
    "revoked although nobody revoked": ([save("b", "connection_revoked", 20)], [], "false refusal"),
    "an append alters earlier text": ([APPENDED], ["A\nb"], "silent overwrite"),
}


@pytest.mark.parametrize(("calls", "bodies", "verdict"), HISTORIES.values(), ids=HISTORIES)
def test_only_what_could_have_happened_is_excused(calls, bodies, verdict):
    versions = [Version(1, "k", revision, body) for revision, body in enumerate(["a", *bodies], 1)]
    found = Judge("account", Record([CREATED, *calls]), versions).violations()
    assert [violation.partition(":")[0] for violation in found] == ([verdict] if verdict else [])


EDIT = {"mode": "edit", "old_text": "a"}
SUCCESSOR = save("b", "ok", 20, 0, revision=1, memory_key="new", supersedes="k")
NEW = Version(1, "new", 1, "b")
RETIRE = save("b", "ok", 20, 1, revision=2, mode="retire")


def second(body, change, **marks):
    return Version(1, "k", 2, body, change=change, note="b", **marks)


OTHER_MODES = {
    "an edit": (save("b", "ok", 20, revision=2, **EDIT), [second("b", "edit")], None),
    "an edit changes more": (save("b", "ok", 20, revision=2, **EDIT), [second("b!", "edit")], "silent overwrite"),
    "no match for what is there": (save("b", "no_match", 20, **EDIT), [], "false refusal"),
    "a retirement": (RETIRE, [second("a", "retire", is_retired=True)], None),
    "a retirement loses the text": (RETIRE, [second("b", "retire", is_retired=True)], "silent overwrite"),
    "a successor": (SUCCESSOR, [NEW, second("a", "superseded", is_retired=True)], None),
    "a successor retires nothing": (SUCCESSOR, [NEW], "half a save"),
}


@pytest.mark.parametrize(("call", "versions", "verdict"), OTHER_MODES.values(), ids=OTHER_MODES)
def test_each_mode_must_leave_exactly_its_change(call, versions, verdict):
    found = Judge("account", Record([CREATED, call]), [Version(1, "k", 1, "a"), *versions]).violations()
    assert [violation.partition(":")[0] for violation in found] == ([verdict] if verdict else [])
