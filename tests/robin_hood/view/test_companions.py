"""Computer outlaws with people at the table."""

import time

import pytest

import tabletop
from tabletop.core.seating import Seat, Seating
from tabletop.robin_hood.bots import BOTS, coach, errands, intentions, orders
from tabletop.robin_hood.bots.briefing import briefed
from tabletop.robin_hood.bots.distances import WalkingDistances
from tabletop.robin_hood.rules.position import Turn, TurnStage
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.robin_hood.rules.schema.map import Enemy
from tabletop.robin_hood.view.screen_layout import Squeeze
from tabletop.robin_hood.view.table import COMPANIONS_DRAW
from tabletop.session.match_session import MatchSession
from tests.robin_hood.view.at_the_table import Outlaw, Sherwood, asks, played_until

A_BAND_OF_FOUR = {"players": 4, "adventure": "a-song-for-the-sheriff"}


def riddles(view):
    return {tile for clue in errands.open_clues(view.position) if clue.lead.riddle for tile in clue.lead.tiles}


def targets(view):
    return {plan.errand.target for plan in errands.share_out(view, WalkingDistances(view)).values()}


def test_a_riddle_is_left_to_the_people_and_the_coach_does_not_point_at_it():
    match = played_until(lambda view: riddles(view) and asks(Question.MOVE)(view), adventure="the-stranger-at-the-ford")
    view = match.view()
    assert targets(view) & riddles(view) and not targets(briefed(view, {})) & riddles(view)
    reason = coach.hint(view, 0).reason
    assert not any(intentions.tile_name(view, tile) in reason for tile in riddles(view))
    guess = min(riddles(view))
    assert guess in targets(briefed(view, {0: guess}))


@pytest.mark.parametrize("level", BOTS)
def test_a_companion_goes_where_it_is_sent(level):
    match = tabletop.new_game("robin-hood", 1, difficulty="easy")
    order, is_done = orders.order_to(match.view(), "shepherd"), False
    while not is_done:
        seat, before = match.to_act()[0], match.view()
        step = match.play(seat, BOTS[level](briefed(match.view(seat), {1: "shepherd"}), match.bot_seed()))
        is_done = orders.is_carried_out(before, step.events, match.view(), 1, order)
    assert match.view().collisions(1).touches_tile(match.view().position.outlaws[1].at, "shepherd")
    assert match.view().position.round <= 3


def test_a_companion_is_sent_by_a_click_and_says_so():
    match = played_until(lambda view: view.asking() == (Question.MOVE, 0))
    match.seating = Seating((Seat("Ada"), Seat(bot="normal")))
    player = Outlaw.sits_down_to(match, size=(1280, 720))
    try:
        player.click("Send")
        player.click_place(match.view().open_level.tiles["shepherd"].at)
        assert player.table.sending.orders == {1: "shepherd"} and not player.faults()
        # Pages wait for pictures from another thread, so no count of frames is sure to be enough.
        patience = time.monotonic() + 120
        while "As you say" not in player.table.director.headline:
            assert time.monotonic() < patience and match.view().position.round < 5
            if player.table.seat is not None:
                player.app.host.act(0, BOTS["normal"](player.view, 0))
            player.table.tick(1)
            player.window.frame()
        said = player.table.director.headline
        assert "As you say. I am off to stand at the empty place near " in said and "shepherd" not in said.lower()
    finally:
        player.window.close()


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_companion_announces_the_plan_of_its_own_level(level):
    def levels_differ(view):
        said = {intentions.announced(briefed(view, {}), 1, one) for one in (level, "normal")}
        return len(said) == 2

    match = played_until(lambda view: view.asking() == (Question.MOVE, 1) and levels_differ(view), **A_BAND_OF_FOUR)
    view = match.view()
    match.seating = Seating((Seat("Ada"), Seat(bot=level), Seat("Ben"), Seat("Cy")))
    player = Outlaw.opens_the_app(size=(1280, 720))
    player.app.sit_down(match, None)
    player.table.show(view, ())
    player.table.skip()
    assert intentions.announced(briefed(view, {}), 1, level) in player.table.director.headline
    player.window.close()


def with_companions(match, people=1):
    match.seating = Seating(
        tuple(Seat("Ada") if seat < people else Seat(bot="normal") for seat in range(match.setup.players))
    )
    return Outlaw.sits_down_to(match, size=(1280, 720))


def sits_down_unsaved(band, people=1):
    """An arranged match cannot be replayed, as saving it would need."""
    band.match.seating = Seating(tuple(Seat("Ada") for _ in band.position.outlaws))
    player = Outlaw.sits_down_to(band.match, size=(1280, 720))
    session = player.app.host.session
    session.autosave = None
    for seat in range(people, len(band.position.outlaws)):
        session.hand_over(seat, "normal")
    return player


