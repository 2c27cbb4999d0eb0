"""Joins a review to its game's table, which shows only the board unless another move is being tried."""

from collections.abc import Callable, Mapping, Sequence

from tabletop.app.in_game.menu import Menu
from tabletop.app.in_game.services import Services
from tabletop.app.in_game.table_host import TableHost
from tabletop.app.review.controller import ReviewController
from tabletop.app.review.side_panel import SidePanel
from tabletop.app.review.sides import sides_at
from tabletop.app.review.trial_strip import trial_strip
from tabletop.app.review.wording import Wording
from tabletop.core.coaching.review import Review
from tabletop.core.decision import Decision
from tabletop.core.errors import IllegalAction
from tabletop.core.game import Action
from tabletop.core.i18n import N_, _, language, pgettext
from tabletop.session.match_session import MatchSession
from tabletop.session.review_work import ReviewWork
from tabletop.ui.widgets.layout import Column, Row, Wrapper
from tabletop.ui.widgets.widget import Widget


class ReviewHost(TableHost):
    """It has a session of its own, with no save, so nothing done here reaches the game."""

    has_hints = False

    def __init__(self, services: Services, reviewed: MatchSession, on_close: Callable[[], object]) -> None:
        self.reviewed, self.review, self.on_close = reviewed, Review(reviewed.match), on_close
        self.coach = ReviewWork(self.review, services.bot_worker)
        session = MatchSession(self.review.position(len(self.review.steps)))
        self.controller = ReviewController(self.coach, session, lambda: self.table)
        self._wordings: dict[str, Wording] = {}
        """By language."""
        super().__init__(services, session, continued=False)
        session.leaves_routine_to_the_computer = lambda: False

    @property
    def wording(self) -> Wording:
        """Kept only if made at the last position, where the seats have the parts that an auction gave them."""
        wording = self._wordings.get(language()) or Wording(self.review, sides_at(self.table), self._tell)
        if self.match.played() == len(self.review.steps):
            self._wordings[language()] = wording
        return wording

    def begin(self) -> None:
        self.go_to(len(self.wording.review.steps))

    def go_to(self, played: int) -> None:
        self.controller.go_to(self.controller.browser.stop_at(played))

    def work(self) -> bool:
        is_hinting = self._hints.wait()
        return self.controller.work(self.window.clock.now()) or is_hinting

    def step_away(self) -> None:
        self.coach.pause()

    def try_again(self) -> None:
        if self.review.match.result() is None:  # what the second try shows can be taken back to that game
            self.reviewed.count_as_assisted()
            self.reviewed.finish_saving()
        self.services.play_on(self.review.branch(self.match.played()))

    # What the table shows

    @property
    def is_review(self) -> bool:
        return self.controller.trial is None

    @property
    def viewer(self) -> int | None:
        return self.controller.viewer

    @property
    def log_viewer(self) -> int | None:
        """The same from turn to turn, or the whole log would be told anew at each."""
        people = self.review.judged_seats
        return next(iter(people)) if len(people) == 1 else None

    @property
    def keys(self) -> Sequence[tuple[str, str]]:
        if not self.is_review:
            return self.table.keys
        return (
            (pgettext("keys", "Arrows"), _("One turn back, or on")),
            (_("Page Up, Page Down"), _("The mistake before, or the next")),
            (_("Home, End"), _("The first turn, or the end")),
            ("B", _("Step through the better line")),
            ("T", _("Try another move")),
            (_("Enter"), _("Learn from your mistakes")),
        )

    def framed(self, table: Widget) -> Widget:
        if self.controller.trial:
            strip = trial_strip(self.controller, self.wording, self.ask_for_hint, self._hints.words())
            return Column([Wrapper(table, weight=1), strip], 0)
        panel = SidePanel(self.controller, self.wording, self.try_again, self.open_menu, self.leave)
        return Row([Wrapper(table, weight=1), panel.build()], 0, None)

    def interlude(self) -> str:
        trial = self.controller.trial
        return _("The coach is judging your move…") if trial and trial.verdict else ""

    def has_phone(self, seat: int) -> bool:
        return False

    def has_controller(self, seat: int) -> bool:
        return False

    def pending(self) -> Mapping[int, str]:
        return {}

    # Only a move that is being tried is asked for

    def people_to_act(self) -> tuple[int, ...]:
        trial = self.controller.trial
        return (trial.seat,) if trial and not trial.verdict else ()

    def decision(self, seat: int) -> Decision | None:
        return super().decision(seat) if seat in self.people_to_act() else None

    def act(self, seat: int, action: Action | str, unasked: bool = False) -> str | None:
        return self._try(seat, [action], unasked)

    def answer(self, seat: int, actions: Sequence[str]) -> str | None:
        return self._try(seat, actions, unasked=False)

    def _try(self, seat: int, actions: Sequence[Action | str], unasked: bool) -> str | None:
        if (trial := self.controller.trial) is None:
            return self.why_no_undo()
        if self.controller.learning and not unasked:  # the old move was drawn for the position that is being left
            self.controller.wipe()
        try:
            trial.play(seat, actions, unasked)
        except IllegalAction as refusal:
            return str(refusal)
        self.table.refresh()
        return None

    def why_no_undo(self) -> str | None:
        if (trial := self.controller.trial) is None:
            return _("This is a review. To play on, choose Try again from here.")
        return None if trial.is_begun and not trial.verdict else _("There is nothing to take back.")

    def undo(self) -> None:
        if reason := self.why_no_undo():
            self.table.toast(reason)
        elif self.controller.trial:
            self.controller.trial.undo()
            self.controller.draw()

    # The ways out

    def open_menu(self) -> None:
        controller = self.controller
        back = controller.stop_learning if controller.learning else controller.go_back
        entries = {
            N_("Back to the review"): back if controller.trial else None,
            N_("Rules"): self.open_rules,
            N_("Settings"): self.services.open_settings,
            N_("Keys"): self.services.list_keys,
            N_("The log"): self.open_log,
            N_("Close the review"): self.leave,
            N_("Quit"): self.services.quit,
        }
        self.window.open(Menu({words: command for words, command in entries.items() if command}, back=N_("Go on")))

    def leave(self) -> None:
        self.on_close()
