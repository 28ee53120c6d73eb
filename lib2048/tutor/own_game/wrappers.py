"""In an exported game, the few lines that give each answer the book's name.

They do what `Piece` does on the board, written out for the one function at hand.
"""

from lib2048 import rules
from lib2048.guard.calling import Function, parameters_of, takes

HELPERS = """def to_row(tiles):
    return tuple(int(tile) for tile in tiles)

def to_board(rows):
    return tuple(to_row(row) for row in rows)

def to_lists(rows):
    return [list(row) for row in rows]"""
RESULTS = {
    "merge": "to_row",
    "move_row": "to_row",
    "move_score": "int",
    "is_game_over": "bool",
}
DEFAULTS = {"left": "left=True", "rng": "rng=None"}


def wrapper_for(name: str, mine: str, function: Function, needs_lists: bool) -> str:
    """Return a function with the book's name and parameters, which calls `mine`."""
    parameters = parameters_of(getattr(rules, name))
    first, *rest = parameters
    tuples, lists = ("to_row", "list") if first == "row" else ("to_board", "to_lists")
    given = [f"{lists if needs_lists else tuples}({first})"]
    for other in rest:
        value = "rng or random.Random()" if other == "rng" else other
        if takes(function, first, other):
            given.append(value)
        elif takes(function, first, **{other: other}):
            given.append(f"{other}={value}")
    call = f"{mine}({', '.join(given)})"
    if "left" in rest and takes(function, first):
        call = f"{mine}({given[0]}) if left else {call}"
    heading = ", ".join(DEFAULTS.get(each, each) for each in parameters)
    return (
        f"def {name}({heading}):\n"
        '    """Mine, under the name that the rest of the game calls."""\n'
        f"    return {RESULTS.get(name, 'to_board')}({call})"
    )
