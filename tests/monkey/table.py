"""The monkey at a game's table: it must cause no crash, and find no state without a way forward."""

from collections import Counter
from concurrent.futures import Future
from unittest import mock

import pygame

from tabletop.app.app import App
from tabletop.core.i18n import _, pgettext, set_language
from tabletop.core.match import Match
from tabletop.core.seating import Seat, Seating
from tabletop.core.simulation import choose
from tabletop.games import GAMES
from tabletop.session.bot_worker import BotWorker
from tabletop.ui.clock import InstantClock
from tabletop.ui.window import Window
from tests.audit import audit
from tests.monkey.gestures import SIZES, Gestures, post
from tests.monkey.phone_gestures import PhoneGestures
from tests.player import AWKWARD_NAMES, words_in

VISIT = 1000
"""Gestures at one table. Visit i has seed S + i, so that each can be repeated alone."""
RESTLESS, STUCK = 30, 3000
"""After so many gestures without a move, the monkey turns to the game; after so many more, there is no way forward."""
AWAY = 30
"""Gestures that it may spend in the launcher, in a review or at a finished game."""
NOT_THE_GAME = "Undo", "Menu", "Rules", "Hint", "Review", "Leave the table", "Cancel"
ACTIONS_IN_A_GAME = 60
ACTIONS_IN_A_LONG_GAME = {"robin-hood": 300, "scythe": 450}


class SlowBotWorker(BotWorker):
    """Answers some frames later, so that input also arrives while the computer thinks."""

    def __init__(self):
        self.waiting = []

    def think(self, question, *about):
        self.waiting.append((answer := Future(), question, about))
        return answer

    def answer_one(self):
        self.waiting = [one for one in self.waiting if not one[0].cancelled()]
        if self.waiting:
            answer, question, about = self.waiting.pop(0)
            answer.set_result(question(*about))


class Monkey(Gestures):
    def __init__(self, game, seed):
        set_language("en")  # the last visit may have changed it
        window = Window("Monkey", SIZES[0], InstantClock())
        # The computer waits for a save that is under way, so the disk's speed would keep a seed from repeating.
        super().__init__(App(window, GAMES, SlowBotWorker(), saves_in_background=False), seed)
        self.game, self.tally, self.faults = game, Counter(), set()
        # A seat with a phone needs no cover on the big screen, so every fourth visit goes without.
        self.phones = PhoneGestures(self, count=(3, 2, 4, 0)[seed % 4])
        self.app.change_settings(text_size=self.dice.choice([100, 100, 150, 200]), pace=self.dice.choice([1, 4]))
        pygame.event.clear()
        self.sit_down()

    def sit_down(self):
        """With any options and company, anywhere in a game."""
        dice, rules, options = self.dice, self.game.rules(), {"players": self.dice.choice(self.game.players)}
        for option in rules.offer():
            if option.choose != "each seat" and option.is_offered_with(options):
                values = [pick.value for pick in option.picks if pick.has_room_for(options["players"])]
                some = [value for value in values if dice.random() < 0.3]
                options[option.key] = some if option.choose == "any" else dice.choice(values)
        match = Match(self.game, rules.set_up(dice.randrange(10**6), options))
        length = ACTIONS_IN_A_LONG_GAME.get(self.game.id, ACTIONS_IN_A_GAME)
        for _action in range(dice.choice([0, dice.randrange(length)])):
            if to_act := match.to_act():
                match.apply(to_act[0], choose(match, to_act[0], "easy"))
        kinds = [None] + [dice.choice([None, "easy"]) for _seat in range(match.setup.players - 1)]
        dice.shuffle(kinds)
        match.seating = Seating(tuple(map(Seat, [*AWKWARD_NAMES, "Six", ""], kinds)))
        self.app.sit_down(match, None)
        self.window.frame()
        self.idle = self.away = 0

    def play(self, gestures, audits=False):
        with mock.patch("tabletop.app.app.fresh_seed", lambda: self.dice.randrange(10**6)):
            while self.tally["gestures"] < gestures or self.idle > RESTLESS:
                self.step()
                if audits and self.tally["gestures"] % 20 == 0:
                    self.faults |= {f"{fault} at {self.window.text_size:.0%}" for fault in audit(self.window)}

    def step(self):
        dice, host = self.dice, self.app.host
        played = host and host.match.played()
        self.tally["gestures"] += 1
        self.tally["during animations"] += bool(host and host.table.steps.playing)
        self.tally["while the computer thinks"] += bool(self.app.bot_worker.waiting)
        if self.idle == RESTLESS:  # a tilted stick would take the pointer from every click
            for instance_id in (100, 101):
                post(pygame.CONTROLLERDEVICEREMOVED, instance_id=instance_id)
            self.phones.let_go()
        if dice.random() < 0.3:
            self.app.bot_worker.answer_one()
        self.make_one_of(self.intent_gestures() if self.idle > RESTLESS else self.wild_gestures())
        self.take_stock(host, played)

    def wild_gestures(self):
        mouse = {self.click: 32, self.drag: 12, self.poke: 12, self.wheel: 3, self.fine_wheel: 3, self.fumble: 4}
        others = {self.key: 30, self.undo: 3, self.controller: 12, self.resize: 1, self.change_language: 0.5}
        return mouse | others | self.phones.wild_gestures()

    def intent_gestures(self):
        return {self.click: 5, self.game_key: 2, self.drag: 1, self.close_a_dialog: 0.1} | self.phones.intent_gestures()

    def avoided_words(self):
        return {*map(_, NOT_THE_GAME), pgettext("a companion", "Send")} if self.idle > RESTLESS else set()

    def take_stock(self, before, played):
        host = self.app.host
        if host is None or host.is_review or host.result() or host.match.game is not self.game:
            self.idle, self.away = 0, self.away + 1
            if self.away > AWAY:
                self.sit_down()
            return
        moves = max(0, host.match.played() - played) if host is before else 0
        self.tally["moves"] += moves
        self.idle = 0 if moves else self.idle + 1
        assert self.idle < RESTLESS + STUCK, f"no way forward from {words_in(self.window.top.root)}"
        assert getattr(self.window.top, "title", "") != _("The computer is stuck"), self.window.top.message


def visit(game, seed, gestures=VISIT, audits=False):
    monkey = Monkey(GAMES[game], seed)
    try:
        monkey.play(gestures, audits)
    finally:
        monkey.app.close()
    return monkey
