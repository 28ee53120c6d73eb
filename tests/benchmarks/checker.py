"""How long the check of each printed solution takes."""

import time

from tests.chapters import NOTEBOOKS, exercises_of, solved


def main():
    for path in NOTEBOOKS:
        for exercise in exercises_of(path):
            run = solved(path, exercise)
            started = time.process_time()
            assert run().passed
            print(f"{exercise.name:20}{time.process_time() - started:6.2f} s")


if __name__ == "__main__":
    main()
