"""Pillow brushes and the picture cache. Knows no game."""
