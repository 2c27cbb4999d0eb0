"""Painters for the board, its tiles and the wooden pieces."""
