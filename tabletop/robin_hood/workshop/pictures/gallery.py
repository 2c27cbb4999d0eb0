"""What the gallery of pictures and the file browser are made of."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from tabletop.ui.theme import ITALIC, SMALL
from tabletop.ui.widgets.card_grid import CardGrid
from tabletop.ui.widgets.choice_cards import ChoiceCard
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Pad
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.widgets.widget import Widget

FULL_HEIGHT = 1040
"""Of a dialog that stays as it is, however much is found."""


@dataclass(eq=False, repr=False)
class SearchField(TextField):
    """Enter takes what was found."""

    on_enter: Callable[[], object] = lambda: None

    def on_key(self, key: str) -> bool:
        used = super().on_key(key)
        if key == "return" and not self.focused:  # or it has only ended what an input method was composing
            self.on_enter()
        return used


def card(
    picture: Widget, name: str, on_click: Callable[[], object], is_chosen: bool, key: Hashable, tooltip: str = ""
) -> Widget:
    face = Column([picture, Label(name, SMALL, align=0.5)], 4)
    return ChoiceCard(face, on_click, selected=is_chosen, padding=6, key=key, tooltip=tooltip)


def gallery(cards: Sequence[Widget], note: str, key: Hashable, most_columns: int = 6) -> Widget:
    grid = CardGrid(cards, 180, most_columns, 8, growth=0.6) if cards else None
    return Scroll(Pad(Column([grid, Label(note, ITALIC, align=0.5) if note else None]), 5), key=key, weight=1)
