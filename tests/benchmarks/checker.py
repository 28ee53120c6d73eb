"""How long the check of each printed solution takes, and each lesson's recording."""

import time

from lib2048.tutor.source.cells import last_call
from lib2048.tutor.source.statements import statements_in
from lib2048.tutor.work.answers import Answer
from tests.chapters import NOTEBOOKS, cells_of, exercises_of, solved


def main():
    for path in NOTEBOOKS:
        for exercise in exercises_of(path):
            run = solved(path, exercise)
            started = time.process_time()
            assert run().passed
            print(f"{exercise.name:20}{time.process_time() - started:6.2f} s")
        so_far = []
        for cell in cells_of(path, "code"):
            so_far += statements_in(cell.source)
            if last_call(cell.source, "step_through"):
                lesson = Answer(so_far[-1].text, so_far)
                needs, started = lesson.needs(), time.process_time()
                lesson.run(needs, {})
                print(f"{cell.id:20}{1000 * (time.process_time() - started):6.0f} ms")


if __name__ == "__main__":
    main()
