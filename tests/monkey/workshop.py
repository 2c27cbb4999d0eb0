"""The monkey in the workshop: no crash, no broken file, nothing lost, and Undo leads back to the very bytes."""

import io
import os
import time
from contextlib import ExitStack
from unittest import mock

import pygame
from PIL import Image

from tabletop.app.progress_screen import ProgressScreen
from tabletop.core import folders
from tabletop.games import GAMES
from tabletop.robin_hood.editing.address import STORY
from tabletop.robin_hood.editing.checking import problems_of
from tabletop.robin_hood.rules.loading import limits
from tabletop.ui.scene.scene import Scene
from tabletop.ui.widgets.text_input import TextInput
from tests.monkey.gestures import KEYS, post
from tests.monkey.table import VISIT, Monkey
from tests.robin_hood.workshop.bench import new_adventure

TEMPLATES = ["lost-hound"] * 5 + ["meadow"] * 3 + ["sherwood-story", "the-friar-of-fountain-dale"]
WORKSHOP_KEYS = [*KEYS, "delete", "delete", "home", "end", "f4", "f5", "f6", "ctrl+y", "ctrl+y"]
WORKSHOP_KEYS += [f"ctrl+{key}" for key in "123123acdsvx"]
WORDS = [
    "a",
    "Oak",
    " ",
    "7",
    "-3",
    "0.5",
    "1e99",
    "nan",
    '"',
    "'''",
    "\\",
    "{x}",
    "*so*",
    "森",
    "é",
    "\u202e",
    "x" * 90,
]
AWAY = 25
"""Gestures that it may spend outside the adventure, in a test game or in one dialog."""


