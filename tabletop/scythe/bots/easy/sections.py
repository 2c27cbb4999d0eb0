"""What each section of the mat would bring this turn."""

from collections.abc import Mapping

from tabletop.scythe.bots.easy.needs import Needs
from tabletop.scythe.bots.easy.steps import March
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import PAID_IN, YIELDS, Bottom, Section, Thing
from tabletop.scythe.rules.play import bottom_row, growth, top_row
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import Task

HASTE = 0.3
"""The share of a bottom action's worth that lies in not waiting. The rest was counted with its resources."""


def section_worth(view: PlayerView, needs: Needs, section: Section) -> float:
    things = top_row.usable(needs.position, needs.seat, section)
    best = max([bottom_worth(needs, section, 0), *(top_worth(view, needs, section, thing) for thing in things)])
    return best + March(view, needs).prospects(1) if section == "factory" else best


def top_worth(view: PlayerView, needs: Needs, section: Section, thing: Thing) -> float:
    """The worth of the top action, with the bottom action if that can then be paid for."""
    position, player = needs.position, needs.player
    gain = top_row.gains_of(position, player, section)[thing]
    cost, bottom = top_row.cost_of(position, player, section), bottom_under(needs, section)
    if thing == "move":
        return March(view, needs).prospects(gain["move"]) + bottom_worth(needs, section, 0)
    if thing == "produce":
        crop = _crop(needs, Task("produce", needs.seat, gain["produce"], cause="factory" if bottom is None else ""))
        return needs.bargain(cost, crop) + bottom_worth(needs, section, crop.get(PAID_IN[bottom], 0) if bottom else 0)
    return needs.bargain(cost, gain) + bottom_worth(needs, section, gain.get("resources", 0))


def bottom_under(needs: Needs, section: Section | None) -> Bottom | None:
    return None if section in (None, "factory") else needs.position.mat_of(needs.player).under(str(section)).bottom


def lacking(needs: Needs, bottom: Bottom) -> int:
    held = needs.stock[PAID_IN[bottom]] + bottom_row.can_coerce(needs.position, needs.seat)
    return max(0, needs.cost[bottom] - held)


def payoff(needs: Needs, bottom: Bottom) -> float:
    """The worth of paying for the bottom action now: none for a mech or a structure that has nowhere to go."""
    placed = bottom in ("deploy", "build") and needs.left[bottom]
    return 0 if placed and not growth.ways_to(needs.position, needs.seat, bottom) else needs.action(bottom)


def yield_of(needs: Needs, hex: Hex) -> Thing:
    return YIELDS[needs.position.level.map.terrain[hex]]


def bottom_worth(needs: Needs, section: Section | None, gained: int) -> float:
    bottom = bottom_under(needs, section)
    return HASTE * payoff(needs, bottom) if bottom and lacking(needs, bottom) <= gained else 0


def _crop(needs: Needs, task: Task) -> Mapping[Thing, int]:
    """What the best territories and the Mill would make."""
    most, mill = top_row.harvests(needs.position, task), top_row.mill_of(needs.position, task)
    best = sorted(most, key=lambda hex: (hex != mill, -needs.worth(yield_of(needs, hex), most[hex])))
    crop: dict[Thing, int] = {}
    for hex in best[: task.count + (mill in most)]:
        thing = yield_of(needs, hex)
        crop[thing] = crop.get(thing, 0) + most[hex]
    return crop
