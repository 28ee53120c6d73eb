"""The front end of an exported game. Its functions are copied into `my2048.py`."""

import contextlib
import io
import os
import random
import signal
import sys
from collections.abc import Generator
from functools import partial

from lib2048.drawing.style import tile_colors
from lib2048.game.pieces import Piece, PieceFailed, with_pieces
from lib2048.rules import (
    Board,
    init_board,
    is_game_over,
    largest_tile,
    make_board,
    move,
    move_score,
    place,
    put_random_piece,
)

Keys = Generator[str, None, None]

LETTER_KEYS = {"w": "up", "a": "left", "s": "down", "d": "right", "q": "quit"}
# An arrow key arrives as two or three characters. The last tells which it is.
ARROW_KEYS = {"A": "up", "B": "down", "C": "right", "D": "left"}
WINDOWS_ARROW_KEYS = {"H": "up", "P": "down", "M": "right", "K": "left"}


def painted(tile: int, text: str) -> str:
    """Return text in the colours of a tile."""
    levels = [bytes.fromhex(colour[1:]) for colour in tile_colors(tile)]
    background, ink = (";".join(map(str, level)) for level in levels)
    return f"\x1b[1;48;2;{background};38;2;{ink}m{text}\x1b[0m"


def board_as_text(board: Board, in_colour: bool) -> str:
    """Return a picture of the board."""
    width = max(5, len(str(largest_tile(board)))) + 2
    lines = []
    for row in board:
        if in_colour:
            edge = " ".join(painted(tile, " " * width) for tile in row)
            numbers = " ".join(painted(t, str(t or "").center(width)) for t in row)
            lines += [edge, numbers, edge, ""]
        else:
            lines.append("".join(str(tile or ".").rjust(width) for tile in row))
    return "\n".join(lines)


def keys_by_the_line() -> Keys:
    """Yield the keys that come a line at a time, as from a file or in IDLE."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    for line in iter(sys.stdin.readline, ""):
        letters = "".join(line.lower().split())
        if set(letters) <= set(LETTER_KEYS):
            yield from (LETTER_KEYS[letter] for letter in letters)
        else:
            print(f"Expected w, a, s, d or q, but got {letters!a}.")


def keys_as_pressed() -> Keys:
    """Yield each key at once, and leave the terminal as it was."""
    if sys.platform == "win32":
        import msvcrt

        while (key := msvcrt.getwch()) != "\x03":
            if ord(key) in (0, 224):
                yield WINDOWS_ARROW_KEYS.get(msvcrt.getwch(), "")
            else:
                yield LETTER_KEYS.get(key.lower(), "")
        return
    import termios
    import tty

    before, in_arrow = termios.tcgetattr(0), False
    try:
        tty.setcbreak(0, termios.TCSANOW)
        while (key := os.read(0, 1).decode("latin-1")) not in ("", "\x04"):
            if in_arrow and key in "[O;0123456789":
                continue
            yield (in_arrow and ARROW_KEYS.get(key)) or LETTER_KEYS.get(key.lower(), "")
            in_arrow = key == "\x1b"
    finally:
        termios.tcsetattr(0, termios.TCSAFLUSH, before)


def after_key(board: Board, score: int, key: str) -> tuple[Board, int, str]:
    """Return the next board and score, and anything that should be said."""
    moved = move(board, key)
    if moved == board:
        return board, score, f"Nothing moves {key}."
    points, after = move_score(board, key), put_random_piece(moved)
    won = "You made 2048 and won. " if largest_tile(after) >= 2048 else ""
    over = "Game over." if is_game_over(after) else ""
    return after, score + points, won + over


def play_in_terminal(mine: list[Piece]) -> None:
    """Play until the game is over, or the player or the input has had enough."""
    # IDLE's streams say that they are terminals, and are not.
    in_colour = sys.stdout is sys.__stdout__ and os.isatty(1)
    at_once = sys.stdin is sys.__stdin__ and os.isatty(0)
    if in_colour and sys.platform == "win32":
        os.system("")  # This makes the console understand colours.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    keys = keys_as_pressed() if at_once else keys_by_the_line()
    how = "Arrow keys or w, a, s, d." if at_once else "Type w, a, s or d, then Enter."
    score, remark = 0, f"{how} q quits."
    random.seed()  # In case my code has chosen a seed, to try something out.
    try:
        board = with_pieces(init_board, mine)
    except PieceFailed as failure:
        board, remark = place(make_board(4), (0, 0), 2), f"{failure}\n{remark}"
    with contextlib.closing(keys), contextlib.suppress(KeyboardInterrupt):
        while True:
            print("\x1b[H\x1b[2J" if in_colour else "", end="")
            print(f"Score: {score}\n\n{board_as_text(board, in_colour)}")
            print(remark, flush=True)
            if remark.endswith("Game over."):
                return
            key = next(filter(None, keys), "quit")
            if key == "quit":
                return
            try:
                turn = partial(after_key, board, score, key)
                board, score, remark = with_pieces(turn, mine)
            except PieceFailed as failure:
                remark = str(failure)
