"""The narrator's part of the settings screen."""

from collections.abc import Callable
from functools import partial

from tabletop.app.lobby.option_rows import section
from tabletop.core.i18n import _, language
from tabletop.core.storage.settings import Settings
from tabletop.ui.speech.narrator import narrator, no_voice
from tabletop.ui.theme import ITALIC
from tabletop.ui.widgets.controls import Button, PickOne
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Row
from tabletop.ui.widgets.widget import Widget


def narrator_section(now: Settings, change: Callable[..., object]) -> Widget:
    def change_and_try(**changes: object) -> None:
        change(**changes)
        narrator.hush()
        narrator.try_out(_("A black cat walks into camp, white from nose to tail."))

    def choose(voice: str) -> None:
        change_and_try(narrator_voices=now.narrator_voices | {language(): voice})

    def turn(on: bool) -> None:
        (change_and_try if on else change)(narrator=on)

    title, voices = _("Narrator"), narrator.voices
    switch = PickOne([(False, _("Silent")), (True, _("Reads the book aloud"))], now.narrator, turn)
    if not now.narrator:
        return section(title, switch)
    if not voices:
        return section(title, switch, Paragraph(_("Looking for voices…") if voices is None else no_voice(), ITALIC))
    at = voices.index(narrator.voice) if narrator.voice in voices else 0
    earlier, later = (partial(choose, voices[(at + by) % len(voices)]) for by in (-1, 1))
    name = Label(voices[at], align=0.5, weight=1)
    speeds = [("slow", _("Slowly")), ("steady", _("Steadily")), ("quick", _("Quickly"))]
    return section(
        title,
        switch,
        Row([Button(_("Previous voice"), earlier), name, Button(_("Next voice"), later)]) if voices[1:] else name,
        PickOne(speeds, now.narrator_speed, lambda speed: change_and_try(narrator_speed=speed)),
    )
