"""A Sphinx extension that lets any Chinese phrase be found, and keeps excerpts clean.

Chinese has no spaces, and no word list knows our terms. So the index has each character
and each pair of neighbours, and a query is cut into such pairs.
"""

import re

from sphinx.application import Sphinx
from sphinx.search.en import SearchEnglish

HAN = "\u4e00-\u9fff"
NOT_PROSE = ".bd-header-article, .onlyprint, .bd-toc, .live-note, .cell_output"


class SearchByPairs(SearchEnglish):
    """Pairs for Chinese, and English words as in English."""

    lang = "zh"
    js_splitter_code = rf"""var splitQuery = (query) =>
      (query.match(/[{HAN}]+|[A-Za-z0-9_]+/g) ?? []).flatMap((word) =>
        /^[{HAN}]{{3}}/.test(word)
          ? [...word.slice(1)].map((second, i) => word[i] + second)
          : word);"""

    def split(self, input: str) -> list[str]:
        pairs = re.findall(f"(?=([{HAN}]{{2}}))", input)
        return re.findall(f"[{HAN}]|[A-Za-z0-9_]+", input) + pairs


def clean_excerpts(app: Sphinx, error: Exception | None) -> None:
    """Add to the parts of a page that Sphinx leaves out of an excerpt."""
    if not error:
        script = app.outdir / "_static/searchtools.js"
        longer = f'[".headerlink, {NOT_PROSE}",'.encode()
        script.write_bytes(script.read_bytes().replace(b'[".headerlink",', longer))


def setup(app: Sphinx) -> None:
    """Connect the extension."""
    app.add_search_language(SearchByPairs)
    app.connect("build-finished", clean_excerpts)
