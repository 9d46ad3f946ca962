"""Sphinx's settings for the manual."""

from pathlib import Path
from typing import Any, ClassVar

from pygments.lexer import RegexLexer, words
from pygments.token import Comment, Keyword, Number, String, Text
from sphinx.application import Sphinx

from houserules.files.bundled import bundled
from houserules.lang.names import RESERVED
from houserules.ui.site.door import SPANISH_FOLDERS

project = html_title = "houserules"
root_doc = "docs/README"
include_patterns = ["*.md", "docs/**"]
extensions = ["myst_parser"]
myst_heading_anchors = 3
myst_enable_extensions = ["strikethrough"]
suppress_warnings = ["myst.strikethrough"]
smartquotes = False

html_theme = "furo"
html_theme_options = {
    "light_css_variables": {
        "color-brand-primary": "#14543c",
        "color-brand-content": "#14543c",
        "color-brand-visited": "#14543c",
    },
    "dark_css_variables": {
        "color-brand-primary": "#ffd25a",
        "color-brand-content": "#ffd25a",
        "color-brand-visited": "#ffd25a",
    },
    "top_of_page_buttons": [],
}
html_favicon = str(bundled("ui") / "web" / "static" / "icon.svg")
html_static_path, html_css_files, templates_path = ["static"], ["manual.css"], ["templates"]
_SEARCH_AND_CONTENTS = (f"sidebar/{name}.html" for name in ("search", "scroll-start", "navigation", "scroll-end"))
html_sidebars = {"**": ["sidebar/brand.html", "play.html", *_SEARCH_AND_CONTENTS]}
html_search_scorer = str(Path(__file__).with_name("scorer.js"))
html_copy_source = html_show_copyright = html_use_index = False

_LINE_STARTS = (
    "game",
    "house",
    "library",
    "use",
    "rule",
    "replace",
    "remove",
    "set",
    "zone",
    "var",
    "option",
    "to",
    "action",
)


class RulesLexer(RegexLexer):
    """Just enough to tell a rule's sentences from its code."""

    tokens: ClassVar = {
        "root": [
            (r"#.*", Comment),
            (r'"(\\.|[^"\n])*"', String),
            (words(_LINE_STARTS, prefix=r"^ *", suffix=r"\b"), Keyword),
            (words(RESERVED, suffix=r"\b"), Keyword),
            (r"\d+\b(?!-)", Number),
            (r"\w+|[\s\S]", Text),
        ]
    }


def _set_language(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object) -> None:
    context["language"] = "es" if page.startswith(SPANISH_FOLDERS) else "en"


def setup(app: Sphinx) -> None:
    app.add_lexer("rules", RulesLexer)
    app.connect("html-page-context", _set_language)
