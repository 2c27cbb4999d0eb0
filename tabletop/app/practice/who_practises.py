"""Choosing whose progress Practice shows and keeps."""

from functools import partial

from tabletop.app.people import emblems
from tabletop.core.i18n import _
from tabletop.session.people.roster import Roster
from tabletop.session.progress import GUEST, Progress
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import ITALIC, STRONG
from tabletop.ui.widgets.card_grid import CardGrid
from tabletop.ui.widgets.choice_cards import ChoiceCard
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Column, Pad, Row
from tabletop.ui.widgets.widget import Widget


class WhoPractises(Dialog):
    width = 860

    def __init__(self, roster: Roster, progress: Progress) -> None:
        super().__init__()
        self.roster, self.progress = roster, progress

    def content(self) -> Widget:
        cards = [self._card(person.id, person.name, emblems.emblem_of(person)) for person in self.roster.listed()]
        cards.append(self._card(GUEST, _("A guest"), emblems.GUEST))
        note = Label(_("Each has lessons, puzzles and drills of their own."), ITALIC, align=0.5)
        body = Column([Pad(CardGrid(cards, 300, 2), 4), note], 12)
        return self.form(_("Who is practising?"), body, [self.close_button()])

    def _card(self, person: str, name: str, emblem: str) -> Widget:
        line = Row([Picture(emblems.medal(emblem), 52, 0.3), Label(name, STRONG, shorten=True, weight=1)], 14)
        choose = self.then(partial(self.progress.practise_as, person))
        return ChoiceCard(line, choose, selected=person == self.progress.person, padding=(14, 8))
