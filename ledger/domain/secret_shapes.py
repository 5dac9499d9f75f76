"""Recognising keys and tokens in text that is about to be shared."""

import re

from ..errors import SecretDetected

_APART = r"(?:(?<![A-Za-z0-9])|(?<=\\[nrt])|(?<=%[0-9A-F]{2}))"  # Not a word's tail, though perhaps an escape's.
_SECRET_SHAPES = (
    r"mlk_[A-Za-z0-9_-]{40}",
    r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY( BLOCK)?-----",
    r"github_pat_[A-Za-z0-9_]{40}",
    r"glpat-[A-Za-z0-9_-]{20}",
    r"[sr]k_live_[A-Za-z0-9]{24}",
    r"xox[abprs]-[0-9]{8,15}-[A-Za-z0-9-]{16}",
    _APART + r"AKIA[0-9A-Z]{16}(?![A-Za-z0-9])",
    _APART + r"AIza[A-Za-z0-9_-]{35}",
    _APART + r"gh[pousr]_[A-Za-z0-9]{36}",
    _APART + r"sk-((ant-[a-z]{3,5}[0-9]{2}|proj|svcacct)-[A-Za-z0-9_-]{32}|[A-Za-z0-9]{32})",
)
_SECRET = re.compile("|".join(_SECRET_SHAPES))
# Every shape holds one of these, and looking for them first is far quicker.
_SIGN_OF_SECRET = re.compile("k_|k-|t_|t-|--|AKIA|AIza|xox|gh[pousr]_")


def holds_secret(text: str) -> bool:
    return bool(_SIGN_OF_SECRET.search(text) and _SECRET.search(text))


def check_no_secret(name: str, text: str) -> None:
    if holds_secret(text):
        raise SecretDetected(
            "The %(name)s holds what looks like a key or token. Remove it and save again.", field=name, name=name
        )
