"""`lib2048 book`: the chapters as a static website."""
