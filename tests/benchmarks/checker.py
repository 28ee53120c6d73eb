"""How long the check of each printed solution takes, and each lesson's recording."""

import time

from lib2048.tutor.source.cells import last_call
from lib2048.web.screen import Screen
from lib2048.web.session import Session
from tests.chapters import NOTEBOOKS, cells_of, exercises_of, solved


def main():
    for path in NOTEBOOKS:
        for exercise in exercises_of(path):
            run = solved(path, exercise)
            started = time.process_time()
            assert run().passed
            print(f"{exercise.name:20}{time.process_time() - started:6.2f} s")
        cells = {cell.id: cell.source for cell in cells_of(path, "code")}
        session = Session(cells)
        for cell, source in cells.items():
            if last_call(source, "step_through"):
                for _ in range(2):  # The second time, nothing else has to run.
                    started = time.process_time()
                    session.run(cell, cells, Screen(lambda piece: None), patient=True)
                print(f"{cell:20}{1000 * (time.process_time() - started):6.0f} ms")


if __name__ == "__main__":
    main()
