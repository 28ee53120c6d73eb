"""What the book's workers call, in the reader's browser. Text in, and JSON out."""
