"""Every word that the board shows or speaks, and those around it in the book."""

# ruff: noqa: UP032 - whole sentences with named gaps, which can be translated.

from lib2048.game import Game
from lib2048.history import Turn


def labels() -> dict[str, str]:
    """Return the words that don't depend on the game."""
    return {
        "game": "2048",
        "board": "2048 board. Move with the arrow keys, W A S D or H J K L. U undoes.",
        "grid": "The tiles, row by row",
        "empty": "empty",
        "score": "Score",
        "best": "Best",
        "moves": "Moves",
        "time": "Time",
        "left": "Move left",
        "right": "Move right",
        "up": "Move up",
        "down": "Move down",
        "undo": "Undo",
        "new": "New game",
        "sound": "Sound",
        "hint": "Hint",
        "autoplay": "Autoplay",
        "autoplaying": "The computer is playing. Any key stops it.",
        "size": "Size",
        "start": "Start",
        "cancel": "Cancel",
        "warning": "Starting again ends the game in progress.",
        "continue": "Keep going",
        "unfocused": "Click to play",
        "focused": "Arrow keys, WASD, hjkl or swipe. U undoes.",
        "busy": "Waiting for the kernel, which is busy. Your keys are kept.",
        "gone": "The kernel is gone. Run this code cell again to play.",
    }


def direction_name(direction: str) -> str:
    """Return the word for a direction."""
    return {"left": "left", "right": "right", "up": "up", "down": "down"}[direction]


def moved(game: Game, turn: Turn, points: int) -> str:
    """Describe the turn that was just played."""
    row, column = turn.cell
    return (
        "Moved {direction} for {points} points. Score {score}. "
        "New {tile} in row {row}, column {column}."
    ).format(
        direction=direction_name(turn.direction),
        points=points,
        score=game.score,
        tile=turn.tile,
        row=row + 1,
        column=column + 1,
    )


def blocked(direction: str) -> str:
    """Say that a move changed nothing."""
    return "Nothing moves {direction}.".format(direction=direction_name(direction))


def hinted(direction: str | None) -> str:
    """Give a hint."""
    if direction is None:
        return "There is no move to suggest."
    return "Hint: move {direction}.".format(direction=direction_name(direction))


def undone(game: Game) -> str:
    """Say that a move was taken back."""
    return "Move taken back. Score {score}.".format(score=game.score)


def nothing_to_undo() -> str:
    """Say that no move could be taken back."""
    return "There is no move to take back."


def new_game(game: Game) -> str:
    """Say that a game has begun."""
    return "New game, {size} by {size}.".format(size=game.size)


def outcome(game: Game) -> str:
    """Say that the game is won, over, or both."""
    if not game.won:
        return "Game over: no move is left."
    if game.over:
        return "You made {goal} and won. Game over: no move is left.".format(
            goal=game.goal
        )
    return "You made {goal} and won.".format(goal=game.goal)


def not_saved(reason: str) -> str:
    """Say that the game could not be written to its file."""
    return "Your game is not being saved: {reason}".format(reason=reason)


def not_resumed(reason: str) -> str:
    """Say that the browser's saved game could not be read."""
    return "This is a new game. The saved one is unreadable: {reason}".format(
        reason=reason
    )


def book_labels() -> dict[str, str]:
    """Return the words around the book's boards and exercises."""
    return {
        "notebook": "Download this chapter as a notebook",
        "stillBoard": (
            "This is a still picture: to play, turn JavaScript on and read the book "
            "from a web server, such as the one that “lib2048 book --serve” starts."
        ),
        "stillExercise": (
            "To work on this exercise here, turn JavaScript on and read the book from "
            "a web server. Or use the notebook."
        ),
        "needsNotebook": (
            "This exercise needs the notebook: it uses a library that the book's "
            "Python lacks."
        ),
        "loading": "Loading Python… You can start: your keys are kept.",
        "starting": "Loading Python…",
        "running": "Running…",
        "stopped": "Stopped. Your code is as you left it.",
        "failed": "Python could not run. Check your connection, and reload the page.",
        "notKept": "This browser can't store your work, so a reload will lose it.",
        "editor": "Your Python code. Shift+Enter checks it, and Escape leaves it.",
        "check": "Check",
        "stop": "Stop",
        "reset": "Reset",
        "unreset": "Undo reset",
        "download": "Download",
    }
