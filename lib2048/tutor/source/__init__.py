"""The reader's code as text: cells, statements, and what each needs."""
