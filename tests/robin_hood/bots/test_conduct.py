"""What a person at the same table expects of a computer outlaw."""

import pytest
from msgspec.structs import replace

from tabletop.robin_hood.bots.companion import decide
from tabletop.robin_hood.rules.play import guy
from tabletop.robin_hood.rules.position import Footing, Offer, Page
from tabletop.robin_hood.rules.schema.lengths import point
from tests.robin_hood.bots.band import Scene

CAMP, HERMITAGE, RIVER_PATH, VILLAGE_EDGE = (108, 258), (80, 60), (522, 400), (660, 404)
BUTTS, CROSSROADS, COURTYARD, OUTSIDE_POSTERN = (270, 310), (395, 195), (803, 150), (722, 38)


def test_it_rescues_a_captive():
    scene = Scene(RIVER_PATH, CAMP)
    scene.capture(1, "g4")
    scene.position.violet_cubes = 0
    assert "overpower g4" in scene.turns(2)
    assert scene.outlaw(1).footing is Footing.GROUND


def test_it_buys_what_a_lead_needs_with_what_it_misses_least():
    scene = Scene(VILLAGE_EDGE, CAMP)
    scene.carry(0, "bow", "provisions")
    scene.do(reveal=("mercer", "prisoner"), give=("cell-key",), leads=("by-rope",))
    assert "swap provisions rope" in scene.turns(2)
    assert "rope south_wall" in scene.turns(4)


def test_it_hands_the_rope_to_the_friend_with_the_key():
    scene = Scene(VILLAGE_EDGE, RIVER_PATH)
    scene.carry(1, "rope")
    scene.do(reveal=("prisoner",), give=("cell-key",), leads=("by-rope",))
    scene.turns(2, seat=1)
    assert set(scene.outlaw(0).items) == {"cell-key", "rope"}


@pytest.mark.parametrize(("start", "guard"), [((250, 470), "g4"), ((430, 440), "g7"), ((250, 200), "g2")])
def test_it_keeps_to_the_shadow_on_its_way(start, guard):
    scene = Scene(start, CAMP)
    scene.do(reveal=("alewife", guard), leads=("way-in",))
    scene.turn()
    assert scene.outlaw().at[0] > point(start)[0] + 300
    assert not scene.is_exposed()


def test_with_nothing_to_do_it_leaves_a_watched_clearing_and_then_stands_still():
    scene = Scene(CROSSROADS, CAMP)
    scene.do(reveal=("g2",))
    assert scene.is_exposed()
    scene.turn()
    assert not scene.is_exposed()
    assert scene.turns(3) == ["stay"] * 3


def test_it_waits_near_a_friends_errand_without_pacing():
    scene = Scene(CAMP, (384, 118))
    scene.do(reveal=("poacher",), give=("songbook",), leads=("safe-away",))
    scene.position.visited = ("poacher",)
    scene.turns(2, seat=1)
    assert scene.turns(3, seat=1) == ["stay"] * 3


def test_it_does_not_shoot_a_guard_who_threatens_nobody():
    scene = Scene((200, 290), HERMITAGE)
    scene.carry(0, "bow")
    scene.do(reveal=("g5",))
    assert scene.turn() == ["stay", "done"]


def test_it_shoots_the_guard_who_is_about_to_catch_a_friend():
    scene = Scene((200, 290), BUTTS)
    scene.carry(0, "bow")
    scene.do(reveal=("g5",))
    assert "overpower g5" in scene.turn()


def test_marian_sends_her_raven_to_the_guard_who_watches_a_friend():
    scene = Scene(BUTTS, HERMITAGE)
    scene.do(reveal=("g2", "g5"))
    scene.turn(seat=1)
    assert scene.position.raven == "g5"


@pytest.mark.parametrize("items", [(), ("cloak",)])
def test_it_gets_out_of_guys_reach_unless_disguised(items):
    scene = Scene(RIVER_PATH, HERMITAGE, guy=(600, 440))
    scene.carry(0, *items)
    assert (scene.turn() == ["stay"]) == bool(items)
    guy.ride(scene.play)
    assert scene.position.hit is None


def test_fear_of_guy_does_not_keep_it_from_its_errand():
    scene = Scene(VILLAGE_EDGE, HERMITAGE, guy=(800, 410))
    scene.do(reveal=("alewife", "g9", "g10"), leads=("way-in",))
    assert "explore alewife" in scene.turns(3, discs=("red", "violet", "robin"))


def test_it_takes_the_tree_bridge_when_that_is_the_shorter_way():
    scene = Scene(OUTSIDE_POSTERN, CAMP)
    scene.do(reveal=("poacher",), give=("songbook",), leads=("safe-away",), set=("den-ready",))
    assert "cross river_elm" in scene.turns(4)
    assert scene.position.ending == "victory"


def test_it_goes_on_foot_with_a_load_that_no_ladder_will_take():
    scene = Scene(OUTSIDE_POSTERN, CAMP)
    scene.do(reveal=("poacher",), give=("songbook",), leads=("safe-away",), set=("den-ready",))
    scene.position.quest_items = tuple(replace(item, heavy=True) for item in scene.position.quest_items)
    assert not any(action.startswith(("climb", "cross")) for action in scene.turns(12))
    assert scene.position.ending == "victory"


def test_it_finds_its_way_out_of_the_castle_with_no_rope():
    scene = Scene(COURTYARD, CAMP)
    scene.do(reveal=("poacher", "cook", "gaoler"), give=("songbook",), leads=("safe-away",), set=("den-ready",))
    scene.turns(12)
    assert scene.position.ending == "victory"


@pytest.mark.parametrize(
    ("tile", "topics", "decision"),
    [
        ("widow", ("lift", "news", "help"), "choose 3"),
        ("widow", ("lift",), "close"),
        ("mercer", ("lift", "news"), "choose 2"),
        ("mercer", ("lift",), "swap fur sword"),
    ],
)
def test_it_takes_what_is_offered_freely_and_asks_a_merchant_before_it_swaps(tile, topics, decision):
    scene = Scene(VILLAGE_EDGE, CAMP)
    scene.carry(0, "fur")
    scene.do(reveal=(tile,), leads=("way-in",))
    offers = tuple(Offer(topic, topic) for topic in topics)
    scene.position.page = Page("", "", tile=tile, offers=offers, may_swap=tile == "mercer")
    assert str(decide(scene.match.view(), 0)) == decision
