"""Sphinx's settings. `lib2048 book` copies the notebooks next to this file."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))

extensions = [
    "myst_nb",
    "sphinx.ext.autodoc",
    "extensions.editions",
    "extensions.lighten",
    "extensions.live",
    "extensions.search",
    "extensions.supplies",
]
exclude_patterns = ["translations"]
templates_path = ["templates"]

# The chapters appear with the outputs that are stored in them.
nb_execution_mode = "off"
nb_merge_streams = True
myst_heading_anchors = 3

# A widget is shown by its still picture, so no script is fetched for it.
nb_ipywidgets_js: dict[str, str] = {}
nb_mime_priority_overrides = [
    ("html", "application/vnd.jupyter.widget-view+json", None)
]

default_role = "code"  # Docstrings put code between single backticks.
autodoc_member_order = "bysource"
autodoc_typehints = "none"  # Spelled out, `Board` and `Row` would bury the signatures.
add_module_names = False
toc_object_entries_show_parents = "hide"

html_theme = "sphinx_book_theme"
html_theme_options = {
    "article_header_end": ["language-switch", "article-header-buttons"],
    "back_to_top_button": False,  # It would cover the buttons of a board.
    "footer_content_items": [],
    "navbar_persistent": [],  # The sidebar has a search box already.
    "use_download_button": False,
    "use_fullscreen_button": False,
}
html_context = {"default_mode": "auto"}
html_copy_source = False
html_use_index = html_domain_indices = False  # No page would link to them.
html_favicon = "static/favicon.svg"
html_static_path = ["static"]
html_css_files = ["book.css"]

# Search quotes each page that it finds, but a page opened from disk can't read another.
QUOTE_WHEN_SERVED = (
    'DOCUMENTATION_OPTIONS.SHOW_SEARCH_SUMMARY = location.protocol !== "file:";'
)
html_js_files = [("", {"body": QUOTE_WHEN_SERVED}), ("contents.js", {"defer": "defer"})]
