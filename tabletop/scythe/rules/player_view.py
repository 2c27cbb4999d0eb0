"""What one seat, or the onlooker, may know."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from tabletop.core.game import Event, plain
from tabletop.scythe.rules.actions import Bid
from tabletop.scythe.rules.content.hexes import NOWHERE, Hex, name_of
from tabletop.scythe.rules.content.terms import CHARACTER, MECHS, RESOURCES, STRUCTURES, WORKERS, Track
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries import scoring


@dataclass(frozen=True)
class PlayerView:
    seat: int | None
    position: Position
    history: Callable[[], tuple[Event, ...]]
    """Gathered only when asked for, since a game has thousands of events."""

    # The seat's own secrets.
    hand: tuple[int, ...] = ()
    objectives: tuple[int, ...] = ()
    bid: Bid | None = None
    factory_pile: tuple[int, ...] = ()
    """Only while the seat is choosing from it."""
    traps: tuple[Track, ...] = ()
    """The penalty of each of the seat's `Player.traps`."""

    def __getstate__(self) -> dict[str, Any]:
        # `history` refers to the match's record, with every seat's secrets, so only its answer is pickled.
        return vars(self) | {"history": partial(tuple, self.history())}

    def to_dict(self) -> dict[str, Any]:
        position, combat = self.position, self.position.combat
        task = position.tasks[0] if position.tasks else None
        return {
            "seat": self.seat,
            "round": position.round(),
            "order": list(position.order),
            "active": position.active,
            "decision": task and task.kind,
            "house_rules": list(position.house_rules),
            "bonus_tile": position.tile,
            "auction": plain(position.auction),
            "players": [_player(position, seat) for seat in range(len(position.players))],
            "resources": {
                name_of(hex): dict(zip(RESOURCES, pile, strict=True)) for hex, pile in sorted(position.goods.items())
            },
            "encounter_tokens": _names(position.tokens),
            "encounter": position.encounter,
            "combat": combat
            and {"at": name_of(combat.at), "defender": combat.defender, "committed": list(combat.committed)},
            "discards": list(position.discards),
            "hand": list(self.hand),
            "objectives": list(self.objectives),
            "bid": self.bid and str(self.bid),
            "factory_pile": list(self.factory_pile),
            "traps": list(self.traps),
            "history": plain(self.history()),
        }


def view_of(play: Play, seat: int | None, history: Callable[[], tuple[Event, ...]]) -> PlayerView:
    position, secrets = play.position, play.secrets
    open_to_all = PlayerView(seat, position.copy(), history)
    if seat is None:
        return open_to_all
    bids = dict(zip(position.combat.committed if position.combat else (), secrets.bids, strict=False))
    choosing = bool(position.tasks) and (position.tasks[0].kind, position.tasks[0].seat) == ("factory", seat)
    return replace(
        open_to_all,
        hand=secrets.hands[seat],
        objectives=secrets.objectives[seat],
        bid=bids.get(seat),
        factory_pile=secrets.factory_pile if choosing else (),
        traps=secrets.traps if position.players[seat].traps else (),
    )


def _player(position: Position, seat: int) -> dict[str, Any]:
    player = position.players[seat]
    sites = zip(STRUCTURES, player.structures, strict=True)
    return {
        "faction": player.faction,
        "mat": player.mat,
        "coins": player.coins,
        "power": player.power,
        "popularity": player.popularity,
        "cards": player.cards,
        "objectives": player.objectives,
        "stars": list(player.stars),
        "score": scoring.score(position, seat).total(),
        "price": player.price,
        "section": player.section,
        "factory_card": player.factory_card,
        "character": name_of(player.units[CHARACTER]),
        "mechs": _names(player.units[MECHS.start : MECHS.stop]),
        "workers": _names(player.units[WORKERS.start :]),
        "structures": {structure: name_of(hex) for structure, hex in sites if hex != NOWHERE},
        "flags": _names(player.flags),
        "traps": [{"at": name_of(trap.at), "armed": trap.armed, "penalty": trap.penalty} for trap in player.traps],
        "abilities": list(player.abilities),
        "upgrades": [list(pair) for pair in zip(player.cubes, player.discounts, strict=True)],
        "recruits": [list(pair) for pair in zip(player.recruits, player.bonuses, strict=True)],
    }


def _names(hexes: tuple[Hex, ...]) -> list[str]:
    return [name_of(hex) for hex in hexes if hex != NOWHERE]
