"""Tonight's score: as a line of medals, and told when a game ends."""

from collections.abc import Callable

from tabletop.app.people.emblems import emblem_of, medal
from tabletop.core.i18n import _, pgettext
from tabletop.core.match import Step
from tabletop.session.match_session import MatchSession
from tabletop.session.people.people_store import PeopleStore
from tabletop.session.people.roster import Person
from tabletop.ui.theme import CAPITALS, HEADING
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Flow, Row
from tabletop.ui.widgets.widget import Widget


def name_of(person: Person | None) -> str:
    return person.name if person else _("The computer")


def score_line(people: PeopleStore) -> Widget | None:
    scores = [
        Row([Picture(medal(emblem_of(who)), 34), Label(name_of(who)), _wins(wins)], 8) for who, wins in people.tonight()
    ]
    return Flow([Label(_("Tonight"), CAPITALS), *scores], 24) if scores else None


def _wins(wins: int) -> Widget:
    return Label(str(wins), HEADING)


class ScoreTeller:
    """Follows one session, and tells the score once its ending has been shown and recorded."""

    def __init__(self, session: MatchSession, people: PeopleStore, toast: Callable[[str], object]) -> None:
        self.session, self.people, self.toast = session, people, toast
        self._seen: Step | None = session.match.last
        self._is_due = False

    def work(self, is_table_busy: bool) -> bool:
        """Called every frame. Says whether there is more to come."""
        match, autosave = self.session.match, self.session.autosave
        if match.last is not self._seen and not is_table_busy and autosave and not autosave.is_busy:
            self._seen, self._is_due = match.last, not match.to_act()
            if self._is_due:
                self.people.read_record()
        if self._is_due and not self.people.is_reading:
            self._is_due = False
            score = pgettext("tonight’s wins", "{name} {wins}")
            if scores := [score.format(name=name_of(person), wins=wins) for person, wins in self.people.tonight()]:
                self.toast(_("Tonight’s wins: {scores}").format(scores="  ·  ".join(scores)))
        return self._is_due
