"""`lib2048 progress` on piles of more and more students, as a platform zips them."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.readers import SOLUTIONS, mixture, tutorial
from tests.serving import LIB2048


def pile_of(place, students):
    """Return the zip of so many students, who have each solved every exercise."""
    for n in range(students):
        folder = place / "pile" / f"Student {n}_{n}_assignsubmission_file"
        if not folder.exists():
            tutorial(folder, **SOLUTIONS | mixture(n))
    return shutil.make_archive(place / f"pile-{students}", "zip", place / "pile")


def measure(pile, *options):
    """Return the seconds, the cores at work, and the MB of the largest process."""
    started = time.monotonic()
    command = [*LIB2048, "progress", pile, *options]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        usage = os.wait4(process.pid, 0)[2]
    seconds = time.monotonic() - started
    return seconds, (usage.ru_utime + usage.ru_stime) / seconds, usage.ru_maxrss / 1000


def main(sizes=(30, 300)):
    with TemporaryDirectory() as place:
        for students in sizes:
            pile = pile_of(Path(place), students)
            for options in [["--only", "2"]] + [[]] * (students <= 30):
                seconds, cores, megabytes = measure(pile, *options)
                print(
                    f"{students} students {options}: {seconds:.0f} s, "
                    f"{cores:.1f} cores, {megabytes:.0f} MB"
                )


if __name__ == "__main__":
    main(tuple(map(int, sys.argv[1:])) or (30, 300))
