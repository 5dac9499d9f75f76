import json
from pathlib import Path

from cast import World

from memoledger.ledger.store import backup
from memoledger.ledger.store.engines.database import Table

RELEASED = Path(__file__).parents[2] / "compatibility/format-1/backup.jsonl"
NOT_BACKED_UP = {
    *("migrations", "claims", "attempts", "generations", "findings", "submissions"),
    *("vectors", "vector_progress", "project_names", "proposals"),
}


def test_a_backup_has_every_column_of_every_table_of_truth(embedded):
    with embedded.service.database.snapshot() as snapshot:
        names = {name for name in snapshot.table_names() - NOT_BACKED_UP if not name.startswith("view_")}
        schema = {name: {row[1] for row in snapshot.rows(f"PRAGMA table_info({name})")} for name in names}
    assert schema == {name: set(table.columns) for name, table in backup.TABLES.items()}


def test_a_released_backup_is_upcast_after_a_column_is_added(tmp_path, database_url, monkeypatch):
    def add_review(table, row):
        if table == "connections":
            row["review"] = "never"

    columns = (*backup.TABLES["connections"].columns, "review")
    monkeypatch.setitem(backup.TABLES, "connections", Table("connections", columns, 1))
    monkeypatch.setattr(backup, "UPCASTS", [*backup.UPCASTS, add_review])
    with World(tmp_path, database_url, cast=False) as world:
        world.sql("ALTER TABLE connections ADD COLUMN review TEXT")
        world.cli("restore", RELEASED)
        assert set(world.service.database.rows("SELECT review FROM connections")) == {("never",)}
        world.cli("backup", tmp_path / "newer")
        assert json.loads((tmp_path / "newer").read_bytes().splitlines()[0])["version"] == len(backup.UPCASTS) + 1
        monkeypatch.undo()
        assert "newer memoledger" in world.cli("restore", tmp_path / "newer", fails=True).stderr
