"""What a position is worth to one seat: its economy, its territory and the combats it has begun."""

from collections.abc import Sequence
from operator import add

from tabletop.scythe.bots import odds
from tabletop.scythe.bots.evaluation import territory_value
from tabletop.scythe.bots.evaluation.economy import Economy, economy_of
from tabletop.scythe.bots.evaluation.economy_value import appraiser_for, turns_left
from tabletop.scythe.bots.evaluation.weights import Weights
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import MOST_DIAL, STARS
from tabletop.scythe.rules.play import combat
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import NO_GOODS, Position
from tabletop.scythe.rules.queries import control, scoring

VICTORY = 100.0
FINAL_COIN = 10.0
"""Between two ways to win, the score outweighs all that would have paid only later."""
RESIGNATION = 32
"""From this round on, the player ends even a game that it loses."""
SETBACK = 1.5
"""The worth of sending a rival's fighters home."""


class Evaluation:
    """Values the positions that can follow from a view within the turn."""

    def __init__(self, view: PlayerView, weights: Weights) -> None:
        assert view.seat is not None
        position, self.view, self.seat, self.weights = view.position, view, view.seat, weights
        player, turns = position.players[self.seat], turns_left(position, weights)
        self.appraiser = appraiser_for(position.level, player.faction, player.mat, turns, weights)
        self.territory_value = territory_value.TerritoryValue(view, self.seat, turns, weights)
        self.to_beat = max(scoring.score(position, seat).total() for seat in position.order if seat != self.seat)

    def weigh(self, position: Position) -> tuple[float, Economy]:
        """The position's worth, and the economy that is likeliest once the combats are over."""
        held = control.controlled(position, self.seat)
        economy = self._economy(position, held)
        worth = self.appraiser.worth(economy) + sum(self.territory_value.terms(position, held))
        fights, economy = self._fights(position, economy)
        return worth + fights + self._ending(position), economy

    def terms(self, position: Position) -> dict[str, float]:
        """The position's worth, split by what it comes from."""
        held = control.controlled(position, self.seat)
        economy = self._economy(position, held)
        found = self.appraiser.terms(economy, self.present())
        found |= zip(territory_value.TERMS, self.territory_value.terms(position, held), strict=True)
        return found | {"attack": self._fights(position, economy)[0], "ending": self._ending(position)}

    def present(self) -> Economy:
        return self._economy(self.view.position, control.controlled(self.view.position, self.seat))

    def _economy(self, position: Position, held: Sequence[Hex]) -> Economy:
        player = position.players[self.seat]
        objectives = [card for card in self.view.objectives if player.objectives and card not in player.revealed]
        return economy_of(
            position, self.seat, held, objectives, self.to_beat - territory_value.tile_bonus(position, self.seat)
        )

    def outcome(self, position: Position, before: Economy, at: Hex, rival: int, won: bool) -> tuple[float, Economy]:
        """What the map gains or loses by a combat, and the economy after it. The bid is not yet paid."""
        player, economy = position.players[self.seat], before.copy()
        attacking, goods = self.seat == position.active, position.goods.get(at, NO_GOODS)
        if not won:
            if not attacking:
                economy.stock = tuple(held - lost for held, lost in zip(economy.stock, goods, strict=True))
            sent_home = self.weights.defeat * (0.5 + 0.5 * player.fighters().count(at))
            return -sent_home - 2 * player.workers_at(at) - self.territory_value.land(at) * (not attacking), economy
        if odds.wants_combat(player) and len(economy.stars) < STARS:
            economy.stars += ("combat",)
        if attacking:
            economy.stock = tuple(map(add, economy.stock, goods))
            economy.territories += scoring.FACTORY_WORTH if at == position.level.map.factory else 1
            if "camaraderie" not in player.abilities:
                economy.popularity = max(0, economy.popularity - position.players[rival].workers_at(at))
        return SETBACK + self.territory_value.land(at) * attacking, economy

    def _fights(self, position: Position, economy: Economy) -> tuple[float, Economy]:
        total, worth = 0.0, self.appraiser.worth
        for at in dict.fromkeys(trip.to for trip in position.attacks if self.seat == position.active):
            rival = control.rival_at(position, self.seat, at)
            assert rival is not None
            own, theirs = odds.strengths(position, self.seat, self.view.hand, rival, at)
            # What an earlier combat has used is not there for this one.
            own -= min(MOST_DIAL, position.players[self.seat].power) - min(MOST_DIAL, economy.power)
            likely, paid = odds.chance(own - theirs), economy.copy()
            cards = min(paid.cards, combat.card_limit(position, self.seat, at), int(theirs / 3))
            paid.cards -= cards
            paid.power -= max(0, min(paid.power, MOST_DIAL, round(theirs - 3 * cards)))
            spoils, won = self.outcome(position, paid, at, rival, won=True)
            losses, lost = self.outcome(position, paid, at, rival, won=False)
            total += likely * (spoils + worth(won)) + (1 - likely) * (losses + worth(lost)) - worth(economy)
            economy = won if likely > 0.5 else lost
        return total, economy

    def _ending(self, position: Position) -> float:
        if position.tasks:
            return 0
        result = scoring.result(position)
        welcome = self.seat in result.winners or position.round() >= RESIGNATION
        return VICTORY + FINAL_COIN * result.scores[self.seat] if welcome else -VICTORY
