"""A decision as the screen puts it to a person: a prompt, and what a click on each thing would do."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Protocol

from tabletop.scythe.rules.actions import Action
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import Resource, Thing
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import Player, Position, Task
from tabletop.scythe.rules.state import State
from tabletop.table.table import Host
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.widget import Widget

if TYPE_CHECKING:
    from tabletop.scythe.view.panels.cost_icons import Offers

Key = tuple[object, ...]
"""Names a part of a mat or card: its kind, then which one, such as ("cube", "power")."""
Deed = Callable[[], object]


@dataclass
class Draft:
    """Half of a decision, which the rules have not heard yet."""

    picked: Key | None = None
    """The key of a cube, mech, structure or recruit."""
    hex: Hex | None = None
    resources: list[Resource] = field(default_factory=list)
    unit: int | None = None
    cargo: dict[Thing, int] = field(default_factory=dict)
    dial: int | None = None
    """None until it is set, so that a stray click commits nothing."""
    cards: list[int] = field(default_factory=list)

    def is_begun(self) -> bool:
        return self.hex is not None or self.unit is not None or bool(self.resources)


class DecisionInput(Protocol):
    """What an `Ask` needs of the desk."""

    host: Host
    view: PlayerView
    draft: Draft
    open_cover: Callable[[int], object]
    """Hands the screen to one seat."""
    advised: Collection[Hex]
    """The hexes that a hint or a lesson steps on. Of two routes as short, a unit takes the one through these."""

    def send(self, *actions: Action) -> None:
        """One gesture: Undo takes them all back."""

    def reconsider(self) -> None:
        """The draft has changed."""

    def end_turn(self) -> None: ...


@dataclass(eq=False)
class Ask:
    decision_input: DecisionInput
    state: State
    """Imagined from the view on show, so only its open parts mean anything."""
    prelude: tuple[Action, ...] = ()
    """Already played on `state`, and to be sent with whatever is chosen."""

    prompt: str = ""
    parts: dict[Key, Deed] = field(default_factory=dict)
    """On the mats and cards."""
    closed: dict[Key, str] = field(default_factory=dict)
    hexes: dict[Hex, Deed] = field(default_factory=dict)
    remarks: dict[Hex, str] = field(default_factory=dict)
    elsewhere: str = ""
    """Why a click on any other hex does nothing."""
    units: list[int] = field(default_factory=list)
    tray: "Callable[[Offers], Widget] | None" = None
    """Builds the choices that lie under the prompt."""
    buttons: list[Button] = field(default_factory=list)

    @property
    def position(self) -> Position:
        return self.state.play.position

    @property
    def task(self) -> Task:
        return self.position.tasks[0]

    @property
    def player(self) -> Player:
        return self.position.players[self.task.seat]

    @property
    def choices(self) -> list[Action]:
        return self.state.choices(self.task.seat)

    def sends(self, *actions: Action) -> Deed:
        return partial(self.decision_input.send, *self.prelude, *actions)

    def drafts(self, **changes: object) -> Deed:
        def change() -> None:
            vars(self.decision_input.draft).update(changes)
            self.decision_input.reconsider()

        return change

    def after(self, *actions: Action) -> "Ask":
        """A blank one, for the decision that would follow."""
        trial = self.state.copy()
        for action in actions:
            trial.apply(self.task.seat, action)
        return Ask(self.decision_input, trial, (*self.prelude, *actions))

    def is_at(self, kind: str) -> bool:
        return any(task.kind == kind for task in self.position.tasks[:1])
