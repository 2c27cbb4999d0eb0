"""What a step on the map is worth.

A step is judged by how much better the units stand afterwards, so the way back is never worth taking as well.
"""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property, lru_cache

from tabletop.scythe.bots import routes
from tabletop.scythe.bots.easy import fighting, marking
from tabletop.scythe.bots.easy.needs import BOUGHT_WITH, SPARE, STAR, Needs
from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.map import Map
from tabletop.scythe.rules.content.terms import ENCOUNTER_COINS, MOST_DIAL, PIECES, TOP_GAINS, WORKERS, YIELDS, Piece
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.queries import control, legal_steps, scoring

WORTH_A_STEP = 0.25
ENCOUNTER, FACTORY_CARD = 9.0, 14.0
FADING = 0.65
"""How much of a prize's pull is left one step further from it."""
SAFE_LEAD = 2
"""By how much the player must expect to outbid a rival before attacking."""
PATIENCE = 40
"""After this many rounds the player stops waiting for good odds to attack."""
NEVER = -100.0


@lru_cache(32)
def homeland(board: Map, home: Hex) -> frozenset[Hex]:
    """A base and the land within two steps: the whole peninsula, for a faction that has one."""
    return frozenset({home, *board.by_land[home]}.union(*(board.by_land[hex] for hex in board.by_land[home])))


