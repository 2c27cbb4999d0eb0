"""A seeded monkey at the table: it must cause no crash, and find no state without a way forward.

python -m tests.monkey GAME [--gestures 100000] [--seed 0] [--audit]

With `workshop` for GAME, it is let loose in the workshop.
"""

import argparse
import os
import random
import sys
import tempfile
import traceback
from collections import Counter
from concurrent.futures import Future
from contextlib import nullcontext
from functools import partial
from unittest import mock

import pygame

from tabletop.app.app import App
from tabletop.core.match import Match
from tabletop.core.seating import Seat, Seating
from tabletop.core.simulation import choose
from tabletop.games import GAMES
from tabletop.phones import addresses
from tabletop.session.bot_worker import BotWorker
from tabletop.ui.clock import InstantClock
from tabletop.ui.input.controller_devices import AXES, BUTTONS
from tabletop.ui.scene.scene import Scene
from tabletop.ui.widgets.controls import Control
from tabletop.ui.window import Window
from tests.audit import audit
from tests.player import AWKWARD_NAMES, key_event, words_in

VISIT = 1000
"""Gestures at one table. Visit i has seed S + i, so that each can be repeated alone."""
RESTLESS, STUCK = 30, 3000
"""After so many gestures without a move, the monkey turns to the game; after so many more, there is no way forward."""
AWAY = 30
"""Gestures that it may spend in the launcher, in a review or at a finished game."""
SIZES = [(1280, 720)] * 6 + [(1280, 1024), (1366, 768), (1700, 720), (1920, 1080)]
GAME_KEYS = [*"0123456789qwertyuiop", *["space", "return"] * 4]
KEYS = [*GAME_KEYS, *"asdfghjklzxcvbnm,.+-", "escape", "backspace", "f1", "f3", "page down", "shift+tab", "shift+left"]
KEYS += ["tab", "left", "right", "up", "down"] * 3
NOT_THE_GAME = {"Undo", "Menu", "Rules", "Hint", "Review", "Send", "Leave the table", "Cancel"}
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


