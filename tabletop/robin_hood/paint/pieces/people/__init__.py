"""The people on the tiles, and the anatomy that they share."""
