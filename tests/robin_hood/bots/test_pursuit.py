"""Keeping Friar Tuck from the Sheriff."""

import dataclasses

import pytest
from msgspec.structs import replace

from tabletop.robin_hood.bots import BOTS, pursuit
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.position import Dropped, Fight, Footing, Turn, TurnStage
from tabletop.robin_hood.rules.schema.items import TUCK
from tabletop.robin_hood.rules.schema.lengths import point
from tests.robin_hood.bots.band import Scene
from tests.robin_hood.bots.test_conduct import HERMITAGE, RIVER_PATH, VILLAGE_EDGE

NEAR, TWO_RIDES_OFF, FAR_OFF = (600, 440), (780, 400), (60, 400)


def hunted(sheriff, *others):
    """Robin has Tuck on the river path, and there are red cubes in the bag."""
    scene = Scene(RIVER_PATH, *(others or [HERMITAGE]))
    scene.carry(0, TUCK.id)
    scene.position.quest_items, scene.position.sheriff, scene.position.red_cubes = (TUCK,), point(sheriff), 5
    scene.position.tree_bridges = False
    return scene


def laden(scene):
    """Robin also has something heavy to deliver."""
    scene.do(reveal=("poacher",), give=("songbook",), leads=("safe-away",))
    things = scene.position.quest_items
    scene.position.quest_items = tuple(replace(thing, heavy=thing is not TUCK) for thing in things)
    return scene


def recalling(scene, *history):
    return dataclasses.replace(scene.match.view(), history=history)


@pytest.mark.parametrize("level", BOTS)
def test_an_escort_with_nothing_to_do_takes_tuck_out_of_reach(level):
    scene = hunted(NEAR)
    assert pursuit.rides_to_tuck(scene.match.view()) == 1
    scene.turn(level=level)
    assert pursuit.rides_to_tuck(scene.match.view()) > 1


@pytest.mark.parametrize(("sheriff", "fights"), [(NEAR, False), (TWO_RIDES_OFF, True)])
def test_a_captive_waits_while_one_red_cube_would_lose_tuck(sheriff, fights):
    scene = hunted(sheriff)
    scene.capture(1, "g1")
    scene.position.turn = Turn(1, TurnStage.ACT)
    assert (str(BOTS["normal"](scene.match.view(), 0)) == "overpower g1") == fights


@pytest.mark.parametrize(("red_cubes_drawn", "decision"), [(0, "cube"), (1, "stop")])
def test_a_fight_is_given_up_before_the_cube_that_could_lose_tuck(red_cubes_drawn, decision):
    scene = hunted(TWO_RIDES_OFF)
    scene.capture(1, "g1")
    position = scene.position
    position.turn, position.fight, position.pursuit = Turn(1, TurnStage.ACT), Fight("g1", 1, 3), red_cubes_drawn
    assert str(BOTS["normal"](scene.match.view(), 0)) == decision


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_friend_takes_tuck_from_an_escort_with_a_heavy_load(level):
    scene = laden(hunted(FAR_OFF, VILLAGE_EDGE))
    scene.turns(2, seat=1, level=level)
    assert (scene.outlaw(0).items, scene.outlaw(1).items) == (("songbook",), (TUCK.id,))


LIFTED, MOVED = events.ItemMoved("songbook", None, 0), events.Moved(0, (0, 0), (), (0, 0), True)
RODE = events.SheriffRode(((0, 0),), False)


@pytest.mark.parametrize(
    ("history", "waits"),
    [
        ([LIFTED], True),
        ([LIFTED, MOVED, events.Noted("Dong."), RODE], True),
        ([LIFTED, MOVED, RODE, MOVED], False),
        ([LIFTED, *[events.TurnBegan(0)] * 5], False),
    ],
)
def test_a_laden_escort_waits_a_while_for_a_friend_unless_the_load_has_proved_quiet(history, waits):
    scene = laden(hunted(NEAR, VILLAGE_EDGE))
    scene.position.turn = Turn(0)
    assert (str(BOTS["normal"](recalling(scene, *history), 0)) == "stay") == waits


@pytest.mark.parametrize(("discs", "waits"), [(("red", "robin"), True), (("marian", "robin"), False)])
def test_an_escort_stays_up_a_tree_until_the_disc_that_spurs_the_sheriff_has_passed(discs, waits):
    scene = hunted(NEAR)
    position, platform = scene.position, scene.play.level.open_level.map.platforms[0]
    ladder = point(platform.ladder)
    position.change(0, replace(scene.outlaw(), at=ladder, footing=Footing.PLATFORM, where=platform.id))
    position.sheriff = scene.play.view.collisions().nearest_legal((ladder[0] + 400, ladder[1]))
    position.dropped = (Dropped("songbook", scene.play.view.collisions().nearest_legal((ladder[0], ladder[1] + 300))),)
    position.turn, position.discs, position.tree_bridges = Turn(0), discs, True
    position.change(1, replace(scene.outlaw(1), footing=Footing.OUT))
    assert (str(BOTS["normal"](recalling(scene, events.DiscDrawn("red"), RODE), 0)) == "stay") == waits
