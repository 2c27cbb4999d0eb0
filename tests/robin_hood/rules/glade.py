"""A match on the test map, with short ways to arrange it. Places are in millimetres."""

import copy
from pathlib import Path

import pytest
import tomli
import tomli_w

from tabletop import IllegalAction
from tabletop.core.chance import roll
from tabletop.core.game import Setup
from tabletop.core.match import Match
from tabletop.games import GAMES
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.play import tiles_and_figures
from tabletop.robin_hood.rules.schema.lengths import millimetres, point

MAP = Path(__file__).parent / "levels/maps/glade.toml"
ADVENTURE = Path(__file__).parent / "levels/adventures/errand.toml"
TEXTS = {name: text for name, text in levels.gather(ADVENTURE).items() if not name.startswith("shapes/")}
BOOK = tomli.loads(TEXTS["adventures/errand.toml"])
BAND = ["robin", "marian", "john", "will"]
ROBIN, MARIAN, JOHN, WILL = range(4)


def page(name, **parts):
    return {"id": name, "title": name, "text": "Words.", **parts}


def errand(players=2, seed=1, passages=(), tiles=None, map_text=None, book_parts=None, options=None, **set_up):
    """A new match. `passages` go first in the book, and other keywords replace parts of its set-up."""
    book = copy.deepcopy(BOOK)
    book["passages"][:0] = passages
    book["set_up"] |= set_up
    book |= {"tiles": tiles or {}, "tallies": [{"id": "alarm", "name": "Alarm", "most": 3}], **(book_parts or {})}
    texts = TEXTS | {"adventures/errand.toml": tomli_w.dumps(book)}
    if map_text:
        texts["maps/glade.toml"] = map_text
    return Match(GAMES["robin-hood"], Setup(seed, players, {"players": players, **(options or {})}, texts))


class Glade:
    """The errand after its opening page, with no equipment to hand out."""

    def __init__(self, players=2, show=(), **changes):
        revealed = [*BOOK["set_up"]["revealed"], *show]
        self.match = errand(players, **{"equipment": [], "revealed": revealed} | changes)
        self.play = self.match.state.play
        self.position = self.play.position
        self.do("close")

    def do(self, *actions):
        for action in actions:
            self.match.apply(self.match.to_act()[0], action)
        return self

    def refuses(self, action, reason=None):
        before = self.match.state.snapshot()
        with pytest.raises(IllegalAction, match=reason):
            self.do(action)
        assert self.match.state.snapshot() == before

    def choices(self):
        """What may be done now, chains apart."""
        actions = map(str, self.match.legal_actions(self.match.to_act()[0]))
        return [action for action in actions if not action.startswith("move")]

    def draw(self, disc, seal="lion-4"):
        """Draw this disc, taking it back from the mill wheel if need be. Lion 4 is a seal that does nothing."""
        position = self.position
        if disc not in position.discs:
            position.mill_wheel = tuple(other for other in position.mill_wheel if other != disc)
            position.discs += (disc,)
        if disc == "red" and seal:
            if seal not in position.seals:
                position.seals += (seal,)
                position.recesses = tuple(type(r)() if r.seal == seal else r for r in position.recesses)
            self._next_from("seals", position.seals, seal)
        self._next_from("discs", position.discs, disc)
        return self.do("draw")

    def turn(self, seat, at=None):
        if at:
            self.place(seat, *at)
        return self.draw(BAND[seat])

    def act(self, seat, at=None):
        """Begin a turn and stay, which saves strength."""
        return self.turn(seat, at).do("stay")

    def attack(self, tile, *cubes):
        """Attack, and draw these cubes."""
        for action, cube in zip([f"overpower {tile}", *["cube"] * len(cubes)], cubes, strict=False):
            bag = ["white"] * self.position.white_cubes + ["violet"] * self.position.violet_cubes
            bag += ["red"] * self.position.red_cubes
            self._next_from("cubes", bag, cube)
            self.do(action)
        return self

    def end_turn(self):
        return self.do("done") if self.position.turn else self

    def place(self, seat, x, y):
        self.play.change_outlaw(seat, at=point((x, y)))
        return self

    def place_guy(self, x, y):
        self.position.guy = point((x, y))
        return self

    def equip(self, seat, *items):
        self.play.change_outlaw(seat, items=items)
        return self

    def reveal(self, tile):
        tiles_and_figures.reveal(self.play, tile)

    def outlaw(self, seat):
        return self.position.outlaws[seat]

    def at(self, seat):
        return millimetres(self.outlaw(seat).at)

    def shows(self, tile):
        return self.position.sides[tile] == "back"

    def last(self, kind):
        """The events of this kind in the last action."""
        return [event for event in self.match.last.events if isinstance(event, kind)]

    def _next_from(self, stream, pool, wanted):
        draws, index = self.play.secrets.draws, pool.index(wanted)
        while pool[roll(self.play.seed, stream, draws.setdefault(stream, 0), len(pool))] != pool[index]:
            draws[stream] += 1
