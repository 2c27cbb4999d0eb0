"""What people are asked before a decision is taken back."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.core.i18n import _
from tabletop.core.undo import CannotUndo, Undo
from tabletop.session.match_session import MatchSession
from tabletop.ui.screen import Confirmation
from tabletop.ui.window import Window


class Agreement(Confirmation):
    def __init__(self, seat: int, name: str, on_yes: Callable[[], object]) -> None:
        super().__init__(
            lambda: _("{name}, do you agree?").format(name=name),
            lambda: _("Undo would take back a decision that {name} made. Only {name} may agree to that.").format(
                name=name
            ),
            lambda: _("I agree"),
            on_yes,
        )
        self.seat = seat


class UndoDialogs:
    def __init__(self, window: Window, session: MatchSession) -> None:
        self._window = window
        self._session = session

    def why_not(self) -> str | None:
        try:
            self._session.plan_undo()
        except CannotUndo as refusal:
            return str(refusal)
        return None

    def ask(self, names: Sequence[str]) -> None:
        """`names` are those of the people at the table, by seat."""
        if reason := self.why_not():
            self._window.toast(reason)
        elif (plan := self._session.plan_undo()).needs_confirmation:
            question = Confirmation(
                lambda: _("Take it back?"),
                lambda: _("Something hidden has been drawn or shown since. It will come out the same way again."),
                lambda: _("Take it back"),
                partial(self._carry_out, plan),
            )
            self._window.open(question)
        else:
            self._ask_consent(plan, plan.needs_consent, names)

    def _ask_consent(self, plan: Undo, seats: Sequence[int], names: Sequence[str]) -> None:
        if seats:
            ask_the_next = partial(self._ask_consent, plan, seats[1:], names)
            self._window.open(Agreement(seats[0], names[seats[0]], ask_the_next))
        else:
            self._carry_out(plan)

    def _carry_out(self, plan: Undo) -> None:
        try:
            self._session.carry_out_undo(plan)
        except CannotUndo as refusal:
            self._window.toast(str(refusal))
