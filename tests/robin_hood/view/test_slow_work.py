"""What is worked out off the drawing loop may come late, but must come out the same."""

import threading
from concurrent.futures import Future

import pytest

from tabletop.core.seating import Seat, Seating
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.robin_hood.rules.schema.lengths import MM, millimetres, point
from tabletop.robin_hood.view.board import surveying
from tabletop.robin_hood.view.board.aiming import Aiming
from tabletop.session.bot_worker import BotFailure
from tests.robin_hood.view.at_the_table import Outlaw, asks, played_until


@pytest.fixture
def late(monkeypatch):
    """A person who is asked to move while the ground is still being surveyed, until `let_finish` is called."""
    player, may_finish = Outlaw.sits_down_to(played_until(asks(Question.MOVE)), size=(1280, 720)), threading.Event()
    picture_of = surveying.picture_of
    monkeypatch.setattr(surveying, "picture_of", lambda *asked: may_finish.wait(30) and picture_of(*asked))
    player.app.host.jump(player.view)
    player.wait(0.3)
    x, y = player.table.pointing.aiming.origin
    player.pixel, player.let_finish = player.pixel_of(millimetres((x + 60 * MM, y + 20 * MM))), may_finish.set
    yield player
    may_finish.set()


def test_the_table_goes_on_while_the_ground_is_surveyed_and_then_shows_the_move_under_the_pointer(late):
    late.move(late.pixel)
    assert late.controls("Stay here") and late.window.moving and not late.table.pointing.card_lines
    late.let_finish()
    late.settle()
    assert late.table.pointing.card_lines


def test_a_click_before_the_ground_is_surveyed_makes_the_same_move_as_a_later_one(late):
    view = late.view
    late.move(late.pixel)
    pointer = point(late.scene.spot.at)
    threading.Timer(0.1, late.let_finish).start()
    late.click_at(late.pixel)
    assert str(late.match.last.action) == str(Aiming(view, view.asking()[1]).aim(pointer).chain)


@pytest.fixture
def listening(monkeypatch):
    """A person whose companion has not yet said what it intends. `words` is the answer to come."""
    match = played_until(lambda view: view.asking() == (Question.MOVE, 1))
    match.seating = Seating((Seat("Ada"), Seat(bot="normal")))
    player = Outlaw.opens_the_app(size=(1280, 720))
    player.words = Future()
    player.app.sit_down(match, None)
    monkeypatch.setattr(player.app.host, "work_out", lambda *_question: player.words)
    player.table.show(match.view(), ())
    player.wait(1)
    assert player.table.busy and player.window.moving
    return player


def test_a_companion_speaks_once_its_words_have_come(listening):
    listening.words.set_result("I am off.")
    listening.wait(0.1)
    assert listening.sees("“I am off.”")


def test_a_skip_does_not_wait_for_a_companions_words(listening):
    assert listening.table.skip() and not listening.table.busy


def test_a_companion_whose_words_fail_still_moves(listening):
    played = listening.match.played()
    listening.words.set_exception(BotFailure("its process keeps stopping"))
    listening.settle()
    assert listening.match.played() > played
