"""Any sequence of commands and retries, against a plain model of the rules."""

from itertools import count

from cast import PROJECT, Member, code, request_key
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from memoledger.ledger.errors import Refusal
from memoledger.projections.rebuild.check import differences

LONG = "A line of a long memory, which small changes leave mostly as it is.\n" * 60 + "End"
KEYS = st.sampled_from(["a", "b", "c"])
BODIES = st.sampled_from(["甲", "乙", "one", LONG, LONG + "甲", "乙" + LONG])
PLACES = st.sampled_from([("project", PROJECT), ("project", "other"), ("global", None), ("private", None)])
names = count()


class Model:
    def __init__(self):
        self.memories, self.last_revisions, self.last_id = {}, {}, 0

    @staticmethod
    def address(memory):
        return memory["scope"], memory["project_key"], memory["memory_key"]

    def at(self, address):
        return next((memory for memory in self.memories.values() if self.address(memory) == address), None)

    def create(self, fields):
        self.last_id += 1
        self.store({"id": self.last_id, "revision": 0, "archived": False} | fields)

    def store(self, memory):
        if memory["scope"] != "private":
            memory["revision"] = max(memory["revision"], self.last_revisions.get(self.address(memory), 0)) + 1
        self.last_revisions[self.address(memory)] = memory["revision"]
        self.memories[memory["id"]] = memory

    def visible(self):
        ours = (memory for memory in self.memories.values() if memory["project_key"] == PROJECT)
        return [memory for memory in ours if memory["agent_access"] and not memory["archived"]]


def accepted(command):
    try:
        command()
    except Refusal:
        return False
    return True


class Machine(RuleBasedStateMachine):
    def __init__(self, world):
        super().__init__()
        self.world, self.model, self.sent = world, Model(), []
        self.member = Member(world, f"member {next(names)}")
        self.agents = [self.member.connect("A"), self.member.connect("B")]

    def pick(self, data):
        return self.model.memories[data.draw(st.sampled_from(sorted(self.model.memories)))]

    @rule(who=st.integers(0, 1), key=KEYS, body=BODIES, how=st.sampled_from(["fresh", "fresh", "stale", "append"]))
    def agent_saves(self, who, key, body, how):
        memory = self.model.at(("project", PROJECT, key))
        revision = None if how == "append" else (memory["revision"] if memory else 0) + (how == "stale")
        call = {"memory_key": key, "body": body, "revision": revision, "request_key": request_key()}
        call["mode"] = "append" if how == "append" else "replace"
        reply = self.agents[who].save(**call)
        if memory is None:
            expected = None if how == "fresh" else "not_found"
        elif memory not in self.model.visible():
            expected = "key_unavailable"
        else:
            expected = "revision_conflict" if how == "stale" else None
        assert code(reply) == expected
        if expected:
            return
        self.sent.append((who, call, reply["memory"]))
        if memory:
            self.model.store(memory | {"body": f"{memory['body']}\n{body}" if how == "append" else body})
        else:
            self.model.create(
                {"scope": "project", "project_key": PROJECT, "memory_key": key, "body": body, "agent_access": True}
            )

    @precondition(lambda self: self.sent)
    @rule(data=st.data())
    def agent_retries(self, data):
        who, call, first = self.sent[data.draw(st.integers(0, len(self.sent) - 1))]
        reply = self.agents[who].save(**call)
        assert reply["replayed"]
        assert reply["memory"] in (first, {"id": first["id"], "revision": first["revision"]})

    @rule(place=PLACES, key=KEYS, body=BODIES)
    def member_creates(self, place, key, body):
        fields = {"scope": place[0], "project_key": place[1], "memory_key": key, "body": body}
        free = self.model.at((*place, key)) is None
        assert accepted(lambda: self.member.create(**fields)) == free
        if free:
            self.model.create(fields | {"agent_access": place[0] != "private"})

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
    @rule(data=st.data(), action=st.sampled_from(["archive", "unarchive", "erase", "restore"]))
    def member_acts(self, data, action):
        memory, commands = self.pick(data), self.member.memories
        if action == "restore":
            assert accepted(lambda: commands.restore(memory["id"], None, 1)) != memory["archived"]
            if not memory["archived"]:
                self.model.store(memory | {"body": memory["first_body"]})
            return
        getattr(commands, action)(memory["id"])
        memory["archived"] = action == "archive"
        if action == "erase":
            del self.model.memories[memory["id"]]

    @invariant()
    def the_views_equal_the_model(self):
        for memory in self.model.memories.values():
            memory.setdefault("first_body", memory["body"])
        fields = ("id", "scope", "project_key", "memory_key", "body", "agent_access", "revision", "archived")
        expected = [[memory[name] for name in fields] for _, memory in sorted(self.model.memories.items())]
        assert [[memory[name] for name in fields] for memory in self.member.export()] == expected
        found = {memory["memory_key"] for memory in self.model.visible() if "甲" in memory["body"]}
        assert set(self.agents[0].found("甲")) == found

    def teardown(self):
        service = self.world.service
        assert list(differences(service.database, service.views, self.member.id)) == []


def test_views_equal_the_model_and_a_replay_equals_the_views(world):
    run_state_machine_as_test(lambda: Machine(world), settings=settings(max_examples=25, stateful_step_count=30))
