"""Recognising keys, tokens and passwords in text that is about to be shared, and telling them from placeholders."""

import re
from collections.abc import Iterator

from memoledger.ledger.errors import SecretDetected

from .password_shapes import find_passwords

_APART = r"(?:(?<![A-Za-z0-9])|(?<=\\[nrt])|(?<=%[0-9A-F]{2}))"  # Not a word's tail, though perhaps an escape's.
# Each shape takes a token's public prefix, and only looks ahead at the secret part.
_TOKEN_SHAPES = (
    r"mlk_(?=[A-Za-z0-9_-]{40})",
    r"github_pat_(?=[A-Za-z0-9_]{40})",
    r"glpat-(?=[A-Za-z0-9_-]{20})",
    r"[sr]k_live_(?=[A-Za-z0-9]{24})",
    r"xox[abprs]-[0-9]{8,15}-(?=[A-Za-z0-9-]{16})(?:[0-9]{8,15}-){0,2}",
    _APART + r"AKIA(?![0-9A-Z]{9}EXAMPLE)(?=[0-9A-Z]{16}(?![A-Za-z0-9]))",  # AWS ends its sample keys so.
    _APART + r"AIza(?=[A-Za-z0-9_-]{35})",
    _APART + r"gh[pousr]_(?=[A-Za-z0-9]{36})",
    _APART + r"sk-(?:(?:ant-[a-z]{3,5}[0-9]{2}|proj|svcacct)-(?=[A-Za-z0-9_-]{32})|(?=[A-Za-z0-9]{32}))",
)
# The secret part runs as far as it can, so a placeholder cannot cover a real token that is joined to it.
_TOKEN = re.compile(f"(?:{'|'.join(_TOKEN_SHAPES)})(?P<secret>[A-Za-z0-9_-]*)")
# Every token holds one of these, and looking for them first is far quicker.
_SIGN_OF_TOKEN = re.compile("k_|k-|t_|t-|AKIA|AIza|xox|gh[pousr]_")
# In the exact forms that we issue, for connections and for OAuth, even zeros count as a key.
_CONNECTION_KEY = re.compile("mlk_(?:access_|refresh_|code_|secret_)?[0-9a-f]{64}")

_SAYS_PLACEHOLDER = re.compile(
    "x{3,}|0{3,}|your|here|example|sample|placeholder|dummy|fake|redacted|replace|change|insert|paste|todo|not.?a?.?real",
    re.IGNORECASE,
)
_FILLER = re.compile(
    f"{_SAYS_PLACEHOLDER.pattern}|0?1234(?:56(?:78(?:90?)?)?)?|key|token|secret|api|access|personal|private|goes|"
    "github|gitlab|google|openai|stripe|slack|aws|actual|real|value|please|this|with|test|only|own|put|for|the|me|id",
    re.IGNORECASE,
)
_PIECE = re.compile("[A-Za-z0-9]+")
_WORD = re.compile("[A-Z]?[a-z]{1,13}|[A-Z]{1,14}")
_MOST_LEFT_OVER = 8  # A masked key often keeps four characters at each end.

_KEY_HEADER = re.compile(r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----")
_KEY_LOOKAHEAD = 200
_KEY_MATERIAL = re.compile("[A-Za-z0-9+/]{20,}")
_ELLIPSIS = re.compile(r"\s*[<\[(]?(?:…|\.\.\.|\*\*\*)")
_SAYS_KEY_GOES_HERE = re.compile("xxx|000|your|here|placeholder|redacted|omitted|你的|此处|这里|省略", re.IGNORECASE)


def holds_secret(text: str) -> bool:
    return any(_secrets(text))


def check_no_secret(name: str, text: str, before: str = "") -> None:
    """Refuse a text with a secret, unless the text `before` it held that one too."""
    found = sorted(_secrets(text))
    known = {secret for _, secret in _secrets(before)} if found else ()
    for start, secret in found:
        if secret not in known:
            raise SecretDetected(
                "Line %(line)d of the %(name)s, as it would be saved, holds what looks like a password, key or token. "
                "Remove it, or name a variable in its place, and save again.",
                field=name,
                name=name,
                line=text.count("\n", 0, start) + 1,
            )


def _secrets(text: str) -> Iterator[tuple[int, str]]:
    """Each token, private key and password that is not a placeholder, with its position."""
    for token in _TOKEN.finditer(text) if _SIGN_OF_TOKEN.search(text) else ():
        if _CONNECTION_KEY.match(token[0]) or not _is_placeholder(token["secret"]):
            yield token.start(), token[0]
    for header in _KEY_HEADER.finditer(text):
        following = text[header.end() : header.end() + _KEY_LOOKAHEAD]
        if not _leaves_key_out(following):
            yield header.start(), following
    yield from (found for found in find_passwords(text) if not _is_placeholder(found[1]))


def _is_placeholder(secret: str) -> bool:
    """A random token may hold a word or a few x by chance, so next to nothing else may be there."""
    return _SAYS_PLACEHOLDER.search(secret) is not None and _is_only_filler(secret)


def _is_only_filler(text: str) -> bool:
    left_over = sum(len(_FILLER.sub("", piece)) for piece in _PIECE.findall(text) if not _WORD.fullmatch(piece))
    return left_over <= min(_MOST_LEFT_OVER, len(text) // 4)


def _leaves_key_out(after_header: str) -> bool:
    """Whether an ellipsis follows a private key's header, or only a placeholder stands before its footer."""
    inside, footer, _ = after_header.replace(r"\r", "\r").replace(r"\n", "\n").partition("-----END")
    if not all(map(_is_placeholder, _KEY_MATERIAL.findall(inside))):
        return False
    return bool(_ELLIPSIS.match(inside) or (footer and _SAYS_KEY_GOES_HERE.search(inside) and _is_only_filler(inside)))
