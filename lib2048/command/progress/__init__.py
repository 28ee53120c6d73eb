"""`lib2048 progress`: which exercises pass, for one reader or for a class."""
