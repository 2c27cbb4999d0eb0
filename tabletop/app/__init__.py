"""The program around the games: launcher, settings, saved games, and the host of a table."""
