"""The reader's work: taking code out of notebooks, and putting it in."""
