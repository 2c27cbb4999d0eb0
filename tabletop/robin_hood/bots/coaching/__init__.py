"""The coach: hints, verdicts and the forecast. It has not read the book, and leaves riddles to the players."""
