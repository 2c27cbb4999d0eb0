"""The saved games, as a player browses them."""
