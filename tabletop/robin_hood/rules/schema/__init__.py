"""The types of the level files: map, adventure, book and numbers."""
