"""One match at the table: it carries actions to the rules, and events to the table."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tabletop.app import log, views
from tabletop.app.autosave import Autosave
from tabletop.app.computer_seats import ComputerSeats
from tabletop.app.hints import Hints
from tabletop.app.menu import LogBook, Menu
from tabletop.core import undo
from tabletop.core.campaign import campaign_rules
from tabletop.core.company import BotLevel
from tabletop.core.errors import IllegalAction
from tabletop.core.game import Action, Event, Result, View
from tabletop.core.match import Match
from tabletop.core.undo import Undo
from tabletop.core.words import _
from tabletop.ui.screen import Notice, Question
from tabletop.ui.table import Seat, Switch, WayOn
from tabletop.ui.widget import Widget

if TYPE_CHECKING:
    from tabletop.app.app import App


class Sitting:
    """The `Host` of a table. Without a `path`, nothing is saved."""

    has_hints = True
    is_review = False

    def __init__(self, app: App, match: Match, path: Path | None, continued: bool) -> None:
        self.app, self.match, self.continued = app, match, continued
        self.title = match.game.title
        self.subtitle = match.rules.title(match.setup)
        self._roles = match.rules.roles(match.setup.options)
        self._autosave = Autosave(app, match, path) if path else None
        self._computer = ComputerSeats(self)
        self._hints = Hints(self)
        self._log = log.whole_log(match, self.viewer)
        self.table = views.open_table(match.game, self)

    def begin(self) -> None:
        self.table.jump(self.view())
        if not self.continued and not self.match.played():
            self.table.show(self.view(), self._seen(self.match.opening))
        self._moved_on()
        notices = list(self.match.notices)
        if self._autosave and (problem := self._autosave.begin(self.match, self.continued)):
            notices.append(problem)
        if notices:
            self.app.window.open(Notice(_("About this save"), "\n\n".join(notices)))

    def view(self) -> View:
        return self.match.view(self.viewer)

    def work(self) -> bool:
        """Called every frame. Says whether there is more to come."""
        return self._hints.wait() | self._computer.play()

    @property
    def path(self) -> Path | None:
        return self._autosave.path if self._autosave else None

    @property
    def unsaved(self) -> str | None:
        """Why the last autosave failed."""
        return self._autosave.unsaved if self._autosave else None

    def is_safe_on_disk(self) -> bool:
        return self._autosave is None or self._autosave.is_safe(self.match)

    # What the table may ask

    @property
    def seats(self) -> Sequence[Seat]:
        seated = zip(self.match.company.seats, self._roles, strict=False)
        return [Seat(seat.name or role, role, seat.bot) for seat, role in seated]

    @property
    def viewer(self) -> int | None:
        people = self.match.company.people()
        return people[0] if len(people) == 1 else None

    @property
    def pace(self) -> float:
        return self.app.settings.now.pace

    def to_act(self) -> tuple[int, ...]:
        return self.match.to_act()

    def people_to_act(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.match.to_act() if self.match.company.seats[seat].bot is None)

    def private_view(self, seat: int) -> View:
        return self.match.view(seat)

    def legal_actions(self, seat: int) -> Sequence[Action]:
        return self.match.legal_actions(seat)

    def result(self) -> Result | None:
        return self.match.result()

    def switch(self, switch: Switch) -> bool:
        return self.app.switch(self.match.game, switch)

    def log(self) -> Sequence[str]:
        return tuple(self._log)

    def interlude(self) -> str:
        return ""

    def strip(self) -> Widget | None:
        return self._hints.strip()

    def why_no_undo(self) -> str | None:
        try:
            undo.plan(self.match)
        except undo.CannotUndo as refusal:
            return str(refusal)
        return None

    # What the table may do

    def act(self, seat: int, action: Action | str, unasked: bool = False) -> str | None:
        try:
            step = self.match.play(seat, action, unasked=unasked)
        except IllegalAction as refusal:
            return str(refusal)
        self._save(has_ended=self.result() is not None)
        view, events = self.view(), self._seen(step.events)
        self._log += log.told(self.match, view, events)
        self._moved_on()
        self.table.show(view, events)
        self._hints.follow(step)
        return None

    def undo(self) -> None:
        if reason := self.why_no_undo():
            self.app.window.toast(reason)
        elif (plan := undo.plan(self.match)).needs_confirmation:
            message = _("Something hidden has been drawn or shown since. It will come out the same way again.")
            self.app.window.open(Question(_("Take it back?"), message, _("Take it back"), lambda: self._go_back(plan)))
        else:
            self._go_back(plan)

    def hand_over(self, number: int, bot: BotLevel | None) -> None:
        company = self.match.company
        if bot != company.seats[number].bot:
            seat = replace(company.seats[number], bot=bot)
            self.match.company = company.handed_over(self.match.played(), number, seat)
            self._start_afresh()

    def ask_for_hint(self) -> None:
        self._hints.ask()

    def count_as_assisted(self) -> None:
        self.match.company = replace(self.match.company, assisted=True)
        self._save()

    def open_review(self) -> None:
        self.app.review(self.match, self._come_back)

    def _come_back(self) -> None:
        self.app.sitting = self
        self.app.window.show(self.table)

    def open_rules(self) -> None:
        self.app.open_rules(self.match.game)

    def open_menu(self) -> None:
        self.app.window.open(Menu(self))

    def open_log(self) -> None:
        self.app.window.open(LogBook(self.log()))

    def rematch(self) -> None:
        game, setup, result = self.match.game, self.match.setup, self.match.result()
        turns = game.has_campaigns and result is not None and not result.winners
        self.app.start(
            game, campaign_rules(game).after_a_loss(setup) if turns else setup.options, self.match.company.seats
        )

    def way_on(self) -> WayOn | None:
        return self._autosave.link.way_on if self._autosave and self._autosave.link else None

    def leave(self) -> None:
        self.app.before_leaving(self.app.show_launcher)

    # After each change

    def _go_back(self, plan: Undo) -> None:
        self.match = undo.carry_out(self.match, plan)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._hints.drop()
        self._save()
        self._log = log.whole_log(self.match, self.viewer)
        self.table.steps.clear()
        self._moved_on()
        self.table.jump(self.view())

    def _moved_on(self) -> None:
        self._computer.forget()
        self.table.refresh()

    def _seen(self, events: Sequence[Event]) -> list[Event]:
        return [event for event in events if event.is_seen_by(self.viewer)]

    def _save(self, has_ended: bool = False) -> None:
        if self._autosave:
            self._autosave.keep(self.match, has_ended)
