"""One seat of a match as its phone plays it. Of the other seats it knows only who is asked, and who has answered."""

from collections.abc import Sequence

from msgspec.structs import replace

from tabletop.core.coach import with_reason
from tabletop.core.errors import IllegalAction
from tabletop.core.game import Event, View
from tabletop.core.i18n import _, language, listed, speaking
from tabletop.core.phone_page import plain_page
from tabletop.phones.messages import Advice, Answer, Reveal, State
from tabletop.phones.venues import TableSeats
from tabletop.session.bot_worker import BotFailure
from tabletop.session.hints import Hints
from tabletop.session.match_session import StaleAnswer

_LOG_LINES = 6


class Hand:
    """A `Follower` of the session, for the sake of its hint."""

    def __init__(self, table: TableSeats, seat: int) -> None:
        self.table, self.session, self.viewer = table, table.session, seat
        self.language = language()
        """The phone's. The session calls in the big screen's."""
        self._hints = Hints(self.session, table.bot_worker)
        self.advice: Advice | None = None
        self._shown = State("table")
        self._shown_view = self.session.match.view(seat)
        self._shown_pending: str | None = None
        """These three are as they were when the big screen had last caught up."""
        self.session.followers.append(self)

    def close(self) -> None:
        self._hints.drop()
        self.session.followers.remove(self)

    def speak(self, code: str) -> None:
        if code != self.language:
            self.language = code
            if self._hints.seat is not None and self.viewer in self.session.match.to_act():
                self._ask_the_coach()

    # From the session

    def show(self, view: View, events: Sequence[Event]) -> None:
        if self._hints.seat is not None and (step := self.session.match.last):
            self._hints.follow(step)
        self._word_the_hint()

    def jump(self, view: View) -> None:
        self._hints.drop()
        self._word_the_hint()

    # From the phone. Each raises IllegalAction with nothing changed.

    def answer(self, message: Answer) -> None:
        self.session.answer(self.viewer, message.position, message.actions)

    def reveal(self, message: Reveal) -> None:
        if message.position != self._position() or not self._can_reveal():
            raise StaleAnswer(_("The cards cannot be shown now."))
        self.session.show_pending()

    def ask_for_hint(self) -> None:
        if self.session.decision(self.viewer) is None:
            raise IllegalAction(_("Ask for a hint when you have something to decide."))
        if self.viewer not in self.session.match.to_act():  # the rules ask this seat once those answers are final
            self.session.show_pending()
        if not self._hints.is_awaited:
            self._ask_the_coach()

    def wait_for_hint(self) -> bool:
        """Says whether one is still on its way."""
        try:
            if self._hints.collect():
                self._word_the_hint()
        except BotFailure as failure:
            self._hints.drop()
            with speaking(self.language):
                self.advice = Advice(_("The coach is stuck: {cause}").format(cause=failure))
        return self._hints.is_awaited

    # To the phone

    @property
    def has_pad(self) -> bool:
        table, waited_for = self.table, self.session.people_to_act()
        if table.handed_to is not None:
            return table.handed_to == self.viewer
        is_anyones = table.is_playing_events or not waited_for or self.session.match.game.cooperative
        return is_anyones or self._is_turn() or self._can_reveal()

    def describe(self, state: State) -> State:
        """Until the big screen has caught up, a phone is told neither the outcome nor the next question."""
        match, seat, names = self.session.match, self.viewer, [one.name for one in state.seats]
        is_playing, position = self.table.is_playing_events, self._position()
        is_new = is_playing and position != self._shown.position
        asked = None if is_new else self.session.decision(seat)
        if not is_new:
            self._shown_view, self._shown_pending = match.view(seat), match.pending.get(seat)
        make_page = match.game.phone_page() if match.game.phone_page else plain_page
        decision, people = asked.decision if asked else None, match.seating.people()
        last_log = self._shown.log if self._shown.language == state.language else ()
        state = replace(
            state,
            is_turn=not is_new and self._is_turn(),
            waiting_for=() if is_new else tuple(names[one] for one in self._waited_for()),
            position="" if is_new else position,
            page=make_page(self._shown_view, decision, self._shown_pending, names, people),
            can_reveal=not is_playing and self._can_reveal(),
            can_hint=asked is not None,
            advice=self.advice,
            log=last_log if is_playing else tuple(self.table.log_for(seat)[-_LOG_LINES:]),
            ending=self._shown.ending if is_playing else self._ending(names),
        )
        if not is_playing:
            self._shown = state
        return state

    def _is_turn(self) -> bool:
        return self.viewer not in self.session.match.pending and self.session.decision(self.viewer) is not None

    def _position(self) -> str:
        asked = self.session.decision(self.viewer)
        return asked.position if asked else self.session.position

    def _can_reveal(self) -> bool:
        """Not while somebody has a word to say first, since the others may change their minds until then."""
        return self.session.can_show_pending() and not self._waited_for()

    def _waited_for(self) -> list[int]:
        match = self.session.match
        asked = filter(self.session.decision, match.seating.people()) if match.pending else ()
        return [seat for seat in dict.fromkeys([*match.to_act(), *asked]) if seat not in match.pending]

    def _ending(self, names: Sequence[str]) -> str:
        match = self.session.match
        if (result := match.result()) is None:
            return ""
        if match.game.cooperative:
            return _("You have won together.") if result.winners else _("You have lost this time.")
        if self.viewer in result.winners:
            return _("You have won.")
        winners = listed(names[seat] for seat in result.winners)
        return _("The game goes to {names}.").format(names=winners) if winners else _("Nobody has won.")

    def _ask_the_coach(self) -> None:
        with speaking(self.language):
            self._hints.ask(self.viewer)
        self._word_the_hint()

    def _word_the_hint(self) -> None:
        with speaking(self.language):
            if hint := self._hints.hint:
                move = self.table.in_words(self.viewer, hint.actions)
                self.advice = Advice(with_reason(move, hint.reason), hint.actions)
            else:
                self.advice = Advice(_("The coach is thinking…")) if self._hints.is_awaited else None
