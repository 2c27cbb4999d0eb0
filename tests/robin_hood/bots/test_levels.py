"""What sets easy and hard apart from normal."""

from itertools import permutations
from statistics import fmean

import pytest
from msgspec.structs import replace

from tabletop.robin_hood.bots import BOTS, coach
from tabletop.robin_hood.bots.briefing import briefed
from tabletop.robin_hood.bots.companion import ways_for
from tabletop.robin_hood.bots.intentions import announced
from tabletop.robin_hood.bots.skill import HARD, NORMAL
from tabletop.robin_hood.bots.teamwork.plans import plans_of
from tabletop.robin_hood.bots.teamwork.timetable import Timetable
from tabletop.robin_hood.rules.geometry.chain import Figure
from tabletop.robin_hood.rules.play import tiles_and_figures
from tabletop.robin_hood.rules.position import Footing, Turn
from tabletop.robin_hood.rules.schema.lengths import point
from tests.robin_hood.bots.band import Scene
from tests.robin_hood.bots.test_conduct import CAMP, HERMITAGE, RIVER_PATH, VILLAGE_EDGE


def decision(scene, level):
    return str(BOTS[level](scene.match.view(), 0))


def says(scene, seat, level="normal", orders=None):
    scene.position.turn, view = Turn(seat), scene.match.view
    return announced(briefed(view(), orders) if orders else view(), seat, level)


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
    line = says(scene, 1, level, {1: "alewife"})
    assert line.startswith("As you say. I am off to visit")


@pytest.mark.parametrize(("level", "calls"), [("easy", False), ("normal", True)])
def test_easy_passes_by_what_no_lead_asks_for(level, calls):
    scene = Scene(CAMP, VILLAGE_EDGE)
    scene.do(reveal=("poacher", "widow"), give=("songbook",), leads=("safe-away",))
    assert ("explore widow" in scene.turn(seat=1, level=level)) == calls


@pytest.mark.parametrize(("level", "goes"), [("easy", 0), ("normal", 1), ("hard", 1)])
def test_easy_gives_an_errand_to_the_first_in_seat_order(level, goes):
    scene = Scene(CAMP, VILLAGE_EDGE)
    scene.do(reveal=("alewife",), leads=("way-in",))
    lines = [says(scene, seat, level) for seat in (0, 1)]
    assert ["visit" in line for line in lines] == [seat == goes for seat in (0, 1)]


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
    assert "to take over" in says(scene, 1, "hard")
    assert "keep close" in says(scene, 1)


def test_hard_spreads_out_when_a_friend_has_the_only_errand():
    scene = Scene(VILLAGE_EDGE, HERMITAGE)
    scene.do(reveal=("alewife", "woodcutter", "charcoal_burner"), leads=("way-in",))
    scene.position.visited = ("woodcutter", "charcoal_burner")
    assert "wait near" in says(scene, 1, "hard")


@pytest.mark.parametrize("level", BOTS)
@pytest.mark.parametrize(("heavy", "figure"), [(False, "short"), (True, "long")])
def test_every_level_keeps_its_short_figures_under_a_heavy_load(level, heavy, figure):
    scene = carrying_the_songbook(RIVER_PATH, CAMP)
    scene.position.quest_items = tuple(replace(item, heavy=heavy) for item in scene.position.quest_items)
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


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("figures", [("short", "short", "long"), ("short",)])
def test_a_carrier_who_has_lost_figures_hands_over_to_a_fitter_friend(level, figures):
    scene = carrying_the_songbook(RIVER_PATH, (548, 372))
    scene.position.change(0, replace(scene.outlaw(), figures=tuple(map(Figure, figures))))
    scene.turn(level=level)
    assert ("songbook" in scene.outlaw(1).items) == (len(figures) == 1)


def test_hard_leaves_two_errands_that_lie_together_to_one_outlaw():
    scene = Scene(VILLAGE_EDGE, HERMITAGE)
    scene.do(reveal=("alewife", "mercer"), leads=("way-in", "ask-mercer"))
    view = scene.match.view()
    normal, hard = (plans_of(view, ways_for(view, skill), skill) for skill in (NORMAL, HARD))
    assert normal[1].urgent and not hard[1].urgent
    assert (hard[0].errand.target, hard[0].then) == ("mercer", "alewife")


@pytest.mark.parametrize(("level", "goes"), [("normal", "robin"), ("hard", "marian")])
def test_hard_gives_the_grey_disc_to_whoever_the_story_will_wait_for_longest(level, goes):
    scene = Scene(VILLAGE_EDGE, CAMP)
    scene.do(reveal=("mercer", "pedlar"), leads=("ask-pedlar", "ask-mercer"))
    scene.position.discs, scene.position.mill_wheel = ("robin", "red"), ("marian", "white", "violet", "grey")
    scene.position.waiting = (0, 1)
    assert decision(scene, level) == f"next {goes}"


def test_the_timetable_gives_the_mean_over_every_order_of_the_bag():
    position = Scene(CAMP, HERMITAGE).position
    position.discs, position.mill_wheel = ("robin", "white", "red", "marian"), ("grey", "violet")
    whole_bag, own = (*position.discs, *position.mill_wheel), ("robin", "white", "grey")

    def mean_draw(bag, turn):
        return fmean([at for at, disc in enumerate(order, 1) if disc in own][turn] for order in permutations(bag))

    expected = [mean_draw(position.discs, 0), mean_draw(position.discs, 1)]
    expected += [len(position.discs) + mean_draw(whole_bag, turn) for turn in range(3)]
    assert [Timetable(position).wait(0, turns) for turns in range(1, 6)] == pytest.approx(expected)
