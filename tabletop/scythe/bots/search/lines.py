"""A line of play within one turn, tried on an imagined game, and the decisions in it that need no thought."""

from collections.abc import Sequence

from msgspec.structs import replace

from tabletop.scythe.rules.actions import SKIP, Action, Carry, Discard, Gain, Pay, Produce, Reveal
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import MOST_POPULARITY, MOST_POWER, STARS
from tabletop.scythe.rules.events import Attacked, Drew, Met, SawPile, TrapSprung
from tabletop.scythe.rules.imagine import imagine
from tabletop.scythe.rules.play import objectives, turn
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import Player, Position

_DISCOVERIES = frozenset({Met, SawPile})
_SURPRISES = _DISCOVERIES | {Attacked, TrapSprung}
_USUAL_CARD = 3


class Line:
    """One seat's actions in a row. It stops at the bids, at a discovery, and at the end of the turn."""

    __slots__ = ("actions", "choices", "has_drawn", "known", "play", "seat", "stop")

    def __init__(self, play: Play, seat: int, choices: Sequence[Action] | None = None) -> None:
        self.play, self.seat = play, seat
        self.choices = turn.choices(play, play.position.tasks[0].seat) if choices is None else choices
        self.actions: tuple[Action, ...] = ()
        self.known: int | None = None
        """How many of the actions come before chance or another seat has a say. None is all."""
        self.stop = ""
        """The kind of decision that the line has stopped at."""
        self.has_drawn = False

    @property
    def position(self) -> Position:
        return self.play.position

    def asked(self) -> str:
        """The kind of decision, or nothing once the line has stopped or the game is over."""
        tasks = self.play.position.tasks
        return tasks[0].kind if tasks and not self.stop else ""

    def then(self, action: Action) -> "Line":
        """A new line, with the action and whatever follows without thought."""
        line = self.copy()
        line.take(action)
        line.settle()
        return line

    def copy(self) -> "Line":
        line = Line(self.play.copy(), self.seat, self.choices)
        line.actions, line.known, line.stop, line.has_drawn = self.actions, self.known, self.stop, self.has_drawn
        return line

    def settle(self) -> None:
        while self.asked() and len(found := self.options()) == 1:
            self.take(found[0])

    def take(self, action: Action) -> None:
        play = self.play
        task = play.position.tasks[0]
        if task.seat != self.seat or (self.has_drawn and type(action) is Discard):
            self._cut()
        if task.seat == self.seat:
            self.actions += (action,)
        if type(action) is Reveal:
            objectives.reveal(play, self.seat, action)
        elif task.kind == "end":
            self.stop = "end"
        else:
            turn.carry_out(play, task.seat, action)
            self.play_on()

    def play_on(self) -> None:
        play, position = self.play, self.play.position
        found = turn.play_on(play)
        happened, play.happened, self.stop = set(map(type, play.happened)), [], ""
        self.has_drawn |= Drew in happened
        if happened & _SURPRISES:
            self._cut()
        if not position.tasks:
            return
        task = position.tasks[0]
        is_over = self.seat not in (position.active, task.seat) and not position.combat and not position.attacks
        if task.kind == "bid" or happened & _DISCOVERIES or is_over:
            self.stop = task.kind
        else:
            self.choices = found or turn.choices(play, task.seat)

    def options(self) -> Sequence[Action]:
        """The sensible answers to the decision."""
        position, choices = self.play.position, self.choices
        task = position.tasks[0]
        player = position.players[task.seat]
        # Only the sixth star can be unwelcome.
        is_wary = len(player.stars) == STARS - 1 and task.seat == self.seat
        if task.kind in objectives.PAUSES:
            met = objectives.reveals(position, self.seat, self.play.secrets.objectives[self.seat])
            return met[:1] if met and not is_wary else [*choices, *met]
        match task.kind:
            case "gain" if is_wary and choices[0] != SKIP and _reaches_a_star(player, task.thing, len(choices) - 1):
                return choices[:2]
            case "ronin" if is_wary:
                return choices
            case "gain" | "discard" | "fights" | "ronin" | "rearm":
                return choices[:1]
            case "flag" if task.at in position.level.map.beside[player.home]:
                return [SKIP]  # it would score nothing there
            case "trap":
                return [choices[0], SKIP]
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
        return choices if task.seat == self.seat else choices[:1]

    def _cut(self) -> None:
        if self.known is None:
            self.known = len(self.actions)


def line_from(view: PlayerView) -> Line:
    assert view.seat is not None
    play = imagine(view).play
    # Otherwise a search would like the draws that happen to be good in its own imagined deck.
    play.secrets = replace(play.secrets, deck=(_USUAL_CARD,) * len(play.secrets.deck))
    return Line(play, view.seat)


def takes_resources(staying: int, riders: int, attacks: bool) -> bool:
    """Resources stay with the units that stay, if those are more or the others go to fight."""
    return staying <= riders and not (staying and attacks)


def _reaches_a_star(player: Player, thing: str | None, count: int) -> bool:
    most = {"power": MOST_POWER, "popularity": MOST_POPULARITY}.get(thing or "")
    return (
        thing is not None and most is not None and thing not in player.stars and getattr(player, thing) + count >= most
    )


def _guard(player: Player, hex: Hex) -> int:
    return player.units.count(hex) + 2 * player.fighters().count(hex)


def _luggage(position: Position, player: Player, loads: Sequence[Action]) -> Action:
    trip = position.trip
    assert trip and type(loads[0]) is Carry
    staying = player.units.count(trip.origin) - 1 - len(trip.riders)
    attacking = any(trip.to in other.fighters() for other in position.players if other is not player)
    return loads[0] if takes_resources(staying, len(trip.riders), attacking) else loads[-1]


def _harvests(position: Position, choices: Sequence[Action]) -> list[Action]:
    """The harvests worth trying: all that a territory can make, but any number of workers on a village."""
    terrain, found, seen = position.level.map.terrain, [], set()
    for way in choices:
        if type(way) is Produce and (way.at not in seen or terrain[way.at] == "village"):
            seen.add(way.at)
            found.append(way)
    return [*found, SKIP] if all(terrain[hex] == "village" for hex in seen) else [*found]
