"""A decision spread over the table: what a click on each mat, hex or button would do."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from tabletop.core.decision import Choice
from tabletop.scythe.decisions.unit_reach import Route
from tabletop.scythe.rules import refusals
from tabletop.scythe.rules.actions import parse
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.imagine import imagine
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.state import State
from tabletop.scythe.view.decisions.drafts import Draft
from tabletop.scythe.view.panels.clickable_parts import Offers
from tabletop.scythe.view.places import Key
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.widget import Widget

OnClick = Callable[[], object]
Send = Callable[[Sequence[str]], object]
"""Answers the decision with these actions."""
END_TURN = "end turn"
"""The key of the button that has a place of its own."""


class UnitMove(Protocol):
    def routes(self, unit: int) -> Mapping[Hex, Route]: ...

    def select(self, unit: int | None) -> None: ...

    def send(self, unit: int, to: Hex, drops_a_worker: bool = False) -> str | None:
        """Returns the reason if the unit cannot get there. The worker gets off on the last hex before."""


@dataclass(eq=False)
class Targets:
    seat: int
    kind: str
    prompt: str
    """The decision's own, until a half-made choice asks something narrower."""
    choices: Sequence[Choice]
    """Those that the screen may show. In company that leaves out the secret ones."""
    view: PlayerView
    draft: Draft
    send: Send
    on_draft: Callable[[], object]

    instruction: str = ""
    """What to click or drag. It follows the prompt."""
    aside: str = ""
    """Another way to answer, which follows that."""
    details: list[str] = field(default_factory=list)
    """What would come of it, a line each."""
    parts: dict[Key, OnClick] = field(default_factory=dict)
    """On the mats and cards."""
    closed: dict[Key, str] = field(default_factory=dict)
    hexes: dict[Hex, OnClick] = field(default_factory=dict)
    remarks: dict[Hex, str] = field(default_factory=dict)
    """For the tooltips of lit hexes."""
    elsewhere: str = ""
    """Why a click on any other hex does nothing."""
    units: list[int] = field(default_factory=list)
    """Those that can be picked up."""
    selected: int | None = None
    """The unit that was picked, or else the one that has a step left."""
    move: UnitMove | None = None
    tray: Callable[[Offers], Widget] | None = None
    """Builds the choices that lie under the prompt. A click on them must not change their size."""
    buttons: list[Button] = field(default_factory=list)

    def sends(self, *choices: Choice) -> OnClick:
        return partial(self.send, [action for choice in choices for action in choice.actions])

    def drafts(self, **changes: object) -> OnClick:
        def change() -> None:
            vars(self.draft).update(changes)
            self.on_draft()

        return change

    def state_before(self, choice: Choice) -> State:
        """The game just before the choice's last action. Only its open parts mean anything."""
        state = imagine(self.view)
        for action in choice.actions[:-1]:
            state.apply(self.seat, parse(action))
        return state

    def rule_for(self, choice: Choice) -> str:
        """The rule that says where such a choice may be made."""
        return refusals.why_not(self.state_before(choice).play.position, self.seat, None)
