"""What lies under the pointer after a click is the same control, or else nothing that a double click sets off."""

from copy import deepcopy

import pytest

from tabletop.ui.widgets.controls import Control
from tests.player import words_in
from tests.scythe.rules.europa import sit
from tests.scythe.view.at_the_table import ADA, COMPUTER, Group

pytestmark = pytest.mark.parametrize("text_size", [1, 1.5, 2])


class Watchful(Group):
    def __init__(self, player, *others):
        super().__init__(player, *others)
        self._click_on, player.click_on = player.click_on, self._watch

    def _watch(self, control):
        played, undo = self.played(), self.table.find("undo").rect
        self._click_on(control)
        pixel = tuple(map(round, self.player.window.input.pointer))
        self.settle()
        if self.player.window.top is not self.table:
            return
        now = next((one for one in self.table.root.under(pixel) if isinstance(one, Control)), None)
        is_same = now is not None and (now.identity, words_in(now)) == (control.identity, words_in(control))
        if control.key == "undo":
            assert is_same and now.rect == undo
        elif self.played() == played and words_in(control) != ["Cancel"]:
            assert is_same and now.rect.collidepoint(pixel), f"{control.key} has moved"
        elif not is_same:
            assert now is None or now.disabled or now.key not in ("undo", "end turn")
            before = self._made()
            self.player.click_at(pixel, clicks=2)
            assert self._made() == before

    def _made(self):
        return self.played(), deepcopy(self.table.decision_input.draft)


def test_in_a_move_with_every_kind_of_cargo(seat, text_size):
    saxony, _nordic = sit("saxony", "nordic")
    saxony.put(speed="b8", workers="b8 b8 b8").stock("b8", oil=10, metal=2, wood=1, food=3)
    group = seat(saxony.match, ADA, COMPUTER, kind=Watchful, text_size=text_size)
    group.drag("mech", "b8", "c7")
    for key in [("count", "workers", 2), ("fewer", "workers"), ("count", "oil", 9), ("count", "food", 0)]:
        group.touch(*key)
    for words in ("Nothing", "Everything", "Go"):
        group.click(words)
    group.touch("count", "workers", 1)
    for words in ("Done moving", "Enlist", "Undo", "Undo", "Undo"):
        group.click(words)
    assert group.played() == []


def test_in_trading_producing_paying_and_growing(seat, text_size):
    saxony, _nordic = sit("saxony", "nordic")
    saxony.put(workers="b7 c7 c7").stock("b7", oil=3, metal=4).stock("c7", oil=1)
    group = seat(saxony.match, ADA, COMPUTER, kind=Watchful, text_size=text_size)
    group.touch("use", "trade", "resources")
    group.touch("resource", "food")
    group.touch("resource", "wood")
    group.click_hex("b7")
    group.click("Deploy")
    group.touch("mech", "speed")
    for _gesture in range(3):
        group.click("Undo")
    group.touch("use", "produce", "produce")
    group.touch("amount", 1)
    group.click("Upgrade")
    group.click("Pay it all")
    group.touch("cube", "move")
    group.touch("slot", "deploy")
    assert "upgrade move deploy" in group.played()


def test_in_an_attack_and_its_bid(seat, text_size):
    saxony, nordic = sit("saxony", "nordic")
    nordic.put(character="f5")
    saxony.put(character="f4").has(power=7, hand=(2, 2, 3, 3, 4, 4, 5, 5))
    group = seat(saxony.match, ADA, COMPUTER, kind=Watchful, text_size=text_size)
    group.drag("character", "f4", "f5")
    group.click("Done moving")
    for key in [("card", 7), ("dial", 7), ("card", 5), ("dial", 6)]:
        group.touch(*key)
    group.click("Commit")
    assert "bid 6 4" in group.played()
