"""Companions who have been sent somewhere, and those who have not."""

import pytest
from msgspec.structs import replace

from tabletop.robin_hood.bots import BOTS, orders
from tabletop.robin_hood.bots.briefing import briefed
from tabletop.robin_hood.bots.companion import ways_for
from tabletop.robin_hood.bots.skill import LEVELS
from tabletop.robin_hood.bots.teamwork.plans import plans_of
from tabletop.robin_hood.rules.position import Dropped, Turn, TurnStage
from tabletop.robin_hood.rules.routing.standing import places_touching
from tests.robin_hood.bots.band import Scene
from tests.robin_hood.bots.test_conduct import CAMP, HERMITAGE, VILLAGE_EDGE


def alewife_to_ask(*places):
    scene = Scene(*places)
    scene.do(reveal=("alewife",), leads=("way-in",))
    return scene


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_takes_the_errand_that_another_was_sent_on(level):
    scene = alewife_to_ask(VILLAGE_EDGE, CAMP)

    def goes(orders):
        view = briefed(scene.match.view(), orders)
        plans = plans_of(view, ways_for(view, LEVELS[level]), LEVELS[level])
        return [seat for seat, plan in plans.items() if plan.errand.target == "alewife" and not plan.helping]

    assert goes({}) == [0] and goes({1: "alewife"}) == [1]


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_calls_in_passing_where_another_was_sent(level):
    scene = alewife_to_ask(VILLAGE_EDGE, CAMP)
    beside = places_touching(scene.match.view().collisions(0), "alewife")[0].tolist()
    scene.position.change(0, replace(scene.outlaw(), at=tuple(beside)))
    scene.position.turn = Turn(0, TurnStage.ACT)
    assert str(BOTS[level](briefed(scene.match.view(), {}), 0)) == "explore alewife"
    assert str(BOTS[level](briefed(scene.match.view(), {1: "alewife"}), 0)) == "done"


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("lead", "sent", "goes"), [(True, {}, "marian"), (False, {}, "robin"), (True, {2: "cairn"}, "john")]
)
def test_the_grey_disc_goes_to_the_person_unless_a_companion_is_sent_or_waited_for(level, lead, sent, goes):
    scene = alewife_to_ask(HERMITAGE, VILLAGE_EDGE, CAMP)
    scene.do(close_leads=() if lead else ("way-in",))
    scene.position.mill_wheel, scene.position.waiting = ("grey",), (0, 1, 2)
    assert str(BOTS[level](briefed(scene.match.view(), sent, people=[0]), 0)) == f"next {goes}"


@pytest.mark.parametrize(
    ("change", "words"),
    [({"close_leads": ("way-in",)}, "That lead is settled"), ({"hide": ("alewife",)}, "nothing left to visit")],
)
def test_a_visit_loses_its_point(change, words):
    scene = alewife_to_ask(VILLAGE_EDGE, CAMP)
    order = orders.order_to(scene.match.view(), "alewife")
    assert not orders.why_pointless(scene.match.view(), 1, order)
    scene.do(**change)
    assert words in orders.why_pointless(scene.match.view(), 1, order)


def test_a_companion_fetches_what_it_is_sent_to_unless_that_is_gone():
    scene = Scene(CAMP, VILLAGE_EDGE)
    scene.position.dropped = (Dropped("tuck", (6500, 3100)),)
    order, done = orders.order_to(scene.match.view(), (6520, 3090)), False
    scene.position.turn = Turn(1)
    while scene.position.turn:
        before = scene.match.view()
        step = scene.match.play(1, BOTS["normal"](briefed(before, {1: order.target}), 0))
        done = orders.is_carried_out(before, step.events, scene.match.view(), 1, order)
    assert done and "nothing left to fetch" in orders.why_pointless(scene.match.view(), 0, order)


def test_an_order_is_read_back_from_its_notation_and_a_garbled_one_is_ignored():
    view = alewife_to_ask(VILLAGE_EDGE, CAMP).match.view()
    for target in ("alewife", "g1", (1200, 3400)):
        assert orders.parse(view, str(orders.order_to(view, target))) == orders.order_to(view, target)
    for garbled in ("", "go", "dance alewife", "visit nowhere", "go 999999,0", "fight 10,10", "fetch alewife"):
        assert orders.parse(view, garbled) is None
