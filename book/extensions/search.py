"""A Sphinx extension that lets any Chinese phrase be found.

Chinese has no spaces, and no word list knows our terms. So the index has each character
and each pair of neighbours, and a query is cut into such pairs.
"""

import re

from sphinx.application import Sphinx
from sphinx.search.en import SearchEnglish

HAN = "\u4e00-\u9fff"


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


def setup(app: Sphinx) -> None:
    """Connect the extension."""
    app.add_search_language(SearchByPairs)
