"""The tutor: all that reads, runs and judges the reader's code."""
