"""The People screen: tonight's score, everyone who plays here, and one person's record."""

from collections.abc import Callable
from functools import partial

from tabletop.app.people.emblems import colour_of, emblem_of, medal
from tabletop.app.people.person_editor import PersonEditor
from tabletop.app.people.tonight import name_of, score_line
from tabletop.core.i18n import _
from tabletop.session.people import scores
from tabletop.session.people.people_store import PeopleStore
from tabletop.session.people.roster import Person
from tabletop.ui.screen import Confirmation, Dialog
from tabletop.ui.theme import CAPITALS, HEADING, ITALIC, STRONG, TITLE
from tabletop.ui.widgets.choice_cards import ChoiceCard
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading, Label, Paragraph, Picture, Progress
from tabletop.ui.widgets.layout import Box, Column, Flow, Pad, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

OnRename = Callable[[str, str], object]
"""Given the old name and the new."""


class PeopleList(Dialog):
    width = 1320

    def __init__(self, people: PeopleStore, on_rename: OnRename | None) -> None:
        super().__init__()
        self.people, self.on_rename = people, on_rename
        self.chosen = ""
        self._readings = people.readings

    def tick(self, seconds: float) -> bool:
        if self._readings != self.people.readings:
            self._readings = self.people.readings
            self.refresh()
        return super().tick(seconds)

    def content(self) -> Widget:
        listed = self.people.roster.listed()
        buttons = [Button(_("New person"), partial(self._edit, None)), self.close_button()]
        if not listed:
            welcome = _("Whoever plays under a name is remembered here, with their wins against everyone else.")
            return self.form(_("People"), Pad(Label(welcome, ITALIC, align=0.5), (0, 40)), buttons)
        chosen = next((person for person in listed if person.id == self.chosen), listed[0])
        names = Scroll(Pad(Column([self._entry(person, person is chosen) for person in listed], 8), 4))
        record = Scroll(Pad(self._record(chosen), 4), weight=1, key=("record", chosen.id))
        tonight = score_line(self.people)
        parts = [
            Heading(_("People"), HEADING),
            Plate(Scroll(tonight, least=36), padding=(20, 10)) if tonight else None,
            Box(Row([Box(names, 380, growth=0.4), record], 28, None), height=560, growth=0, exact=True, weight=1),
            Flow(buttons, align=0.5),
        ]
        return Column(parts, 16)

    def _entry(self, person: Person, is_chosen: bool) -> Widget:
        won, played = scores.won_and_played(self.people.past, person.id)
        words = Column([Label(person.name, STRONG), Label(_tally(won, played), ITALIC)], 0, weight=1)
        line = Row([Picture(medal(emblem_of(person)), 56, 0.3), words], 14)
        return ChoiceCard(line, partial(self._choose, person), selected=is_chosen, padding=(14, 8), key=person.id)

    def _record(self, person: Person) -> Widget:
        past = self.people.past
        buttons = [
            Button(_("Rename or change emblem"), partial(self._edit, person)),
            Button(_("Take off the list"), partial(self._ask_to_remove, person)),
        ]
        title = Column([Label(person.name, TITLE), Flow(buttons, 8)], 8, weight=1)
        rivals = [self._rival(person, rival, *score) for rival, score in scores.head_to_head(past, person.id).items()]
        games = [
            Row([Label(game.title, weight=1), Label(_tally(*tally), STRONG)])
            for game in self.people.games.values()
            if (tally := scores.won_and_played((one for one in past if one.game == game.id), person.id))[1]
        ]
        parts = [
            Row([None if self.cramped else Picture(medal(emblem_of(person)), 112, 0), title], 22),
            Label(_("Wins against each other"), CAPITALS),
            *(rivals or [Paragraph(_("No game against anyone has been finished yet."), ITALIC)]),
            Label(_("Games"), CAPITALS) if games else None,
            Plate(Column(games, 4), padding=(16, 10)) if games else None,
        ]
        return Column(parts, 12)

    def _rival(self, person: Person, rival_id: str, wins: int, losses: int) -> Widget:
        rival = self.people.person(rival_id)
        share = Progress(wins / (wins + losses) if wins else 0, colour_of(emblem_of(person)))
        line = [
            Picture(medal(emblem_of(rival)), 40, 0.3),
            Label(
                _("Against {name}").format(name=name_of(rival)) if rival else _("Against the computer"),
                shorten=True,
                weight=1,
            ),
            None if self.cramped else share,
            Box(Label(f"{wins} – {losses}", HEADING, align=1), 110),
        ]
        return Plate(Row(line, 14), padding=(16, 6))

    def _choose(self, person: Person) -> None:
        self.chosen = person.id
        self.refresh()

    def _edit(self, person: Person | None) -> None:
        def done(changed: Person) -> None:
            if person and self.on_rename:
                self.on_rename(person.name, changed.name)
            self._choose(changed)

        self.window.open(PersonEditor(self.people.roster, person, done))

    def _ask_to_remove(self, person: Person) -> None:
        def message() -> str:
            words = _("{name} is no longer offered a seat. Their record is kept, and comes back when they play again.")
            return words.format(name=person.name)

        remove = partial(self.people.roster.take_off_the_list, person)
        self.window.open(Confirmation(lambda: _("Take off the list?"), message, lambda: _("Take off"), remove))


def _tally(won: int, played: int) -> str:
    return _("{won} won of {played}").format(won=won, played=played) if played else _("No games yet")
