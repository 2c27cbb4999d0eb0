"""The settings screen. Each choice takes effect at once."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tabletop.app import game_loader
from tabletop.app.new_game import section
from tabletop.core.game import Game
from tabletop.core.i18n import _
from tabletop.ui.audio.sounds import Sound, speaker
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import ITALIC
from tabletop.ui.widgets.controls import Button, PickOne
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Column, Row
from tabletop.ui.widgets.widget import Widget

if TYPE_CHECKING:
    from tabletop.app.app import App
    from tabletop.table.table import Switch

TEXT_SIZES = (100, 125, 150, 175, 200)


class SettingsDialog(Dialog):
    width = 720

    def __init__(self, app: App, games: Sequence[Game]) -> None:
        super().__init__()
        self.app = app
        self.switches = {game: declared for game in games if (declared := game_loader.switches(game))}

    def content(self) -> Widget:
        now, problem, change = self.app.settings.now, self.app.settings.problem, self.app.change_settings
        sizes = [(size, _("{size}%").format(size=size)) for size in TEXT_SIZES]
        screens = [(False, _("Window")), (True, _("Full screen (F11)"))]
        paces = [(0.6, _("Leisurely")), (1.0, _("Steady")), (1.8, _("Brisk")), (4.0, _("Swift"))]
        volumes = [(0, _("Off")), (50, _("Soft")), (75, _("Moderate")), (100, _("Full"))]
        motions = [(False, _("Pieces glide")), (True, _("Reduced"))]
        body = [
            section(_("Text size"), PickOne(sizes, now.text_size, lambda size: change(text_size=size))),
            section(_("Screen"), PickOne(screens, now.full_screen, lambda full: change(full_screen=full))),
            section(_("Pace"), PickOne(paces, now.pace, lambda pace: change(pace=pace))),
            section(_("Motion"), PickOne(motions, now.reduced_motion, lambda less: change(reduced_motion=less))),
            section(_("Sound"), PickOne(volumes, now.volume, self._set_volume)),
            *(section(game.title, *(self._switch(game, one) for one in own)) for game, own in self.switches.items()),
            Paragraph(problem, ITALIC) if problem else None,
        ]
        return self.form(
            _("Settings"), Column(body, 22), [Button(_("Keys (F3)"), self.app.list_keys), self.close_button()]
        )

    def _set_volume(self, volume: int) -> None:
        self.app.change_settings(volume=volume)
        speaker.play(Sound.PIECE)

    def _switch(self, game: Game, switch: Switch) -> Widget:
        def turn(on: bool) -> None:
            self.app.change_settings(switches=self.app.settings.now.switched(game.id, switch.key, on))

        choice = PickOne([(False, _("No")), (True, _("Yes"))], self.app.switch(game, switch), turn)
        return Row([Label(switch.title, weight=1), choice])
