"""One game being played, and the record of how it got here."""

import os
import secrets
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from tabletop.core import orders
from tabletop.core.chance import roll
from tabletop.core.errors import BadOption, IllegalAction
from tabletop.core.game import BOT_LEVELS, Action, Event, Result, Setup, View, plain
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _, listed, speaking
from tabletop.core.languages.catalogues import ORIGINAL
from tabletop.core.seating import Seat, Seating
from tabletop.core.storage import save_file
from tabletop.core.storage.timeline import Timeline


class Step(msgspec.Struct, frozen=True):
    """An action and what came of it. Each links to the one before, so copies of a match share their history."""

    seat: int
    action: Action
    """In a step that was loaded, just the notation."""
    events: Sequence[Event]
    before: "Step | None"
    number: int
    unasked: bool = False
    """The table gave this answer on a person's behalf."""


class Past(msgspec.Struct, frozen=True):
    """What a save knows of the way to its last position."""

    opening: Sequence[Event]
    last: Step | None
    timeline: Timeline
    result: Result | None = None
    is_whole: bool = True
    """Whether it begins at set-up."""

    @classmethod
    def only(cls, snapshot: Any) -> "Past":
        """The past of a match whose history is gone: only its last position."""
        return cls((), None, Timeline.starting_at(plain(snapshot)), is_whole=False)


