"""What sets easy and hard apart from normal."""

import pytest
from msgspec.structs import replace

from tabletop.robin_hood.bots import BOTS, coach
from tabletop.robin_hood.bots.briefing import briefed
from tabletop.robin_hood.bots.intentions import announced
from tabletop.robin_hood.rules.play import tiles_and_figures
from tabletop.robin_hood.rules.position import Footing, Turn
from tabletop.robin_hood.rules.schema.lengths import point
from tests.robin_hood.bots.band import Scene
from tests.robin_hood.bots.test_conduct import CAMP, HERMITAGE, RIVER_PATH, VILLAGE_EDGE


def decision(scene, level):
    return str(BOTS[level](scene.match.view(), 0))


def carrying_the_songbook(*places):
    scene = Scene(*places)
    scene.do(reveal=("poacher",), give=("songbook",), leads=("safe-away",))
    scene.position.visited, scene.position.tree_bridges = ("poacher",), False
    return scene


@pytest.mark.parametrize("level", BOTS)
def test_every_level_rescues_a_captive(level):
    scene = Scene(RIVER_PATH, CAMP)
    scene.capture(1, "g4")
    scene.position.violet_cubes = 0
    scene.turns(2, level=level)
    assert scene.outlaw(1).footing is Footing.GROUND


@pytest.mark.parametrize("level", BOTS)
def test_every_level_keeps_to_the_shadow(level):
    scene = Scene((250, 470), CAMP)
    scene.do(reveal=("alewife", "g4"), leads=("way-in",))
    scene.turn(level=level)
    assert scene.outlaw().at[0] > point((280, 0))[0]
    assert not scene.is_exposed()


@pytest.mark.parametrize("level", BOTS)
def test_every_level_goes_where_it_is_sent(level):
    scene = carrying_the_songbook(RIVER_PATH, CAMP)
    scene.do(reveal=("alewife",))
    line = announced(briefed(scene.match.view(), {1: "alewife"}), 1, level)
    assert line.startswith("As you say: I am off to visit")


@pytest.mark.parametrize(("level", "calls"), [("easy", False), ("normal", True)])
def test_easy_passes_by_what_no_lead_asks_for(level, calls):
    scene = Scene(CAMP, VILLAGE_EDGE)
    scene.do(reveal=("poacher", "widow"), give=("songbook",), leads=("safe-away",))
    assert ("explore widow" in scene.turn(seat=1, level=level)) == calls


@pytest.mark.parametrize(("level", "goes"), [("easy", 0), ("normal", 1), ("hard", 1)])
def test_easy_gives_an_errand_to_the_first_in_seat_order(level, goes):
    scene = Scene(CAMP, VILLAGE_EDGE)
    scene.do(reveal=("alewife",), leads=("way-in",))
    lines = [announced(scene.match.view(), seat, level) for seat in (0, 1)]
    assert ["off to visit" in line for line in lines] == [seat == goes for seat in (0, 1)]


@pytest.mark.parametrize(("level", "holder"), [("normal", 0), ("hard", 1)])
def test_hard_hands_its_load_to_a_friend_who_has_a_turn_to_come(level, holder):
    scene = carrying_the_songbook(RIVER_PATH, (452, 343))
    scene.position.mill_wheel, scene.position.waiting = ("white",), (1,)
    scene.position.discs, scene.position.turn = ("red", "violet"), Turn(0)
    assert "Maid Marian" in coach.hint(scene.match.view(), 0).reason
    while scene.position.turn and scene.position.turn.seat == 0:
        scene.match.play(0, decision(scene, level))
    assert "songbook" in scene.outlaw(holder).items


def test_hard_keeps_its_load_from_a_friend_who_is_behind():
    scene = carrying_the_songbook((452, 343), RIVER_PATH)
    scene.turn(level="hard")
    assert "songbook" in scene.outlaw().items


def test_hard_says_that_it_waits_on_the_carriers_way():
    scene = carrying_the_songbook(RIVER_PATH, (594, 265))
    assert "to take over" in announced(scene.match.view(), 1, "hard")
    assert "keep close" in announced(scene.match.view(), 1)


def test_hard_spreads_out_when_a_friend_has_the_only_errand():
    scene = Scene(VILLAGE_EDGE, HERMITAGE)
    scene.do(reveal=("alewife", "woodcutter", "charcoal_burner"), leads=("way-in",))
    assert "wait near" in announced(scene.match.view(), 1, "hard")


@pytest.mark.parametrize(("level", "figure"), [("normal", "short"), ("hard", "long")])
def test_hard_keeps_its_short_figures_under_a_heavy_load(level, figure):
    scene = carrying_the_songbook(RIVER_PATH, CAMP)
    scene.position.quest_items = tuple(replace(item, heavy=True) for item in scene.position.quest_items)
    scene.position.hit = 0
    assert decision(scene, level) == f"lose {figure}"


def test_hard_does_not_sit_on_a_tree_bridge_while_guy_waits_below():
    scene = Scene(CAMP, HERMITAGE)
    ladder = next(
        platform.ladder for platform in scene.play.level.open_level.map.platforms if platform.id == "river_elm"
    )
    scene.do(reveal=("fisher", "poacher"), give=("songbook",), leads=("safe-away",))
    tiles_and_figures.put(scene.play, 0, point(ladder), "climbed", Footing.PLATFORM, "river_elm")
    tiles_and_figures.put_guy(scene.play, point(ladder))
    scene.position.discs, scene.position.turn = ("red", "violet"), Turn(0)
    assert decision(scene, "normal") == "stay"
    assert decision(scene, "hard").startswith("cross")
