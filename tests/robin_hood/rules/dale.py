"""A match on the western land."""

from tabletop.core.match import Match
from tabletop.games import GAMES
from tabletop.robin_hood.rules import game
from tests.robin_hood.rules.glade import ADVENTURE, Glade


class Dale(Glade):
    """After the opening page, with the outlaws by Tuck's hut."""

    def __init__(self):
        setup = game.set_up_from(ADVENTURE.with_name("westward.toml"), 1, {"players": 2})
        self.match = Match(GAMES["robin-hood"], setup)
        self.play = self.match.state.play
        self.position = self.play.position
        while "draw" not in self.choices():
            self.do(self.choices()[0])
