"""A line of play within one turn, tried on an imagined game, and the decisions in it that need no thought."""

from collections.abc import Sequence

from tabletop.scythe.rules.actions import SKIP, Action, Carry, Discard, Gain, Pay, Produce, Reveal
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import CHARACTER, STARS
from tabletop.scythe.rules.events import Drew
from tabletop.scythe.rules.play import objectives, turn
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.position import Player, Position

_BY_CHANCE = ("fights", "arrival")


class Line:
    """Actions tried in a row. Combats and discoveries are left for the evaluation to estimate, and play goes on."""

    __slots__ = ("actions", "choices", "known", "play", "seat")

    def __init__(self, play: Play, seat: int, choices: Sequence[Action]) -> None:
        self.play, self.seat, self.choices = play, seat, choices
        self.actions: tuple[Action, ...] = ()
        self.known: int | None = None
        """How many of the actions come before chance or another seat has a say. None is all."""

    @property
    def position(self) -> Position:
        return self.play.position

    def asked(self) -> str:
        """The kind of decision, or nothing once the turn or the game is over."""
        tasks = self.play.position.tasks
        return tasks[0].kind if tasks and self.choices else ""

    def then(self, action: Action) -> "Line":
        """A new line, with the action and whatever follows without thought."""
        line = self.copy()
        line.take(action)
        line.settle()
        return line

    def copy(self) -> "Line":
        line = Line(self.play.copy(), self.seat, self.choices)
        line.actions, line.known, line.play.happened = self.actions, self.known, self.play.happened.copy()
        return line

    def settle(self) -> None:
        while self.asked() and len(found := self.options()) == 1:
            self.take(found[0])

    def take(self, action: Action) -> None:
        play, position = self.play, self.play.position
        task = position.tasks[0]
        if task.seat != self.seat or (type(action) is Discard and Drew in map(type, play.happened)):
            self._cut()
        if task.seat == self.seat:
            self.actions += (action,)
        if type(action) is Reveal:
            objectives.reveal(play, self.seat, action)
        elif task.kind == "end":
            self.choices = ()
        else:
            turn.carry_out(play, task.seat, action)
            self._play_on()

    def options(self) -> Sequence[Action]:
        """The sensible answers to the decision."""
        position, choices = self.play.position, self.choices
        task = position.tasks[0]
        player = position.players[task.seat]
        if task.kind in objectives.PAUSES:
            met = objectives.reveals(position, self.seat, self.play.secrets.objectives[self.seat])
            # Only the sixth star can be unwelcome.
            return met[:1] if met and len(player.stars) < STARS - 1 else [*choices, *met]
        match task.kind:
            case "gain" | "discard" | "fights":
                return choices[:1]
            case "artillery":
                assert position.combat
                foe = position.combat.defender if task.seat == position.active else position.active
                return choices[:1] if position.players[foe].power else [SKIP]
            case "cargo" if task.thing != "workers":
                return [_luggage(position, player, choices)]
            case "pay":
                piles = sorted((way for way in choices if type(way) is Pay), key=lambda way: _guard(player, way.at))
                return [*piles[:1], *[way for way in choices if type(way) is Discard][:1]]
            case "resources":
                gains = [way for way in choices if type(way) is Gain]
                safest = max((way.at for way in gains), key=lambda hex: _guard(player, hex))
                return [way for way in gains if way.at == safest]
            case "produce":
                return _harvests(position, choices)
        return choices

    def _play_on(self) -> None:
        position = self.play.position
        if position.tasks and any(task.kind in _BY_CHANCE for task in position.tasks):
            position.tasks = tuple(task for task in position.tasks if task.kind not in _BY_CHANCE)
        moving = position.moved and self.known is None
        found = turn.play_on(self.play)
        if position.tasks and self._is_over():
            self.choices = ()
        elif position.tasks:
            self.choices = found or turn.choices(self.play, position.tasks[0].seat)
            if moving and position.tasks[0].kind not in ("move", "cargo") and self._meets_chance():
                self._cut()

    def _is_over(self) -> bool:
        """A bid is weighed by itself, and a rival's turn is not the seat's to plan."""
        position = self.play.position
        return position.tasks[0].kind == "bid" or self.seat not in (position.active, position.tasks[0].seat)

    def _meets_chance(self) -> bool:
        position = self.play.position
        player = position.players[self.seat]
        at = player.units[CHARACTER]
        at_factory = at == position.level.map.factory and player.factory_card is None
        return bool(position.attacks) or at in position.tokens or at_factory

    def _cut(self) -> None:
        if self.known is None:
            self.known = len(self.actions)


def _guard(player: Player, hex: Hex) -> int:
    return player.units.count(hex) + 2 * player.fighters().count(hex)


def _luggage(position: Position, player: Player, loads: Sequence[Action]) -> Action:
    """Resources stay with the workers who stay, and otherwise go along."""
    trip = position.trip
    assert trip and type(loads[0]) is Carry
    staying = player.units.count(trip.origin) - 1 - len(trip.riders)
    attacking = any(trip.to in other.fighters() for other in position.players if other is not player)
    return loads[-1] if staying > len(trip.riders) or (staying and attacking) else loads[0]


def _harvests(position: Position, choices: Sequence[Action]) -> list[Action]:
    """The harvests worth trying: all that a territory can make, but any number of workers on a village."""
    terrain, found, seen = position.level.map.terrain, [], set()
    for way in choices:
        if type(way) is Produce and (way.at not in seen or terrain[way.at] == "village"):
            seen.add(way.at)
            found.append(way)
    return [*found, SKIP] if all(terrain[hex] == "village" for hex in seen) else [*found]
