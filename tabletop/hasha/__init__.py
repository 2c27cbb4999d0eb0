"""Hasha, a game of bluff for three, and Keikoku, the duel for two that it grew from."""
