"""Checkpoints: the head of a log, signed with a key that is kept outside the database."""

import json
import os
import re
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from memoledger.ledger.domain.account_log import AccountLog
from memoledger.ledger.errors import Invalid, Misconfigured
from memoledger.ledger.limits import LARGEST_INTEGER
from memoledger.ledger.settings import Settings

from .findings import SignedHead

FORMAT = "memoledger-checkpoint-1"
_HOW_TO_MAKE = "Make one with `openssl genpkey -algorithm ed25519 -out FILE`, and give every host the same file."


@dataclass(frozen=True)
class Checkpoint:
    format: str
    account: str
    seq: int
    hash: str
    signed_at: str
    public_key: str
    """Says which key signed. It proves nothing: whoever forges a checkpoint can put their own here."""
    signature: str

    @property
    def signed_head(self) -> SignedHead:
        return SignedHead(self.account, self.seq, self.hash, self.signed_at, self.public_key)


def _message(account: str, seq: int, head_hash: str, signed_at: str) -> bytes:
    return f"{FORMAT}\n{account}\n{seq}\n{head_hash}\n{signed_at}".encode()


def sign_head(key: Ed25519PrivateKey, account: AccountLog, now: str) -> Checkpoint:
    signed = (account.id, account.seq, account.head_hash, now)
    return Checkpoint(FORMAT, *signed, public_key_of(key), key.sign(_message(*signed)).hex())


def public_key_of(key: Ed25519PrivateKey) -> str:
    return key.public_key().public_bytes_raw().hex()


def read_checkpoint(text: bytes, public_key: str) -> Checkpoint:
    """A checkpoint that the holder of `public_key` signed."""
    try:
        trusted = Ed25519PublicKey.from_public_bytes(bytes.fromhex(public_key))
    except ValueError:
        raise Invalid(
            "A public key is 64 hexadecimal digits, as `memoledger log public-key` prints it.", field="public_key"
        ) from None
    try:
        checkpoint = Checkpoint(**json.loads(text))
        message = _message(checkpoint.account, checkpoint.seq, checkpoint.hash, checkpoint.signed_at)
        trusted.verify(bytes.fromhex(checkpoint.signature), message)
        if (checkpoint.format, checkpoint.public_key) != (FORMAT, trusted.public_bytes_raw().hex()):
            raise InvalidSignature
        _require_well_formed(checkpoint)
    except (ValueError, TypeError, RecursionError):
        raise Invalid("This file is not a checkpoint. Choose one that was saved earlier.", field="checkpoint") from None
    except InvalidSignature:
        raise Invalid(
            "The checkpoint was not signed with the trusted public key, or was changed since.", field="checkpoint"
        ) from None
    return checkpoint


def _require_well_formed(checkpoint: Checkpoint) -> None:
    """A signature does not show that memoledger wrote the file: the key may be one that its author entered."""
    datetime.fromisoformat(checkpoint.signed_at)
    has_position = type(checkpoint.seq) is int and 0 < checkpoint.seq <= LARGEST_INTEGER
    if not (has_position and re.fullmatch("[0-9a-f]{64}", checkpoint.hash) and len(checkpoint.signed_at) < 40):
        raise ValueError


def require_account(checkpoint: Checkpoint, account_id: str) -> None:
    if checkpoint.account != account_id:
        raise Invalid(
            "The checkpoint is for another account than this log, so nothing was verified. Choose one of this account.",
            field="checkpoint",
        )


def own_public_key(settings: Settings) -> str | None:
    """The key that checks this installation's checkpoints, if it has a usable one. None is made."""
    path = signing_key_path(settings)
    with suppress(Misconfigured, OSError):
        if path and path.exists():
            return public_key_of(signing_key(settings))
    return None


def signing_key_path(settings: Settings) -> Path | None:
    """On PostgreSQL there is no default, since each host would make a key of its own."""
    return settings.signing_key_file or (None if settings.database_url else settings.data_dir / "signing-key.pem")


def signing_key(settings: Settings) -> Ed25519PrivateKey:
    path = signing_key_path(settings)
    if path is None:
        raise Misconfigured(f"Checkpoints need MEMOLEDGER_SIGNING_KEY_FILE on PostgreSQL. {_HOW_TO_MAKE}")
    try:
        if not settings.database_url and not path.exists():
            _create(path)
        key = serialization.load_pem_private_key(path.read_bytes(), None)
    except OSError as error:
        raise Misconfigured(f"The signing key file cannot be used: {error.strerror}. {_HOW_TO_MAKE}") from error
    except (ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PrivateKey):
        raise Misconfigured(f"The signing key file is not an unencrypted Ed25519 key in PEM. {_HOW_TO_MAKE}")
    return key


def _create(path: Path) -> None:
    encoding, form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent) as partial:
        partial.write(Ed25519PrivateKey.generate().private_bytes(encoding, form, serialization.NoEncryption()))
        partial.flush()
        os.fsync(partial.fileno())
        with suppress(FileExistsError):  # Of two that start at once, the first one's key stands.
            os.link(partial.name, path)
