"""Shut the Box: a complete, small game to copy from.

To make it one of the app's, copy this folder into `tabletop/`, put the package's new name in its imports, and add
its entry to `GAMES` in `tabletop/games.py`. `tests/example_game/test_adding_a_game.py` does just that.
"""
