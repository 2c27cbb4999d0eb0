"""The lobby's offer of a lesson for the whole table, to people who are new to the game."""

from collections.abc import Callable, Sequence

from tabletop.core.coaching import lesson
from tabletop.core.errors import LoadError
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _
from tabletop.core.seating import Seat
from tabletop.session.people import scores
from tabletop.session.people.people_store import PeopleStore
from tabletop.ui.theme import STRONG
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Column, Flow
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget


def group_lesson(game: Game) -> lesson.Lesson | None:
    try:
        return next((one for one in lesson.shipped(game) if one.for_group), None)
    except LoadError:  # Practice says what is wrong
        return None


def are_all_new(game: Game, seats: Sequence[Seat], last_seats: Sequence[Seat], people: PeopleStore) -> bool:
    """Whether no person in these seats has finished this game, or sat there when it was last set up."""
    names = {seat.name.strip() for seat in seats if not seat.bot}
    past = [one for one in people.past if one.game == game.id]
    has_played = any(scores.won_and_played(past, one.id)[1] for one in map(people.roster.called, names) if one)
    return bool(names) and not has_played and names.isdisjoint(seat.name.strip() for seat in last_seats if not seat.bot)


def offer(game: Game, accept: Callable[[], object], skip: Callable[[], object]) -> Widget:
    title = Label(_("New to {game}?").format(game=game.title), STRONG)
    about = Paragraph(_("A short lesson teaches the whole table at once. It is also under Practice."))
    buttons = Flow([Button(_("Teach us"), accept), Button(_("Skip"), skip)], 8)
    return Plate(Column([title, about, buttons], 8), padding=(18, 14))
