"""A board with pieces, seen through a camera."""
