"""What a monkey does with the mouse, the keys and controllers, and whether anything came of it."""

import random
from collections import Counter
from contextlib import nullcontext
from unittest import mock

import pygame

from tabletop.core.i18n import language
from tabletop.core.languages.catalogues import languages
from tabletop.ui.input.controller_devices import AXES, BUTTONS
from tabletop.ui.scene.scene import Scene
from tabletop.ui.widgets.controls import Control
from tabletop.ui.widgets.scroll import Scroll
from tests.player import key_event, words_in

SIZES = [(1280, 720)] * 6 + [(1280, 1024), (1366, 768), (1700, 720), (1920, 1080)]
GAME_KEYS = [*"0123456789qwertyuiop", *["space", "return"] * 4]
KEYS = [*GAME_KEYS, *"asdfghjklzxcvbnm,.+-", "escape", "backspace", "f1", "f3", "page down", "shift+tab", "shift+left"]
KEYS += ["tab", "left", "right", "up", "down"] * 3


class Gestures:
    def __init__(self, app, seed):
        self.app, self.window, self.dice = app, app.window, random.Random(seed)
        self.made, self.took_effect = Counter(), Counter()
        """Both by the gesture's name."""

    def make_one_of(self, weights):
        """A gesture that can tell whether it took effect returns that. The others are judged by the window."""
        (gesture,) = self.dice.choices(list(weights), list(weights.values()))
        self._before, self._has_changed = self.outline(), False
        verdict = gesture()
        self.frame(self.dice.random() / 5)
        self.made[gesture.__name__] += 1
        self.took_effect[gesture.__name__] += self._has_changed if verdict is None else verdict

    def frame(self, seconds=0):
        def tick(let_time_pass=self.window._tick):
            # From here on, what changes is the work of animations and the computer.
            self._has_changed |= self.outline() != self._before
            let_time_pass()

        self.window.clock.sleep(seconds)
        # Painting takes most of the time, so most frames leave their damage to a later one.
        unpainted = mock.patch.object(self.window, "_paint_damage", lambda _allowance: None)
        with mock.patch.object(self.window, "_tick", tick), nullcontext() if self.dice.random() < 0.2 else unpainted:
            self.window.frame()
        self._before = self.outline()

    def outline(self):
        """A gesture has taken effect if it changes any of this."""
        top, host = self.window.top, self.app.host
        game = host and (host.session.changes, dict(host.match.pending))
        boards = [(one.camera.at_rest().origin, one.held) for one in top.widgets if isinstance(one, Scene)]
        lists = [one.child.rect.top for one in top.widgets if isinstance(one, Scroll)]
        return game, top, top.root, top.stale, top.focus, boards, lists, self.window.rect.size, language()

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
        post(pygame.MOUSEMOTION, pos=self.wheel_target())
        post(pygame.MOUSEWHEEL, precise_x=self.dice.choice([0, 0, 0.4]), precise_y=self.dice.choice([-3, -1, 1, 3]))

    def fine_wheel(self):
        """A run of parts of a notch, or of a trackpad's uneven steps, perhaps with Ctrl held to zoom."""
        dice, way, is_zooming = self.dice, self.dice.choice([-1, 1]), self.dice.random() < 0.2
        steps = dice.choice([[1 / 4], [1 / 8], [1 / 6, 1 / 3], [0.03, 0.1, 0.7, 1]])
        post(pygame.MOUSEMOTION, pos=self.wheel_target())
        if is_zooming:
            post(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_LCTRL)
        for pause in (dice.choice([0.02, 0.4]), 0.08):
            self.frame(pause)
            for _step in range(dice.randint(1, 6)):
                post(pygame.MOUSEWHEEL, precise_x=0, precise_y=way * dice.choice(steps))
        if is_zooming:
            post(pygame.KEYUP, key=pygame.K_LCTRL, mod=0)

    def change_language(self):
        self.app.change_settings(language=self.dice.choice(languages()))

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
        widgets, avoided = self.window.top.unveiled(), self.avoided_words()
        rects = [
            widget.rect
            for widget in widgets
            if isinstance(widget, Control) and not (avoided and avoided & set(words_in(widget)))
        ]
        for scene in (widget for widget in widgets if isinstance(widget, Scene) and self.dice.random() < 0.5):
            sprites = [
                one for one in scene._sprite_layer.sprites.values() if self.dice.random() < 0.1 or is_live(one.piece)
            ]
            rects = [scene.rect, *(one.rect.move(scene.camera.origin).scale_by(0.5) for one in sprites)]
            rects = rects if self.dice.random() < 0.7 else rects[:1]
        return self.anywhere(self.dice.choice(rects or [self.window.rect]))

    def wheel_target(self):
        rects = [widget.rect for widget in self.window.top.unveiled() if isinstance(widget, Scene | Scroll)]
        return self.anywhere(self.dice.choice(rects)) if rects and self.dice.random() < 0.8 else self.target()

    def avoided_words(self):
        """Controls that say these are no targets."""
        return set()

    def anywhere(self, rect):
        return self.dice.randint(rect.left, rect.right), self.dice.randint(rect.top, rect.bottom)


def is_live(piece):
    return piece.clickable or piece.draggable or piece.glow


def post(kind, **details):
    pygame.event.post(pygame.Event(kind, details))
