"""Practice: lessons, puzzles, drills and the record."""
