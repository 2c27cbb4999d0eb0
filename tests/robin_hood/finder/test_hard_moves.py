"""Chains that only just get there, which every user of the move finder must find."""

from itertools import islice
from pathlib import Path

import pytest
import tomli

from tabletop.robin_hood.bots.briefing import briefed
from tabletop.robin_hood.bots.companion import decide
from tabletop.robin_hood.bots.skill import HARD
from tabletop.robin_hood.rules.actions import parse
from tabletop.robin_hood.rules.geometry.chain import Chain, Figure, saves_strength
from tabletop.robin_hood.rules.play import tiles_and_figures
from tabletop.robin_hood.rules.position import Turn
from tabletop.robin_hood.rules.routing.moves import reach_of
from tabletop.robin_hood.rules.schema.lengths import MM, point
from tabletop.robin_hood.rules.schema.map import Side
from tabletop.robin_hood.view.board.aiming import Aiming
from tests.robin_hood.finder.positions import cluttered
from tests.robin_hood.rules.glade import MARIAN, ROBIN, TEXTS, Glade
from tests.robin_hood.view.at_the_table import Sherwood

MOVES = tomli.loads((Path(__file__).parent / "hard_moves.toml").read_text())["moves"]


def arranged(move):
    band = Sherwood(move["adventure"], len(move["outlaws"]))
    position, level = band.position, band.play.level
    position.sides = {tile: Side.BACK if tile in move["revealed"].split() else Side.FRONT for tile in position.sides}
    position.faces = {tile: tiles_and_figures.face_in(level, tile, side) for tile, side in position.sides.items()}
    position.guy, position.sheriff = (point(move[rider]) if rider in move else None for rider in ("guy", "sheriff"))
    for seat, place in enumerate(move["outlaws"]):
        band.place(seat, *place).equip(seat)
    band.play.change_outlaw(move["seat"], figures=tuple(map(Figure, move["figures"])))
    position.turn = Turn(move["seat"])
    return band


@pytest.mark.parametrize("move", MOVES, ids=lambda move: f"{move['adventure']}: {move['then']}")
def test_a_tile_that_a_chain_laid_by_hand_touches_is_found_by_all(move):
    view, seat, tile = arranged(move).match.view(), move["seat"], move["then"].split()[1]
    by_hand = parse(move["chain"])
    walks = saves_strength(by_hand.figures)

    aim = Aiming(view, seat).aim(point(view.open_level.tiles[tile].at))
    listed = [action for action in arranged(move).match.legal_actions(seat) if isinstance(action, Chain)]
    touching = [chain for chain in listed if view.collisions(seat).touches_tile(chain.stand, tile)]
    companions = decide(briefed(view, {seat: tile}), 1, HARD)
    assert not aim.missed and touching
    for chain in (by_hand, aim.chain, min(touching, key=lambda chain: not saves_strength(chain.figures)), companions):
        assert move["then"] in arranged(move).do(str(chain)).read_on().choices()
        assert saves_strength(chain.figures) or not walks

    collisions = reach_of(view, seat).survey()
    shown = collisions.walking if walks else collisions.running
    column, row = by_hand.stand[0] // MM - collisions.left, by_hand.stand[1] // MM - collisions.top
    assert shown[column - 1 : column + 2, row - 1 : row + 2].any()


def among_rocks(*outlines):
    rocks = "".join(f'{{ kind = "block", outline = {outline} }},' for outline in outlines)
    return Glade(map_text=TEXTS["maps/glade.toml"].replace("scenery = [", "scenery = [" + rocks))


def box(left, top, right, bottom):
    return [[left, top], [right, top], [right, bottom], [left, bottom]]


def walled_in(gap):
    """A yard round 110,90, whose only way out is a slit in its east wall."""
    walls = box(80, 60, 140, 64), box(80, 116, 140, 120), box(80, 60, 84, 120)
    return among_rocks(*walls, box(136, 60, 140, 90 - gap / 2), box(136, 90 + gap / 2, 140, 120))


@pytest.mark.parametrize(("gap", "passes"), [(8.8, True), (8, False)])
def test_a_chain_goes_through_any_gap_that_a_figure_fits(gap, passes):
    view = walled_in(gap).turn(ROBIN, (100, 75)).match.view()
    assert (Aiming(view, ROBIN).aim(point((220, 90))).missed == "") is passes


def test_a_chain_bends_inside_a_gap_that_is_narrower_than_the_finders_steps():
    reach = reach_of(next(islice(cluttered(9000), 15, None)), ROBIN)
    by_hand = parse("move short 253.4,302.8 short 244.6,335.0 stand 248.5,335.5")
    assert not by_hand.misfit(reach.origin, reach.walking) and not reach.collisions.judge(reach.origin, by_hand)
    assert reach.to(by_hand.stand, walking=True)


def test_a_companion_plans_a_long_way_through_a_narrow_gap():
    glade = walled_in(9).turn(ROBIN, (100, 75))
    glade.do(str(decide(briefed(glade.match.view(), {ROBIN: "wagon"}), 1)))
    assert glade.at(ROBIN)[0] > 200


def test_the_one_spot_between_two_rocks_that_touches_a_tile_is_found():
    glade = among_rocks(
        box(190, 58, 250, 65.4),
        box(190, 114, 250, 120),
        box(205, 65, 250, 81.7),
        box(205, 98.3, 250, 115),
        box(208, 80, 250, 100),
    )
    aim = Aiming(glade.turn(ROBIN, (120, 110)).match.view(), ROBIN).aim(point((220, 90)))
    assert "explore cairn" in glade.do(str(aim.chain)).choices()


def test_a_move_from_a_platform_starts_at_the_ladder_unless_guy_stands_there():
    glade = Glade().place(MARIAN, 300, 130).act(ROBIN, (20, 125)).do("climb oak").end_turn().turn(ROBIN)
    assert reach_of(glade.match.view(), ROBIN).to(point((190, 120)))
    view = glade.place_guy(22, 120).match.view()
    assert Aiming(view, ROBIN).aim(point((100, 120))).chain is None
    assert not reach_of(view, ROBIN).survey().running.any()
    assert not [action for action in glade.match.legal_actions(ROBIN) if isinstance(action, Chain)]


def test_being_drawn_into_the_shadow_never_turns_a_walk_into_a_run():
    view = Glade().turn(ROBIN, (280, 232)).match.view()
    aiming = Aiming(view, ROBIN)
    assert aiming.aim(point((280, 137))).stand == point((280, 137))
    assert saves_strength(aiming.aim(point((280, 137))).chain.figures)
    assert not aiming.collisions.clearings_at(aiming.aim(point((280, 134))).stand)
