"""The rules that change a game."""
