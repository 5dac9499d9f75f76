"""Markdown to HTML that is safe to show: no raw HTML, no images, no scripts."""

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_cjk_friendly import cjk_friendly

# An image would let a memory's author learn when it is read, and carry text away in its address.
_PARSER = (
    MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable("image").use(cjk_friendly)
)
# Agents write one fact a line, so a line end stays one.
_PARSER.add_render_rule("softbreak", lambda *_: "<br>\n")
_CLEANER = nh3.Cleaner(url_schemes={"http", "https", "mailto"}, link_rel="noopener noreferrer nofollow")
_TASKS = {"[ ]": "☐", "[x]": "☑", "[X]": "☑"}


def render_markdown(text: str) -> Markup:
    html = _CLEANER.clean(_PARSER.render(text))
    for box, sign in _TASKS.items():
        html = html.replace(f"<li>{box} ", f'<li class="task">{sign} ')
    return Markup(html)
