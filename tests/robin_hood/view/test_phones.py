"""The big screen while phones answer."""

import random

import tabletop
from tabletop.core.simulation import choose
from tests.robin_hood.view.at_the_table import Outlaw
from tests.table.pretend_phones import PretendPhones


def test_the_table_follows_phones_that_answer_while_events_play_and_the_journal_is_open():
    player = Outlaw.sits_down_to(tabletop.new_game("robin-hood", seed=1, players=2), size=(1280, 720))
    phones, dice, table = PretendPhones(player, 0, 1), random.Random(1), player.table
    player.press("b", "j")
    for answer in range(30):
        match = phones.session.match
        seat = match.to_act()[0]
        phones.answer(seat, str(choose(match, seat, "normal")))
        table.tick(dice.choice((0, 0.3, 3)))
        if answer == 12:
            player.click("Close")
    player.settle()
    assert table.director.shown.position == table.view.position and table.pointing.seat == match.to_act()[0]
    player.window.close()
