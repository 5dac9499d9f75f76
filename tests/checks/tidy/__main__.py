"""The Tidy page: the quality of its duplicates on two model-labelled sets, and what opening it costs."""

import shutil
from pathlib import Path

import click
from rig.engines import engine_option, fresh_installation

from memoledger.ledger.settings import Settings

from .cost import measure_cost
from .quality import measure_quality


@click.command()
@engine_option
@click.option("--memories", default=10_000, show_default=True, help="In the one project; 0 measures only the quality.")
@click.option("--cache-mb", default=Settings.search_cache_mb, show_default=True, help="The search cache's size.")
@click.option("--mistakes", is_flag=True, help="List the wrong pairs and the missed ones.")
def main(engines: tuple[str, ...], memories: int, cache_mb: int, mistakes: bool) -> None:
    """It measures by words, and again with the embedder in MEMOLEDGER_MODEL_DIR or its default, if there is one."""
    embedder = Settings.from_environment().model_dir / "embedder"
    for model in [None, embedder] if embedder.is_dir() else [None]:
        click.echo("\nwith the embedder" if model else "by words")
        with fresh_installation("sqlite") as (installation, _):
            _install(model, installation.environment)
            measure_quality(installation, mistakes=mistakes)
        for engine in engines if memories else ():
            with fresh_installation(engine, search_cache_mb=cache_mb) as (installation, _):
                _install(model, installation.environment)
                click.echo(f"{engine}, {memories} memories: {measure_cost(installation, memories)}")


def _install(model: Path | None, environment: dict[str, str]) -> None:
    if model:
        shutil.copytree(model, Settings.from_environment(environment).model_dir / model.name)


if __name__ == "__main__":
    main()
