"""Puzzles and opening drills."""
