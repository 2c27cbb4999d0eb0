"""People at Scythe's table, who act only through input events."""

import pygame

import tabletop
from tabletop.core.match import Match, Past
from tabletop.core.seating import Seat, Seating
from tabletop.core.simulation import choose
from tabletop.scythe.paint.layout import centre
from tabletop.scythe.rules import actions
from tabletop.scythe.rules.content.hexes import named
from tabletop.scythe.rules.content.terms import PIECES
from tabletop.scythe.view.shortcuts import CARD_KEYS
from tabletop.ui.widgets.controls import Button

ADA, BO, COMPUTER = Seat("Ada"), Seat("Bo"), Seat(bot="easy")


def as_the_bot_would(match, seat):
    return choose(match, seat, "easy")


def late_game():
    """Five players, one of whom is about to choose a section and may Move."""
    match = tabletop.new_game("scythe", seed=4, players=5)
    while match.state.rounds() < 20 or "choose move" not in map(str, match.legal_actions(match.to_act()[0])):
        match.apply(match.to_act()[0], choose(match, match.to_act()[0], "easy"))
    return match


def hexes(names):
    return set(map(named, names.split()))


class Group:
    def __init__(self, player, match, *seats):
        self.player = player
        # A scene that was arranged by hand has no record to replay, so undo starts from here.
        match = Match(match.game, match.setup, Past.only(match.state.snapshot()))
        match.seating = Seating(seats)
        player.app.sit_down(match, None)
        self.settle()

    @property
    def match(self):
        return self.player.app.host.match

    @property
    def table(self):
        return self.player.app.host.table

    @property
    def position(self):
        return self.match.state.play.position

    def lit(self):
        return {name[1] for name in self._sprites() if isinstance(name, tuple) and name[0] == "lit"}

    def buttons(self, text):
        return [control for control in self.player.controls(text) if isinstance(control, Button)]

    def played(self, since=0):
        return [str(step.action) for step in self.match.steps()[since:]]

    def settle(self):
        self.player.settle()

    # Gestures

    def click(self, text):
        self.player.click(text)
        self.settle()

    def press(self, *keys):
        self.player.press(*keys)
        self.settle()

    def touch(self, *key):
        """Click the part of a mat or card with this key. A section is clicked on its name."""
        part = self.player.window.top.find(key)
        assert part, f"nothing offers {key}"
        if key[0] == "section":
            self.player.click_at(pygame.Vector2(part.rect.topleft) + [part.theme.px(24)] * 2)
        else:
            self.player.click_on(part)
        self.settle()

    def click_hex(self, hex):
        self.player.click_at(self.pixel_of(hex))
        self.settle()

    def select(self, piece, hex):
        self.player.click_at(self.grip(piece, hex))
        self.settle()

    def drag(self, piece, origin, to):
        """An attack is confirmed too, unless there is cargo to choose."""
        self.player.drag(self.grip(piece, origin), self.pixel_of(to))
        self.settle()
        if self.buttons("Attack") and not self.table.decision_input.draft.cargo:
            self.click("Attack")

    def look(self):
        """Through a cover that has just come up."""
        self.click("Show until I hide it")

    def pixel_of(self, hex):
        return self.player.pixel_of(centre(named(hex) if isinstance(hex, str) else hex))

    def grip(self, piece, hex, onward=None):
        """A pixel at which such a unit can be picked up. `onward` picks between the one on the move and the rest."""
        hex, scene, trip = named(hex) if isinstance(hex, str) else hex, self.player.scene, self.position.trip
        units = self.position.players[self.position.active].units
        wanted = [
            unit
            for unit in self.table.decision_input.targets.units
            if (PIECES[unit], units[unit]) == (piece, hex) and onward in (None, bool(trip and trip.unit == unit))
        ]
        for name in (self.table.dragging.stand_ins.get(own := (self.position.active, unit), own) for unit in wanted):
            rect = self._sprites()[name].rect.move(scene.camera.origin)
            pixels = [(x, y) for x in range(rect.left, rect.right, 2) for y in range(rect.top, rect.bottom, 2)]
            for pixel in sorted(pixels, key=lambda pixel: pygame.Vector2(pixel).distance_to(rect.center)):
                if scene._spot(pixel).piece == name:
                    return pixel
        raise AssertionError(f"no {piece} can be picked up there")

    def _sprites(self):
        return self.player.scene._sprite_layer.sprites

    # Whole games

    def take_a_step(self, pick=as_the_bot_would):
        """Whatever is asked next, answered on the screen as `pick(match, seat)` would."""
        if self.player.controls("Go on"):
            return self.click("Go on")
        seat, before = self.table.decision_input.asked, self.match.played()
        action = pick(self.match, seat)
        self._gesture(seat, action, pick)
        assert self.played(before)[:1] == [str(action)], (action, self.played(before))
        return action

    def _gesture(self, seat, action, pick):
        kind, player = self.position.tasks[0].kind, self.position.players[seat]
        alone = self.table.host.viewer is not None
        match action:
            case actions.Choose(section):
                self.touch("section", section)
            case actions.Use("artillery"):
                self.click("Fire")
            case actions.Use(what):
                self.touch(*(("use", player.section, what) if kind == "top" else ("bottom", player.section)))
            case actions.Skip() if kind == "bottom":
                self.click("End turn")
                self.click("End it anyway")
            case actions.Skip():
                words = {"move": "Done moving", "artillery": "Hold fire", "encounter": "One is enough"}
                words |= {"produce": "No more", "resources": "Do without", "gain": "Decline"}
                self.click("Skip the top action" if kind == "top" else words.get(kind, "Do without"))
            case actions.End():
                self.click("End turn")
                if self.player.controls("End it anyway"):
                    self.click("End it anyway")
            case actions.Take(count):
                self.click(f"Take {count}")
            case actions.Move() | actions.Onward():
                self._move(seat, action, pick)
            case actions.Produce(count, at) | actions.Retreat(_, at, count):
                before = self.match.played()
                if not self.buttons("1"):
                    self.click_hex(at)
                if self.match.played() == before:
                    self.touch("amount", count)
            case actions.Gain(resource, at):
                self.touch("resource", resource)
                if self.lit():
                    self.click_hex(at)
            case actions.Pay(at) | actions.Fight(at):
                self.click_hex(at)
            case actions.Discard(card):
                if not alone:
                    self.click("Use a card" if self.buttons("Use a card") else "Choose a card")
                    self.look()
                self.touch("discard", card)
            case actions.Upgrade() | actions.Deploy() | actions.Build() | actions.Enlist():
                self._grow(action)
            case actions.Answer(option):
                self.touch("answer", option)
            case actions.Bid(power, cards):
                self.press(
                    str(power), *(key for card in cards for key in CARD_KEYS if CARD_KEYS[key] == card), "return"
                )
            case actions.Keep(card):
                if not alone:
                    self.click("Look")
                    self.look()
                self.touch("keep", card)
            case actions.Reveal(card):
                if not alone:
                    self.click("Objectives")
                    self.look()
                self.touch("reveal", card)

    def _move(self, seat, step, pick):
        trial, cargo = self.match.copy(), {}
        trial.apply(seat, step)
        while trial.to_act() and trial.state.play.position.tasks[0].kind == "cargo":
            carry = pick(trial, seat)
            cargo[carry.thing] = carry.count
            trial.apply(seat, carry)
        self._send_unit(step, cargo)
        for words in ("Go", "Attack"):
            if self.buttons(words):
                self.click(words)

    def _send_unit(self, step, cargo):
        trip, onward = self.position.trip, isinstance(step, actions.Onward)
        if onward:
            self._load(cargo)
        start = self.grip(PIECES[trip.unit], trip.to, True) if onward else self.grip(step.piece, step.origin, False)
        self.player.drag(start, self.pixel_of(step.to))
        self.settle()
        if not onward:
            self._load(cargo)

    def _load(self, cargo):
        for thing, count in cargo.items():
            self.touch("count", thing, count)

    def _grow(self, action):
        first, second = {
            actions.Upgrade: ("cube", "slot"),
            actions.Deploy: ("mech", None),
            actions.Build: ("structure", None),
            actions.Enlist: ("recruit", "bonus"),
        }[type(action)]
        what, where = (getattr(action, field) for field in action.__struct_fields__)
        before = self.match.played()
        self.touch(first, what)
        if self.match.played() == before:
            self.touch(second, where) if second else self.click_hex(where)
