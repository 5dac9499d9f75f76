"""Any sequence of commands and retries, against a plain model of the rules."""

from itertools import count

from cast import PROJECT, Member, code, request_key
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from memoledger.ledger.errors import Refusal
from memoledger.projections.rebuild.check import differences

LONG = "A line of a long memory, which small changes leave mostly as it is.\n" * 60 + "End"
KEYS = st.sampled_from(["a", "b", "c", "d"])
BODIES = st.sampled_from(["甲", "乙", "one", LONG, LONG + "甲", "乙" + LONG])
PLACES = st.sampled_from([("project", PROJECT), ("project", "other"), ("global", None), ("private", None)])
WHO, STALE = st.integers(0, 1), st.sampled_from([False] * 5 + [True])
EXTRAS = st.fixed_dictionaries(
    {},
    optional={"pinned": st.booleans(), "keywords": st.sampled_from(["", "甲", "other"]), "supersedes": KEYS},
)
IN_USE = {"retired": None, "superseded_by": None}
"""`retired` is the reason, or an empty text where none was given."""
names = count()


class Model:
    def __init__(self):
        self.memories, self.last_revisions, self.last_id = {}, {}, 0

    @staticmethod
    def address(memory):
        return memory["scope"], memory["project_key"], memory["memory_key"]

    def at(self, address):
        return next((memory for memory in self.memories.values() if self.address(memory) == address), None)

    def blank(self, place, key):
        """A memory that is about to be created."""
        where = {"scope": place[0], "project_key": place[1], "memory_key": key, "agent_access": place[0] != "private"}
        unmarked = {"archived": False, "keywords": "", "pinned_by": None, **IN_USE}
        return {"id": self.last_id + 1, "revision": 0, **where, **unmarked}

    def store(self, memory):
        if memory["scope"] != "private":
            memory["revision"] = max(memory["revision"], self.last_revisions.get(self.address(memory), 0)) + 1
        memory.setdefault("first", {"body": memory["body"], "keywords": memory["keywords"]})
        self.last_revisions[self.address(memory)] = memory["revision"]
        self.memories[memory["id"]] = memory
        self.last_id = max(self.last_id, memory["id"])

    def supersede(self, memory, successor):
        if memory["superseded_by"] != successor["id"]:
            reason = memory["retired"] or ""
            self.store(memory | {"retired": reason, "pinned_by": None, "superseded_by": successor["id"]})

    def visible(self):
        ours = (memory for memory in self.memories.values() if memory["project_key"] == PROJECT)
        return {memory["id"]: memory for memory in ours if memory["agent_access"] and not memory["archived"]}

    def mirror(self):
        return {
            number: (memory["revision"], memory["retired"] is not None, bool(memory["pinned_by"]))
            for number, memory in self.visible().items()
        }

    def successors(self, memory):
        """The chain of what supersedes a memory, up to the first that agents cannot see."""
        following = self.visible().get(memory["superseded_by"])
        return [following, *self.successors(following)] if following else []

    def answer_for(self, match):
        """What a search returns for a match: its last successor in sight, or else itself."""
        return [match, *self.successors(match)][-1]

    def refusals(self, memory, call):
        """The codes of all that is wrong with an agent's save. Which of several it gets is left open."""
        mode, wrong = call["mode"], set()
        if memory is None:
            if mode != "replace" or call["revision"]:
                return {"not_found"}
        elif memory["id"] not in self.visible():
            return {"key_unavailable"}
        else:
            if call["revision"] not in (None, memory["revision"]):
                wrong.add("revision_conflict")
            if mode in ("retire", "unpin") and memory["pinned_by"] == "member":
                wrong.add("forbidden")
            if mode == "edit" and (times := memory["body"].count(call["old_text"])) != 1:
                wrong.add("several_matches" if times else "no_match")
            if mode != "replace" and memory["retired"] is not None and (call.get("pinned") or "supersedes" in call):
                wrong.add("invalid_request")
        if mode != "retire" and mode != "unpin" and not self.body_after(memory, call).strip():
            wrong.add("invalid_request")
        if "supersedes" in call:
            target = self.at(("project", PROJECT, call["supersedes"]))
            if call["supersedes"] == call["memory_key"] or (memory and target in self.successors(memory)):
                wrong.add("invalid_request")
            elif target is None or target["id"] not in self.visible():
                wrong.add("not_found")
            elif target["pinned_by"] == "member":
                wrong.add("forbidden")
        return wrong

    @staticmethod
    def body_after(memory, call):
        if call["mode"] == "append":
            return memory["body"].removesuffix("\n") + "\n" + call["body"]
        return memory["body"].replace(call["old_text"], call["body"]) if call["mode"] == "edit" else call["body"]

    def save(self, memory, call):
        if call["mode"] == "retire":
            return self.store(memory | {"retired": call["body"], "pinned_by": None})
        if call["mode"] == "unpin":
            return self.store(memory | {"pinned_by": None})
        memory = memory or self.blank(("project", PROJECT), call["memory_key"])
        saved = memory | (IN_USE if call["mode"] == "replace" else {})
        saved["body"], saved["keywords"] = self.body_after(memory, call), call.get("keywords") or memory["keywords"]
        saved["pinned_by"] = memory["pinned_by"] or ("agent" if call.get("pinned") else None)
        self.store(saved)
        if "supersedes" in call:
            self.supersede(self.at(("project", PROJECT, call["supersedes"])), saved)
        return None


