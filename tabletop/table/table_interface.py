"""The contract between a game's table and the program around it.

The table sees views and events, never the match.
"""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from tabletop.core.decision import Decision
from tabletop.core.game import Action, Event, Result
from tabletop.core.i18n import listed
from tabletop.core.puzzle import Puzzle
from tabletop.core.seen_step import SeenStep
from tabletop.table.devices import Device
from tabletop.table.private_screens import Covers, Looker
from tabletop.table.rebuild_queue import RebuildQueue
from tabletop.ui.animation import Steps
from tabletop.ui.audio.sounds import speaker
from tabletop.ui.audio.soundscape import Soundscape
from tabletop.ui.scene.scene_picture import ScenePicture
from tabletop.ui.screen import Dialog, Screen
from tabletop.ui.widgets.widget import Widget

V = TypeVar("V")
"""A game's own type of view."""
T = TypeVar("T")

Report = Callable[[float], None]
"""Told the share of some work that is done, from 0 to 1."""


@dataclass(frozen=True)
class ShownSeat:
    name: str
    """The player's name, or the role if none was given."""
    role: str
    level: str | None
    """The computer's, or None for a person."""

    @property
    def computer(self) -> bool:
        return self.level is not None


@dataclass(frozen=True)
class Switch:
    """A setting of one game that is on or off. The settings screen shows it, and it is stored."""

    key: str
    title: str
    """Marked with `N_`."""
    default: bool = False


@dataclass(frozen=True)
class WayOn:
    """Where a game of a campaign leads once it is over."""

    to_band: Callable[[], None]
    try_again: Callable[[], None] | None = None
    """Offered after a loss that counts."""
    variant_changes: bool = False
    """Whether the next try is in another variant."""


class Host(Protocol):
    @property
    def title(self) -> str:
        """The game's name."""

    @property
    def subtitle(self) -> str:
        """What tells this match from others, such as the adventure's name."""

    @property
    def is_cooperative(self) -> bool: ...

    @property
    def seats(self) -> Sequence[ShownSeat]: ...

    @property
    def viewer(self) -> int | None:
        """Whose view is shown: the only person's, or else the onlooker's (None)."""

    @property
    def continued(self) -> bool:
        """Whether the game came from a save, so that a recap is due."""

    @property
    def pace(self) -> float: ...

    @property
    def has_hints(self) -> bool:
        """And with them a review. A lesson or a review has neither."""

    @property
    def has_rematch(self) -> bool:
        """Whether the end of the game, or of a round, offers ways on. In a puzzle or a lesson, the strip does."""

    @property
    def shows_highest_bids(self) -> bool:
        """Whether a bidder is told the most that each side can reach. In a puzzle that is the question."""

    @property
    def is_review(self) -> bool:
        """Whether the table is only looked at, beside a review's panel. It is not while another move is tried."""

    def interlude(self) -> str:
        """What to say in place of the prompt while nobody is to play, as a lesson is read; else nothing."""

    def framed(self, table: Widget) -> Widget:
        """The table with whatever the coach has put under it or beside it."""

    def ask_for_hint(self) -> None: ...

    def work_out(self, question: Callable[..., T], *about: object) -> Future[T]:
        """Have the computer's process call a module's function, to spare the drawing loop."""

    def open_review(self) -> None: ...

    def to_act(self) -> tuple[int, ...]: ...

    def people_to_act(self) -> tuple[int, ...]:
        """Those of `to_act` that a person plays. In a co-operative game the computer waits for them."""

    def private_view(self, seat: int) -> Any:
        """What one person may know. Show it only behind a `CoverScreen`."""

    def legal_actions(self, seat: int) -> Sequence[Action]: ...

    def act(self, seat: int, action: Action | str, unasked: bool = False) -> str | None:
        """Returns why it was refused, or None, in which case `Table.show` has already been called.

        `unasked` is for an answer that the table gives on a person's behalf. Undo passes over those.
        """

    def objection(self, seat: int, actions: Sequence[str]) -> str | None:
        """Why a lesson would refuse them. Ask before holding half an answer, or the other half gets the blame."""

    def decision(self, seat: int) -> Decision | None:
        """What that person is asked now, if anything. Show a secret one's choices only behind a `CoverScreen`."""

    def answer(self, seat: int, actions: Sequence[str]) -> str | None:
        """Send a choice of that decision. Returns why it was refused, or None. See `MatchSession.answer`."""

    def pending(self) -> Mapping[int, str]:
        """By seat, the secret answers that may still be changed. In public, show only who has one."""

    def withdraw_pending(self, seat: int) -> None: ...

    def can_show_pending(self) -> bool:
        """Whether everyone who is to act has a pending answer."""

    def show_pending(self) -> None:
        """Make the pending answers final."""

    def has_phone(self, seat: int) -> bool:
        """Then that person sees their secrets there, and answers there too. They need no cover."""

    def has_controller(self, seat: int) -> bool:
        """Then its presses come to `on_seat_button`."""

    def has_looked(self, seat: int) -> bool:
        """Whether that person has been handed the screen in this round."""

    def note_look(self, seat: int) -> None: ...

    def orders(self) -> Mapping[int, str]:
        """By seat, what the computer has been told to do, in the table's own notation. Saves and undo keep it."""

    def give_order(self, seat: int, order: str) -> None:
        """An empty order ends the one in force."""

    def result(self) -> Result | None: ...

    def undo(self) -> None:
        """Go back to a person's last decision, asking first or saying why not."""

    def why_no_undo(self) -> str | None: ...

    def switch(self, switch: Switch) -> bool: ...

    def log(self) -> Sequence[str]:
        """The whole game so far, oldest line first."""

    def history(self) -> Sequence[SeenStep]:
        """The set-up and each action since. It is not a copy, and a step that still stands stays the same object."""

    def earlier_view(self, played: int) -> Any:
        """The onlooker's view after so many actions, or None where a damaged save has lost that position."""

    def open_rules(self) -> None: ...

    def open_menu(self) -> None: ...

    def open_log(self) -> None: ...

    def rematch(self) -> None:
        """A new game with the same seats and options. After a loss, a game with variants moves on to the next."""

    def way_on(self) -> WayOn | None:
        """What the ending offers in place of a rematch; None unless the game belongs to a band."""

    def leave(self) -> None:
        """Back to the launcher."""


