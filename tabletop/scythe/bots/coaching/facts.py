"""What can be said for certain of the end of a line, in a player's terms."""

from typing import NamedTuple

from tabletop.scythe.bots.network.layout import OWN
from tabletop.scythe.bots.search import combats, valuing
from tabletop.scythe.bots.search.lines import Line
from tabletop.scythe.rules.content.terms import BOTTOMS, CHARACTER, Bottom
from tabletop.scythe.rules.play import bottom_row, growth, movement, turn
from tabletop.scythe.rules.queries import control, scoring


class Facts(NamedTuple):
    """Of the counts, more is better, except for `exposed`."""

    ending: str = ""
    """If the game is over: won or lost."""
    attack: float = 0
    """The chance of winning the first combat that the line begins."""
    finds: str = ""
    """What the character has come to: encounter or factory."""
    stars: int = 0
    grown: tuple[int, ...] = (0, 0, 0, 0)
    """Upgrades, mechs, structures and recruits."""
    ready: tuple[Bottom, ...] = ()
    """The bottom actions that the next turn may choose and can pay for."""
    exposed: int = 0
    """Resources with no fighter, where a rival's fighter could get in one move."""
    tier: int = 0
    workers: int = 0
    territories: int = 0
    objective: int = 0
    hands: int = 0
    resources: int = 0
    discovery: int = 0
    power: int = 0
    cards: int = 0
    popularity: int = 0
    coins: int = 0


def facts_of(line: Line) -> Facts:
    """A combat that the line begins counts as not yet fought."""
    position, seat = line.position, line.seat
    if not position.tasks:
        return Facts("won" if seat in scoring.result(position).winners else "lost")
    attack = combats.chance_of(line) if line.stop == "bid" else 0
    player, seen = position.players[seat], _seen(line)
    needed = [bottom for bottom in BOTTOMS if seen[f"{bottom}: left"]]
    sections = (part for part in position.mat_of(player).sections if part.top in turn.open_sections(player))
    paid_for = [part.bottom for part in sections if not bottom_row.shortfall(position, seat, part.bottom)]
    to_factory = [seen["character to the Factory"]] * (player.factory_card is None)
    is_finding = line.stop in ("encounter", "factory") or player.units[CHARACTER] in position.tokens
    return Facts(
        attack=attack,
        finds=line.stop if line.stop in ("encounter", "factory") else "",
        stars=len(player.stars),
        grown=(len(player.cubes), player.mechs(), len(player.built()), len(player.recruits)),
        ready=tuple(bottom for bottom in paid_for if line.stop == "end" and growth.ways_to(position, seat, bottom)),
        exposed=seen["resources unguarded"],
        tier=scoring.TIERS.index(scoring.tier_of(player.popularity)),
        workers=player.workers(),
        territories=len(control.controlled(position, seat)),
        objective=-seen["nearer: gap"],
        hands=sum(seen[f"{bottom}: hands"] for bottom in needed if seen[f"{bottom}: still needed"]),
        resources=sum(min(seen[f"{one}: stock"], seen[f"{one}: left"] * seen[f"{one}: cost"]) for one in needed),
        discovery=0 if is_finding else -min([seen["steps to an encounter"], *to_factory]),
        power=player.power,
        cards=player.cards,
        popularity=player.popularity,
        coins=player.coins,
    )


def _seen(line: Line) -> dict[str, int]:
    """The network's inputs by their names, with any attackers still where they came from."""
    play = line.play.copy()
    movement.turn_back(play)
    return {one.name: value for one, value in zip(OWN, valuing.rows_for(play, line.seat).own, strict=True)}
