"""A band of computer outlaws on the Sherwood map, and ways to arrange the table for them."""

from msgspec.structs import replace

from tabletop.core.match import Match
from tabletop.core.simulation import choose
from tabletop.games import GAMES
from tabletop.robin_hood.rules.play import story_pages, tiles_and_figures
from tabletop.robin_hood.rules.play.play_context import Reading
from tabletop.robin_hood.rules.position import Footing, Turn
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.robin_hood.rules.schema.book import Do
from tabletop.robin_hood.rules.schema.lengths import point

GAME = GAMES["robin-hood"]
FIRST, SECOND = "the-millers-flour", "a-song-for-the-sheriff"


def begin(adventure, players=2, seed=1):
    return Match(GAME, GAME.rules().set_up(seed, {"adventure": adventure, "players": players}))


def step(match, prefer=None, level="normal"):
    """One decision. On a page that offers the words `prefer`, they are chosen for the bot."""
    seat, page = match.to_act()[0], match.view().position.page
    texts = [offer.text for offer in page.offers] if page else []
    return match.play(seat, f"choose {texts.index(prefer) + 1}" if prefer in texts else choose(match, seat, level))


def play_to_the_end(match, prefer=None):
    while match.to_act():
        assert match.played() < 2000
        step(match, prefer)
    return match.view().position.ending


class Scene:
    """The second adventure with its opening read, its journal empty, and no enemy or question mark showing."""

    def __init__(self, *places, guy=None):
        self.match = begin(SECOND, len(places))
        while self.match.view().asking()[0] is not Question.DRAW:
            step(self.match)
        self.play = self.match.state.play
        self.position = self.play.position
        self.position.journal = ()
        self.do(hide=tuple(self.position.faces))
        tiles_and_figures.put_guy(self.play, guy and point(guy))
        for seat, place in enumerate(places):
            tiles_and_figures.put(self.play, seat, point(place), "led")
            self.carry(seat)

    def do(self, **effects):
        story_pages.carry_out(self.play, Do(**effects), Reading(""))

    def carry(self, seat, *items):
        self.position.change(seat, replace(self.outlaw(seat), items=items))

    def capture(self, seat, guard):
        self.do(reveal=(guard,))
        tiles_and_figures.put(
            self.play, seat, point(self.play.level.tiles[guard].at), "captured", Footing.CAPTIVE, guard
        )

    def outlaw(self, seat=0):
        return self.position.outlaws[seat]

    def turn(self, seat=0, discs=("red", "violet"), level="normal"):
        """Plays one turn with these discs still in the bag, and gives its decisions."""
        self.position.discs, self.position.turn = discs, Turn(seat)
        decisions = []
        while self.position.turn and self.match.to_act():
            decisions.append(str(step(self.match, level=level).action))
        return decisions

    def turns(self, count, **how):
        return [decision for _ in range(count) if self.match.to_act() for decision in self.turn(**how)]

    def is_exposed(self, seat=0):
        return bool(self.play.view.collisions().clearings_at(self.outlaw(seat).at))
