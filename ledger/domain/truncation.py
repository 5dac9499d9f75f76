"""The marks that clients leave where they have cut a long tool result."""

import re

from ..errors import Invalid

_MARKER = re.compile(r"…[0-9]+ (?:tokens|chars) truncated…")


def check_no_new_marker(old: str, new: str) -> None:
    """Refuse a whole new text that seems to have been made from a cut copy of the old one."""
    if len(_MARKER.findall(new)) > len(_MARKER.findall(old)):
        raise Invalid(
            "Nothing was saved: the body holds a client's truncation marker, so part of the memory would be lost. "
            'Use mode "edit", or read it in pages with offset and max_chars. Keep the same request_key.',
            field="body",
        )
