from collections import Counter

import pytest

from tabletop.games import GAMES
from tabletop.phones.hand import Hand
from tabletop.ui.widgets.controls import Control
from tests.monkey import table, workshop


@pytest.mark.parametrize("game", GAMES)
def test_a_monkey_breaks_nothing_and_gets_on(game):
    # One visit may be spent in menus, or with the animations turned off.
    wanted, tally = {"moves", "during animations", "undo", "phone_answer"}, Counter()
    for seed in range(1, 7):
        monkey = table.visit(game, seed, gestures=400)
        tally += monkey.tally + monkey.took_effect
        if wanted <= tally.keys():
            break
    assert wanted <= tally.keys()


def test_a_monkey_in_the_workshop_breaks_nothing_and_loses_nothing():
    assert workshop.visit(seed=0, gestures=150, template="lost-hound").tally["edits"]


def test_the_monkey_notices_a_table_with_no_way_forward(monkeypatch):
    monkeypatch.setattr(table, "STUCK", 20)
    monkeypatch.setattr(Control, "activate", lambda control: None)
    monkeypatch.setattr("tabletop.app.in_game.table_host.TableHost.act", lambda *anything, **more: None)
    with pytest.raises(AssertionError, match="no way forward"):
        table.visit("hasha", seed=3)


def test_the_monkey_notices_a_phone_that_is_sent_another_seats_page(monkeypatch):
    monkeypatch.setattr("tabletop.phones.room.Hand", lambda seats, seat: Hand(seats, 1 - seat))
    with pytest.raises(AssertionError, match="not its seat's"):
        table.visit("keikoku", seed=0)
