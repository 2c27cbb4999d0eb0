"""The way from the launcher to a game's set-up."""


def open_box(player, title=None):
    """Click the box of the game with this title, or the first box."""
    player.click("New game")
    if title and player.controls(title):
        player.click(title)
    return player