class Table(Screen, Generic[V]):
    """Write `__init__`, `jump`, `show` and `build`, and set `palette`."""

    switches: ClassVar[Sequence[Switch]] = ()
    routine_switch: ClassVar[Switch | None] = None
    """While it is on, the computer answers a team's routine questions: see `Decision.routine_of`."""

    def __init__(self, host: Host, view: V) -> None:
        """Make every part of the table from its first view. There is no `window` yet, and nobody may act."""
        super().__init__()
        self.host = host
        self.steps = Steps()
        self.parts = RebuildQueue()
        """For panels that may follow the board a frame or two late."""
        self._built_for = 0.0, 0.0
        self.covers = Covers(self, host.has_phone)

    @property
    def keys(self) -> Sequence[tuple[str, str]]:
        """The game's own shortcuts and what each does, for the list of keys."""
        return ()

    def whole(self) -> Widget:
        if self._built_for != self.room:  # panels that were made for another layout would not fit
            self._built_for = self.room
            self.parts.hurry()
        whole = self.host.framed(self.build_for_review() if self.host.is_review else self.build())
        self.parts.rest()
        return whole

    def build_for_review(self) -> Widget:
        """The board and the viewer's own things, with no bar and no controls, for two thirds of the window."""
        return self.build()

    def on_language_changed(self) -> None:
        """An override calls this too."""
        self.parts.forget()

    def catch_up(self) -> bool:
        if is_behind := self.parts.allow_one():
            self.refresh()
        return is_behind

    def begin(self, view: V, opening: Sequence[Event]) -> None:
        """The table has come into the window. `opening` is the events of the set-up, if the game is new."""
        self.jump(view)
        if opening:
            self.show(view, opening)

    def jump(self, view: V) -> None:
        """Show `view` at once, as after an undo or a change of seats. `steps` is empty, and a refresh follows."""
        raise NotImplementedError

    def show(self, view: V, events: Sequence[Event]) -> None:
        """The game has gone on to `view` by `events`, which may be none."""
        raise NotImplementedError

    def on_device_change(self) -> None:
        """A phone has answered, perhaps with a pending answer, or a seat has gained or lost a phone or controller."""
        self.covers.refresh()
        self.refresh()

    def device_of(self, seat: int) -> Device:
        """Someone alone has no secrets from the big screen, and so chooses there whatever else they hold."""
        if seat == self.host.viewer:
            return Device.KEYBOARD
        if self.host.has_phone(seat):
            return Device.PHONE
        return Device.CONTROLLER if self.host.has_controller(seat) else Device.KEYBOARD

    def name_of(self, seat: int) -> str:
        return self.host.seats[seat].name

    def looker(self, seat: int) -> Looker:
        return Looker(seat, self.name_of(seat), self.host.has_controller(seat))

    def drop_board(self) -> None:
        """It will not be shown again."""
        for widget in self.widgets:
            if isinstance(widget, ScenePicture):
                widget.drop_backdrop()

    def toast(self, message: str) -> None:
        self.window.toast(message)

    def part_of(self, seat: int) -> str:
        """What the seat plays, for the menu. It differs from its role where parts are dealt."""
        return self.host.seats[seat].role

    def briefed(self, view: V) -> V:
        """A computer seat's view, with anything that the people at the table have told it."""
        return view

    def seats_to_hint(self) -> Sequence[int]:
        """Asked when someone wants a hint."""
        return self.host.people_to_act()

    def suggest(self, seat: int, actions: Sequence[str]) -> None:
        """Draw these actions of a hint or a lesson on the board, in place of any drawn before."""
        self.refresh()

    def pose(self, puzzle: Puzzle) -> None:
        """The game is this puzzle. It is called before `begin`."""

    def compare(self, seat: int, played: Sequence[str], better: Sequence[str]) -> None:
        """Draw two moves from the position on show, told apart by more than colour. Empty ones clear the board."""
        self.suggest(seat, better)

    def colour_of(self, seat: int) -> str | None:
        """The colour of the seat's pieces, if it has one."""
        return None

    def in_words(self, seat: int, actions: Sequence[str]) -> str:
        """A hint's actions as a phrase, such as "set your 4"."""
        return listed(actions, "plain")

    @staticmethod
    def tell(event: Event, view: Any, seats: Sequence[ShownSeat]) -> str | None:
        """A line of the log that names the players, in place of the rules' own."""
        return None

    def whole_log(self) -> Dialog | None:
        """The game's own way to show it, in place of a page of lines."""
        return None

    @property
    def must_fold(self) -> bool:
        """Whether the panels cannot all be in sight. Up to 150% text they can, though it may be `cramped`."""
        return self.room[0] < 1260 or self.room[1] < 700

    @property
    def busy(self) -> bool:
        """While this holds, or any dialog is open, the computer waits."""
        return self.steps.busy

    def on_idle(self) -> None:
        """The steps have run out. The screen is refreshed after this."""

    @property
    def pace(self) -> float:
        return self.host.pace

    def soundscape(self) -> Soundscape:
        """The music and ambience that suit what is on show. It is asked every frame, and may use no secret."""
        return Soundscape()

    def tick(self, seconds: float) -> bool:
        speaker.follow(self.soundscape())
        if self.steps.busy:
            self._play(seconds * self.pace)
        return super().tick(seconds) or self.steps.playing or self.parts.is_behind or self.stale

    def skip(self) -> bool:
        if not self.steps.playing:
            return False
        self._play(float("inf"))
        for widget in self.widgets:
            widget.settle()
        return True

    def on_key(self, key: str) -> bool:
        if used := key == "ctrl+z":
            self.host.undo()
        return used

    def on_spare_key(self, key: str) -> bool:
        # These work even while a veil lies over their buttons.
        if command := {"escape": self.host.open_menu, "f1": self.host.open_rules}.get(key):
            command()
        return command is not None

    def _play(self, seconds: float) -> None:
        self.steps.advance(seconds)
        if not self.steps.busy:
            self.on_idle()
            self.refresh()


@dataclass(frozen=True)
class Figure:
    """A paragraph of the rules, beside its picture."""

    picture: str
    """A file under `art/`."""
    words: str


ManualPage = tuple[str, str | Sequence[str | Figure]]
"""A title, and then a text, or its paragraphs one by one."""


@dataclass(frozen=True)
class Screens:
    """All of a game that needs a window."""

    table: type[Table[Any]]
    manual: Callable[[], Sequence[ManualPage]]
    """The pages under Rules."""
    warm_up: Callable[[Any], None] | None = None
    """A thread calls it with a default game's view while the launcher idles."""
    preparation: Callable[[Any], Callable[[Report], object] | None] | None = None
    """Given the first view, it returns any slow work to do before the table is made, such as painting a new map.

    That work runs in a thread behind a progress bar, so it must leave the window alone.
    """
    start_reading: Callable[[], None] | None = None
    """Called as the game's lobby opens, to have the table's pictures decoded in the background."""
