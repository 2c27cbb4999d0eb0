"""The red button is for the tile that was clicked."""

import pytest

from tabletop.robin_hood.rules.routing.standing import places_touching
from tabletop.robin_hood.rules.schema.lengths import between, distance, millimetres, point
from tests.player import words_in
from tests.robin_hood.rules.glade import ROBIN
from tests.robin_hood.view.at_the_table import Outlaw, Sherwood


def between_two_tiles():
    """Robin touches two question marks, and has yet to move."""
    band = Sherwood(players=2)
    collisions = band.match.view().collisions(ROBIN)
    asking = [tile for tile, face in band.position.faces.items() if face.question]
    for tile in asking:
        for at in map(tuple, places_touching(collisions, tile).tolist()):
            if len(touched := [other for other in asking if collisions.touches_tile(at, other)]) == 2:
                return band.turn(ROBIN, millimetres(at)).read_on(), touched
    raise AssertionError("No two question marks lie close together.")


def red_button_opens(player):
    player.settle()
    [button] = [
        button
        for button in player.controls()
        if any(words.startswith("Explore") for words in words_in(button)) and button.primary
    ]
    player.click_on(button)
    player.settle()
    return player.view.position.page.tile


@pytest.mark.parametrize("which", [0, 1])
def test_after_a_click_on_a_tile_that_is_touched_already(which):
    band, tiles = between_two_tiles()
    player = Outlaw.sits_down_to(band.match, size=(1280, 720))
    player.click_place(player.view.open_level.tiles[tiles[which]].at)
    assert red_button_opens(player) == tiles[which]


@pytest.mark.parametrize("which", [0, 1])
def test_after_a_move_that_ends_touching_both(which):
    band, tiles = between_two_tiles()
    collisions, spot = band.match.view().collisions(ROBIN), band.outlaw(ROBIN).at
    start = collisions.nearest_legal((spot[0], spot[1] + 400))
    player = Outlaw.sits_down_to(band.place(ROBIN, *millimetres(start)).match, size=(1280, 720))
    # A hinted move takes the click, which lands a little towards one of the two.
    player.table.suggest(ROBIN, [str(player.table.pointing.aiming.reach.to(spot))])
    middle = point(player.view.open_level.tiles[tiles[which]].at)
    player.click_place(millimetres(between(spot, middle, 40 / distance(spot, middle))))
    assert player.view.position.outlaws[ROBIN].at == spot
    assert red_button_opens(player) == tiles[which]
