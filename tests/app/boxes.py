"""The way from the launcher to a game's set-up."""

from tabletop.app.shelf.game_box import GameBox


def open_box(player, title=None):
    """Click the box of the game with this title, or the first box."""
    player.click_on(next(control for control in player.controls(title) if isinstance(control, GameBox)))
    return player
