"""Pointing, snapping and laying figures by hand."""

import pytest
import shapely

from tabletop.robin_hood.rules.geometry.chain import Figure, saves_strength
from tabletop.robin_hood.rules.position import Clue
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.robin_hood.rules.schema.lengths import MM, distance, millimetres, point
from tabletop.robin_hood.rules.schema.map import Enemy
from tabletop.robin_hood.view.board.aim_card import lines_for
from tabletop.robin_hood.view.board.aiming import Aim, Aiming
from tabletop.robin_hood.view.board.reach_picture import picture_of
from tests.robin_hood.rules.glade import MARIAN, ROBIN
from tests.robin_hood.view.at_the_table import FIRST, Outlaw, Sherwood, asks, played_until


@pytest.fixture
def player():
    return Outlaw.sits_down_to(played_until(asks(Question.MOVE)), size=(1280, 720))


@pytest.fixture
def aiming():
    view = played_until(asks(Question.MOVE)).view()
    return Aiming(view, view.asking()[1])


def around(aiming, step=7 * MM, far=200 * MM):
    x, y = aiming.origin
    return [(x + right, y + down) for right in range(-far, far, step) for down in range(-far, far, step)]


def test_pointing_anywhere_gives_a_legal_chain(aiming):
    aims = [aiming.aim(pointer) for pointer in around(aiming, step=23 * MM, far=400 * MM)]
    chains = [aim.chain for aim in aims if aim.chain]
    assert len(chains) > 0.95 * len(aims)
    for chain in chains:
        assert not chain.misfit(aiming.origin, aiming.reach.running) and not aiming.collisions.judge(
            aiming.origin, chain
        )


def test_a_walk_is_preferred_wherever_one_gets_there(aiming):
    walks = [at for at in around(aiming, far=100 * MM) if aiming.reach.to(at, walking=True)]
    assert len(walks) > 50
    assert all(saves_strength(aiming.reach.to(at).figures) for at in walks)


def test_the_ground_shown_as_reachable_is_the_ground_that_chains_reach(aiming):
    wash = picture_of(aiming.reach)
    left, top = wash.area[:2]

    def is_washed(at):
        pixel = at[0] // MM - left, at[1] // MM - top
        return bool(wash.picture.get_rect().collidepoint(pixel) and wash.picture.get_at(pixel).a)

    shown = {at for at in around(aiming) if is_washed(at)}
    reached = {at for at in around(aiming) if aiming.reach.to(at)}
    assert len(shown & reached) / len(shown | reached) > 0.9


def test_the_pointer_snaps_to_just_inside_the_shadow(aiming):
    collisions = aiming.collisions
    clearings = shapely.union_all(list(collisions.physics.clearings.values()))
    barely_exposed = [
        at
        for at in around(aiming, step=3 * MM)
        if 3 * MM < clearings.distance(shapely.Point(at)) < 6 * MM and aiming.reach.to(at, walking=True)
    ]
    snapped = [aiming.aim(at).stand for at in barely_exposed]
    hidden = [at for at in snapped if at and not collisions.clearings_at(at)]
    assert len(hidden) > 0.7 * len(snapped) > 0
    assert all(clearings.distance(shapely.Point(at)) < 8 * MM for at in hidden)


def nearest_question_in_reach(player):
    view, aiming = player.view, player.table.pointing.aiming
    tiles = [tile for tile, face in view.position.faces.items() if face.question]
    apart = [tile for tile in tiles if not aiming.collisions.touches_tile(aiming.origin, tile)]
    return min(apart, key=lambda tile: distance(aiming.origin, point(view.open_level.tiles[tile].at)))


def test_pointing_at_a_tile_snaps_to_it_and_says_what_opens_up(player):
    tile = nearest_question_in_reach(player)
    place, name = player.view.open_level.tiles[tile].at, player.view.position.faces[tile].name
    player.point_at(place)
    assert player.sees(f"Explore: {name}")
    assert player.sees("hidden") or player.sees("xposed")
    player.click_place(place)
    player.settle()
    while player.view.position.page:
        player.takes_advice()
    player.click_place(place)
    player.settle()
    assert player.view.position.page.tile == tile


def test_the_odds_are_shown_before_the_click_and_are_those_of_the_fight():
    def can_fight(view):
        question, seat = view.asking()
        if question is not Question.MOVE:
            return False
        reach = Aiming(view, seat).reach
        guards = [tile for tile in view.enemies(Enemy.GUARD) if not reach.collisions.touches_tile(reach.origin, tile)]
        can_fight.guard = next((guard for guard in guards if reach.touching(guard, reach.origin)), None)
        return can_fight.guard

    player = Outlaw.sits_down_to(played_until(can_fight), size=(1280, 720))
    place = player.view.open_level.tiles[can_fight.guard].at
    player.point_at(place)
    [promise] = [line.words for line in player.table.pointing.card_lines if line.words.startswith("Overpower: Guard")]
    assert player.sees(promise) and player.sees("Exposed to an enemy")
    player.click_place(place)
    player.settle()
    while player.view.position.page:
        player.takes_advice()
    assert player.controls(promise)


