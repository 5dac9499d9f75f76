"""Write the stored files of the next format into tests/compatibility."""

import json
import re
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import click
from cast import World
from rig.postgres import Cluster
from story import tell

COMPATIBILITY = Path(__file__).parents[1] / "compatibility"
# Comments, psql's own commands, and settings that other versions of PostgreSQL may lack.
_NOT_SQL = re.compile(r"^(--.*|\\(un)?restrict .*|SET .*|)\n", re.MULTILINE)


def _write_files(world: World, folder: Path) -> None:
    world.cli("backup", folder / "backup.jsonl")
    world.cli("export", "owner", "--output", folder / "export.json")
    world.cli("log", "export", "owner", "--with-content", "--output", folder / "log.jsonl")
    signed = world.cli_json("log", "checkpoint", "owner", "--output", folder / "checkpoint.json")
    facts = {"time": world.service.ledger.now(), "test_key": world.a.key, "public_key": signed["public_key"]}
    (folder / "facts.json").write_text(json.dumps(facts, indent=2) + "\n")
    world.service.database.close()
    with closing(sqlite3.connect(world.settings.data_dir / "memoledger.db")) as connection:
        (folder / "sqlite.sql").write_text("\n".join(connection.iterdump()) + "\n")


def _write_postgresql(scratch: Path, folder: Path) -> None:
    with Cluster() as cluster, World(scratch, url := cluster.new_database(), cast=False) as world:
        world.cli("restore", folder / "backup.jsonl")
        dump = subprocess.run(["pg_dump", "--inserts", "--no-owner", url], capture_output=True, text=True, check=True)
    (folder / "postgresql.sql").write_text(_NOT_SQL.sub("", dump.stdout))


@click.command()
def main() -> None:
    """Tell the story of tests/support/story.py, and keep all that it stores. Existing folders are left alone."""
    folder = COMPATIBILITY / f"format-{len(list(COMPATIBILITY.glob('format-*'))) + 1}"
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        with World(Path(scratch, "sqlite"), None) as world:
            tell(world)
            _write_files(world, folder)
        _write_postgresql(Path(scratch, "postgresql"), folder)
    for path in folder.iterdir():
        path.chmod(0o644)
    click.echo(f"Wrote {folder}.")


if __name__ == "__main__":
    main()
