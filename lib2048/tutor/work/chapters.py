"""Which exercise is in which chapter, and where a reader's chapters are."""

import os
from pathlib import Path

DEFAULT_FOLDER = "2048-tutorial"
CHAPTERS = {
    "01_board.ipynb": ("count_tiles", "make_board", "place"),
    "02_merge.ipynb": ("merge", "merge_three", "merge_fibonacci"),
    "03_move_row.ipynb": ("move_row", "can_move_left", "step_left"),
    "04_transpose.ipynb": ("transpose", "move", "up_by_rotation"),
    "05_random_placement.ipynb": ("put_random_piece", "move_left", "row_first_chance"),
    "06_game.ipynb": ("move_score", "is_game_over", "half_fours"),
    "07_drawing.ipynb": ("draw_board", "font_scale", "tile_colors"),
    "08_play.ipynb": ("replay", "on_key", "undo_key"),
    "extras/strategies.ipynb": ("corner", "risk", "strategy"),
    "extras/a_million_games.ipynb": ("unpack", "mirror_bits", "score_after"),
    "extras/solving_2x2.ipynb": ("symmetries", "random_chance"),
    "extras/self_taught.ipynb": ("nudge", "readings", "look_ahead"),
}
CHAPTER_OF = {name: chapter for chapter, names in CHAPTERS.items() for name in names}
# Attempts that the lessons make. A reader who checks one hasn't made it their answer.
LESSONS_OWN = {
    "merge_eagerly",
    "merge_by_loop",
    "merge_for_ever",
    "slide_left",
    "pad_in_front",
    "transpose_by_index",
    "hasty_turn",
}


def function_of(exercise: str) -> str:
    """Return the name that the book gives to the reader's function."""
    return "my_up" if exercise == "up_by_rotation" else f"my_{exercise}"


def cell_of(exercise: str) -> str:
    """Return the id of an exercise's cell."""
    return f"{exercise.replace('_', '-')}-work"


def copies_in(folder: Path, chapter: str) -> list[Path]:
    """Return a chapter's file, and then copies such as "02_merge (1)", newest first."""
    stem = Path(chapter).stem
    files = [*folder.glob(f"{stem}*.ipynb"), *folder.glob(f"extras/{stem}*.ipynb")]
    return sorted(files, key=lambda file: (file.stem != stem, -file.lstat().st_mtime))


def has_chapters(folder: Path) -> bool:
    """Say whether any of the numbered chapters is in a folder."""
    return any(copies_in(folder, name) for name in CHAPTERS if "/" not in name)


def this_tutorial() -> Path:
    """Return the folder of the running notebook, or for an extra, the one above."""
    places = [Path.cwd()]
    if notebook := os.environ.get("JPY_SESSION_NAME"):  # In case of an `os.chdir`.
        places.append(Path(notebook).absolute().parent)
    places = [place.parent if place.name == "extras" else place for place in places]
    return next(filter(has_chapters, places), places[0])
