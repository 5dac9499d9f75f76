"""The secret by which a bridge recognises this installation."""

from ..ledger.store.sealing import keyed_hash
from .service import Service


def proof_key(service: Service) -> str:
    """It opens nothing, and the secret that it is derived from cannot be found from it."""
    secret: str = service.database.value("SELECT cookie_secret FROM installation")
    return keyed_hash(secret.encode(), "proof of identity")
