"""Search quality over the HTTP API, on labelled JSON Lines files."""

import json
from collections import defaultdict
from pathlib import Path
from statistics import mean
from typing import Any

import click
from rig.client import Client
from rig.engines import fresh_installation
from rig.server import Server


def score(ranked: list[str], relevant: set[str]) -> tuple[float, float, float]:
    """Recall at 5 and at 10, and the reciprocal rank cut at 10."""
    first = next((rank for rank, key in enumerate(ranked[:10], start=1) if key in relevant), None)
    at_five, at_ten = (len(relevant.intersection(ranked[:depth])) / len(relevant) for depth in (5, 10))
    return at_five, at_ten, 1 / first if first else 0


def _ask(client: Client, lines: list[dict[str, Any]]) -> list[tuple[float, float, float]]:
    for number, line in enumerate(line for line in lines if "body" in line):
        fields = {name: line[name] for name in ("memory_key", "title", "body")}
        saved = client.call("save", **fields, request_key=f"memory-{number:08}", expected_revision=0)
        if not saved["ok"]:
            raise click.ClickException(f"{line['memory_key']}: {saved['error']['message']}")
    scores = []
    for line in (line for line in lines if "query" in line):
        results = client.call("search", query=line["query"], limit=10)["results"]
        scores.append(score([result["memory_key"] for result in results], set(line["relevant"])))
    return scores


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(files: tuple[Path, ...]) -> None:
    """Save each file's memories, ask its questions, and print recall and MRR.

    A memory is a line with project, memory_key, title and body. A question is a line with project, query,
    and relevant, a list of memory keys. Each project is searched on its own.
    """
    with fresh_installation("sqlite", rate_limit=0) as (installation, _), Server(installation) as server:
        for number, path in enumerate(files):
            account = f"data-{number}"
            installation.run("account", "create", account)
            projects = defaultdict(list)
            for line in map(json.loads, filter(str.strip, path.read_text("utf-8-sig").split("\n"))):
                projects[line["project"]].append(line)
            scores = []
            for project, lines in projects.items():
                with server.client(installation.new_key(account, "benchmark", project)) as client:
                    scores += _ask(client, lines)
            at_five, at_ten, reciprocal = map(mean, zip(*scores, strict=True))
            click.echo(
                f"{path.name}: {len(scores)} questions, R@5 {at_five:.3f}, R@10 {at_ten:.3f}, MRR {reciprocal:.3f}"
            )


if __name__ == "__main__":
    main()
