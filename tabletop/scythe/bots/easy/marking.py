"""Where to put flags and traps, and what a rival's trap may cost."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from tabletop.scythe.bots.easy.needs import Needs
from tabletop.scythe.rules.actions import SKIP, Action
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import CHARACTER, TRAP_PENALTIES, Track
from tabletop.scythe.rules.play import flags_and_traps
from tabletop.scythe.rules.position import Position

PLACING = 1.5
"""The worth of a step that lets the character place a flag or trap."""
CAUTION = 0.6
"""The share of a trap's price that counts against a step, so that one trap does not shut the player in."""


def is_a_good_site(position: Position, seat: int, at: Hex) -> bool:
    """Next to the base a flag scores nothing, and a trap lies under the player's own workers."""
    return at not in position.level.map.beside[position.players[seat].home]


def place(position: Position, seat: int, legal: Sequence[Action], chance: Random) -> Action:
    """Any of the traps that are left, so that rivals cannot tell which it is."""
    return chance.choice(legal[:-1]) if is_a_good_site(position, seat, position.tasks[0].at) else SKIP


def placing_worth(position: Position, seat: int, at: Hex) -> float:
    offer = flags_and_traps.offer_at(position, seat, CHARACTER, at)
    return PLACING if offer and is_a_good_site(position, seat, at) else 0


def dangers(needs: Needs) -> dict[Hex, float]:
    """What stepping onto each of a rival's armed traps is likely to cost."""
    traps = [trap for player in needs.position.players if player is not needs.player for trap in player.traps]
    unseen = [penalty for penalty in TRAP_PENALTIES if all(trap.penalty != penalty for trap in traps)]

    def price(penalty: Track) -> float:
        return needs.price({penalty: min(TRAP_PENALTIES[penalty], getattr(needs.player, penalty))})

    armed = (trap for trap in traps if trap.armed)
    return {trap.at: CAUTION * fmean(map(price, [trap.penalty] if trap.penalty else unseen)) for trap in armed}
