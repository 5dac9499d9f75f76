"""Markdown to HTML that is safe to show: no raw HTML, no images, no scripts."""

from functools import cache

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_cjk_friendly import cjk_friendly

from .alignment import with_line_feeds

_MOST_TABLE_CELLS = 10_000
_CLEANER = nh3.Cleaner(url_schemes={"http", "https", "mailto"}, link_rel="noopener noreferrer nofollow")
_TASKS = {"[ ]": "☐", "[x]": "☑", "[X]": "☑"}


@cache
def _parser(*, with_tables: bool) -> MarkdownIt:
    # An image would tell a memory's author when it is read, and could carry text away in its address.
    # A link reference can be used over and over, to make a short text into a huge page.
    parser = MarkdownIt("commonmark", {"html": False}).disable(["image", "reference"]).use(cjk_friendly)
    parser.enable(["strikethrough", "table"] if with_tables else ["strikethrough"])
    parser.add_render_rule("softbreak", lambda *_: "<br>\n")  # Agents write one fact a line.
    return parser


def _table_cells(text: str) -> int:
    """At most this many: a short row is padded to the width of its table."""
    blocks = (block.split("\n") for block in with_line_feeds(text).split("\n\n"))
    return sum(len(lines) * max(line.count("|") for line in lines) for lines in blocks)


def render_markdown(text: str) -> Markup:
    html = _CLEANER.clean(_parser(with_tables=_table_cells(text) <= _MOST_TABLE_CELLS).render(text))
    for box, sign in _TASKS.items():
        html = html.replace(f"<li>{box} ", f'<li class="task">{sign} ')
    return Markup(html)
