"""What a supervisor, a load balancer and a monitor ask."""

import hmac

from flask import Blueprint, Response, abort, request
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from memoledger.api.application.identity import proof_key
from memoledger.api.application.service import Service
from memoledger.api.http import wire
from memoledger.ledger.errors import Misconfigured
from memoledger.ledger.failures import StatementFailed
from memoledger.mcp.client.bridge import proof

from .observing import Observer


def health_blueprint(service: Service, observer: Observer) -> Blueprint:
    blueprint = Blueprint("health", __name__)
    key = proof_key(service)

    @blueprint.get("/healthz")
    def alive() -> Response:
        return wire.reply({"ok": True})

    @blueprint.get(proof.PATH)
    def identity() -> Response:
        """Answer a bridge's challenge. The addresses come from the socket, where no header can change them."""
        socket, nonce = request.environ.get("gunicorn.socket"), request.headers.get(proof.NONCE, "")
        if socket is None:
            abort(404)
        ends = socket.getpeername(), socket.getsockname()
        if not proof.matches(request.headers.get(proof.SIGNATURE, ""), proof.sign(key, "bridge", nonce, *ends)):
            abort(404)
        response = wire.reply({"ok": True})
        response.headers[proof.SIGNATURE] = proof.sign(key, "server", nonce, *ends)
        return response

    @blueprint.get("/readyz")
    def ready() -> Response:
        try:
            migrated = service.queries.is_migrated()
        except StatementFailed:  # The schema has been dropped.
            migrated = False
        if not migrated:
            raise Misconfigured("The database's schema is not the one that this server was built for.")
        return wire.reply({"ok": True})

    @blueprint.get("/metrics")
    def metrics() -> Response:
        token = service.settings.metrics_token
        if token is None:
            abort(404, "Metrics are off. Set MEMOLEDGER_METRICS_TOKEN, and send it as a Bearer token.")
        given = request.headers.get("Authorization", "")
        if not hmac.compare_digest(given.encode(), f"Bearer {token}".encode()):
            abort(401, "Send MEMOLEDGER_METRICS_TOKEN as a Bearer token.")
        return Response(observer.metrics(), content_type=CONTENT_TYPE_PLAIN_0_0_4)

    return blueprint
