"""What a player's places on the map are worth, while the rivals stand where they do now."""

from collections.abc import Mapping, Sequence

from tabletop.scythe.bots import odds, routes
from tabletop.scythe.bots.evaluation.weights import Weights
from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.terms import CHARACTER, MECHS, MOST_DIAL, WORKERS, Ability
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import NO_GOODS, Position
from tabletop.scythe.rules.queries import control, legal_steps, scoring

TERMS = ("land", "room", "discovery", "advance", "safety", "tile", "abilities")
GOOD = 1.2
"""The worth of a resource that is taken or lost."""
STRANDED = 1.5
"""The penalty for a worker on the base."""
Prizes = list[tuple[float, Mapping[Hex, int]]]


class TerritoryValue:
    def __init__(self, view: PlayerView, seat: int, turns: int, weights: Weights) -> None:
        position, self.seat, self.hand, self.weights = view.position, seat, view.hand, weights
        self.position, self.board, player = position, position.level.map, position.players[seat]
        self.rivals = control.rival_hexes(position, seat)
        self.useful = min(1, turns / 6)
        share = weights.early_land + (1 - weights.early_land) / (1 + ((turns - 1) / weights.land_turns) ** 2)
        self.territory = share * scoring.tier_of(max(player.popularity, 7)).territory
        self.encounter = weights.encounter * (0.6 + 0.4 * self.useful) * (1 + 0.4 * ("meander" in player.abilities))
        self.factory_card = weights.factory_card * min(1.2, turns / 10)
        self.abilities: dict[Ability, float] = {
            "speed": weights.speed * (0.5 + 0.5 * self.useful),
            "riverwalk": weights.riverwalk * self.useful,
            **dict.fromkeys(("township", "underpass", "submerge", "seaworthy"), 0.6 * weights.riverwalk * self.useful),
        }
        self.threats = self._threats()
        self.raids = self._raids()
        self._pulls: dict[tuple[tuple[Ability, ...], Hex, bool], Pulls] = {}

    def land(self, hex: Hex) -> float:
        return self.territory * (scoring.FACTORY_WORTH if hex == self.board.factory else 1)

    def terms(self, position: Position, held: Sequence[Hex]) -> tuple[float, ...]:
        """The parts of the territory's worth, in the order of `TERMS`."""
        player, board, pulls = position.players[self.seat], self.board, self.pulls(position)
        workers = player.units[WORKERS.start :]
        worked = [hex for hex in held if hex in workers]
        stranded = workers.count(player.home)
        stacked = player.workers() - len(worked) - stranded
        free = routes.within_a_walk(board, tuple(worked), "swim" in player.abilities).difference(held, self.rivals)
        mechs = sorted([pulls.advance(hex) for hex in player.units[: MECHS.stop] if hex != NOWHERE])
        return (
            self.territory * (len(held) + (scoring.FACTORY_WORTH - 1) * (board.factory in held)),
            self.weights.room * self.territory * min(stacked, len(free)) - STRANDED * stranded,
            pulls.discovery(player.units[CHARACTER]),
            mechs[-1] + 0.4 * sum(mechs[:-1]),
            -sum([self._risk(position, hex) for hex in held if hex in self.threats]),
            tile_bonus(position, self.seat),
            sum([self.abilities.get(ability, 0) for ability in player.abilities]),
        )

    def pulls(self, position: Position) -> "Pulls":
        player = position.players[self.seat]
        key = player.abilities, player.site_of("mine"), player.factory_card is None
        if key not in self._pulls:
            self._pulls[key] = Pulls(self, position)
        return self._pulls[key]

    def _risk(self, position: Position, hex: Hex) -> float:
        player = position.players[self.seat]
        fighters, workers = player.fighters().count(hex), player.workers_at(hex)
        stake = GOOD * sum(position.goods.get(hex, NO_GOODS)) + workers
        if not fighters:
            # Sending workers home costs popularity, so a crowd is some defence.
            return self.weights.danger * stake / (1 + 0.5 * workers)
        defence = min(MOST_DIAL, player.power) + sum(self.hand[-fighters:])
        likely = odds.chance(self.threats[hex] - defence - 1) / (1 + 0.25 * workers)
        return self.weights.danger * likely * (stake + self.weights.defeat * (0.5 + 0.5 * fighters))

    def _threats(self) -> dict[Hex, float]:
        """The highest bid of any rival who could get to each hex in one Move."""
        position = self.position
        found: dict[Hex, float] = {}
        for seat, rival in enumerate(position.players):
            if seat == self.seat:
                continue
            starts = set(rival.fighters()) - {NOWHERE}
            reached = {to for hex in starts for to in legal_steps.under_arms(position, seat, hex)}
            if "speed" in rival.abilities:
                reached |= {to for hex in reached - starts for to in legal_steps.under_arms(position, seat, hex)}
            bid = min(MOST_DIAL, rival.power) + odds.unseen_cards(rival.cards, 1 + (rival.mechs() > 1))
            for hex in reached:
                found[hex] = max(bid, found.get(hex, 0))
        return found

    def _raids(self) -> dict[Hex, float]:
        """Roughly what one fighter would gain by entering each hex with rival units."""
        position, weights, found = self.position, self.weights, {}
        star = (weights.star + weights.to_combat) * odds.wants_combat(position.players[self.seat])
        for seat, rival in enumerate(position.players):
            for hex in sorted(self.board.terrain.keys() & rival.units) if seat != self.seat else ():
                worth = GOOD * sum(position.goods.get(hex, NO_GOODS)) - 1.8 * rival.workers_at(hex)
                if hex in rival.fighters():
                    own, theirs = odds.strengths(position, self.seat, self.hand, seat, hex, joining=1)
                    likely = odds.chance(own - theirs)
                    worth = likely * (worth + star) - (1 - likely) * weights.defeat - 0.4 * min(own, theirs)
                found[hex] = worth
        return found


