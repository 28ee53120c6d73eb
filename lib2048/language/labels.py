"""The labels of the chapters' figures.

They stand in the code, which is the same in every edition, so they are translated
when they are drawn. A gap stands for a number.
"""

import re

from lib2048.language import current_language, messages, sentence

NUMBER = re.compile(r"\d+(?:\.\d+)?")
LABELS = {
    sentence("a row, then a cell"),
    sentence("after"),
    sentence('after "Up"'),
    sentence("after down"),
    sentence("after left"),
    sentence("after right"),
    sentence("after up"),
    sentence("any empty cell"),
    sentence("back"),
    sentence("before"),
    sentence("call {}: a pair, {}"),
    sentence("call {}: no pair, {}"),
    sentence("call {}: too short"),
    sentence("correct"),
    sentence("down"),
    sentence("down: {}"),
    sentence("drop"),
    sentence("first"),
    sentence("its transpose"),
    sentence("left"),
    sentence("left, then a {}: goes on"),
    sentence("left, then a {}: over"),
    sentence("left: {}"),
    sentence("merge"),
    sentence("no. {}"),
    sentence("numbers"),
    sentence("ours"),
    sentence("pad"),
    sentence("result"),
    sentence("reverse"),
    sentence("right"),
    sentence("right, then a {}: goes on"),
    sentence("right, then a {}: over"),
    sentence("second"),
    sentence("seed {}"),
    sentence("similar: {}"),
    sentence("the board"),
    sentence("the row"),
    sentence("tiles"),
    sentence("turned: {}"),
    sentence("unlike: {}"),
    sentence("up"),
    sentence("view {}"),
    sentence("zigzag {}"),
    sentence("{} bits"),
    sentence("{}. left"),
    sentence("{}. transpose"),
    sentence("{}: chance {}"),
}


def translated(label: str) -> str:
    """Return one of those labels in the reader's language, and any other as it is."""
    form = NUMBER.sub("{}", label)
    if form not in LABELS or "{" in label:
        return label
    return messages(current_language()).get(form, form).format(*NUMBER.findall(label))