class March:
    def __init__(self, view: PlayerView, needs: Needs) -> None:
        self.view, self.needs = view, needs
        self.position, self.seat, self.player = needs.position, needs.seat, needs.player
        self.board = self.position.level.map
        self.rivals = control.rival_hexes(self.position, self.seat)
        self.crews = dict(Counter(hex for hex in self.player.units[WORKERS.start :] if hex != NOWHERE))
        self.home = homeland(self.board, self.player.home)
        self.dangers = marking.dangers(needs)
        self._yields: dict[tuple[Hex, int], float] = {}
        self._pulls: dict[tuple[Piece, Hex], float] = {}
        self._harvest = self._output(self.crews)

    def prospects(self, units: int) -> float:
        """Roughly what moving so many units would bring."""
        best: dict[Hex, float] = {}
        for piece, origin in dict.fromkeys(zip(PIECES, self.player.units, strict=True)):
            if origin == NOWHERE:
                continue
            if piece == "worker":
                steps = legal_steps.on_foot(self.position, self.seat, origin, self.rivals)
            else:
                steps = legal_steps.under_arms(self.position, self.seat, origin)
            if steps:
                worth, to = max((self.step(piece, origin, to), to) for to in steps)
                best[to] = max(worth, best.get(to, 0))
        return sum(sorted(best.values())[-units:])

    def step(self, piece: Piece, origin: Hex, to: Hex) -> float:
        if to not in self.board.terrain:
            return NEVER
        danger = self.dangers.get(to, 0)
        if piece == "worker":
            return self._shift(origin, to, 1, 1) - danger
        worth = self._pull(piece, to) - self._pull(piece, origin) + self.raids.get(to, 0) - danger
        if piece == "mech":
            return worth + max(self.ride(origin, to, riders) for riders in range(self.crews.get(origin, 0) + 1))
        return worth + self._shift(origin, to, 1, 0) + marking.placing_worth(self.position, self.seat, to)

    def ride(self, origin: Hex, to: Hex, riders: int) -> float:
        """The worth of a mech's step with workers aboard, who are kept out of combats and off the lakes."""
        if riders and (to in self.rivals or to in self.board.lakes):
            return NEVER
        return self._shift(origin, to, 1 + riders, riders) - 0.01 * riders

    @cached_property
    def raids(self) -> dict[Hex, float]:
        """What entering each hex with rival units would bring."""
        position, needs, found = self.position, self.needs, {}
        # With no land to work, or in a game that is getting nowhere, waiting for better odds is no use.
        desperate = not control.worked(position, self.seat) or position.round() > PATIENCE
        rested = self.player.power >= MOST_DIAL
        for seat, rival in enumerate(position.players):
            for hex in self.board.terrain.keys() & rival.units if seat != self.seat else ():
                workers = rival.workers_at(hex)
                worth = 0.7 * sum(position.goods.get(hex, ())) - 1 + STAR * desperate
                if workers:
                    worth -= needs.price({"popularity": min(workers, self.player.popularity)})
                if hex in rival.fighters():
                    lead = fighting.lead(position, self.seat, self.view.hand, seat, hex)
                    daring = lead >= SAFE_LEAD or (desperate and (rested or lead >= 0))
                    worth = worth + STAR * needs.player.has_combat_star_left() - 2 if daring else NEVER
                found[hex] = worth
        return found

    def _shift(self, origin: Hex, to: Hex, units: int, workers: int) -> float:
        """The change in land and in output when so many units go, workers among them."""
        player, worth = self.player, 0.0
        if to not in player.units and (to not in self._held_anyway or to in self.rivals):
            worth += self._land.get(to, 0)
        if player.units.count(origin) == units and origin not in self._held_anyway:
            worth -= self._land.get(origin, 0)
        if workers:
            crews = self.crews | {origin: self.crews[origin] - workers, to: self.crews.get(to, 0) + workers}
            worth += self._output(crews) - self._harvest + 2 * workers * (origin not in self.board.terrain)
        return worth

    @cached_property
    def _held_anyway(self) -> set[Hex]:
        """What scores with no unit on it."""
        return {*self.player.structures, *(trap.at for trap in self.player.traps if trap.armed)}

    @cached_property
    def _land(self) -> dict[Hex, float]:
        """What holding each territory is worth."""
        board, late = self.board, self.needs.late
        each = scoring.tier_of(self.player.popularity).territory * (0.8 if late else 0.15)
        found = dict.fromkeys(board.terrain, each)
        found[board.factory] *= scoring.FACTORY_WORTH
        for hex in self.player.flags:
            found[hex] += each * marking.is_a_good_site(self.position, self.seat, hex)
        if late and self.position.is_large() and "meander" in self.player.abilities:
            for hex in board.encounters:
                found[hex] += 0.8 * ENCOUNTER_COINS
        for card in self.view.objectives:
            for need in self.position.level.objectives[card].needs:
                named = {"tunnels": board.tunnels, "around-factory": board.beside[board.factory]}.get(need.count)
                for hex in named or (hex for hex, kind in board.terrain.items() if kind + "s" == need.count):
                    found[hex] += 1.5
        return found

    def _output(self, crews: Mapping[Hex, int]) -> float:
        """What workers placed like this are good for: the best territories' yield, and room to build."""
        yields = sorted([self._yield(hex, count) for hex, count in crews.items() if count])
        hexes = TOP_GAINS["produce"]["produce"] + ("produce" in self.player.cubes)
        room = any(count and hex in self._sites for hex, count in crews.items())
        return sum(yields[-hexes:]) + 0.2 * sum(yields[:-hexes]) + 4 * room

    @cached_property
    def _sites(self) -> set[Hex]:
        """Where a structure could go, if there is one left to build."""
        taken = [hex for player in self.position.players for hex in player.structures]
        return self.board.terrain.keys() - {*taken, *self.board.lakes} if self.needs.left["build"] else set()

    def _yield(self, hex: Hex, count: int) -> float:
        if (hex, count) not in self._yields:
            needs, thing = self.needs, YIELDS.get(self.board.terrain.get(hex, ""))
            if thing is None:
                worth = 0.0
            elif thing == "workers":
                worth = needs.worth("workers", count)
            else:
                # By all that is still to be paid for, so that workers do not chase each turn's shortage.
                bottom = BOUGHT_WITH[thing]
                cost = needs.cost[bottom]
                useful = max(0, min(count, cost * needs.left[bottom] - needs.stock[thing]))
                worth = SPARE * count + 0.6 * needs.action(bottom) / cost * useful**0.85
            self._yields[hex, count] = worth
        return self._yields[hex, count]

    def _pull(self, piece: Piece, hex: Hex) -> float:
        """How well a fighter stands there: out of its corner, and near something to gain."""
        if (piece, hex) not in self._pulls:
            prizes = self._discoveries + self._targets if piece == "character" else self._targets
            pull = max((prize * FADING ** steps[hex] for prize, steps in prizes if hex in steps), default=0)
            self._pulls[piece, hex] = pull + (hex not in self.home) + (hex in self.board.terrain)
        return self._pulls[piece, hex]

    @cached_property
    def _discoveries(self) -> list[tuple[float, Mapping[Hex, int]]]:
        prizes = dict.fromkeys(self.position.tokens, ENCOUNTER)
        if self.player.factory_card is None:
            prizes[self.board.factory] = FACTORY_CARD
        return self._routes({hex: prize for hex, prize in prizes.items() if hex not in self.rivals})

    @cached_property
    def _targets(self) -> list[tuple[float, Mapping[Hex, int]]]:
        return self._routes({hex: worth for hex, worth in self.raids.items() if worth > 2})

    def _routes(self, prizes: Mapping[Hex, float]) -> list[tuple[float, Mapping[Hex, int]]]:
        return [(prize, routes.distances_to(self.position, self.seat, hex)) for hex, prize in prizes.items()]