class Pulls:
    """How near each hex is to something worth having, for fighters with one set of abilities."""

    def __init__(self, value: TerritoryValue, position: Position) -> None:
        def routed(prizes: Mapping[Hex, float]) -> Prizes:
            return [(prize, routes.distances_to(position, value.seat, hex)) for hex, prize in prizes.items()]

        player, weights, factory = position.players[value.seat], value.weights, value.board.factory
        finds = dict.fromkeys(value.position.tokens, value.encounter)
        if player.factory_card is None:
            finds[factory] = value.factory_card
        self.weights = weights
        self.finds = routed({hex: prize / (2 if hex in value.rivals else 1) for hex, prize in finds.items()})
        self.targets = routed({hex: weights.hunt * worth for hex, worth in value.raids.items() if worth > 2})
        self.centre = routed({factory: weights.centre})
        self._discovery: dict[Hex, float] = {}
        self._advance: dict[Hex, float] = {}

    def discovery(self, hex: Hex) -> float:
        """The pull of encounters and the Factory on a character there. A prize that it stands on counts in full."""
        if hex not in self._discovery:
            *_rest, third, second, first = sorted([0.0, 0.0, 0.0, *self._felt(self.finds, hex)])
            self._discovery[hex] = first + 0.6 * second + 0.3 * third
        return self._discovery[hex]

    def advance(self, hex: Hex) -> float:
        if hex not in self._advance:
            target = max(self._felt(self.targets, hex, nearest=1), default=0)
            self._advance[hex] = target + sum(self._felt(self.centre, hex))
        return self._advance[hex]

    def _felt(self, prizes: Prizes, hex: Hex, nearest: int = 0) -> list[float]:
        beside, pull = self.weights.beside, self.weights.pull
        found = [(prize, max(nearest, steps[hex])) for prize, steps in prizes if hex in steps]
        return [prize * beside * pull ** (steps - 1) if steps else prize for prize, steps in found]


def tile_bonus(position: Position, seat: int) -> int:
    built, payouts = position.players[seat].built(), position.level.tiles[position.tile].coins
    count = scoring.tile_count(position.level.map, position.tile, built) if built else 0
    return payouts[min(count, len(payouts) - 1)]
