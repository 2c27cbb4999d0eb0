"""Joins a session to its table on the shared screen."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar

from tabletop.app import game_loader
from tabletop.app.in_game.controller_seats import ControllerSeats
from tabletop.app.in_game.hint_display import HintDisplay
from tabletop.app.in_game.menu import LogBook, Menu, Seats
from tabletop.app.in_game.services import Services
from tabletop.app.in_game.undo_dialogs import Agreement, UndoDialogs
from tabletop.core.decision import Decision
from tabletop.core.errors import IllegalAction
from tabletop.core.game import Action, Event, Result, View
from tabletop.core.i18n import N_, _, language
from tabletop.core.match import Match
from tabletop.core.seating import Seat
from tabletop.core.seen_step import SeenStep
from tabletop.session.computer_seats import ComputerSeats
from tabletop.session.final_accuracy import FinalAccuracy
from tabletop.session.game_log import GameLog
from tabletop.session.hints import Hints
from tabletop.session.match_session import MatchSession
from tabletop.table.private_screens import CoverScreen
from tabletop.table.table_interface import Report, ShownSeat, Switch, Table, WayOn
from tabletop.ui.screen import Notice
from tabletop.ui.widgets.layout import Column, Stack
from tabletop.ui.widgets.widget import Widget

T = TypeVar("T")


class TableHost:
    """A table's `Host`, and its session's `Follower`."""

    has_hints = True
    has_rematch = True
    shows_highest_bids = True

    def __init__(self, services: Services, session: MatchSession, continued: bool) -> None:
        self.services, self.window, self.session, self.continued = services, services.window, session, continued
        self.bot_worker, match = services.bot_worker, session.match
        self.is_cooperative = match.game.cooperative
        self._roles: dict[str, Sequence[str]] = {}
        """By language."""
        self._log = GameLog(self._tell)
        self._log.follow(match, self.log_viewer)
        self._computer = ComputerSeats(
            session, services.bot_worker, self._tell_of_stuck_bot, lambda view: self.table.briefed(view)
        )
        self._undo = UndoDialogs(self.window, session)
        self._accuracy = FinalAccuracy(session, services.bot_worker)
        self._has_given_way = False
        session.followers.append(self)
        session.leaves_routine_to_the_computer = self._leaves_routine_to_the_computer

    def preparation(self) -> Callable[[Report], object] | None:
        """Slow work to do behind a progress bar, before `table` is first used."""
        preparation = game_loader.screens(self.match.game).preparation
        return preparation(self.view()) if preparation else None

    @cached_property
    def table(self) -> Table[Any]:
        return game_loader.screens(self.match.game).table(self, self.view())

    @cached_property
    def _hints(self) -> HintDisplay:
        return HintDisplay(Hints(self.session, self.services.bot_worker), self.table)

    @cached_property
    def _controllers(self) -> ControllerSeats:
        return ControllerSeats(self.window, self.session, self.table)

    def begin(self) -> None:
        self._controllers.begin()
        is_new = not self.continued and not self.match.played()
        self.table.begin(self.view(), self.match.history(self.viewer) if is_new else ())
        self.table.refresh()
        notices, autosave = list(self.match.notices), self.session.autosave
        if autosave and (problem := autosave.begin(self.continued)):
            notices.append(problem)
        if notices:
            self.window.open(Notice(_("About this save"), "\n\n".join(notices)))

    def work(self) -> bool:
        """Called every frame. Says whether there is more to come."""
        self._controllers.work()
        is_saving = self.session.autosave is not None and self.session.autosave.work()
        is_hinting = self._hints.wait()
        # Sending the computer its view takes a while, so it keeps out of a slow frame, but not of two running.
        self._has_given_way = not (self.window.has_time or self._has_given_way)
        if self._has_given_way:
            return True
        is_playing = self._computer.play(not self.table.busy and self.window.top is self.table)
        return is_playing or is_hinting or is_saving or self._accuracy.work()

    def step_away(self) -> None:
        """Another screen takes this table's place, perhaps for good."""
        self._accuracy.stop()

    @property
    def match(self) -> Match:
        return self.session.match

    @property
    def path(self) -> Path | None:
        return self.session.autosave.path if self.session.autosave else None

    @property
    def unsaved(self) -> str | None:
        """Why the last autosave failed."""
        return self.session.autosave.unsaved if self.session.autosave else None

    @property
    def keys(self) -> Sequence[tuple[str, str]]:
        """For the list of keys."""
        return self.table.keys

    @property
    def log_viewer(self) -> int | None:
        return self.viewer

    def view(self) -> View:
        return self.match.view(self.viewer)

    # From the session

    @property
    def viewer(self) -> int | None:
        people = self.match.seating.people()
        return people[0] if len(people) == 1 else None

    def show(self, view: View, events: Sequence[Event]) -> None:
        step = self.match.last
        self._log.follow(self.match, self.log_viewer)
        self.table.refresh()
        self.table.show(view, events)
        if step:
            self._hints.follow(step)

    def jump(self, view: View) -> None:
        self._hints.drop()
        self._log.follow(self.match, self.log_viewer)
        self.table.steps.clear()
        self.table.refresh()
        self.table.jump(view)

    # What phones may ask

    @property
    def is_playing_events(self) -> bool:
        return self.table.busy

    def seats_on_offer(self) -> Sequence[tuple[Seat, str]]:
        return [(seat, self.table.part_of(number)) for number, seat in enumerate(self.match.seating.seats)]

    def log_for(self, seat: int) -> Sequence[str]:
        return self._log.lines if self.viewer in (None, seat) else ()

    def in_words(self, seat: int, actions: Sequence[str]) -> str:
        return self.table.in_words(seat, actions)

    @property
    def handed_to(self) -> int | None:
        for screen in self.window.screens:
            if isinstance(screen, CoverScreen):
                return screen.looker.seat
        return next((screen.seat for screen in self.window.screens if isinstance(screen, Agreement)), None)

    def on_device_change(self) -> None:
        self.table.on_device_change()

    # What the table may ask

    @property
    def title(self) -> str:
        return self.match.game.title

    @property
    def subtitle(self) -> str:
        return self.match.rules.title(self.match.setup)

    @property
    def seats(self) -> Sequence[ShownSeat]:
        if language() not in self._roles:
            self._roles[language()] = self.match.rules.roles(self.match.setup.options)
        seated = zip(self.match.seating.seats, self._roles[language()], strict=False)
        return [ShownSeat(seat.name or role, role, seat.bot) for seat, role in seated]

    @property
    def is_review(self) -> bool:
        return False

    @property
    def pace(self) -> float:
        return self.services.settings.now.pace

    def to_act(self) -> tuple[int, ...]:
        return self.match.to_act()

    def people_to_act(self) -> tuple[int, ...]:
        return self.session.people_to_act()

    def private_view(self, seat: int) -> View:
        return self.match.view(seat)

    def legal_actions(self, seat: int) -> Sequence[Action]:
        return self.match.legal_actions(seat)

    def decision(self, seat: int) -> Decision | None:
        asked = self.session.decision(seat)
        return asked.decision if asked else None

    def pending(self) -> Mapping[int, str]:
        return self.match.pending

    def can_show_pending(self) -> bool:
        return self.session.can_show_pending()

    def has_phone(self, seat: int) -> bool:
        return self.services.phones.has_phone(seat)

    def has_controller(self, seat: int) -> bool:
        return seat in self.window.controller_seats.values()

    def has_looked(self, seat: int) -> bool:
        return self.session.has_looked(seat)

    def orders(self) -> Mapping[int, str]:
        return self.session.orders()

    def result(self) -> Result | None:
        return self.match.result()

    def switch(self, switch: Switch) -> bool:
        return self.services.settings.now.is_on(self.match.game.id, switch.key, switch.default)

    def log(self) -> Sequence[str]:
        return tuple(self._log.lines)

    def history(self) -> Sequence[SeenStep]:
        return self._log.steps

    def earlier_view(self, played: int) -> View | None:
        return self.match.earlier(played).view(None) if self.match.knows_position(played) else None

    def interlude(self) -> str:
        return ""

    def strip(self) -> Widget | None:
        return None

    def framed(self, table: Widget) -> Widget:
        # Always the same nesting, so that the table's widgets keep their identities as a hint comes and goes.
        return Column([Stack([table, self._hints.slip_over(table)], weight=1), self.strip()], 0)

    def why_no_undo(self) -> str | None:
        return self._undo.why_not()

    def objection(self, seat: int, actions: Sequence[str]) -> str | None:
        return None

    def way_on(self) -> WayOn | None:
        link = self.session.autosave.link if self.session.autosave else None
        if link is None or not link.has_page:
            return None
        to_band = partial(self.services.leave_for_band, link.ticket.band)
        if link.retry is None:
            return WayOn(to_band)
        try_again = partial(self.services.set_out, link.retry, self.match)
        return WayOn(to_band, try_again, link.retry.variant != link.ticket.variant)

    # What the table may do

    def act(self, seat: int, action: Action | str, unasked: bool = False) -> str | None:
        try:
            self.session.act(seat, action, unasked)
        except IllegalAction as refusal:
            return str(refusal)
        return None

    def answer(self, seat: int, actions: Sequence[str]) -> str | None:
        # The table is drawn from the session in this very frame, so its answer cannot be late.
        asked = self.session.decision(seat)
        try:
            self.session.answer(seat, asked.position if asked else "", actions)
        except IllegalAction as refusal:
            return str(refusal)
        return None

    def withdraw_pending(self, seat: int) -> None:
        self.session.withdraw_pending(seat)

    def show_pending(self) -> None:
        self.session.show_pending()

    def note_look(self, seat: int) -> None:
        self.session.note_look(seat)

    def give_order(self, seat: int, order: str) -> None:
        self.session.give_order(seat, order)

    def undo(self) -> None:
        self._undo.ask([seat.name for seat in self.seats])

    def ask_for_hint(self) -> None:
        self._hints.ask()

    def work_out(self, question: Callable[..., T], *about: object) -> Future[T]:
        return self.services.bot_worker.think(question, *about)

    def open_review(self) -> None:
        self.services.review()

    def open_rules(self) -> None:
        self.services.open_rules(self.match.game)

    def open_menu(self) -> None:
        entries = {
            N_("Seats"): self._open_seats if self.path else None,
            N_("Phones"): self.services.phones.open_dialog if self.path else None,
            N_("Controllers"): self._controllers.open_dialog if self._controllers.are_of_use else None,
            N_("People"): self.services.open_people if self.path else None,
            N_("Settings"): self.services.open_settings,
            N_("Keys"): self.services.list_keys,
            N_("The log"): self.open_log,
            N_("Review"): self.open_review if self.has_hints else None,
            N_("Leave the table"): self.leave,
            N_("Quit"): self.services.quit,
        }
        note = (lambda: self.unsaved or _("The game is saved after every move.")) if self.path else ""
        self.window.open(Menu({words: command for words, command in entries.items() if command}, note))

    def open_log(self) -> None:
        self.window.open(self.table.whole_log() or LogBook(self.log))

    def rematch(self) -> None:
        self.services.rematch(self.match)

    def leave(self) -> None:
        self.services.leave()

    def _tell(self, event: Event, view: View) -> str | None:
        named = game_loader.screens(self.match.game).table.tell(event, view, self.seats)
        return named or self.match.rules.tell(event, view)

    def _leaves_routine_to_the_computer(self) -> bool:
        switch = game_loader.screens(self.match.game).table.routine_switch if self.is_cooperative else None
        return switch is not None and self.switch(switch)

    def _open_seats(self) -> None:
        self.window.open(Seats(self.session, self.table))

    def _tell_of_stuck_bot(self, seat: int, trouble: str) -> None:
        message = _("It could not play {role} ({trouble}). Play this turn yourself; the menu can give the seat back.")
        self.window.open(
            Notice(_("The computer is stuck"), message.format(role=self.seats[seat].role, trouble=trouble))
        )
