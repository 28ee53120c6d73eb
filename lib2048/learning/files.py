"""A player's file, which `book/formats.md` describes."""

import io
import zipfile
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lib2048.batch.arrays import Boards, Numbers
from lib2048.game.disk import write_atomically
from lib2048.learning.practice import GAMES
from lib2048.learning.tables import ENDS, Weights

FORMAT = "lib2048 player"
VERSION = 1
DAMAGE = (ValueError, KeyError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error)


class Memory(NamedTuple):
    """All that a player is made of. Each array is changed in place."""

    weights: Weights
    boards: Boards  # the games that it is in the middle of
    scores: Numbers  # theirs, so far
    counts: NDArray[np.uint64]  # its seed, and the moves that it has practised


def blank() -> Memory:
    """Return a memory of the right shape, with nothing in it."""
    return Memory(
        np.zeros(ENDS[-1], dtype=np.float32),
        np.zeros(GAMES, dtype=np.uint64),
        np.zeros(GAMES, dtype=np.int64),
        np.zeros(2, dtype=np.uint64),
    )


def save(memory: Memory, path: Path) -> None:
    """Write the file in one step."""
    content = io.BytesIO()
    np.savez_compressed(content, format=FORMAT, version=VERSION, **memory._asdict())
    write_atomically(path, content.getvalue())


def load(path: Path) -> Memory:
    """Read a file, or raise `ValueError` with the reason why it holds no player."""
    content = io.BytesIO(path.read_bytes())
    try:
        with np.lib.npyio.NpzFile(content, allow_pickle=False) as file:
            if str(file["format"]) != FORMAT:
                raise ValueError(f"its format is not {FORMAT!r}")
            if (version := file["version"].tolist()) != VERSION:
                raise ValueError(f"it has version {version}, and we know {VERSION}")
            arrays = {name: file[name] for name in Memory._fields}
        for name, ours in blank()._asdict().items():
            theirs = arrays[name]
            fits = (theirs.shape, theirs.dtype) == (ours.shape, ours.dtype)
            if not fits or not np.isfinite(theirs).all():
                raise ValueError(f"its {name} are not a player's")
    except DAMAGE as error:
        raise ValueError(f"{path} is damaged, or no saved player ({error})") from None
    return Memory(**arrays)
