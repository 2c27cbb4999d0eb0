"""The position that a seat is asked about, with ways to look ahead from it and to make its choices."""

from dataclasses import dataclass

from tabletop.core.decision import Choice, Closed, Decision
from tabletop.scythe.rules.actions import Action
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.position import Player, Position, Task
from tabletop.scythe.rules.state import State

Place = tuple[str, ...]
_SPRITES = {"workers": "worker", "deploy": "mech"}


@dataclass(frozen=True)
class Question:
    seat: int
    state: State
    """Imagined from the seat's view, so the other seats' secrets in it mean nothing."""
    prelude: tuple[str, ...] = ()
    """Already played on `state`, and sent before whatever is chosen."""

    @property
    def position(self) -> Position:
        return self.state.play.position

    @property
    def task(self) -> Task:
        return self.position.tasks[0]

    @property
    def player(self) -> Player:
        return self.position.players[self.seat]

    @property
    def actions(self) -> list[Action]:
        """The legal ones, apart from revealing an objective."""
        return self.state.choices(self.seat)

    def after(self, action: Action) -> "Question":
        trial = self.state.copy()
        trial.apply(self.seat, action)
        return Question(self.seat, trial, (*self.prelude, str(action)))

    def is_at(self, kind: str) -> bool:
        return is_at(self.state, kind)

    def name_of(self, hex: Hex) -> str:
        return names.place(self.position.level.map, hex)

    def piece(self, name: str) -> str:
        """The sprite of such a piece in the seat's colour."""
        return f"{name}-{self.player.faction}"

    def choice(
        self,
        label: str,
        *actions: Action,
        sprite: str = "",
        detail: str = "",
        place: Place = (),
        is_usual: bool = False,
        is_secret: bool = False,
    ) -> Choice:
        picture = sprite and sprite_file(sprite)
        return Choice(label, (*self.prelude, *map(str, actions)), picture, detail, place, is_usual, is_secret)

    def decision(
        self, prompt: str, *choices: Choice, closed: tuple[Closed, ...] = (), is_secret: bool = False
    ) -> Decision:
        return Decision(self.task.kind, prompt, choices, is_secret, closed=closed)


def is_at(state: State, kind: str) -> bool:
    return any(task.kind == kind for task in state.play.position.tasks[:1])


def sprite_file(name: str) -> str:
    """`name` is a sprite's, or that of a thing that can be gained."""
    return f"scythe/sprites/{_SPRITES.get(name, name)}.webp"
