"""The labels of the chapters' figures.

They stand in the code, which is the same in every edition, so they are translated
when they are drawn. `labels.txt` lists them, with a gap for each number.
"""

import re
from pathlib import Path

from lib2048.language import current_language, messages

NUMBER = re.compile(r"\d+(?:\.\d+)?")
LABELS = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()


def translated(label: str) -> str:
    """Return one of those labels in the reader's language, and any other as it is."""
    form = NUMBER.sub("{}", label)
    if form not in LABELS or "{" in label:
        return label
    return messages(current_language()).get(form, form).format(*NUMBER.findall(label))
