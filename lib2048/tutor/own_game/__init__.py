"""The game that the reader's answers make: on the board, and as a program."""
