"""The secret by which a bridge recognises this installation."""

from memoledger.ledger.sealing import keyed_hash

from .service import Service


def proof_key(service: Service) -> str:
    """It opens nothing, and the secret that it is derived from cannot be found from it."""
    return keyed_hash(service.queries.cookie_secret().encode(), "proof of identity")