def test_figures_are_laid_one_by_one_and_a_refused_one_lights_up_its_obstacle(player):
    aiming, played = player.table.pointing.aiming, player.match.played()
    seat, origin, collisions = aiming.seat, aiming.origin, aiming.collisions
    player.click("Lay by hand")
    player.click("Long")
    ends = [at for at in around(aiming, far=85 * MM) if 60 * MM < distance(origin, at) < 80 * MM]
    blocked = next(at for at in ends if at[0] > 0 and collisions.under_standing(at) and collisions.under_moving(at, at))
    player.click_place(millimetres(blocked))
    assert player.sees("The figures would lie on") and not aiming.laid
    lit_up = player.pixels().count(bytes.fromhex("ff3c28"))

    clear = next(at for at in ends if aiming.reach.to(at) and not collisions.under_moving(origin, at))
    player.click_place(millimetres(clear))
    assert [leg.figure for leg in aiming.laid] == [Figure.LONG]
    player.right_click_at(player.point_at(millimetres(clear)))
    assert not aiming.laid
    assert lit_up > player.pixels().count(bytes.fromhex("ff3c28")) + 200

    player.click_place(millimetres(clear))
    player.click("Standing")
    player.click_place(millimetres(clear))
    assert player.match.played() == played + 1
    assert distance(player.view.position.outlaws[seat].at, clear) < 2 * MM


def test_undo_takes_a_move_back(player):
    before = player.view.to_dict()
    player.takes_advice()
    assert player.view.to_dict() != before
    player.press("b", "ctrl+z")
    if player.controls("Take it back"):
        player.click("Take it back")
    player.settle()
    assert player.view.to_dict() == before
    assert player.sees("click where to go")


def test_a_key_shows_the_collision_shapes(player):
    magenta = bytes.fromhex("ff48d8")
    assert magenta not in player.pixels()
    player.press("c")
    assert player.pixels().count(magenta) > 2000


@pytest.mark.parametrize("start", [(90, 306), (64, 302)])
def test_a_tile_that_can_be_touched_only_from_its_sunny_side_is_touched(start):
    view = Sherwood(FIRST, players=2).turn(ROBIN, start).read_on().match.view()
    aiming = Aiming(view, ROBIN)
    aim = aiming.aim(point(view.open_level.tiles["charcoal_burner"].at))
    assert aiming.collisions.touches_tile(aim.stand, "charcoal_burner")


def test_the_card_names_a_tile_that_is_too_far(player):
    player.point_at(player.view.open_level.tiles["miller"].at)
    assert player.sees("Too far to touch: The miller")


def test_a_click_on_a_lead_brings_its_place_into_view(player):
    player.scene.camera.glide_to((900, 100), seconds=0)
    [clue] = player.view.position.journal
    place = player.view.open_level.tiles[clue.lead.tiles[0]].at
    assert not player.scene.rect.collidepoint(player.pixel_of(place))
    player.click(clue.lead.text)
    player.settle()
    assert player.scene.rect.collidepoint(player.pixel_of(place))


def test_everyone_who_may_go_next_is_in_sight():
    band = Sherwood().place(ROBIN, 80, 352).place(MARIAN, 900, 300).draw("grey").read_on()
    player = Outlaw.sits_down_to(band.match, size=(1280, 720))
    assert all(player.scene.rect.collidepoint(player.pixel_of(band.at(seat))) for seat in range(4))


LEDGER = "the-sheriffs-ledger"


def test_a_gate_that_a_lead_marks_is_touched_by_pointing_at_it():
    night = Sherwood(LEDGER, players=2)
    [lead] = [lead for lead in night.play.level.adventure.leads if lead.id == "break-out"]
    night.position.journal = (*night.position.journal, Clue(lead))
    view = night.turn(ROBIN, (644, 76)).read_on().match.view()
    aiming = Aiming(view, ROBIN)
    aim = aiming.aim(point(view.open_level.tiles["postern"].at))
    assert aiming.collisions.touches_tile(aim.stand, "postern")


@pytest.mark.parametrize(("adventure", "light"), [(FIRST, "In sunlight"), (LEDGER, "In moonlight")])
def test_the_card_names_the_light_of_the_hour(adventure, light):
    view = Sherwood(adventure, players=2).turn(ROBIN, (770, 430)).read_on().match.view()
    assert lines_for(Aiming(view, ROBIN), Aim())[0].words.startswith(light)
