"""The ways to and from a game's workshop."""
