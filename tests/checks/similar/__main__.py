"""Create labelled memories over the HTTP API, and score what each create names as similar."""

import json
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

import click
from rig.client import Client
from rig.engines import fresh_installation
from rig.server import Server

_FILES = (Path(__file__).with_name("tuning.jsonl"), Path(__file__).with_name("held-out.jsonl"))


def _create(client: Client, lines: list[dict[str, Any]], *, mistakes: bool) -> Counter[str]:
    counts: Counter[str] = Counter()
    topics: defaultdict[str, set[str]] = defaultdict(set)
    for number, line in enumerate(lines):
        fields = {name: line[name] for name in ("memory_key", "title", "body", "keywords") if name in line}
        saved = client.call("save", **fields, request_key=f"memory-{number:08}", expected_revision=0)
        if not saved["ok"]:
            raise click.ClickException(f"{line['memory_key']}: {saved['error']['message']}")
        named, earlier = {other["memory_key"] for other in saved["similar"]}, topics[line["topic"]]
        counts.update(named=len(named), right=len(named & earlier))
        counts.update(
            {"repeats": 1, "found": int(bool(named & earlier))} if earlier else {"new": 1, "quiet": int(not named)}
        )
        if mistakes and (named - earlier or (earlier and not named)):
            click.echo(f"  {line['memory_key']}: named {sorted(named)}, labelled {sorted(earlier)}")
        earlier.add(line["memory_key"])
    return counts


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.2f} ({part} of {whole})" if whole else "undefined"


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--mistakes", is_flag=True, help="List the creates that were answered wrongly.")
def main(files: tuple[Path, ...], mistakes: bool) -> None:
    """Create each file's memories in order, and print the precision and recall of `similar`.

    A line has project, topic, memory_key, title, body and perhaps keywords. Without FILES, use the bundled two.
    """
    with fresh_installation("sqlite", rate_limit=0) as (installation, _), Server(installation) as server:
        for number, path in enumerate(files or _FILES):
            account = f"data-{number}"
            installation.run("account", "create", account)
            projects = defaultdict(list)
            for line in map(json.loads, filter(str.strip, path.read_text("utf-8-sig").split("\n"))):
                projects[line["project"]].append(line)
            counts: Counter[str] = Counter()
            for project, lines in projects.items():
                with server.client(installation.new_key(account, "benchmark", project)) as client:
                    counts += _create(client, lines, mistakes=mistakes)
            click.echo(
                f"{path.name}: precision {_share(counts['right'], counts['named'])}, "
                f"recall {_share(counts['found'], counts['repeats'])}, "
                f"empty for a new topic {_share(counts['quiet'], counts['new'])}"
            )


if __name__ == "__main__":
    main()
