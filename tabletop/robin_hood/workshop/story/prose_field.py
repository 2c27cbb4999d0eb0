"""The box for a passage's words, with a button for emphasis."""

from functools import partial

from tabletop.core.i18n import _
from tabletop.core.level_parts import emphasis
from tabletop.robin_hood.workshop.forms.fields import complaints, field_at, guarded
from tabletop.robin_hood.workshop.forms.parts import HELP
from tabletop.robin_hood.workshop.forms.slot import Slot
from tabletop.ui.input import key_labels
from tabletop.ui.theme import STRONG, Style
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Row
from tabletop.ui.widgets.text_area import TextArea
from tabletop.ui.widgets.text_input import TextInput
from tabletop.ui.widgets.widget import Widget

_LONGEST = 4000


def prose_field(slot: Slot) -> Widget:
    key, screen = ("editor", slot.address), slot.bench.screen

    def area(slot: Slot) -> Widget:
        write, most = partial(slot.write, joins=key), 6 if screen.cramped else 14
        return TextArea(slot.value or "", write, _("What happens here?"), _LONGEST, most // 2, most, key=key)

    def stress() -> None:
        if isinstance(box := screen.find(key), TextInput):
            toggle_emphasis(box)

    tip = _("Sets the selected words in italics, or back again. Shortcut: {key}").format(key=key_labels.label("ctrl+i"))
    button = Button(_("Emphasis"), stress, style=Style(18, "Italic"), tooltip=tip, key="emphasis")
    help = Label(
        _("An empty line starts a new paragraph. Words *between asterisks* are set in italics."), HELP, weight=1
    )
    # The box comes before the button, since a field that is shown gives its first control the focus.
    parts = [Label(slot.words.label, STRONG), guarded(area, slot), Row([help, button])]
    return field_at(slot.address, [Column(parts, 6), *complaints(slot.bench, slot.address)])


def toggle_emphasis(box: TextInput) -> None:
    text, start, end = emphasis.toggled(box.text, *box.selection)
    if text == box.text:
        box.screen.window.toast(_("Select some words first."))
    elif len(text) > box.longest:
        box.screen.window.toast(_("There is room for only {count} letters.").format(count=box.longest))
    else:
        box.change_to(text)
        box.select(start, end)
    box.screen.focus_on(box)