class WorkshopMonkey(Monkey):
    def __init__(self, seed, template):
        self.template, self.draft = template, None
        super().__init__(GAMES["robin-hood"], seed)

    def sit_down(self):
        """The same adventure again, if it is still there."""
        if not (self.draft and self.draft.path.exists()):
            file = new_adventure(self.template or self.dice.choice(TEMPLATES))
        else:
            file = self.draft.path
        self.app.show_launcher()
        self.app.open_workshop(self.game)
        self.app.workshop.edit(file)
        self.follow_the_draft()
        self.window.frame()
        self.idle = self.away = 0

    def follow_the_draft(self):
        editor = self.app.workshop and self.app.workshop.editor
        if editor and editor.draft is not self.draft:
            if self.draft and self.draft.path.exists():
                self.check_the_disk()
            self.draft, self.first = editor.draft, {path: path.read_bytes() for path in editor.draft.paths.values()}

    def step(self):
        version = self.draft.version
        weights = {self.click: 40, self.key: 14, self.drag: 12, self.poke: 6, self.write: 8, self.wheel: 4}
        weights |= {self.undo: 2, self.fumble: 3, self.controller: 4, self.resize: 0.5, self.drop: 0.7}
        weights |= {self.edit_outside: 0.3, self.try_it: 0.6, self.fine_wheel: 2}
        self.tally["gestures"] += 1
        self.app.bot_worker.answer_one()
        self.make_one_of(weights)
        self.tally["edits"] += self.draft.version != version
        self.tally[f"in {type(self.window.top).__name__}"] += 1
        self.follow_the_draft()
        assert not self.draft.unreadable, self.draft.unreadable
        self.find_the_way_back()

    def outline(self):
        return super().outline(), self.draft.version

    def find_the_way_back(self):
        editor = self.app.workshop and self.app.workshop.editor
        self.away = 0 if self.window.top is editor else self.away + 1
        if self.away > AWAY and not editor:
            self.sit_down()
        elif self.away > AWAY:
            self.type("f5" if self.app.host and self.window.top is self.app.host.table else "escape")
            assert self.away < 10 * AWAY, f"no way back from {type(self.window.top).__name__}"

    def check_the_disk(self):
        self.draft.reload()
        assert self.draft.finish_saving(), self.draft.trouble
        assert {role: limits.read_level(path) for role, path in self.draft.paths.items()} == self.draft.texts

    def check_undo(self):
        self.check_the_disk()
        while self.draft.can_undo:
            self.draft.undo()
        self.check_the_disk()
        assert {path: path.read_bytes() for path in self.draft.paths.values()} == self.first

    # Gestures

    def key(self):
        self.type(self.dice.choice(WORKSHOP_KEYS))

    def write(self):
        boxes = [widget for widget in self.window.top.unveiled() if isinstance(widget, TextInput)]
        if boxes and not isinstance(self.window.top.find(self.window.top.focus), TextInput):
            self.press_and_release(*[self.dice.choice(boxes).rect.center] * 2)
        if self.dice.random() < 0.3:
            self.type("ctrl+a")
            self.type("backspace")
        post(pygame.TEXTINPUT, text=self.dice.choice(WORDS))

    def drop(self):
        picture = io.BytesIO()
        Image.new("RGBA", (self.dice.choice([1, 40, 300]), 60), self.dice.choice(["red", "#0000"])).save(picture, "PNG")
        file = folders.home() / self.dice.choice(["fox.png", "狐 1.PNG", "fox.jpg", "notes.txt"])
        file.write_bytes(picture.getvalue()[: self.dice.choice([None, None, None, 0, 50])])
        post(pygame.DROPFILE, file=str(file))

    def edit_outside(self):
        if self.app.workshop and self.app.workshop.editor and self.draft.finish_saving():
            self.draft.path.write_bytes(self.draft.path.read_bytes() + b"\n# a note\n")
            self.draft.reload()

    def try_it(self):
        """Random edits soon stop play, so it first goes back to a version that can be played."""
        editor = self.app.workshop and self.app.workshop.editor
        if self.window.top is not editor:
            return
        while self.draft.can_undo and any(finding.stops_play for finding in problems_of(self.draft)):
            for _step in range(8):
                self.draft.undo()
        if self.dice.random() < 0.3:
            editor.let_the_computer_try()
        else:
            editor.play_from(STORY / "passages" / self.dice.randrange(len(self.draft.get(STORY / "passages"))))
        while isinstance(self.window.top, ProgressScreen):
            time.sleep(0.02)
            self.window.frame()

    def target(self):
        """Less often the top bar, which would keep it from ever finishing anything."""
        widgets = self.window.top.unveiled()
        scenes = [widget for widget in widgets if isinstance(widget, Scene)]
        if scenes and self.dice.random() < 0.15:
            return self.anywhere(self.dice.choice(scenes).rect)
        for _try in range(3):
            rects = [
                widget.rect for widget in widgets if widget.focusable and self.window.rect.colliderect(widget.rect)
            ]
            pixel = (
                super().target() if self.dice.random() < 0.4 or not rects else self.anywhere(self.dice.choice(rects))
            )
            if pixel[1] > self.window.rect.height / 12:
                break
        return pixel


def visit(seed, gestures=VISIT, audits=False, template=None):
    with ExitStack() as stack:
        stack.enter_context(mock.patch("tabletop.ui.file_manager._start_file_manager", lambda folder: None))
        # The file browser begins there.
        stack.enter_context(mock.patch.dict(os.environ, HOME=str(folders.home()), USERPROFILE=str(folders.home())))
        # Painting a changed map takes longer than a whole visit.
        stack.enter_context(mock.patch("tabletop.robin_hood.workshop.preview.painter.PAUSE", 3600))
        stack.enter_context(mock.patch("tabletop.robin_hood.paint.landscape.picture.paint", _plain_board))
        monkey = WorkshopMonkey(seed, template)
        stack.callback(monkey.app.close)
        monkey.play(gestures, audits)
        if monkey.draft.path.exists() and monkey.app.workshop and monkey.app.workshop.editor:
            monkey.check_undo()
    return monkey


def _plain_board(board, progress, season):
    return Image.new("RGB", (round(board.area[2]), round(board.area[3])), "darkgreen")
