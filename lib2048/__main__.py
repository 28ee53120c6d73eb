"""`python -m lib2048` is the same as the `lib2048` command."""

from lib2048.command import main

if __name__ == "__main__":
    main()
