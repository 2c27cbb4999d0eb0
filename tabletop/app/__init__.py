"""The program around the games: launcher, settings, saved games, and the sitting that hosts a table."""