def test_a_person_alone_is_first_asked_at_their_own_turn():
    player = with_companions(played_until(asks(Question.DRAW), players=3))
    player.settle()
    while player.view.asking() != (Question.MOVE, 0):
        assert player.view.asking()[0] is Question.READ
        player.takes_advice()
    drawn = [step for step in player.match.steps() if str(step.action) == "draw"]
    assert drawn[-1].seat != 0
    player.window.close()


@pytest.mark.parametrize(("waiting", "asked"), [((0, 1, 2), ()), ((1, 2), ()), ((0, 1), (0, 1))])
def test_people_settle_the_order_of_turns_only_among_themselves(waiting, asked):
    band = Sherwood(players=3)
    band.position.mill_wheel, band.position.waiting = ("white",), waiting
    band.match.seating = Seating((Seat("Ada"), Seat("Ben"), Seat(bot="normal")))
    session = MatchSession(band.match)
    assert session.people_to_act() == (0, 1)
    session.leaves_routine_to_the_computer = lambda: True
    assert session.people_to_act() == asked and bool(session.decision(0)) == bool(asked)


def test_a_switch_gives_the_bag_back_to_the_people():
    player = Outlaw.opens_the_app(size=(1280, 720))
    settings = player.app.services().settings
    settings.change(switches={"robin-hood": {COMPANIONS_DRAW.key: False}})
    match = played_until(asks(Question.DRAW))
    match.seating, played = Seating((Seat("Ada"), Seat(bot="normal"))), match.played()
    player.app.sit_down(match, None)
    player.settle()
    assert player.match.played() == played and player.sees("Click the bag")
    player.window.close()


def test_orders_are_saved_and_an_undo_brings_back_those_of_that_moment():
    player = with_companions(played_until(lambda view: view.asking() == (Question.MOVE, 0)))
    host, tiles = player.app.host, player.view.open_level.tiles
    player.click("Send")
    player.click_place(tiles["shepherd"].at)
    host.act(0, "stay")
    host.give_order(1, "go 3000,2000")
    host.session.finish_saving()
    loaded = tabletop.load(host.path)
    assert MatchSession(loaded).orders() == {1: "go 3000,2000"}

    host.session.carry_out_undo(host.session.plan_undo())
    assert player.table.sending.orders == {1: "shepherd"}
    host.session.finish_saving()
    player.app.sit_down(tabletop.load(host.path), host.path)
    player.settle()
    assert player.table.sending.orders == {1: "shepherd"}
    player.window.close()


def test_an_order_that_has_lost_its_point_is_dropped_and_the_companion_says_so():
    band = Sherwood(players=2)
    guard = band.match.view().enemies(Enemy.GUARD)[0]
    band.beside(0, guard)
    band.position.turn, band.position.violet_cubes = Turn(0, TurnStage.ACT), 0
    band.position.discs = ("robin",)
    player = sits_down_unsaved(band)
    player.table.sending.pick(1)
    player.table.sending.send(player.view, guard)
    assert player.app.host.orders() == {1: f"fight {guard}"}
    heard = []
    player.table.toast = heard.append
    player.app.host.act(0, f"overpower {guard}")
    player.settle()
    assert not player.app.host.orders() and not player.table.sending.orders
    assert heard == ["Maid Marian: “There is nobody left to fight, so I shall not go.”"]
    player.window.close()


def test_the_side_column_works_beside_an_open_page_and_is_dimmed_under_the_journal():
    player = with_companions(played_until(lambda view: view.position.page and view.position.turn))
    page = player.view.position.page
    player.click("Journal")
    journal = player.window.top
    assert player.sees("Pages read") and journal.root.dim and journal.root.rect == player.window.rect
    player.click("Close")
    player.click("Send")
    player.click_place(player.view.open_level.tiles["shepherd"].at)
    assert player.table.sending.orders == {1: "shepherd"}
    assert player.view.position.page is page and player.table.tray.is_behind_a_page
    player.window.close()


def test_the_side_columns_buttons_stay_put_when_the_log_gives_way_to_the_leads(monkeypatch):
    player = with_companions(played_until(lambda view: view.asking() == (Question.MOVE, 0)))
    places = set()
    for squeeze in Squeeze:
        monkeypatch.setattr(player.table, "_squeeze", lambda squeeze=squeeze: squeeze)
        player.table.refresh()
        player.settle()
        places.add(tuple(tuple(player.control(words).rect) for words in ("Undo", "Journal", "Send")))
    assert len(places) == 1
    player.window.close()