def accepted(command):
    try:
        command()
    except Refusal:
        return False
    return True


class Machine(RuleBasedStateMachine):
    def __init__(self, world):
        super().__init__()
        self.world, self.model, self.sent, self.checked_seq = world, Model(), [], None
        self.member = Member(world, f"member {next(names)}")
        self.agents = [self.member.connect("A"), self.member.connect("B")]
        self.mirror, self.cursor = {}, self.agents[1].call("context")["cursor"]
        self.hand_overs = {self.cursor: {}}
        """By each cursor that a hand-over gave: what agents could see then."""

    def pick(self, data):
        return self.model.memories[data.draw(st.sampled_from(sorted(self.model.memories)))]

    def send(self, who, key, mode, body, *, stale=False, with_revision=True, **more):
        memory = self.model.at(("project", PROJECT, key))
        revision = (memory["revision"] if memory else 0) + stale if with_revision else None
        call = {"memory_key": key, "mode": mode, "body": body, "revision": revision, "request_key": request_key()}
        call |= more
        reply, refusals = self.agents[who].save(**call), self.model.refusals(memory, call)
        assert code(reply) in (refusals or {None})
        if not refusals:
            self.sent.append((who, call, reply["memory"]))
            self.model.save(memory, call)

    @initialize(chained=st.booleans())
    def some_work_is_done(self, chained):
        """From nothing, most steps would only be refused."""
        self.send(0, "a", "replace", "甲")
        self.send(0, "b", "replace", LONG, **({"supersedes": "a"} if chained else {}))
        self.send(1, "c", "replace", "one", **({"supersedes": "b"} if chained else {}))
        self.agent_follows_the_changes()
        self.member_creates(("project", "other"), "d", "甲")

    @rule(who=WHO, key=KEYS, body=BODIES, stale=STALE, extras=EXTRAS)
    def agent_replaces(self, who, key, body, stale, extras):
        self.send(who, key, "replace", body, stale=stale, **extras)

    @rule(who=WHO, keys=st.permutations("abc"), body=BODIES)
    def agent_supersedes(self, who, keys, body):
        self.send(who, keys[0], "replace", body, supersedes=keys[1])

    @rule(who=WHO, key=KEYS, body=BODIES, extras=EXTRAS)
    def agent_appends(self, who, key, body, extras):
        self.send(who, key, "append", body, with_revision=False, **extras)

    @rule(who=WHO, key=KEYS, data=st.data(), body=st.sampled_from(["", "甲", "two"]), stale=STALE, extras=EXTRAS)
    def agent_edits(self, who, key, data, body, stale, extras):
        memory = self.model.at(("project", PROJECT, key)) or {"body": "absent"}
        old_text = data.draw(st.sampled_from([memory["body"][-3:], "line", "甲"]))
        with_revision = stale or data.draw(st.booleans())
        self.send(who, key, "edit", body, old_text=old_text, stale=stale, with_revision=with_revision, **extras)

    @rule(who=WHO, key=KEYS, mode=st.sampled_from(["retire", "unpin"]), stale=STALE)
    def agent_retires_or_unpins(self, who, key, mode, stale):
        self.send(who, key, mode, "No longer true.", stale=stale, with_revision=stale or mode == "retire")

    @rule(data=st.data())
    def agent_retries(self, data):
        who, call, first = self.sent[data.draw(st.integers(0, len(self.sent) - 1))]
        seq, reply = self.member.account.seq, self.agents[who].save(**call)
        assert (reply["replayed"], self.member.account.seq, reply.get("similar", [])) == (True, seq, [])
        assert reply["memory"] in (first, {"id": first["id"], "revision": first["revision"]})

    @rule()
    def agent_follows_the_changes(self):
        """A rule, so that any number of changes can lie between two cursors."""
        self.cursor = self.follow(self.cursor, self.mirror)

    def follow(self, cursor, mirror):
        """Bring a mirror up to date, and return the next cursor."""
        reply, expected = self.agents[1].call("context", since=cursor, max_chars=30_000), self.model.mirror()
        assert (sorted(reply["removed"]), reply["omitted"]) == (sorted(mirror.keys() - expected.keys()), 0)
        for number in reply["removed"]:
            del mirror[number]
        for memory in reply["memories"]:
            mirror[memory["id"]] = (memory["revision"], "retired" in memory, "pinned" in memory)
        assert mirror == expected
        return reply["cursor"]

    @rule(place=PLACES, key=KEYS, body=BODIES)
    def member_creates(self, place, key, body):
        free = self.model.at((*place, key)) is None
        assert accepted(lambda: self.member.create(key, body, place[0], project_key=place[1])) == free
        if free:
            self.model.store(self.model.blank(place, key) | {"body": body})

    @precondition(lambda self: self.model.memories)
    @rule(data=st.data(), place=st.none() | PLACES, key=st.none() | KEYS, body=BODIES, access=st.booleans())
    def member_edits(self, data, place, key, body, access):
        memory = self.pick(data)
        scope, project_key = place or (memory["scope"], memory["project_key"])
        fields = {"scope": scope, "project_key": project_key, "memory_key": key or memory["memory_key"], "body": body}
        fields["agent_access"] = access and scope != "private"
        edited = memory | fields
        holder = self.model.at(self.model.address(edited))
        allowed = (
            not memory["archived"] and holder in (None, memory) and (scope != "private" or memory["scope"] == scope)
        )
        assert accepted(lambda: self.member.edit(memory["id"], **fields)) == (allowed or edited == memory)
        if allowed and edited != memory:
            self.model.store(edited)

    @precondition(lambda self: self.model.memories)
    @rule(data=st.data(), action=st.sampled_from(["archive", "unarchive", "erase", "erase", "restore"]))
    def member_acts(self, data, action):
        memory, commands = self.pick(data), self.member.memories
        if action == "restore":
            assert accepted(lambda: commands.restore(memory["id"], None, 1)) != memory["archived"]
            if not memory["archived"]:
                self.model.store(memory | memory["first"])
            return
        getattr(commands, action)(memory["id"])
        memory["archived"] = action == "archive"
        if action == "erase":
            del self.model.memories[memory["id"]]

    @precondition(lambda self: self.model.memories)
    @rule(data=st.data(), action=st.sampled_from(["pin", "pin", "unpin", "retire", "revive"]))
    def member_marks(self, data, action):
        memory, command = self.pick(data), getattr(self.member.memories, action)
        changes = {
            "pin": {"pinned_by": "member"},
            "unpin": {"pinned_by": None},
            "retire": {"retired": "过时", "pinned_by": None},
            "revive": IN_USE,
        }
        marked, reason = memory | changes[action], ["过时"] if action == "retire" else []
        is_change = marked != memory or action == "retire"
        is_shared = memory["scope"] != "private" and not memory["archived"]
        allowed = is_shared and not (marked["pinned_by"] and marked["retired"] is not None)
        assert accepted(lambda: command(memory["id"], None, *reason)) == (allowed or not is_change)
        if allowed and is_change:
            self.model.store(marked)

    @precondition(lambda self: self.model.memories)
    @rule(data=st.data())
    def member_supersedes(self, data):
        memory, successor = self.pick(data), self.pick(data)
        allowed = (
            successor is not memory
            and self.model.address(memory)[:2] == self.model.address(successor)[:2] != ("private", None)
            and successor["retired"] is None
            and not successor["archived"]
            and (not memory["archived"] or memory["superseded_by"] == successor["id"])
        )
        assert accepted(lambda: self.member.memories.supersede(memory["id"], None, successor["id"])) == allowed
        if allowed:
            self.model.supersede(memory, successor)

    @invariant()
    def what_is_read_equals_the_model(self):
        self.check_export()
        seq = self.member.account.seq
        if seq != self.checked_seq:  # A step that wrote nothing cannot have changed an answer.
            self.check_hand_over()
            self.check_search()
        self.checked_seq = seq

    def check_export(self):
        fields = ("id", "scope", "project_key", "memory_key", "body", "agent_access", "revision", "archived")
        fields += ("keywords", "pinned_by", "retired", "superseded_by")
        exported = [
            {"keywords": ""} | memory | {"retired": memory.get("retired", {}).get("reason")}
            for memory in self.member.export()
        ]
        expected = [[memory[name] for name in fields] for _, memory in sorted(self.model.memories.items())]
        assert [[memory.get(name) for name in fields] for memory in exported] == expected

    def check_hand_over(self):
        in_use = {number: memory for number, memory in self.model.visible().items() if memory["retired"] is None}
        reply = self.agents[1].call("context", max_chars=30_000)
        self.hand_overs[reply["cursor"]] = self.model.mirror()
        given = [memory["id"] for memory in reply["memories"]]
        pinned = {number for number, memory in in_use.items() if memory["pinned_by"]}
        assert (sorted(given), set(given[: len(pinned)])) == (sorted(in_use), pinned)

    def check_search(self):
        visible, results = self.model.visible(), self.agents[0].call("search", query="甲")["results"]
        matches = [memory for memory in visible.values() if "甲" in memory["body"] + memory["keywords"]]
        answers = {match["id"]: self.model.answer_for(match)["id"] for match in matches}
        assert sorted(result["id"] for result in results) == sorted(set(answers.values()))
        retired = ["retired" in result for result in results]
        assert retired == sorted(retired)
        for result in results:
            replaced = {old for old, new in answers.items() if new == result["id"] != old}
            assert {link["id"] for link in result.get("replaces", [])} == replaced
            assert result.get("superseded_by", result)["id"] in visible

    def teardown(self):
        for cursor, mirror in list(self.hand_overs.items())[::2]:
            self.follow(cursor, mirror)
        service = self.world.service
        assert list(differences(service.database, service.views, self.member.id)) == []


def test_views_equal_the_model_and_a_replay_equals_the_views(world):
    run_state_machine_as_test(lambda: Machine(world), settings=settings(max_examples=18, stateful_step_count=30))
