"""How a client finds OAuth: the link in a 401, and the two metadata documents."""

from flask import Blueprint, Response, request

from memoledger.api.http import wire
from memoledger.ledger.domain.content import is_key
from memoledger.ledger.identity.keys import NO_PROJECT

from . import paths
from .client import AUTH_METHODS, GRANT_TYPES
from .issuer import Issuer


def link_to_metadata(issuer: Issuer, response: Response) -> Response:
    """Add the link to a 401 of the MCP endpoint."""
    if response.status_code == 401:
        link = issuer.origin_called(request.host) + paths.RESOURCE_METADATA + _as_typed(request.path)
        response.headers["WWW-Authenticate"] += f', resource_metadata="{link}"'
        response.headers["Access-Control-Expose-Headers"] = "WWW-Authenticate"
    return response


def discovery_blueprint(issuer: Issuer) -> Blueprint:
    blueprint = Blueprint("oauth_discovery", __name__)

    def resource_metadata() -> Response:
        path = request.path.removeprefix(paths.RESOURCE_METADATA) or "/mcp"
        return wire.reply(
            {
                "resource": issuer.origin_called(request.host) + _as_typed(path),
                "resource_name": "memoledger",
                "authorization_servers": [issuer.url],
                "bearer_methods_supported": ["header"],
            }
        )

    def server_metadata() -> Response:
        return wire.reply(
            {
                "issuer": issuer.url,
                "authorization_endpoint": issuer.url + paths.AUTHORIZE,
                "token_endpoint": issuer.url + paths.TOKEN,
                "registration_endpoint": issuer.url + paths.REGISTER,
                "revocation_endpoint": issuer.url + paths.REVOKE,
                "response_types_supported": ["code"],
                "response_modes_supported": ["query"],
                "grant_types_supported": GRANT_TYPES,
                "code_challenge_methods_supported": ["S256"],
                "token_endpoint_auth_methods_supported": AUTH_METHODS,
                "revocation_endpoint_auth_methods_supported": AUTH_METHODS,
                "authorization_response_iss_parameter_supported": True,
            }
        )

    for suffix in ("", "/mcp", "/mcp/"):
        blueprint.add_url_rule(paths.RESOURCE_METADATA + suffix, view_func=resource_metadata)
        blueprint.add_url_rule(paths.SERVER_METADATA + suffix, view_func=server_metadata)

    @blueprint.after_request
    def allow_any_origin(response: Response) -> Response:
        response.headers["Access-Control-Allow-Origin"] = "*"
        response.headers["Access-Control-Allow-Headers"] = "MCP-Protocol-Version"
        return response

    return blueprint


def _as_typed(path: str) -> str:
    """The path with the request's project. Some clients insist that `resource` is exactly the address they have."""
    project = request.args.get("project", "")
    return f"{path}?project={project}" if is_key(project) or project == NO_PROJECT else path
