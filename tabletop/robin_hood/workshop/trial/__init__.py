"""Test games, by the author and by the computer."""
