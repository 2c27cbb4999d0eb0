"""Positions in which an outlaw is to move: as bots play them, and rearranged so that rare cases come up often."""

import copy
import math
import random
from itertools import count, islice

from msgspec.structs import replace

import tabletop
from tabletop.core.simulation import choose
from tabletop.robin_hood.rules.geometry.chain import Figure
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.queries.player_view import PlayerView, Question
from tabletop.robin_hood.rules.schema.lengths import point
from tests.robin_hood.rules.glade import ROBIN, TEXTS, Glade

SHORT, GREY, LONG = Figure
HANDS = [(SHORT, SHORT, LONG)] * 3 + [(SHORT, SHORT, GREY, LONG), (SHORT, SHORT), (SHORT, LONG), (SHORT, GREY, LONG)]
HANDS += [(SHORT,), (LONG,), (GREY, LONG), ()]


def played(seed):
    """Every fifth move of a game by bots, each adventure in turn."""
    adventures = sorted(levels.adventure_files())
    for game in count(seed):
        adventure, players = adventures[game % len(adventures)], 2 + game % 3
        yield from islice(
            _moves(tabletop.new_game("robin-hood", seed=game, players=players, adventure=adventure)), game % 5, 60, 5
        )


def _moves(match):
    while to_act := match.to_act():
        if match.view().asking()[0] is Question.MOVE:
            yield match.view()
        match.apply(to_act[0], choose(match, to_act[0], "normal"))


def rearranged(seed):
    """Played positions with the outlaw anywhere, any figures, and riders and friends in the way."""
    chance = random.Random(seed)
    for view in played(seed + 500):
        for _again in range(3):
            yield shuffled(view, chance)


def cluttered(seed):
    """Maps such as a player might write, strewn with rocks and thin walls that leave gaps of every width."""
    chance = random.Random(seed)
    while True:
        rocks = "".join(f'{{ kind = "block", outline = {_rock(chance)} }},' for _ in range(chance.randint(20, 90)))
        glade = Glade(4, map_text=TEXTS["maps/glade.toml"].replace("scenery = [", "scenery = [" + rocks))
        view = glade.turn(ROBIN).match.view()
        for _again in range(6):
            yield shuffled(view, chance)


def _rock(chance):
    """Clear of the map's spots and ladders."""
    x, y, turn = chance.uniform(75, 390), chance.uniform(80, 310), chance.uniform(0, math.pi)
    length, width = chance.uniform(2, 35), chance.uniform(0.5, 9)
    corners = [(-length, -width), (length, -width), (length, width), (-length, width)][: chance.choice([3, 4])]
    places = (complex(x, y) + complex(*corner) * complex(math.cos(turn), math.sin(turn)) for corner in corners)
    return [[round(place.real, 1), round(place.imag, 1)] for place in places]


def shuffled(view, chance):
    seat, position = view.asking()[1], copy.copy(view.position)
    view = PlayerView(view.open_level, position, view.seat)
    position.guy = position.sheriff = None

    def room(mover, near, within):
        while True:
            at = tuple(axis + chance.randint(-within, within) for axis in near)
            if not view.collisions(mover).under_standing(at):
                return at

    at = room(seat, point(chance.choice(view.open_level.map.tiles).at), 1200)
    figures = chance.choice(HANDS)
    # An outlaw with no figures is out of the game; one who has lost the short ones under a load has none to lay.
    position.change(
        seat, replace(position.outlaws[seat], at=at, figures=figures or (LONG,), footing=Footing.GROUND, where="")
    )
    if not figures:
        position.turn = replace(position.turn, called=seat)
    for other, friend in enumerate(position.outlaws):
        if other != seat and friend.footing is Footing.GROUND:
            position.change(other, replace(friend, at=room(other, at, 1500)))
    if chance.random() < 0.5:
        position.guy = room(None, at, 700)
    if chance.random() < 0.25:
        position.sheriff = room(None, at, 700)
    return view


KINDS = {"played": played, "rearranged": rearranged, "cluttered": cluttered}
