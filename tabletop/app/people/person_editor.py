"""A person's name and emblem."""

from collections.abc import Callable
from functools import partial

from tabletop.app.people.emblems import medal
from tabletop.core.i18n import _
from tabletop.session.people.roster import EMBLEMS, Person, Roster
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import CAPITALS, ITALIC
from tabletop.ui.widgets.card_grid import CardGrid
from tabletop.ui.widgets.choice_cards import ChoiceCard
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Pad, Row
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.widgets.widget import Widget


class PersonEditor(Dialog):
    width = 900

    def __init__(
        self, roster: Roster, person: Person | None, on_done: Callable[[Person], object], name: str = ""
    ) -> None:
        """`person` is None for someone new, who may have typed a `name` already."""
        super().__init__()
        self.roster, self.person, self.on_done = roster, person, on_done
        self.name = person.name if person else name
        self.emblem = person.emblem if person and person.emblem in EMBLEMS else roster.spare_emblem()

    def content(self) -> Widget:
        problem = self.roster.why_not_called(self.name, self.person)
        note = _("Their record follows a new name.") if self.person else _("A name and an emblem are all it takes.")
        field = TextField(self.name, self._type, _("Name"), key="name")
        name = Column([field, Paragraph(problem if problem and self.name.strip() else note, ITALIC)], 6, weight=1)
        emblems = [
            ChoiceCard(Picture(medal(one), 68, 0.2), partial(self._pick, one), selected=one == self.emblem, key=one)
            for one in EMBLEMS
        ]
        body = [
            Row([Picture(medal(self.emblem), 104, 0.2), name], 22),
            Label(_("Emblem"), CAPITALS),
            CardGrid(emblems, 76, 9, 8, growth=0.2),
        ]
        done = Button(_("Done"), self._keep, primary=True, shortcut="return", disabled=problem)
        title = _("Name and emblem") if self.person else _("New person")
        return self.form(title, Pad(Column(body, 14), 4), [Button(_("Cancel"), self.close), done])

    def _type(self, name: str) -> None:
        self.name = name
        self.refresh()

    def _pick(self, emblem: str) -> None:
        self.emblem = emblem
        self.refresh()

    def _keep(self) -> None:
        person = self.roster.change(self.person or self.roster.add(self.name), self.name, self.emblem)
        self.close()
        self.on_done(person)
