def test_memories_are_listed_searched_and_shown(embedded):
    owner = embedded.owner
    owner.create("report", "每周五交周报\n\x1b[2J第二行", title="周报", kind="todo")
    owner.create("note", "private text", scope="private", title="A note")
    owner.memories.archive(owner.create("old", "旧的周报").id)
    embedded.outsider.create(body="别人的周报")

    def ids(*arguments):
        return [memory["id"] for memory in embedded.cli_json("memory", *arguments)]

    assert embedded.cli_json("memory", "list", "owner", "--sort", "oldest") == owner.export()[:2]
    filters = (["--archived"], ["--project", "weekly-report"], ["--scope", "private"], ["--kind", "fact"])
    assert [ids("list", "owner", *flags) for flags in filters] == [[3], [1], [2], []]
    assert "first 1 of 2" in embedded.cli("memory", "list", "owner", "--limit", 1).stderr
    assert [ids("search", "owner", *words) for words in (["周报"], ["private", "text"], ["zebra"])] == [[1], [2], []]
    assert embedded.cli_json("memory", "show", "owner", 3) == owner.export()[2]
    shown, found = embedded.cli("memory", "show", "owner", 1).stdout, embedded.cli("memory", "search", "owner", "周报")
    assert shown.endswith("\n\n每周五交周报\n\\x1b[2J第二行\n")
    assert ("\x1b" in found.stdout, "exact" in found.stdout) == (False, True)
    owner.memories.set_locked(1, None, True)
    assert "open, locked" in embedded.cli("memory", "list", "owner").stdout
    for arguments, reason in [
        (["show", "owner", 9], "no memory #9"),
        (["search", "owner", " "], "must not be blank"),
        (["list", "owner", "--project", "a b"], "project must be"),
        (["list", "owner", "--project", "p", "--scope", "global"], "has no project"),
    ]:
        assert reason in embedded.cli("memory", *arguments, fails=True).stderr
