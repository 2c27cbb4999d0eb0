"""Computer outlaws with people at the table."""

import pytest

import tabletop
from tabletop.core.seating import Seat, Seating
from tabletop.robin_hood.bots import BOTS, coach, errands, intentions
from tabletop.robin_hood.bots.briefing import briefed, is_carried_out
from tabletop.robin_hood.bots.distances import WalkingDistances
from tabletop.robin_hood.rules.queries.player_view import Question
from tests.robin_hood.view.at_the_table import Outlaw, asks, played_until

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
    while not is_carried_out(match.view(), 1, "shepherd"):
        seat = match.to_act()[0]
        match.apply(seat, BOTS[level](briefed(match.view(seat), {1: "shepherd"}), match.bot_seed()))
    assert match.view().position.round <= 3


def test_a_companion_is_sent_by_a_click_and_says_so():
    match = played_until(lambda view: view.asking() == (Question.MOVE, 0))
    match.seating = Seating((Seat("Ada"), Seat(bot="normal")))
    player = Outlaw.sits_down_to(match, size=(1280, 720))
    try:
        player.click("Send")
        player.click_place(match.view().open_level.tiles["shepherd"].at)
        assert player.table.sending.orders == {1: "shepherd"} and not player.faults()
        heard = False
        for _frame in range(400):
            if player.table.seat is not None:
                player.app.host.act(0, BOTS["normal"](player.view, 0))
            player.window.clock.sleep(0.3)
            player.window.frame()
            if heard := "As you say: I am off to" in player.table.director.headline:
                break
        assert heard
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
