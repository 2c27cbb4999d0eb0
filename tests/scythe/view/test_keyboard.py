"""Every kind of decision, made with no mouse."""

from tabletop.scythe.rules import actions
from tabletop.scythe.rules.play.movement import fresh_unit
from tabletop.scythe.view.decisions.key_marks import KeyMarks
from tests.scythe.rules.europa import Side, sit
from tests.scythe.view.at_the_table import ADA, BO, Group

TWENTY_COINS = 12


class Typist(Group):
    """Presses the key that a choice is marked with. In a dialog, goes to it with Tab."""

    def __init__(self, player, *others):
        super().__init__(player, *others)
        player.move = None  # every gesture of the mouse begins with it
        self.press("k")

    def keys(self):
        marks = [widget.marks for widget in self.player.window.top.widgets if isinstance(widget, KeyMarks)]
        return {mark.subject: mark.key for found in marks for mark in found}

    def click(self, text):
        self._use(self.player.control(text))

    def touch(self, *key):
        self._use(self.player.window.top.find(key))

    def click_hex(self, hex):
        self.press(self.keys()["hex", hex])

    def _send_unit(self, step, cargo):
        if isinstance(step, actions.Move):
            self.press(self.keys()["unit", fresh_unit(self.position, self.position.active, step.piece, step.origin)])
        for thing, count in cargo.items():
            while self.table.decision_input.draft.cargo.get(thing) != count:
                self.touch("fewer", thing)
        self.click_hex(step.to)

    def _use(self, control):
        screen = self.player.window.top
        if key := self.keys().get(control.key or control, control.shortcut):
            return self.press(key)
        if screen is self.table:
            return self.press({"Objectives": "o"}[control.text])
        for _stop in screen.widgets:
            if screen.focus != control.identity:
                self.player.press("tab")
        return self.press("return")

    def plays(self, script):
        """Whatever the table answers by itself is left out of the script."""
        to_do = [actions.parse(action) for action in script.split(", ")]
        while to_do:
            self.take_a_step(lambda _match, _seat: to_do.pop(0))


def test_both_rows_of_the_mat(seat):
    saxony, nordic = sit("saxony", "nordic")
    saxony.put(workers="b7 c7 c7").stock("b7", oil=2, wood=3).stock("c7", oil=2)
    saxony.has(coins=25, objectives=(TWENTY_COINS,))
    group = seat(nordic.stock("h2", metal=2, food=4).match, ADA, BO, kind=Typist)
    group.plays("choose produce, use produce, produce 1 c7, use upgrade, pay c7, pay c7, upgrade move deploy")
    group.plays(f"reveal {TWENTY_COINS}, end")
    group.plays("choose trade, use resources, gain metal h2, gain oil i2, end")
    group.plays("choose bolster, use cards, use build, build mill c7, end")
    group.plays("choose produce, skip, use enlist, enlist build coins, end")
    saxony, nordic = Side(group.match, 0), Side(group.match, 1)
    assert (saxony.cubes, saxony.stars, len(saxony.built()), nordic.recruits) == (
        ("move",),
        ("objective",),
        1,
        ("build",),
    )


def test_moves_with_cargo_an_encounter_and_a_mech(seat):
    saxony, _nordic = sit("saxony", "nordic")
    saxony.put(speed="b7", character="b8", workers="b7 b7").stock("b7", metal=5).will_meet(1)
    group = seat(saxony.match, ADA, BO, kind=Typist)
    group.plays("choose move, use move, move mech b7 b8, carry 1 workers, carry 4 metal")
    group.plays("move character b8 c7, carry 0 metal, answer 2, skip")
    group.plays("choose move, use coins, end, choose trade, skip, use deploy")
    group.click("Pay it all")
    group.plays("deploy riverwalk b8")
    saxony = Side(group.match, 0)
    assert (saxony.where("mechs"), saxony.where("workers"), saxony.pile("c7")) == ("b8 b8", "b7 b8", {"food": 4})


def test_two_combats_with_artillery_and_a_retreat_and_then_the_factory(seat):
    saxony, nordic = sit("saxony", "nordic")
    nordic.put(artillery="f5", seaworthy="h4", workers="f5 f5").has(power=4)
    saxony.put(character="f4", riverwalk="g3").has(power=9).secrets.factory_pile = (1, 2, 3)
    group = seat(saxony.moves("move character f4 f5, move mech g3 h4").match, ADA, BO, kind=Typist)
    group.plays("fight f5")
    assert group.player.sees("Bo (Nordic): Fire the Artillery") and group.table.on_show == 1
    group.plays("use artillery, bid 3 2, bid 0")
    group.click("Go on")
    group.plays("retreat mech e5 1, skip, bid 0, bid 1")
    group.click("Go on")
    group.plays("keep 2")
    saxony, nordic = Side(group.match, 0), Side(group.match, 1)
    assert (saxony.factory_card, saxony.power, nordic.where("mechs")) == (2, 4, "e5 h4")


def test_keys_work_only_while_they_are_marked_and_a_mat_keeps_its_own(seat):
    saxony, _nordic = sit("saxony", "nordic")
    group = seat(saxony.match, ADA, BO, kind=Typist)
    at_first = group.keys()
    group.press("k", "1", "a")
    assert group.played() == [] and not group.keys()
    group.player.window.close()
    group = seat(saxony.has(section="trade", coins=0).match, ADA, BO, kind=Typist)
    assert group.keys() == at_first and len(set(at_first.values())) == 11


def test_m_goes_round_the_mats_and_escape_puts_a_unit_down(seat):
    group = seat(sit("saxony", "nordic")[0].moves().match, ADA, BO, kind=Typist)
    group.press("m")
    assert group.player.sees("These are the mats of Bo.")
    group.press("m")
    group.press(group.keys()["unit", 0])
    assert group.lit() and group.player.sees("Where does the character go?")
    group.press("escape")
    assert not group.lit() and group.player.window.top is group.table
