from collections import Counter

import pytest

from tabletop.games import GAMES
from tabletop.ui.widgets.controls import Control
from tests import monkey, workshop_monkey


@pytest.mark.parametrize("game", GAMES)
def test_a_monkey_breaks_nothing_and_gets_on(game):
    # One visit may be spent in menus, or with the animations turned off.
    wanted, tally = {"moves", "during animations", "undo"}, Counter()
    for seed in range(1, 5):
        tally += monkey.visit(game, seed, gestures=600).tally
        if wanted <= tally.keys():
            break
    assert wanted <= tally.keys()


def test_a_monkey_in_the_workshop_breaks_nothing_and_loses_nothing():
    assert workshop_monkey.visit(seed=0, gestures=150, template="lost-hound").tally["edits"]


def test_the_monkey_notices_a_table_with_no_way_forward(monkeypatch):
    monkeypatch.setattr(monkey, "STUCK", 20)
    monkeypatch.setattr(Control, "activate", lambda control: None)
    monkeypatch.setattr("tabletop.app.in_game.table_host.TableHost.act", lambda *anything, **more: None)
    with pytest.raises(AssertionError, match="no way forward"):
        monkey.visit("hasha", seed=1)
