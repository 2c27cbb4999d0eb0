"""What one person sees behind the cover screen, and the keys with which they choose in secret."""

from collections.abc import Callable
from functools import partial

from tabletop.core.words import _
from tabletop.hasha.rules.sight import Sight, Stage
from tabletop.hasha.view import look
from tabletop.ui.controls import Clickable
from tabletop.ui.labels import Label, Picture
from tabletop.ui.layout import Column, Flow
from tabletop.ui.panels import Plate
from tabletop.ui.theme import BODY, HEADING, TITLE
from tabletop.ui.widget import Widget

KEYS = "qwerty", "hjklmn"
_CHIPS = (2, 3, 4, 5, 6)


def key_row(view: Sight) -> dict[str, int | None]:
    """One key for each card dealt, lowest first, so no key stands for the missing card. None is used up."""
    side = view.states.index(view.seat)
    things, left = (_CHIPS, view.chips[side]) if view.stage is Stage.CHIP else (view.dealt or (), view.hand or ())
    return {key: thing if thing in left else None for key, thing in zip(KEYS[side], things, strict=False)}


def keys_named(view: Sight, side: int) -> str:
    return " ".join(KEYS[side][: 6 if view.keikoku and view.stage is not Stage.CHIP else 5]).upper()


def page(view: Sight, chosen_key: str | None, press: Callable[[str], object] | None, cramped: bool) -> Widget:
    """`press` is given while a choice can be made."""
    height = 330 if cramped else 300
    if view.held:
        cards = [
            Column([Picture(look.card(card), height, 0), Label(_("From {side}").format(side=name), align=0.5)])
            for card, name in zip(view.held, look.SIDE_NAMES, strict=True)
        ]
        note = _("Once this round you may put one in place of that state’s card. You win if both capitals stand.")
        return _sheet(_("You are the Hegemon, and hold these"), Flow(cards, 40, 0.5), note)
    side, dealt, row = view.states.index(view.seat), view.dealt or (), key_row(view)
    choosing_chips = view.stage is Stage.CHIP
    entries: list[Widget] = []
    for key, thing in zip(row, _CHIPS if choosing_chips else dealt, strict=True):
        picture = look.chip(side, thing) if choosing_chips else look.card(thing, row[key] is None)
        marked = key == chosen_key or (thing == view.chosen and view.has_set[side])
        face = Picture(picture, 130 if choosing_chips else height * (0.9 if view.keikoku else 1), 0)
        entry = Plate(
            Column([face, Label(key.upper() if row[key] else "–", TITLE, align=0.5)], 2),
            look.GOLD if marked else None,
            6,
        )
        entries.append(Clickable(entry, partial(press, key)) if press and row[key] else entry)
    missing = [str(card) for card in range(1, 7) if card not in dealt]
    note = (
        _("Click one, or press its letter.") if press else _("To set a card, cover the keyboard and press its letter.")
    )
    if missing:
        note = _("The Hegemon has taken your {card}.").format(card=missing[0]) + " " + note
    return _sheet(_("You are {side}").format(side=look.SIDE_NAMES[side]), Flow(entries, 8, 0.5), note)


def _sheet(title: str, middle: Widget, note: str) -> Widget:
    return Column([Label(title, HEADING, align=0.5), middle, Label(note, BODY, align=0.5)], 16)
