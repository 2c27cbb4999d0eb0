"""Controls keep their places, and panels show what applies."""

from itertools import groupby

import pytest

from tabletop.app.in_game.hint_slip import HintSlip
from tabletop.scythe.view.log.turn_list import TurnEntry
from tabletop.scythe.view.panels.clickable_parts import Glow
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Picture
from tests.scythe.rules.europa import sit
from tests.scythe.view.at_the_table import ADA, COMPUTER, as_the_bot_would


@pytest.mark.parametrize("text_size", [1, 2])
def test_a_hint_neither_moves_nor_hides_a_button(seat, text_size):
    saxony, _nordic = sit("saxony", "nordic")
    group = seat(saxony.match, ADA, COMPUTER, text_size=text_size)

    def places():
        return {one.identity: one.rect.copy() for one in group.table.widgets if isinstance(one, Button)}

    before = places()
    group.click("Hint")
    slip = next(one for one in group.table.widgets if isinstance(one, HintSlip)).children[0].rect
    assert before.items() < places().items() and not slip.collideobjects(list(before.values()))
    assert group.player.scene.rect.contains(slip) and not group.player.faults()
    group.click("Close")
    assert places() == before


def test_cargo_keeps_its_place_through_a_units_move(seat):
    saxony, nordic = sit("saxony", "nordic")
    saxony.put(speed="b8", workers="b8 b8 b8")
    nordic.put(workers="c7")
    group = seat(saxony.match, ADA, COMPUTER)
    group.select("mech", "b8")
    place = group.table.find(("count", "workers", 1)).rect.copy()
    group.click_hex("c7")
    assert group.buttons("Attack") and group.table.find(("count", "workers", 1)).rect == place
    group.click("Cancel")
    group.select("mech", "b8")
    group.touch("count", "workers", 3)
    group.click_hex("b7")
    assert group.played() and group.table.find(("count", "workers", 1)).rect == place


@pytest.mark.parametrize(("factions", "shown"), [(("albion", "saxony"), "Sword"), (("saxony", "albion"), "Shield")])
def test_a_combat_shows_only_the_abilities_that_act_in_it(seat, factions, shown):
    attacker, defender = sides = sit(*factions)
    sides[factions.index("albion")].put(sword="d4", shield="d4")
    attacker.put(character="f4")
    defender.put(character="f5")
    group = seat(attacker.match, ADA, COMPUTER)
    group.drag("character", "f4", "f5")
    group.click("Done moving")
    tips = {one.tooltip.split(":")[0] for one in group.table.find("combat").walk() if isinstance(one, Picture)}
    assert tips & {"Sword", "Shield"} == {shown}


def test_the_logs_panel_begins_with_a_whole_round(seat):
    saxony, *_others = sit("saxony", "nordic", "rusviet")
    group = seat(saxony.match, ADA, ADA, ADA)
    while group.position.round() < 6:
        actor = group.match.to_act()[0]
        group.player.app.host.act(actor, as_the_bot_would(group.match, actor))
    group.settle()
    rounds = [one.turn.round for one in group.table.widgets if isinstance(one, TurnEntry)]
    assert len(list(next(groupby(rounds))[1])) == 3


@pytest.mark.parametrize("text_size", [1, 2])
def test_a_bid_moves_no_dial_and_lights_the_very_card_that_is_clicked(seat, text_size):
    saxony, nordic = sit("saxony", "nordic")
    saxony.put(character="f4", speed="f4").has(power=7, hand=(2, 5, 5))
    nordic.put(character="f5")
    saxony.moves("move character f4 f5, move mech f4 f5")
    group = seat(saxony.match, ADA, COMPUTER, text_size=text_size)

    def lit():
        return [any(isinstance(one, Glow) for one in group.table.find(("card", index)).walk()) for index in range(3)]

    place = group.table.find(("dial", 7)).rect.copy()
    group.touch("dial", 7)
    group.touch("card", 2)
    assert lit() == [False, False, True] and group.table.find(("dial", 7)).rect == place
    group.touch("card", 2)
    assert not any(lit())
