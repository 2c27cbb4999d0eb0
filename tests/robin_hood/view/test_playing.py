"""Whole adventures, played through input events alone."""

import pytest

import tabletop
from tabletop.core.match import Match, Past
from tabletop.core.seating import Seat, Seating
from tabletop.robin_hood.rules.queries.player_view import Question
from tests.robin_hood.view.at_the_table import FIRST, SECOND, Outlaw, played_until


def test_the_first_adventure_is_won_with_the_mouse_across_a_restart(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 4)
    player = Outlaw.opens_the_app(size=(1280, 720))
    player.click("The Adventures of Robin Hood")
    player.click("Start the game")
    player.settle()
    assert player.match.setup.options["adventure"] == FIRST
    while player.view.position.round < 2 or player.view.asking()[0] is not Question.MOVE:
        player.takes_advice()
    before = player.view.to_dict()
    player.app.close()

    player = Outlaw.opens_the_app(size=(1280, 720))
    player.click("Continue")
    player.settle()
    assert player.view.to_dict() == before
    assert {"The story so far", before["goal"]} <= set(player.texts())
    player.click("Play on")
    player.settle()
    while player.match.to_act():
        player.takes_advice()
    assert player.match.result().winners
    assert player.sees("Leave the table")


@pytest.mark.parametrize(("size", "text_size"), [((1280, 720), 2), ((1280, 720), 1.25)])
def test_no_text_is_clipped_or_overlaps_in_an_adventure_with_every_rule(size, text_size):
    match = tabletop.new_game("robin-hood", seed=2, players=4, adventure=SECOND)
    player = Outlaw.sits_down_to(match, size=size, text_size=text_size)
    player.name_the_seats("Wolfeschlegelsteinhausen Jr", "さくら", "Zoë", "")
    asked = set()
    while match.to_act() and match.state.rounds() < 4:
        asked.add(player.view.asking()[0])
        assert player.faults() == []
        player.watches_the_computer()
    assert asked >= {Question.READ, Question.HAND_OUT, Question.MOVE, Question.ACT, Question.WHO_NEXT}
    player.press("j")
    assert player.sees("The journal") and player.faults() == []


def test_the_first_action_after_a_lost_history_is_shown():
    played = played_until(lambda view: view.position.round == 2 and view.asking()[0] is Question.MOVE)
    player = Outlaw.sits_down_to(Match(played.game, played.setup, Past.only(played.state.snapshot())), size=(1280, 720))
    before = player.view.position
    player.takes_advice()
    assert player.table.view.position == player.view.position != before
    player.app.close()


def test_one_undo_takes_back_a_move_and_the_page_that_it_opened():
    match = played_until(lambda view: view.asking()[0] is Question.MOVE)
    match.seating = Seating((Seat(), Seat(bot="easy")) if match.to_act() == (0,) else (Seat(bot="easy"), Seat()))
    player = Outlaw.sits_down_to(match, size=(1280, 720))
    before = player.view.position
    player.takes_advice()
    assert player.window.top.find("undo the page") in player.window.top.unveiled()
    player.click("Continue")
    player.press("ctrl+z")
    assert player.view.position == before
    player.app.close()
