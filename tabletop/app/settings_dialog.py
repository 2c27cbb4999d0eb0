"""The settings screen. Each choice takes effect at once."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.app import game_loader
from tabletop.app.lobby.option_rows import section
from tabletop.app.narrator_settings import narrator_section
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _, language, own_name, pgettext, speaking
from tabletop.core.languages.catalogues import languages
from tabletop.core.storage.settings import SettingsFile
from tabletop.table.table_interface import Switch
from tabletop.ui.audio.sounds import Sound, speaker
from tabletop.ui.input import key_labels
from tabletop.ui.screen import Dialog
from tabletop.ui.speech.narrator import narrator
from tabletop.ui.system_language import language_for
from tabletop.ui.theme import ITALIC
from tabletop.ui.widgets.controls import Button, PickOne
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Column, Row
from tabletop.ui.widgets.widget import Widget

TEXT_SIZES = (100, 125, 150, 175, 200)


class SettingsDialog(Dialog):
    width = 720
    is_menu = True

    def __init__(
        self,
        settings: SettingsFile,
        change: Callable[..., object],
        games: Sequence[Game],
        list_keys: Callable[[], object],
    ) -> None:
        super().__init__()
        self.settings, self.change, self.list_keys = settings, change, list_keys
        self.switches = {game: declared for game in games if (declared := game_loader.screens(game).table.switches)}
        self._voices = narrator.voices
        if narrator.is_on:
            narrator.look_for_voices()

    def tick(self, seconds: float) -> bool:
        if narrator.voices is not self._voices:
            self.refresh()
        return super().tick(seconds) or (narrator.is_on and narrator.voices is None)

    def content(self) -> Widget:
        self._voices = narrator.voices
        now, problem, change = self.settings.now, self.settings.problem, self.change
        sizes = [(size, _("{size}%").format(size=size)) for size in TEXT_SIZES]
        screens = [(False, _("Window")), (True, _("Full screen ({key})").format(key=key_labels.label("f11")))]
        paces = [(0.6, _("Leisurely")), (1.0, pgettext("pace", "Steady")), (1.8, _("Brisk")), (4.0, _("Swift"))]
        motions = [(False, _("Pieces glide")), (True, _("Reduced"))]
        body = [
            section(_("Language"), self._languages()),
            section(_("Text size"), PickOne(sizes, now.text_size, lambda size: change(text_size=size))),
            section(_("Screen"), PickOne(screens, now.full_screen, lambda full: change(full_screen=full))),
            section(_("Pace"), PickOne(paces, now.pace, lambda pace: change(pace=pace))),
            section(_("Motion"), PickOne(motions, now.reduced_motion, lambda less: change(reduced_motion=less))),
            section(_("Sound"), *self._volumes()),
            narrator_section(now, change),
            *(section(game.title, *(self._switch(game, one) for one in own)) for game, own in self.switches.items()),
            Paragraph(problem, ITALIC) if problem else None,
        ]
        return self.form(
            _("Settings"),
            Column(body, 22),
            [Button(_("Keys ({key})").format(key=key_labels.label("f3")), self.list_keys), self.close_button()],
        )

    def _languages(self) -> Widget:
        setting, names = self.settings.now.language, [("", _("As the system"))]
        for code in languages():
            with speaking(code):
                names.append((code, own_name()))
        chosen = "" if setting not in languages() and language_for("") == language() else language()
        return PickOne(names, chosen, lambda code: self.change(language=code), key="language")

    def _volumes(self) -> list[Widget]:
        now = self.settings.now
        steps = [
            (0, pgettext("volume", "Off")),
            (50, pgettext("volume", "Soft")),
            (75, pgettext("volume", "Moderate")),
            (100, pgettext("volume", "Full")),
        ]
        shares = {
            "music_volume": _("Music"),
            "ambience_volume": _("Ambience"),
            "effects_volume": pgettext("volume", "Effects"),
        }

        def choice(name: str) -> Widget:
            return PickOne(steps, getattr(now, name), partial(self._set_volume, name), key=name)

        rows = [Row([Label(title, weight=1), choice(name)]) for name, title in shares.items()]
        return [choice("volume"), *(rows if now.volume else ())]

    def _set_volume(self, name: str, volume: int) -> None:
        self.change(**{name: volume})
        if name in ("volume", "effects_volume"):
            speaker.play(Sound.PIECE)

    def _switch(self, game: Game, switch: Switch) -> Widget:
        def turn(on: bool) -> None:
            self.change(switches=self.settings.now.switched(game.id, switch.key, on))

        choice = PickOne(
            [(False, _("No")), (True, _("Yes"))], self.settings.now.is_on(game.id, switch.key, switch.default), turn
        )
        return Row([Label(_(switch.title), weight=1), choice])
