"""What Python's errors mean. The first whose pattern is in "Kind: message" applies."""

from typing import NamedTuple


class Meaning(NamedTuple):
    """The mistake that an error shows."""

    name: str
    pattern: str
    advice: str


MEANINGS = [
    Meaning(
        "uses-none",
        "NoneType|got None",
        "A value is None where you use it. That comes of a function that returns "
        "nothing, or of an argument that was left out.",
    ),
    Meaning(
        "not-called",
        "'(function|builtin_function_or_method|method)'",
        "A function stands where its answer is needed. To call it, put its arguments "
        "after it, in round brackets.",
    ),
    Meaning(
        "assigns-into-tuple",
        "'tuple' object (does not|doesn't) support item",
        "You assign into a tuple, which can't be changed. Copy it into a list first, "
        "and for a board, copy each row too.",
    ),
    Meaning(
        "changes-a-tuple",
        "'tuple' object has no attribute",
        "You use a list's method on a tuple, which can't be changed. Work in a list, "
        "or join tuples with +.",
    ),
    Meaning(
        "missing-comma",
        "concatenate .*not \"int\"|for [+]=?: 'int' and '(tuple|list)'",
        "You add a number to a row. To join them, put the number in a row of its own: "
        "a list [x], or a tuple (x,), which needs its comma.",
    ),
    Meaning(
        "tuple-plus-list",
        'concatenate (tuple|list) .not "(tuple|list)"',
        "You join a tuple and a list with +, which needs two of one kind. Turn one "
        "into the other with tuple() or list().",
    ),
    Meaning(
        "uses-an-iterator",
        "['\"](zip|map|filter|generator|range|[a-z_]*reverse[a-z]*)['\"]|put tuple",
        "zip, reversed and their like hand out items one at a time, and are no row "
        "yet. Put tuple() or list() around the result.",
    ),
    Meaning(
        "wrong-brackets",
        "object is not callable",
        "You call something that is no function. An index needs square brackets, and "
        "a variable hides any function that has its name.",
    ),
    Meaning(
        "board-for-row",
        "expected a row of numbers.* has [(\\[]",
        "You hand a whole board to a function that takes one row. Call it for each "
        "row.",
    ),
    Meaning(
        "number-has-no-length",
        "'int' has no len",
        "You ask for the len of a number, which has none. len counts the items of a "
        "row, or the characters of a text such as str(tile).",
    ),
    Meaning(
        "number-for-row",
        "'(int|bool)' (object )?(is not|has no|does not)|"
        "non-iterable|"
        "expected a (row|board), got [0-9]",
        "A single number stands where a row or a board is needed. Have you gone one "
        "index too deep, or written (x) for a tuple of one, which needs a comma, as "
        "in (x,)?",
    ),
    Meaning(
        "row-for-number",
        "indices must be .* not (tuple|list)|"
        "'(tuple|list)' object cannot be|"
        "(operand|between instances|non-int of type).*'(tuple|list)'",
        "A whole row, or a pair, stands where one number is needed. A loop over a "
        "board gives rows, range needs a len, and a cell takes two indexes: "
        "board[r][c].",
    ),
    Meaning(
        "fraction-for-index",
        "not float|'float'",
        "A fraction stands where a whole number is needed. / always gives a fraction, "
        "and // or int() a whole number.",
    ),
    Meaning(
        "wrong-call",
        "^TypeError.*argument",
        "A call has the wrong arguments. Compare it with the line that defines that "
        "function, or with how the chapter calls it.",
    ),
    Meaning(
        "wrong-unpacking",
        "values to unpack",
        "The names to the left of “=” or “in” don't match the number of values. Look "
        "at what it is that you take apart.",
    ),
    Meaning(
        "unknown-direction",
        "expected one of",
        "The directions are the words left, right, up and down, in small letters and "
        "in quotation marks. You pass something else.",
    ),
    Meaning(
        "word-for-left",
        "left to be True or False",
        "The second argument of move_row is True or False, and not a direction.",
    ),
    Meaning(
        "not-in-list",
        "not in (list|tuple)",
        "remove and index look for a value, not a position, and fail if it isn't "
        "there.",
    ),
    Meaning(
        "nothing-to-take",
        "empty (list|sequence|range)|argument is empty",
        "You take an item from something that has none. Deal with that case first.",
    ),
    Meaning(
        "missing-key",
        "^KeyError",
        "You look something up in a dictionary that doesn't have it. What should "
        "happen for all the values that you haven't listed?",
    ),
    Meaning(
        "divides-by-zero",
        "^ZeroDivisionError",
        "You divide by a number that is 0 in this case. Deal with that case first.",
    ),
    Meaning(
        "used-too-early",
        "^UnboundLocalError",
        "You use a variable before it has a value in this call. Give it one at the "
        "top of the function, whichever path is taken.",
    ),
    Meaning(
        "unknown-method",
        "^AttributeError",
        "That value has no such method. Look at the spelling, and at what kind of "
        "value stands before the dot.",
    ),
    Meaning(
        "text-for-number",
        "^TypeError.*['\" ]str\\b",
        "Text and a number are mixed up: one stands where the other is needed.",
    ),
    Meaning(
        "logarithm-of-zero",
        "math domain|expected a positive input",
        "There is no logarithm of 0, which is what an empty cell holds.",
    ),
]
