"""One match at the table: it carries actions to the rules, and events to the table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tabletop.app import game_loader
from tabletop.app.at_table.hints import Hints
from tabletop.app.at_table.menu import LogBook, Menu
from tabletop.core import undo
from tabletop.core.campaign.chapters import campaign_rules
from tabletop.core.chance import fresh_seed
from tabletop.core.errors import IllegalAction
from tabletop.core.game import Action, Event, Result, View
from tabletop.core.i18n import _
from tabletop.core.match import Match
from tabletop.core.own_levels import OwnLevelRules
from tabletop.core.seating import BotLevel
from tabletop.core.undo import Undo
from tabletop.session import game_log
from tabletop.session.autosave import Autosave
from tabletop.session.computer_seats import ComputerSeats
from tabletop.table.table import ShownSeat, Switch, WayOn
from tabletop.ui.screen import Confirmation, Notice
from tabletop.ui.widgets.widget import Widget

if TYPE_CHECKING:
    from tabletop.app.app import App


class TableHost:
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
        self._is_going_back = False
        """An undo has crossed from one rival to another, and nobody has decided since, so either may be asking."""
        self._log = game_log.whole_log(match, self.viewer)
        self.table = game_loader.open_table(match.game, self)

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
    def seats(self) -> Sequence[ShownSeat]:
        seated = zip(self.match.seating.seats, self._roles, strict=False)
        return [ShownSeat(seat.name or role, role, seat.bot) for seat, role in seated]

    @property
    def viewer(self) -> int | None:
        people = self.match.seating.people()
        return people[0] if len(people) == 1 else None

    @property
    def pace(self) -> float:
        return self.app.settings.now.pace

    def to_act(self) -> tuple[int, ...]:
        return self.match.to_act()

    def people_to_act(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.match.to_act() if self.match.seating.seats[seat].bot is None)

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
            undo.plan(self.match, None)
        except undo.CannotUndo as refusal:
            return str(refusal)
        return None

    # What the table may do

    def act(self, seat: int, action: Action | str, unasked: bool = False) -> str | None:
        try:
            step = self.match.play(seat, action, unasked=unasked)
        except IllegalAction as refusal:
            return str(refusal)
        self._is_going_back = False
        self._save(has_ended=self.result() is not None)
        view, events = self.view(), self._seen(step.events)
        self._log += game_log.told(self.match, view, events)
        self._moved_on()
        self.table.show(view, events)
        self._hints.follow(step)
        return None

    def undo(self) -> None:
        if reason := self.why_no_undo():
            self.app.window.toast(reason)
            return
        # Nobody knows whose hand is on the mouse. It is taken to be the one person whom the game is waiting for.
        waited_for = self.people_to_act()
        plan = undo.plan(self.match, waited_for[0] if len(waited_for) == 1 and not self._is_going_back else None)
        if plan.needs_consent:
            self._ask_for_consent(plan, plan.needs_consent)
        elif plan.needs_confirmation:
            message = _("Something hidden has been drawn or shown since. It will come out the same way again.")
            self.app.window.open(
                Confirmation(_("Take it back?"), message, _("Take it back"), lambda: self._go_back(plan))
            )
        else:
            self._go_back(plan)

    def pending(self) -> Mapping[int, str]:
        return self.match.pending

    def set_pending(self, choices: Mapping[int, str]) -> None:
        if choices != self.match.pending:
            self.match.pending = dict(choices)
            self._save()

    def has_looked(self, seat: int) -> bool:
        return self.match.looked.get(seat) == self.match.state.rounds()

    def note_look(self, seat: int) -> None:
        if not self.has_looked(seat):
            self.match.looked = {**self.match.looked, seat: self.match.state.rounds()}
            self._save()

    def hand_over(self, number: int, bot: BotLevel | None) -> None:
        seating = self.match.seating
        if bot == seating.seats[number].bot:
            return
        seat = replace(seating.seats[number], bot=bot)
        staying, last = seating.handed_over(0, number, seat).people(), self.match.last
        # The computer keeps the choice that it finds, and a person who is left alone no longer chooses under a hand.
        for chooser, choice in self.match.pending.items():
            if chooser not in staying or len(staying) == 1:
                self.match.play(chooser, choice)
        self.match.seating = seating.handed_over(self.match.played(), number, seat)
        self._start_afresh(has_ended=self.match.last is not last and self.result() is not None)

    def ask_for_hint(self) -> None:
        self._hints.ask()

    def count_as_assisted(self) -> None:
        self.match.seating = replace(self.match.seating, assisted=True)
        self._save()

    def open_review(self) -> None:
        self.app.review(self.match, self._come_back, self.count_as_assisted)

    def _come_back(self) -> None:
        self.app.host = self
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
        options = campaign_rules(game).after_a_loss(setup) if turns else setup.options
        rules, seats = game.rules(), self.match.seating.seats
        if isinstance(rules, OwnLevelRules):
            self.app.start_from(game, lambda: rules.set_up_again(setup, fresh_seed(), options), seats)
        else:
            self.app.start(game, options, seats)

    def way_on(self) -> WayOn | None:
        return self._autosave.link.way_on if self._autosave and self._autosave.link else None

    def leave(self) -> None:
        self.app.before_leaving(self.app.show_launcher)

    # After each change

    def _ask_for_consent(self, plan: Undo, seats: Sequence[int]) -> None:
        if not seats:
            self._is_going_back = True
            self._go_back(plan)
            return
        name = self.seats[seats[0]].name
        message = _("Undo would take back a decision that {name} made. Only {name} may agree to that.")
        agree = partial(self._ask_for_consent, plan, seats[1:])
        self.app.window.open(
            Confirmation(_("{name}, do you agree?").format(name=name), message.format(name=name), _("I agree"), agree)
        )

    def _go_back(self, plan: Undo) -> None:
        self.match = undo.carry_out(self.match, plan)
        self._start_afresh()

    def _start_afresh(self, has_ended: bool = False) -> None:
        self._hints.drop()
        self._save(has_ended)
        self._log = game_log.whole_log(self.match, self.viewer)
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
