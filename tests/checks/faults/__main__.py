import sys

import click
from rig.engines import engine_option

from .planted import FAULTS
from .run import run


@click.command()
@engine_option
@click.option("--saves", default=50_000, show_default=True, help="Acknowledged saves to reach.")
@click.option("--kills", default=200, show_default=True, help="Workers to kill.")
@click.option("--seed", default=1, show_default=True, help="Fixes each client's choices, though not their timing.")
@click.option("--plant", type=click.Choice(list(FAULTS)), help="Break the server's code, to see the check fail.")
def main(engines: tuple[str, ...], saves: int, kills: int, seed: int, plant: str | None) -> None:
    """Run 16 clients against two servers while things are killed, swapped and restored, then check every call."""
    failed = False
    for engine in engines:
        outcome = run(engine, saves, kills, seed, plant)
        counts = ", ".join(f"{number} {name}" for name, number in outcome.counts.items())
        click.echo("\n".join([f"{engine}: {counts}; {len(outcome.violations)} violations", *outcome.violations[:20]]))
        failed |= bool(outcome.violations)
    sys.exit(failed)


main()
