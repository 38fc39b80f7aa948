"""The settings with which Sphinx makes the site from the pages of gather_pages.py."""

from __future__ import annotations

import re
from typing import Any

project = html_title = "foregone"
extensions = ["myst_parser"]
myst_enable_extensions = ["deflist"]
myst_heading_anchors = 4  # Headings get the anchors that GitHub gives them.
smartquotes = False
html_theme = "furo"
html_static_path = ["style.css"]
html_css_files = ["style.css"]
html_show_copyright = html_show_sourcelink = html_use_index = False


def add_line_anchors(_app: Any, _page: str, _template: str, context: Any, _tree: Any) -> None:
    """Lets a link lead to one line of a source file."""
    if "body" in context:
        number = r'<span class="linenos">( *(\d+))'
        context["body"] = re.sub(number, r'<span class="linenos" id="L\2">\1', context["body"])


def setup(app: Any) -> None:
    app.connect("html-page-context", add_line_anchors)
