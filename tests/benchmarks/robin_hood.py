"""Robin Hood's geometry and whole games."""

import random
import statistics

import pymunk
import shapely
from msgspec.structs import replace

import tabletop
from tabletop.core.simulation import choose, play_out
from tabletop.robin_hood.rules.geometry.chain import Chain
from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.geometry.solids import solids
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.robin_hood.rules.routing.moves import worthwhile_moves
from tabletop.robin_hood.rules.schema.scenery import Block
from tabletop.robin_hood.view.board.aiming import Aiming
from tests.benchmarks.timing import Row, bare_blit, percentile, seconds
from tests.robin_hood.view.at_the_table import FIRST, SECOND


def rules():
    blit, turns = bare_blit(), list(turns_of_a_game())
    yield from checking(turns)
    chance, routes = random.Random(1), []
    for view, seat in turns:
        aiming = Aiming(view, seat)
        aiming.ground.result()
        for _ in range(60):
            pointer = tuple(middle + chance.randrange(-2500, 2500) for middle in aiming.origin)
            routes.append(seconds(aiming.aim, pointer))
    yield Row("route under the pointer: median", statistics.median(routes), blit, 6)
    yield Row("route under the pointer: 99th percentile", percentile(routes, 0.99), blit, None)
    grounds = [seconds(lambda turn: Aiming(*turn).ground.result(), turn) for turn in turns]
    yield Row("reachable ground, with its picture: median", statistics.median(grounds), blit, None)
    yield Row("reachable ground, in its thread: slowest turn", max(grounds), blit, None)
    for adventure in (FIRST, SECOND):
        games = [seconds(whole_game, adventure, seed) for seed in range(12)]
        yield Row(f"whole game of four bots, {adventure}: median", statistics.median(games), blit, 1500)


def whole_game(adventure, seed):
    play_out(tabletop.new_game("robin-hood", seed=seed, players=4, adventure=adventure), ["normal"] * 4)


def turns_of_a_game():
    match = tabletop.new_game("robin-hood", seed=1, players=4, adventure=SECOND)
    while to_act := match.to_act():
        if match.view().asking()[0] is Question.MOVE:
            yield match.view(), to_act[0]
        match.apply(to_act[0], choose(match, to_act[0], "normal"))


def checking(turns):
    """Legal chains of three figures or more, which take the most queries."""
    on_sherwood, on_ten, queries = [], [], []
    larger = ten_times_larger(turns[0][0].open_level)
    for view, seat in turns[::3]:
        outlaw, collisions = view.position.outlaws[seat], view.collisions(seat)
        wide = Collisions(larger, view.position.faces, collisions.riders, collisions.figures)
        space = collisions.physics._solid.space
        for chain in worthwhile_moves(view, seat):
            if len(chain.legs) >= 3:
                leg = pymunk.Segment(space.static_body, outlaw.at, chain.legs[0].end, 40)
                queries.append(seconds(space.shape_query, leg))
                on_sherwood.append(seconds(check, collisions, outlaw, chain))
                on_ten.append(seconds(check, wide, outlaw, chain))
    yield Row("checking a chain, to one shape_query", statistics.median(on_sherwood), statistics.median(queries), 10)
    yield Row(
        "checking a chain on a map ten times larger", statistics.median(on_ten), statistics.median(on_sherwood), 2
    )


def check(collisions, outlaw, chain: Chain):
    assert not chain.misfit(outlaw.at, outlaw.figures) and not collisions.judge(outlaw.at, chain)


def ten_times_larger(open_level):
    """Sherwood's obstacles again and again, five across and two down."""
    (width, height), shapes = (
        open_level.map.size,
        [solid.shape for solid in solids(open_level.map.scenery, open_level.map.shapes)],
    )
    corners = [(across * (width + 200), down * (height + 200)) for across in range(5) for down in range(2)]
    copies = [
        Block(tuple((x + left, y + top) for x, y in shapely.get_coordinates(shape.exterior).tolist()))
        for left, top in corners[1:]
        for shape in shapes
    ]
    board = replace(
        open_level.map, size=(5 * (width + 200), 2 * (height + 200)), scenery=(*open_level.map.scenery, *copies)
    )
    return replace(open_level, key="ten times larger", map=board)
