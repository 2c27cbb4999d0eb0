"""A match in progress: who is asked what, their answers, and who is told what came of them. It has no screens."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from msgspec.structs import replace

from tabletop.core import orders, undo
from tabletop.core.decision import Decision
from tabletop.core.errors import IllegalAction
from tabletop.core.game import Action, Event, View
from tabletop.core.i18n import _, language
from tabletop.core.match import Match, Step
from tabletop.core.seating import BotLevel
from tabletop.session.autosave import Autosave


class StaleAnswer(IllegalAction):
    """It answers a decision that has been made or taken back since."""


class Follower(Protocol):
    """A screen or device that shows the match. It is sent what one seat may know, and nothing else."""

    @property
    def viewer(self) -> int | None:
        """That seat, or None for the onlooker."""

    def show(self, view: View, events: Sequence[Event]) -> None:
        """The game has gone on to `view` by `events`, which may be none."""

    def jump(self, view: View) -> None:
        """The game is somewhere else, after an undo or a change of seats."""


@dataclass(frozen=True)
class OpenDecision:
    decision: Decision
    position: str
    """Names the moment at which it was asked. An answer must repeat it, so that a late or doubled one is refused."""
    language: str = field(default_factory=language)


class MatchSession:
    def __init__(self, match: Match, autosave: Autosave | None = None) -> None:
        self.match, self.autosave = match, autosave
        self.followers: list[Follower] = []
        self.changes = 0
        """Counts every step and jump, so that work begun on an earlier position can tell."""
        self.leaves_routine_to_the_computer: Callable[[], bool] = lambda: False
        """See `Decision.routine_of`. It is asked each time, since a setting may change in the middle of a game."""
        self._run = secrets.token_hex(4)
        """Keeps an answer from before a restart from matching a position after it."""
        self._open: dict[int, OpenDecision | None] = {}
        self._reworded: dict[tuple[int, str], tuple[OpenDecision, OpenDecision]] = {}
        """By seat and language: an open decision, and the same in that language."""
        self._is_going_back = False
        """An undo has crossed from one rival to another, and nobody has decided since, so either may be asking."""

    # Who is asked what

    @property
    def position(self) -> str:
        """Names this moment of the match."""
        return f"{self._run}.{self.changes}"

    def people_to_act(self) -> tuple[int, ...]:
        to_act, seats = self.match.to_act(), self.match.seating.seats
        people = tuple(seat for seat in to_act if seats[seat].bot is None)
        if people and len(people) < len(to_act) and self.leaves_routine_to_the_computer():
            asked = self._described(people[0])
            if asked and any(seats[seat].bot for seat in asked.decision.routine_of):
                return ()
        return people

    def decision(self, seat: int) -> OpenDecision | None:
        """None if that seat has nothing to decide, or the computer decides for it. It is in the reader's language."""
        asked = self._described(seat)
        if asked is None or (asked.decision.routine_of and seat not in self.people_to_act()):
            return None
        if asked.language == language():
            return asked
        kept = self._reworded.get((seat, language()))
        if kept is None or kept[0] is not asked:
            reworded = OpenDecision(self._describe(seat) or asked.decision, asked.position)
            kept = self._reworded[seat, language()] = asked, reworded
        return kept[1]

    def _described(self, seat: int) -> OpenDecision | None:
        if seat not in self._open:
            decision = self._describe(seat)
            self._open[seat] = OpenDecision(decision, self.position) if decision else None
        return self._open[seat]

    def _describe(self, seat: int) -> Decision | None:
        match = self.match if seat in self.match.to_act() else self._as_if_pending_were_final()
        is_asked = match is not None and seat in match.to_act() and seat in match.seating.people()
        return match.game.describer()(match.view(seat)) if match and is_asked else None

    def _as_if_pending_were_final(self) -> Match | None:
        """Whoever is asked next may already decide while the others can still change, if that shows nothing."""
        if not self.can_show_pending():
            return None
        trial = self.match.copy()
        steps = [trial.play(seat, choice) for seat, choice in sorted(self.match.pending.items())]
        return None if any(event.reveals for step in steps for event in step.events) else trial

    # Answers

    def answer(self, seat: int, position: str, actions: Sequence[str]) -> None:
        """A person's choice. Raises IllegalAction with nothing changed.

        Among several people, an answer that `may_be_changed` is only held as pending. An answer that follows on
        pending ones makes them final.
        """
        if (asked := self.decision(seat)) is None or asked.position != position:
            raise StaleAnswer(_("That was an answer to an earlier question."))
        follows_pending = seat not in self.match.to_act()
        is_held = asked.decision.may_be_changed and len(self.match.seating.people()) > 1
        if is_held or follows_pending or len(actions) != 1:  # one action alone is refused whole anyway
            self._try_out((follows_pending and self._as_if_pending_were_final()) or self.match.copy(), seat, actions)
        if is_held:
            self._set_pending(seat, str(self.match.rules.parse(actions[0])))
            return
        if follows_pending:
            self.show_pending()
        for index, action in enumerate(actions):
            self.act(seat, action, unasked=index > 0, same_decision=follows_pending)

    def _try_out(self, trial: Match, seat: int, actions: Sequence[str]) -> None:
        if not actions:
            raise IllegalAction(_("The answer is empty."))
        for action in actions[:-1]:
            # Whether the next action is refused would tell what this one had drawn, at no cost.
            if any(event.reveals for event in trial.play(seat, action).events):
                raise IllegalAction(_("Only the last action of an answer may draw or show something."))
        trial.play(seat, actions[-1])

    def act(self, seat: int, action: Action | str, unasked: bool = False, same_decision: bool = False) -> Step:
        """Play one action for anyone, person or computer. Raises IllegalAction."""
        step = self.match.play(seat, action, unasked=unasked)
        self._is_going_back, self.changes = False, self.changes + 1
        # Rivals who choose at the same time must not spoil each other's answers.
        is_unaffected = set() if any(event.reveals for event in step.events) else set(self.match.to_act()) - {seat}
        self._open = {
            other: asked
            for other, asked in self._open.items()
            if other in is_unaffected and asked and asked.decision.is_secret
        }
        self._save(has_ended=self.match.result() is not None, same_decision=unasked or same_decision)
        for follower in self.followers.copy():
            viewer = follower.viewer
            follower.show(self.match.view(viewer), [event for event in step.events if event.is_seen_by(viewer)])
        return step

    # Secret choices that are not yet final

    def can_show_pending(self) -> bool:
        return bool(self.match.pending) and all(seat in self.match.pending for seat in self.match.to_act())

    def show_pending(self) -> None:
        """Make them final, if everyone who is to act has one."""
        if self.can_show_pending():
            for index, (seat, choice) in enumerate(sorted(self.match.pending.items())):
                self.act(seat, choice, same_decision=index > 0)

    def withdraw_pending(self, seat: int) -> None:
        self._set_pending(seat, None)

    def _set_pending(self, seat: int, choice: str | None) -> None:
        was_complete = self.can_show_pending()
        others = {other: made for other, made in self.match.pending.items() if other != seat}
        self.match.pending = others if choice is None else others | {seat: choice}
        if was_complete != self.can_show_pending():
            self._open = {other: asked for other, asked in self._open.items() if other in self.match.to_act()}
        self._save()

    def has_looked(self, seat: int) -> bool:
        return self.match.looked.get(seat) == self.match.state.rounds()

    def note_look(self, seat: int) -> None:
        if not self.has_looked(seat):
            self.match.looked = {**self.match.looked, seat: self.match.state.rounds()}
            self._save()

    # Orders to the computer's seats

    def orders(self) -> dict[int, str]:
        """By seat, in the game's own notation. A person who takes a seat over is not bound by its order."""
        seats = self.match.seating.seats
        return {seat: order for seat, order in orders.standing(self.match.orders).items() if seats[seat].bot}

    def give_order(self, seat: int, order: str) -> None:
        """An empty order ends the one in force."""
        if order != self.orders().get(seat, ""):
            self.match.orders += (orders.OrderChange(self.match.played(), seat, order),)
            self._save(same_decision=True)

    # Going back, and changing seats

    def plan_undo(self) -> undo.Undo:
        """For a shared screen. Raises CannotUndo."""
        # Nobody knows whose hand is on the mouse. It is taken to be the one person whom the game is waiting for.
        waited_for = self.people_to_act()
        # Someone whose choice is pending is still to act under the rules, but the table has moved on from them.
        is_known = len(waited_for) == 1 and waited_for[0] not in self.match.pending and not self._is_going_back
        return undo.plan(self.match, waited_for[0] if is_known else None)

    def carry_out_undo(self, plan: undo.Undo) -> None:
        """Once any confirmation or consent has been given. Raises CannotUndo if that no longer covers it."""
        # The table's automatic answers go on while people are being asked, and may have drawn something.
        now = self.plan_undo()
        if now.keep != plan.keep:
            raise undo.CannotUndo(_("The game has gone on since, so nothing has been taken back."))
        self._is_going_back |= bool(plan.needs_consent)
        self.finish_saving()  # which may give the match a new id, and the copy made next must have it
        self.jump_to(undo.carry_out(self.match, now))

    def hand_over(self, number: int, bot: BotLevel | None) -> None:
        match = self.match
        if bot == match.seating.seats[number].bot:
            return
        seat = replace(match.seating.seats[number], bot=bot)
        staying, last = match.seating.handed_over(0, number, seat).people(), match.last
        # The computer keeps the choice that it finds, and a person who is left alone no longer chooses in secret.
        for chooser, choice in match.pending.items():
            if chooser not in staying or len(staying) == 1:
                match.play(chooser, choice)
        match.seating = match.seating.handed_over(match.played(), number, seat)
        self.jump_to(match, has_ended=match.last is not last and match.result() is not None)

    def jump_to(self, match: Match, has_ended: bool = False) -> None:
        self.match, self._open, self.changes = match, {}, self.changes + 1
        self._save(has_ended)
        for follower in self.followers.copy():
            follower.jump(match.view(follower.viewer))

    def count_as_assisted(self) -> None:
        self.match.seating = replace(self.match.seating, assisted=True)
        self._save()

    def _save(self, has_ended: bool = False, same_decision: bool = False) -> None:
        if self.autosave:
            self.autosave.keep(self.match, has_ended, same_decision)

    def finish_saving(self) -> None:
        if self.autosave:
            self.autosave.finish()
