"""One game being played, and the record of how it got here."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from tabletop.core import save_file
from tabletop.core.chance import roll
from tabletop.core.company import Company, Seat
from tabletop.core.errors import IllegalAction
from tabletop.core.game import Action, Event, Game, Result, Setup, View
from tabletop.core.words import _


class Step(msgspec.Struct, frozen=True):
    """An action and what came of it. Each links to the one before, so copies of a match share their history."""

    seat: int
    action: Action
    events: Sequence[Event]
    before: "Step | None"
    number: int
    unasked: bool = False
    """The table gave this answer on a person's behalf."""


class Match:
    """Only the methods listed in docs/api.md are public."""

    __slots__ = (
        "company",
        "damaged_save",
        "game",
        "last",
        "notices",
        "opening",
        "origin",
        "rules",
        "setup",
        "stamp",
        "state",
    )

    def __init__(self, game: Game, setup: Setup, origin: Any = None) -> None:
        """Starts at set-up, or at `origin`, a snapshot, when the history before it can no longer be replayed."""
        self.game = game
        self.rules = game.rules()
        self.setup = setup
        self.origin = origin
        self.state, self.opening = (
            self.rules.start(setup) if origin is None else (self.rules.restore(setup, origin), ())
        )
        self.last: Step | None = None
        self.company = Company((Seat(),) * setup.players)
        self.notices: tuple[str, ...] = ()
        """What the player should be told about how this match was loaded."""
        self.damaged_save: Path | None = None
        """The file that could not be loaded, when this match came from its previous copy."""
        self.stamp: bytes | None = None
        """Of the save that this match was loaded from, as it was then."""

    def to_act(self) -> tuple[int, ...]:
        """The seats that may decide now; none once the game is over."""
        return self.state.to_act()

    def legal_actions(self, seat: int) -> list[Action]:
        return list(self.state.legal_actions(int(seat))) if seat in self.state.to_act() else []

    def apply(self, seat: int, action: Action | str) -> None:
        """Play an action or its notation. IllegalAction says why not, and nothing has changed."""
        self.play(seat, action)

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
        return self.state.result()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the match, keeping the previous good copy beside it. Raises OSError when the disk refuses."""
        self.write(Path(path))

    def write(self, path: Path) -> bytes:
        """`save`, giving the file's stamp."""
        if self.damaged_save and self.damaged_save == Path(os.path.realpath(path)):
            if self.damaged_save.is_file():
                save_file.set_aside(self.damaged_save)
            self.damaged_save = None
        steps = tuple(
            save_file.SavedStep(step.seat, str(step.action), step.events, step.unasked) for step in self.steps()
        )
        summary = save_file.Summary(self.rules.title(self.setup), self.state.rounds(), self.result() is not None)
        return save_file.write(
            path,
            save_file.Save(
                save_file.FORMAT,
                self.game.id,
                summary,
                self.company,
                steps,
                self.state.snapshot(),
                self.origin,
                self.setup,
            ),
        )

    def play(self, seat: int, action: Action | str, recorded: Sequence[Event] = (), unasked: bool = False) -> Step:
        """`apply`, giving what happened."""
        if isinstance(action, str):
            action = self.rules.parse(action)
        if seat not in (to_act := self.state.to_act()):
            if not to_act:
                raise IllegalAction(_("The game is over."))
            raise IllegalAction(_("Seat {seat} has nothing to decide now.").format(seat=repr(seat)))
        # True, 1.0 and numpy's 1 all equal 1, but could not be saved as a seat.
        seat = int(seat)
        self.last = Step(seat, action, self.state.apply(seat, action, recorded), self.last, self.played() + 1, unasked)
        return self.last

    def played(self) -> int:
        """How many actions are on record."""
        return self.last.number if self.last else 0

    def steps(self) -> list[Step]:
        return _steps_to(self.last)

    def history(self, seat: int | None) -> tuple[Event, ...]:
        return _history(self.opening, self.last, seat)

    def rewound(self, keep: int) -> "Match":
        """A new match as this one stood after `keep` actions. Chance is not rolled again: it lies in the seed."""
        earlier = Match(self.game, self.setup, self.origin)
        for step in self.steps()[:keep]:
            earlier.play(step.seat, step.action, step.events, step.unasked)
        handovers = tuple(replace(change, after=min(change.after, keep)) for change in self.company.handovers)
        earlier.damaged_save = self.damaged_save
        earlier.company = replace(self.company, handovers=handovers)
        return earlier

    def bot_seed(self) -> int:
        """Chance for a bot's next decision. It tells nothing of the game's own streams."""
        return roll(self.setup.seed, "bots", self.played(), 2**63)


def _steps_to(last: Step | None) -> list[Step]:
    steps = []
    while last:
        steps.append(last)
        last = last.before
    return steps[::-1]


def _history(opening: Sequence[Event], last: Step | None, seat: int | None) -> tuple[Event, ...]:
    events = [*opening, *(event for step in _steps_to(last) for event in step.events)]
    return tuple(event for event in events if event.is_seen_by(seat))