class Match:
    """Only the methods listed in docs/api.md are public."""

    __slots__ = (
        "_past",
        "game",
        "id",
        "last",
        "looked",
        "name",
        "notices",
        "opening",
        "orders",
        "pending",
        "rules",
        "seating",
        "setup",
        "source",
        "state",
    )

    def __init__(self, game: Game, setup: Setup, past: Past | None = None) -> None:
        """Starts at set-up, or goes on from the end of `past` under today's rules."""
        self.game = game
        self.rules = game.rules()
        self.setup = setup
        self.id = new_id()
        """Tells this match from others in the record and among saves, whatever its file is called."""
        self.name = ""
        """What the players have called its save."""
        self.seating = Seating((Seat(),) * setup.players)
        self.pending: Mapping[int, str] = {}
        """By seat, a secret choice that is made but may still be changed."""
        self.looked: Mapping[int, int] = {}
        """By seat, the latest round in which that person was handed the screen to see their secrets."""
        self.orders: tuple[orders.OrderChange, ...] = ()
        self.notices: tuple[str, ...] = ()
        """What the player should be told about how this match was loaded."""
        self.source = save_file.Source()
        self.last: Step | None = None
        self._past = past
        """The stored positions. They lag behind `last` until `past` is called, since trial matches never need them."""
        if past is None:
            self.state, self.opening = self.rules.start(setup)
        else:
            self._go_on_from(past)

    def to_act(self) -> tuple[int, ...]:
        """The seats that may decide now; none once the game is over."""
        return self.state.to_act()

    def legal_actions(self, seat: int) -> list[Action]:
        return list(self.state.legal_actions(int(seat))) if seat in self.state.to_act() else []

    def apply(self, seat: int, action: Action | str) -> None:
        """Play an action or its notation. IllegalAction says why not, and nothing has changed."""
        self.play(seat, action)

    def suggest(self, seat: int, level: str = "hard") -> Action:
        """The action that a computer player of that level would take, from that seat's view alone."""
        if level not in BOT_LEVELS:
            message = _("The level must be one of {levels}, not {level!r}.")
            raise BadOption(message.format(levels=listed(BOT_LEVELS, "plain"), level=level))
        if seat not in self.state.to_act():
            raise self._not_to_act(seat)
        return self.game.bot(level)(self.view(int(seat)), self.bot_seed())

    def view(self, seat: int | None = None) -> View:
        """What that seat may know; None is the onlooker."""
        if seat is not None and seat not in range(self.setup.players):
            raise ValueError(_("There is no seat {seat} in this game.").format(seat=seat))
        return self.state.view(seat, partial(_history, self.opening, self.last, seat))

    def copy(self) -> "Match":
        twin = Match.__new__(Match)
        for name in Match.__slots__:
            setattr(twin, name, getattr(self, name))
        twin.state = self.state.copy()
        return twin

    def result(self) -> Result | None:
        # A stored result stands, even if today's rules would score the last position differently.
        return (self._past and self._past.result) or self.state.result()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the match, keeping the previous good copy beside it. Raises OSError when the disk refuses."""
        save = self.as_save()
        self.source = save_file.write(Path(path), save, self.source, save_file.Encoder().take(save))

    def play(self, seat: int, action: Action | str, recorded: Sequence[Event] = (), unasked: bool = False) -> Step:
        """`apply`, giving what happened."""
        if isinstance(action, str):
            action = self.rules.parse(action)
        if seat not in self.state.to_act():
            raise self._not_to_act(seat)
        # True, 1.0 and numpy's 1 all equal 1, but could not be saved as a seat.
        seat = int(seat)
        self.last = Step(seat, action, self.state.apply(seat, action, recorded), self.last, self.played() + 1, unasked)
        if self.pending:
            waiting = set(self.state.to_act()) - {seat}
            self.pending = {other: choice for other, choice in self.pending.items() if other in waiting}
        return self.last

    def played(self) -> int:
        """How many actions are on record."""
        return self.last.number if self.last else 0

    def steps(self, after: int = 0) -> list[Step]:
        return _steps_to(self.last, after)

    def history(self, seat: int | None) -> tuple[Event, ...]:
        return _history(self.opening, self.last, seat)

    def past(self) -> Past:
        known = self._past or Past(
            self.opening, None, Timeline.starting_at(plain(self.rules.start(self.setup)[0].snapshot()))
        )
        steps, now = _steps_to(self.last, after=len(known.timeline.deltas)), plain(self.state.snapshot())
        if steps:
            timeline = known.timeline.extended([*self._snapshots_after(known.timeline.end, steps[:-1]), now])
        else:
            timeline = known.timeline.ending_in(now)
        self._past = Past(self.opening, self.last, timeline, self.result(), known.is_whole)
        return self._past

    def knows_position(self, played: int) -> bool:
        """False only within a gap: see "Loading" in docs/saves.md."""
        stored = self._past.timeline.snapshots if self._past else ()
        return played >= len(stored) or stored[played] is not None

    def earlier(self, played: int) -> "Match":
        """The match just as it stood after so many actions, to be looked at. That position must be known."""
        twin, past = self.copy(), self._past_until(played)
        twin.last, twin._past, twin.pending = past.last, past, {}
        twin.orders = orders.until(self.orders, played)
        twin.state = self.rules.restore(self.setup, past.timeline.end)
        return twin

    def rewound(self, played: int) -> "Match":
        """A match that goes on from there under today's rules. Chance is not rolled again: it lies in the seed."""
        twin = self.copy()
        twin._go_on_from(self._past_until(played))
        twin.seating, twin.pending, twin.notices = self.seating.rewound(played), {}, ()
        twin.orders = orders.until(self.orders, played)
        return twin

    def _english_title(self) -> str:
        with speaking(ORIGINAL):
            return self.rules.title(self.setup)

    def as_save(self, after: int = 0) -> save_file.Save:
        """The match as a save, leaving out the first `after` steps, which an encoder already has."""
        timeline, result = (past := self.past()).timeline, past.result
        steps = tuple(
            save_file.SavedStep(step.seat, str(step.action), step.events, step.unasked, change)
            for step, change in zip(_steps_to(self.last, after), timeline.deltas.after(after), strict=True)
        )
        return save_file.Save(
            format=save_file.FORMAT,
            game=self.game.id,
            id=self.id,
            name=self.name,
            summary=save_file.Summary(self._english_title(), self.state.rounds(), result is not None, result),
            company=self.seating,
            pending=tuple(self.pending.items()),
            looked=tuple(self.looked.items()),
            orders=self.orders,
            opening=save_file.Opening(self.opening, timeline.snapshots[0]),
            steps=steps,
            state=timeline.end,
            origin=None if past.is_whole else timeline.snapshots[0],
            setup=self.setup,
        )

    def steps_shared_with(self, other: Step | None) -> int:
        """How many steps this match has in common with the history that ends in `other`."""
        own = self.last
        while own and other and own is not other:
            own, other = (own.before, other) if own.number >= other.number else (own, other.before)
        return own.number if own and other else 0

    def bot_seed(self) -> int:
        """Chance for a bot's next decision. It tells nothing of the game's own streams."""
        return roll(self.setup.seed, "bots", self.played(), 2**63)

    def _not_to_act(self, seat: object) -> IllegalAction:
        if not self.state.to_act():
            return IllegalAction(_("The game is over."))
        return IllegalAction(_("Seat {seat} has nothing to decide now.").format(seat=repr(seat)))

    def _go_on_from(self, past: Past) -> None:
        snapshot = past.timeline.end
        self.state = self.rules.restore(self.setup, snapshot)  # refuses one that is too damaged to be corrected
        if (corrected := self.game.migrations().corrected_snapshot(snapshot)) != snapshot:
            self.state = self.rules.restore(self.setup, corrected)
        self.opening, self.last = past.opening, past.last
        self._past = msgspec.structs.replace(past, timeline=past.timeline.ending_in(corrected))

    def _past_until(self, played: int) -> Past:
        past = self._past if self._past and self._past.last is self.last else self.past()
        if played >= self.played():
            return past
        last = self.last
        while last and last.number > played:
            last = last.before
        return Past(past.opening, last, past.timeline.until(played), None, past.is_whole)

    def _snapshots_after(self, snapshot: Any, steps: Sequence[Step]) -> Iterator[Any]:
        """These steps were played by this very program, so they come out the same way again."""
        if steps:
            state = self.rules.restore(self.setup, snapshot)
            for step in steps:
                state.apply(step.seat, step.action, step.events)
                yield plain(state.snapshot())


def new_id() -> str:
    return secrets.token_hex(8)


def _steps_to(last: Step | None, after: int = 0) -> list[Step]:
    steps = []
    while last and last.number > after:
        steps.append(last)
        last = last.before
    return steps[::-1]


def _history(opening: Sequence[Event], last: Step | None, seat: int | None) -> tuple[Event, ...]:
    events = chain(opening, *[step.events for step in _steps_to(last)])
    # Nearly every event is for all, and a call for each would double the cost of a view.
    return tuple([event for event in events if event.audience is None or event.is_seen_by(seat)])
