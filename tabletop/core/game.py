"""What a game gives the rest of the program. The conformance suite holds every game to this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Literal, Protocol

import msgspec

Options = Mapping[str, Any]


class Action(Protocol):
    """One small decision."""

    def __str__(self) -> str:
        """The short, readable notation that `Rules.parse` reads back."""


class Event(msgspec.Struct, frozen=True, tag=True, tag_field="event", omit_defaults=True, kw_only=True):
    """Something that happened. Logs and animations are made from events."""

    reveals: ClassVar[bool] = False
    """Whether it draws or shows something that was hidden, which limits undo."""

    audience: tuple[int, ...] | None = None
    """The seats that learn of it; None is everyone, the onlooker included."""

    def is_seen_by(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


class Revelation(Event, frozen=True):
    """The base of events that draw or show something hidden."""

    reveals: ClassVar[bool] = True


class View(Protocol):
    """What one seat, or the onlooker, may know. It can be sent to another process."""

    def to_dict(self) -> dict[str, Any]:
        """Plain data, equal to itself after a trip through JSON."""


def plain(value: object) -> Any:
    """Structs, dataclasses and tuples as the dicts and lists that `View.to_dict` gives."""
    return msgspec.json.decode(msgspec.json.encode(value))


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]
    scores: tuple[int, ...]


class Setup(msgspec.Struct, frozen=True):
    """All that a match starts from. A save carries it, so editing a level never strands a game."""

    seed: int
    players: int
    options: dict[str, Any]
    level: dict[str, str]
    """The text of each level file in use, by its name."""


class State(Protocol):
    """A game in progress. It changes in place."""

    def to_act(self) -> tuple[int, ...]: ...

    def legal_actions(self, seat: int) -> Sequence[Action]:
        """Asked only for a seat that is to act."""

    def apply(self, seat: int, action: Any, recorded: Sequence[Event] = ()) -> Sequence[Event]:
        """Carry out the action, or raise IllegalAction with nothing changed.

        In a replay, `recorded` is what happened the first time, so computed positions are taken from it.
        """

    def view(self, seat: int | None, history: Callable[[], tuple[Event, ...]]) -> View:
        """`history` gives the events that this seat has seen so far, whenever it is called."""

    def copy(self) -> "State": ...

    def result(self) -> Result | None: ...

    def rounds(self) -> int:
        """How many rounds of play have begun."""

    def snapshot(self) -> Any:
        """The whole state as plain data without floats, for `Rules.restore`."""


class Bot(Protocol):
    """A computer player. The same view and seed always give the same choice."""

    def __call__(self, view: Any, seed: int) -> Action: ...


@dataclass(frozen=True)
class Pick:
    """One value of an option, as the lobby shows it."""

    value: Any
    title: str
    blurb: str = ""
    group: str = ""
    """The heading under which a long list shows it."""
    picture: str = ""
    """A file under `art/`. An option's picks all have one, or none has."""
    colour: str = ""
    """As "#rrggbb", for the card of the seat that takes it."""
    is_default: bool = False
    may_repeat: bool = False
    """Whether several seats may take it, as with "any faction"."""
    is_required: bool = False
    """Whether some seat must take it."""
    needs: tuple[str, Any] | None = None
    """Another option's key and a value of it, such as an expansion, which a seat that takes this pick chooses too."""
    most_players: int | None = None
    """With more seats than this, the option moves on to a pick that has room for them."""
    author: str = ""

    def has_room_for(self, players: int) -> bool:
        return self.most_players is None or players <= self.most_players


@dataclass(frozen=True)
class Option:
    """Something to choose before a game. Options may share a key, if only one of them is offered at a time."""

    key: str
    title: str
    picks: tuple[Pick, ...]
    choose: Literal["one", "each seat", "any", "a seat"] = "one"
    """One pick; a list of one for each seat; a list of any; or one seat's number, which a rematch passes on."""
    only_with: tuple[str, tuple[Any, ...]] | None = None
    """Another option's key, and those of its values with which this one is offered."""
    note: str = ""
    has_own_levels: bool = False
    """Whether players add picks of their own, in their folder of levels."""
    presets: tuple[Pick, ...] = ()
    """Usual lists for an option of "any"."""

    @property
    def default(self) -> Pick:
        return next((pick for pick in self.picks if pick.is_default), self.picks[0])

    def pick_of(self, value: Any) -> Pick:
        """The pick with this value, or else the default."""
        return next((pick for pick in self.picks if pick.value == value), self.default)

    def is_offered_with(self, chosen: Options) -> bool:
        return self.only_with is None or chosen.get(self.only_with[0]) in self.only_with[1]


class Rules(Protocol):
    """A game's rules. A module with these names will do."""

    @property
    def EVENTS(self) -> tuple[type[Event], ...]:
        """Every kind of event, so that a save can be read back."""

    def offer(self) -> Sequence[Option]:
        """The options of the lobby, apart from the seats."""

    def set_up(self, seed: int, options: Options) -> Setup:
        """Fill in defaults and read the level. Raises BadOption or LoadError."""

    def start(self, setup: Setup) -> tuple[State, Sequence[Event]]: ...

    def restore(self, setup: Setup, snapshot: Any) -> State:
        """Raises msgspec.ValidationError or LoadError when the snapshot is no state of this game."""

    def parse(self, notation: str) -> Action:
        """Raises MalformedAction."""

    def title(self, setup: Setup) -> str:
        """What tells this match from others of its game, such as the adventure's name."""

    def roles(self, options: Options) -> Sequence[str]:
        """What each seat is called in a game with these options, such as "Little John"."""

    def tell(self, event: Event, view: Any) -> str | None:
        """The event as a line of the log, or None when it needs none. The view gives names only."""

    def check(self, path: Path) -> Sequence[str]:
        """Everything wrong with one level file, each message naming the file, the place and the cause."""


class Migrations:
    """Carries stored matches across corrections of a game's rules: see docs/contributors/architecture.md.

    This base class changes nothing, which suits a game that has had no corrections.
    """

    def corrected_setup(self, setup: Setup) -> Setup:
        """The set-up with any mistake in the saved level put right. Applying it twice changes nothing more."""
        return setup

    def corrected_snapshot(self, snapshot: Any) -> Any:
        """A stored position as today's rules go on from it. Applying it twice changes nothing more."""
        return snapshot

    def replay_format_1(self, state: Any, seat: int, action: Any, recorded: Sequence[Event]) -> Sequence[Event]:
        """`State.apply`, with the outcome that release 1.0 recorded. Its saves hold no earlier positions."""
        events: Sequence[Event] = state.apply(seat, action, recorded)
        return events

    def snapshot_in_format_1(self, state: Any) -> Any:
        """`State.snapshot` during such a replay."""
        return state.snapshot()


BOT_LEVELS = ("easy", "normal", "hard")