class Monkey:
    def __init__(self, game, seed):
        self.game, self.dice, self.tally, self.faults = game, random.Random(seed), Counter(), set()
        self.window = Window("Monkey", SIZES[0], InstantClock())
        self.app = App(self.window, GAMES, SlowBotWorker())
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
        wild = {self.click: 32, self.key: 30, self.drag: 12, self.poke: 12, self.wheel: 4, self.fumble: 4, self.undo: 3}
        intent = {self.click: 5, self.game_key: 2, self.drag: 1, self.close_a_dialog: 0.1}
        weights = intent if self.idle > RESTLESS else wild | {self.resize: 1, self.controller: 12}
        if self.idle == RESTLESS:  # a tilted stick would take the pointer from every click
            for instance_id in (100, 101):
                post(pygame.CONTROLLERDEVICEREMOVED, instance_id=instance_id)
        (gesture,) = dice.choices(list(weights), list(weights.values()))
        self.tally[gesture.__name__] += 1
        gesture()
        if dice.random() < 0.3:
            self.app.bot_worker.answer_one()
        self.window.clock.sleep(dice.random() / 5)
        # Painting takes most of the time, so most frames leave their damage to a later one.
        unpainted = mock.patch.object(self.window, "_paint_damage", lambda _allowance: None)
        with nullcontext() if dice.random() < 0.2 else unpainted:
            self.window.frame()
        self.take_stock(host, played)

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
        assert getattr(self.window.top, "title", "") != "The computer is stuck", self.window.top.message

    # Gestures

    def click(self):
        self.press_and_release(*[self.target()] * 2)

    def poke(self):
        self.press_and_release(*[self.anywhere(self.window.rect)] * 2, self.dice.choice([1, 1, 2, 3]))

    def drag(self):
        self.press_and_release(self.target(), self.target())

    def key(self):
        self.type("f2" if self.dice.random() < 0.005 else self.dice.choice(KEYS))

    def game_key(self):
        self.type(self.dice.choice(GAME_KEYS))

    def close_a_dialog(self):
        """Some, such as a new person's, have no other way on than typing or Cancel."""
        if len(self.window.screens) > 1:
            self.type("escape")

    def undo(self):
        self.type("ctrl+z")

    def wheel(self):
        post(pygame.MOUSEMOTION, pos=self.target())
        post(pygame.MOUSEWHEEL, precise_x=self.dice.choice([0, 0, 0.4]), precise_y=self.dice.choice([-3, -1, 1, 3]))

    def resize(self):
        self.window.native.size = self.dice.choice(SIZES)

    def controller(self):
        """A button or a stick on one of two controllers, which may then be unplugged with it held."""
        dice, one = self.dice, {"instance_id": self.dice.choice([100, 101])}
        if dice.random() < 0.3:
            post(pygame.CONTROLLERAXISMOTION, **one, axis=dice.randrange(len(AXES)), value=dice.randint(-32768, 32767))
        else:
            button = dice.choice([0] * 4 + [*range(len(BUTTONS))])
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)[: dice.choice([1, 2, 2, 2])]:
                post(kind, **one, button=button)
        if dice.random() < 0.15:
            post(pygame.CONTROLLERDEVICEREMOVED, **one)

    def fumble(self):
        """Half of a gesture, or what the system sends unasked."""
        kinds = [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION, pygame.TEXTINPUT]
        kind = self.dice.choice([*kinds, pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST])
        post(kind, pos=self.target(), button=self.dice.choice([1, 3]), text=self.dice.choice("a覇{%"))

    def press_and_release(self, start, end, button=1):
        post(pygame.MOUSEMOTION, pos=start)
        post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        if end != start:
            post(pygame.MOUSEMOTION, pos=end)
        post(pygame.MOUSEBUTTONUP, pos=end, button=button)

    def type(self, key):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            post(kind, **key_event(key))

    def target(self):
        """A control, a piece or a place on the board."""
        widgets, is_intent = self.window.top.unveiled(), self.idle > RESTLESS
        rects = [
            widget.rect
            for widget in widgets
            if isinstance(widget, Control) and not (is_intent and NOT_THE_GAME & set(words_in(widget)))
        ]
        for scene in (widget for widget in widgets if isinstance(widget, Scene) and self.dice.random() < 0.5):
            sprites = [
                one for one in scene._sprite_layer.sprites.values() if self.dice.random() < 0.1 or is_live(one.piece)
            ]
            rects = [scene.rect, *(one.rect.move(scene.camera.origin).scale_by(0.5) for one in sprites)]
            rects = rects if self.dice.random() < 0.7 else rects[:1]
        return self.anywhere(self.dice.choice(rects or [self.window.rect]))

    def anywhere(self, rect):
        return self.dice.randint(rect.left, rect.right), self.dice.randint(rect.top, rect.bottom)


def is_live(piece):
    return piece.clickable or piece.draggable or piece.glow


def post(kind, **details):
    pygame.event.post(pygame.Event(kind, details))


def visit(game, seed, gestures=VISIT, audits=False):
    monkey = Monkey(GAMES[game], seed)
    try:
        monkey.play(gestures, audits)
    finally:
        monkey.app.close()
    return monkey


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[*GAMES, "workshop"])
    parser.add_argument("--gestures", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--audit", action="store_true", help="also list clipped and overlapping text")
    asked, tally = parser.parse_args(), Counter()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    addresses.own_addresses, addresses.USUAL_PORT = lambda: ["127.0.0.1"], 0  # it may well turn phones on
    if asked.game == "workshop":
        from tests.workshop_monkey import visit as one_visit
    else:
        one_visit = partial(visit, asked.game)
    for seed in range(asked.seed, asked.seed + max(1, asked.gestures // VISIT)):
        with tempfile.TemporaryDirectory() as os.environ["TABLETOP_HOME"]:
            try:
                monkey = one_visit(seed, audits=asked.audit)
            except Exception:
                print(f"Seed {seed}: {traceback.format_exc()}", flush=True)
                tally["FAILED visits"] += 1
                continue
        tally += monkey.tally
        for fault in sorted(monkey.faults):
            print(f"Seed {seed}: {fault}", flush=True)
    print(dict(tally))
    return bool(tally["FAILED visits"])


if __name__ == "__main__":
    sys.exit(main())
