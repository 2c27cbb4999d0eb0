"""The review: a game’s own board, beside its turns, their grades and the graph."""
