"""The checker: it tries a function on an exercise's cases, and reports."""
