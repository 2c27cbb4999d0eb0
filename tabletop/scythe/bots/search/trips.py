"""The few trips that deserve a full evaluation, picked from all of a Move's hundreds by a quick guess."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

from tabletop.scythe.bots.evaluation.economy import CROPS, VILLAGE, Economy
from tabletop.scythe.bots.evaluation.position_value import Evaluation
from tabletop.scythe.rules.actions import Action, Move, Onward
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import CHARACTER, PIECES, WORKERS, Piece
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries import legal_steps

Route = tuple[tuple[Action, int], ...]
"""One unit's steps, each with the number of workers who ride."""
OBJECTIVE_LAND = 2.0


def promising(
    evaluation: Evaluation, position: Position, economy: Economy, steps: Sequence[Action], most: int
) -> list[Route]:
    """A unit's second best trip is marked down, and its third more so, which gives every unit a hearing."""
    guess = _Guess(evaluation, position, economy)
    by_unit: dict[tuple[Piece, Hex], dict[tuple[Hex, int, Hex], tuple[float, Route]]] = {}
    for step in steps:
        if isinstance(step, Move):
            piece, origin = step.piece, step.origin
            further = legal_steps.steps_of(guess.player, PIECES.index(piece), position.tasks[0].cause == "factory") > 1
        elif isinstance(step, Onward) and position.trip:
            piece, origin, further = PIECES[position.trip.unit], position.trip.to, position.trip.steps_left > 1
        else:
            continue
        found = by_unit.setdefault((piece, origin), {})
        for key, worth, route in guess.routes(piece, origin, step, further):
            if key not in found or len(route) < len(found[key][1]):
                found[key] = worth, route
    ranked = [
        (worth - 0.5 * rank, route)
        for found in by_unit.values()
        for rank, (worth, route) in enumerate(sorted(found.values(), key=itemgetter(0), reverse=True)[:most])
    ]
    return [route for _worth, route in sorted(ranked, key=itemgetter(0), reverse=True)[:most]]


class _Guess:
    def __init__(self, evaluation: Evaluation, position: Position, economy: Economy) -> None:
        self.position, self.seat, self.territory_value = position, evaluation.seat, evaluation.territory_value
        self.player, self.board = position.players[self.seat], position.level.map
        self.pulls = self.territory_value.pulls(position)
        self.attacked = {trip.to for trip in position.attacks}
        lacking = [
            left * cost - held for left, cost, held in zip(economy.left, economy.costs, economy.stock, strict=True)
        ]
        self.crops = [0.3 + 0.15 * min(count, 6) if count > 0 else 0 for count in lacking]
        self.crops.insert(VILLAGE, 0.8 if economy.workers < len(WORKERS) else 0)
        cards = [position.level.objectives[card] for card in evaluation.view.objectives]
        self.asked = {need.count for card in cards for need in card.needs}
        self._places: dict[Hex, tuple[float, float]] = {}
        self._onward: dict[tuple[Piece, Hex], list[Hex]] = {}

    def routes(
        self, piece: Piece, origin: Hex, step: Move | Onward, further: bool
    ) -> Iterator[tuple[tuple[Hex, int, Hex], float, Route]]:
        """A unit's routes, each with a key that tells its result from the others', and its guessed worth."""
        via, crew = step.to, self.player.workers_at(origin) if piece == "mech" else 0
        stopped = via in self.territory_value.rivals or (piece == "character" and via in self.position.tokens)
        ends = [(to, self._arrival(piece, to)) for to in self._steps(piece, via) if to != origin] if further else []
        ends = [] if stopped else sorted(ends, key=itemgetter(1), reverse=True)[:3]
        first, (land, crop) = self._arrival(piece, via), self._place(origin)
        alone = self.player.units.count(origin) + (origin in self.player.structures)
        for riders in sorted({0, min(1, crew), crew // 2, max(0, crew - 1), crew}):
            if riders and (via in self.board.lakes and not ends):
                break
            leaving = self._standing(piece, origin) + (land if alone == 1 + riders else 0) + crop * riders
            yield (via, riders, via), first + riders * self._place(via)[1] - leaving, ((step, riders),)
            for to, last in ends:
                worth = last + riders * self._place(to)[1] - leaving
                yield (to, riders, to), worth, ((step, riders), (Onward(to), riders))
                if riders and via not in self.board.lakes and via not in self.player.units:
                    dropped = worth + sum(self._place(via)) - self._place(to)[1]
                    yield (to, riders, via), dropped, ((step, riders), (Onward(to), riders - 1))

    def _steps(self, piece: Piece, origin: Hex) -> list[Hex]:
        if (piece, origin) not in self._onward:
            self._onward[piece, origin] = (
                legal_steps.on_foot(self.position, self.seat, origin, self.territory_value.rivals)
                if piece == "worker"
                else legal_steps.under_arms(self.position, self.seat, origin)
            )
        return self._onward[piece, origin]

    def _arrival(self, piece: Piece, hex: Hex) -> float:
        if hex in self.attacked:
            return self.territory_value.weights.defeat + self._standing(piece, hex)
        new = hex not in self.player.units and hex not in self.player.structures
        raid = max(-2, self.territory_value.raids.get(hex, 0))
        return self._standing(piece, hex) + (self._place(hex)[0] if new else 0) + raid

    def _standing(self, piece: Piece, hex: Hex) -> float:
        if piece == "worker":
            return self._place(hex)[1]
        return 0.7 * self.pulls.advance(hex) + (self.pulls.discovery(hex) if piece == PIECES[CHARACTER] else 0)

    def _place(self, hex: Hex) -> tuple[float, float]:
        """The worth of holding the hex, and of each worker there."""
        if hex not in self._places:
            board, terrain = self.board, self.board.terrain.get(hex)
            if terrain is None:
                return 0, -1.5
            wanted = (
                terrain + "s" in self.asked
                or ("tunnels" in self.asked and hex in board.tunnels)
                or ("around-factory" in self.asked and hex in board.beside[board.factory])
            )
            crop = self.crops[CROPS[terrain]] if terrain in CROPS else 0
            risk = 0.3 * (hex in self.territory_value.threats) + (hex in self.territory_value.rivals)
            self._places[hex] = self.territory_value.land(hex) + OBJECTIVE_LAND * wanted, crop - risk
        return self._places[hex]
