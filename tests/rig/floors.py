"""The least that a request can cost: a bare Flask app under the same gunicorn settings."""

import os
import sqlite3
from functools import cache
from typing import Any

import click
import psycopg
from flask import Flask, Response, jsonify, request

from memoledger.web.gunicorn import server

app = Flask(__name__)


@cache
def _connection() -> Any:
    """Durable, as memoledger's is."""
    if url := os.environ["MEMOLEDGER_DATABASE_URL"]:
        return psycopg.connect(url, autocommit=True)
    connection = sqlite3.connect("floor.db", isolation_level=None, check_same_thread=False)
    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
    return connection


@app.post("/empty")
def empty() -> Response:
    request.get_json()
    return jsonify(ok=True)


@app.post("/commit")
def commit() -> Response:
    placeholder = "%s" if os.environ["MEMOLEDGER_DATABASE_URL"] else "?"
    _connection().execute(f"INSERT INTO floor VALUES ({placeholder})", [request.get_json()["body"]])
    return jsonify(ok=True)


@click.command()
@click.option("--port", type=int)
def main(port: int) -> None:
    _connection().execute("CREATE TABLE floor (body TEXT)")
    _connection().close()
    _connection.cache_clear()
    app.add_url_rule("/healthz", "alive", lambda: "ok")
    server.run(app, server.listen("127.0.0.1", port), server.default_workers(), lambda: None)


if __name__ == "__main__":
    main()
