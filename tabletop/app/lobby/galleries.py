"""The dialogs that choose by picture: among an option's picks, and among people."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.app.lobby.pictures import is_wide, picture_of
from tabletop.app.people.emblems import emblem_of, medal
from tabletop.app.people.person_editor import PersonEditor
from tabletop.core.folders import own_levels
from tabletop.core.game import Option, Pick
from tabletop.core.i18n import _
from tabletop.core.level_parts.emphasis import marked
from tabletop.session.people.roster import Person, Roster
from tabletop.ui.file_manager import open_folder
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import CAPITALS, SMALL, STRONG, Style
from tabletop.ui.widgets.card_grid import CardGrid
from tabletop.ui.widgets.choice_cards import ChoiceCard
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import FittedLabel, Label, Picture
from tabletop.ui.widgets.layout import Column, Pad
from tabletop.ui.widgets.widget import Widget

BLURB = Style(18, "Italic", "soft", leading=1.2)
NOTE = Style(18, "SemiBold", "gilt", leading=1.2)
NAME = Style(24, tone="gilt", leading=1.2)


def byline(author: str, align: float = 0.5) -> Widget | None:
    return Label(_("by {author}").format(author=author), NOTE, align=align) if author.strip() else None


class Gallery(Dialog):
    def __init__(
        self,
        option: Callable[[], Option],
        chosen: object,
        on_pick: Callable[[Pick], object],
        note_on: Callable[[Pick], str] = lambda pick: "",
    ) -> None:
        """`option` is asked at each build, since the levels or the language may change. `chosen` is a pick's value."""
        super().__init__()
        self._option, self.chosen, self.on_pick, self.note_on = option, chosen, on_pick, note_on
        self.is_wide, count = is_wide(self.option.pick_of(chosen)), len(self.option.picks)
        self.columns = 5 if count > 8 else 4 if count > 6 else min(3, count) if self.is_wide else count
        self.width = 80 + self.columns * (400 if self.is_wide else 290)
        self._has_scrolled = False

    @property
    def option(self) -> Option:
        return self._option()

    def tick(self, seconds: float) -> bool:
        if not self._has_scrolled and (card := self.find(("pick", str(self.chosen)))):
            self._has_scrolled = True
            self.bring_into_sight(card)
        return super().tick(seconds)

    def content(self) -> Widget:
        parts: list[Widget | None] = []
        for group in dict.fromkeys(pick.group for pick in self.option.picks):
            cards = [self._card(pick) for pick in self.option.picks if pick.group == group]
            parts += [Label(group, CAPITALS) if group else None, CardGrid(cards, 250, self.columns, 14, growth=0.6)]
        parts.append(Label(self.option.note, SMALL, shorten=True) if self.option.note else None)
        folder = Button(_("Open folder"), lambda: open_folder(self.window, own_levels()))
        buttons = [Button(_("Cancel"), self.close), folder if self.option.has_own_levels else None]
        return self.form(self.option.title, Pad(Column(parts, 12), 4), buttons)

    def _card(self, pick: Pick) -> Widget:
        note = self.note_on(pick)
        parts = [
            picture_of(pick, 160 if self.cramped else 280),
            Label(pick.title, NAME, align=0.5),
            byline(pick.author),
            Label(marked(pick.blurb), BLURB, align=0.5),
            FittedLabel(note, NOTE, align=0.5) if note else None,
        ]
        choose, key = self.then(partial(self.on_pick, pick)), ("pick", str(pick.value))
        return ChoiceCard(Column(parts, 6), choose, selected=pick.value == self.chosen, padding=10, key=key)


class WhoSitsHere(Dialog):
    width = 1100

    def __init__(self, roster: Roster, name: str, on_pick: Callable[[str], object]) -> None:
        """`name` is on the seat now."""
        super().__init__()
        self.roster, self.name, self.on_pick = roster, name, on_pick

    def content(self) -> Widget:
        people: Sequence[Person] = self.roster.listed()
        buttons = [Button(_("Cancel"), self.close), Button(_("New person"), self.then(self._new), primary=not people)]
        cards = Pad(CardGrid([self._card(person) for person in people], 170, 5, 12, growth=0.6), 4)
        nobody = Label(_("Whoever plays under a name is offered here next time."), BLURB, align=0.5)
        return self.form(_("Who sits here?"), cards if people else nobody, buttons)

    def _card(self, person: Person) -> Widget:
        face = Column([Picture(medal(emblem_of(person)), 96, 0), Label(person.name, STRONG, None, 0.5, True)], 6)
        seat = self.then(partial(self.on_pick, person.name))
        return ChoiceCard(face, seat, selected=person == self.roster.called(self.name), padding=12)

    def _new(self) -> None:
        typed = "" if self.roster.called(self.name) else self.name
        self.window.open(PersonEditor(self.roster, None, lambda person: self.on_pick(person.name), typed))
