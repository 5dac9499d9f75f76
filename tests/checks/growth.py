"""How large a database becomes when an agent keeps a log by appending."""

import secrets

import click
from rig.client import tool_call
from rig.corpus import direct
from rig.engines import engine_option, fresh_installation
from rig.server import Server
from rig.timing import timed


@click.command()
@engine_option
@click.option("--lines", default=2_000, show_default=True, help="Each has 24 characters and a line feed.")
def main(engines: tuple[str, ...], lines: int) -> None:
    """Append to one memory over MCP, stop the server, and measure what is stored."""
    for engine in engines:
        with fresh_installation(engine, rate_limit=0) as (installation, _):
            installation.run("account", "create", "diarist")
            key = installation.new_key("diarist", "agent", "diary")
            with Server(installation) as server, server.client(key) as client:
                for number in range(lines):
                    how = {"mode": "append"} if number else {"title": "Log", "expected_revision": 0}
                    line = f"{number:04} {secrets.token_hex(10)[:19]}"
                    timed(
                        client, tool_call("save", memory_key="log", request_key=secrets.token_hex(8), body=line, **how)
                    )
            if engine == "sqlite":
                size = sum(path.stat().st_size for path in installation.folder.glob("data/memoledger.db*"))
            else:
                installation.run("compact")
                with direct(installation) as service:
                    size = service.database.value(
                        "SELECT sum(pg_total_relation_size(oid)) FROM pg_class "
                        "WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace"
                    )
            click.echo(f"{engine}: {lines * 25 / 1000:.0f} kB in {lines} saves take {int(size) / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
