"""Each game from the launcher to its ending, with no keyboard and no mouse."""

import random

import pytest

from tabletop.app.in_game.controller_seats import ControllerSeatsDialog
from tabletop.games import GAMES
from tabletop.hasha.rules.player_view import Stage
from tabletop.hasha.view import keys
from tabletop.scythe.rules import actions
from tabletop.scythe.view.shortcuts import CARD_BUTTONS
from tabletop.table.devices import Device
from tests.app.boxes import open_box
from tests.controllers import Controller
from tests.hasha.view.around_the_table import Group as HashaGroup
from tests.robin_hood.view.at_the_table import Outlaw
from tests.scythe.view.at_the_table import Group as ScytheGroup


@pytest.fixture
def sofa(launch, monkeypatch):
    """`sofa(title, names)` sets a game up by controller. It gives the player, and each person's own controller."""
    monkeypatch.setattr("secrets.randbits", lambda bits: 4)

    def sofa(title, names, players=None):
        player = launch(size=(1280, 720))
        player.app.change_settings(pace=4.0, reduced_motion=True)
        # Painting would take most of the time, and other tests see to it.
        monkeypatch.setattr("tabletop.ui.window.paint_layers", lambda _brush, areas, *_layers: list(areas))
        controllers = [Controller(player) for _name in names]
        first = controllers[0]
        first.take_over()
        open_box(player, title)
        if players:
            first.click(str(players))
        for seat, name in enumerate(names):
            first.click_on(player.window.top.find(("name", seat)))
            for letter in name:
                first.click(letter)
            first.press("start")
        first.press("y")
        player.settle()
        assert [seat.name for seat in player.app.host.seats][: len(names)] == names
        return player, controllers

    return sofa


def take_seats(player, controllers):
    assert isinstance(player.window.top, ControllerSeatsDialog)
    for controller in controllers:
        controller.press("a")
    controllers[0].press("a")
    assert player.window.controller_seats == {controller.id: seat for seat, controller in enumerate(controllers)}


class HashaOnTheSofa(HashaGroup):
    def __init__(self, player, controllers):
        self.player, self.controllers, self.secret_choices = player, controllers, 0

    def take_a_step(self, dice):
        player, first = self.player, self.controllers[0]
        if isinstance(player.window.top, ControllerSeatsDialog):
            take_seats(player, self.controllers)
        elif player.controls("Hold to peek"):
            looker = self.controllers[player.window.top.looker.seat]
            looker.point_at(player.control("Hold to peek").rect.center)
            looker.hold("a")
            assert player.window.top.is_lifted
            looker.let_go("a")
            looker.press("y")
        elif player.controls("Next round"):
            first.press("y")
        elif self.view.stage is Stage.STAKE:
            self.decree(dice.sample(range(1, 7), 2))
        elif seats := [seat for seat in self.decisions.choosing if not self.decisions.is_set(seat)]:
            row = keys.row(self.match.view(seats[0]), Device.CONTROLLER)
            self.controllers[seats[0]].press(dice.choice([button for button, choice in row.items() if choice]))
            assert self.decisions.is_set(seats[0])
            self.secret_choices += 1
        else:
            first.press("y")
        player.settle()

    @property
    def decisions(self):
        return self.player.app.host.table.decisions


@pytest.mark.parametrize(("title", "names"), [("Hasha", ["Mei", "Jun", "Ren"]), ("Keikoku", ["Mei", "Jun"])])
def test_hasha_with_a_controller_each(sofa, title, names):
    player, controllers = sofa(title, names)
    group, dice = HashaOnTheSofa(player, controllers), random.Random(5)
    for _step in range(300):
        if player.controls("Rematch"):
            break
        group.take_a_step(dice)
    assert group.match.game.title == title and group.match.result() and group.secret_choices >= 8
    controllers[0].click("Rematch")
    player.settle()
    owners = {player.app.host.seats[seat].name: one for one, seat in player.window.controller_seats.items()}
    assert owners == {name: controller.id for name, controller in zip(names, controllers, strict=True)}


class ScytheOnTheSofa(ScytheGroup):
    def __init__(self, player, controllers):
        self.player, self.controllers, self.bids = player, controllers, 0

    def _gesture(self, seat, action, pick):
        self.controllers[seat].take_over()
        if not isinstance(action, actions.Bid):
            return super()._gesture(seat, action, pick)
        buttons = {card: button for button, card in CARD_BUTTONS.items()}
        self.controllers[seat].press(*["rightshoulder"] * action.power, *map(buttons.get, action.cards), "y")
        self.bids += 1
        return self.settle()


def test_scythe_with_a_controller_each(sofa):
    player, controllers = sofa("Scythe", ["Ada", "Bo"], players=2)
    take_seats(player, controllers)
    for _person in controllers:  # each looks at their objectives
        player.settle()
        looker = controllers[player.window.top.looker.seat]
        looker.press("back")
        assert player.window.top.is_lifted
        looker.press("back")
    player.settle()
    group = ScytheOnTheSofa(player, controllers)
    while group.match.to_act() or player.controls("Go on"):
        group.take_a_step()
    assert group.bids
    assert f"{group.table.name_of(group.match.result().winners[0])} wins" in player.texts()


def test_robin_hood_with_one_controller(sofa):
    player, _controllers = sofa(GAMES["robin-hood"].title, ["Ada"])
    player.__class__ = Outlaw
    while player.match.to_act():
        player.takes_advice()
    assert player.match.result() and player.controls("Leave the table")
