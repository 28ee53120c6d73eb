"""What is kept of many games: a few numbers from each."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, repr=False)
class Results:
    """Four sequences, each with one entry for every game, in the order of play.

    >>> Results((1200, 800), (130, 95), (128, 64), (False, False))
    <Results of 2 games: mean score 1,000, largest tile 128>
    """

    scores: Sequence[int]
    move_counts: Sequence[int]
    max_tiles: Sequence[int]
    capped: Sequence[bool]  # True where the limit on moves cut the game short

    def __repr__(self) -> str:
        games = len(self.scores)
        if games == 0:
            return "<Results of 0 games>"
        mean = sum(map(int, self.scores)) / games  # NumPy's integers could overflow.
        capped = sum(map(bool, self.capped))
        return (
            f"<Results of {games:,} game{'s' * (games != 1)}: mean score {mean:,.0f}, "
            f"largest tile {max(self.max_tiles)}"
            + (f", {capped:,} capped>" if capped else ">")
        )
