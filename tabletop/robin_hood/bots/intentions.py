"""A plan in a few words: as a companion announces it, and as the coach explains it."""

from tabletop.core.i18n import _
from tabletop.robin_hood.bots.briefing import left_to_people, orders_in
from tabletop.robin_hood.bots.distances import WalkingDistances
from tabletop.robin_hood.bots.errands import Plan
from tabletop.robin_hood.bots.skill import LEVELS
from tabletop.robin_hood.bots.teamwork import plans_of
from tabletop.robin_hood.rules.actions import Verb
from tabletop.robin_hood.rules.queries.player_view import NAMES, PlayerView
from tabletop.robin_hood.rules.schema.book import Name


def announced(sight: PlayerView, seat: int, level: str = "normal") -> str:
    plan = plans_of(sight, WalkingDistances(sight), LEVELS[level]).get(seat)
    if plan and plan.post:
        return _("I shall {aim}.").format(aim=aim_of(sight, plan))
    if plan is None:
        waits = _("The riddle is yours. Send me when you have it.")
        return waits if left_to_people(sight) else _("I shall keep out of sight and save my strength.")
    if plan.helping:
        return _("I shall keep close, in case I am needed.")
    words = _("As you say: I am off to {aim}.") if seat in orders_in(sight) else _("I am off to {aim}.")
    return words.format(aim=aim_of(sight, plan))


def aim_of(sight: PlayerView, plan: Plan) -> str:
    """Such as "free Maid Marian"."""
    deed, target, position = plan.errand.deed, plan.errand.target, sight.position
    if plan.post and isinstance(target, str):
        return _("wait near {tile}, in case a lead points that way").format(tile=tile_name(sight, target))
    if plan.post:
        return _("wait on the way, to take over: {item}").format(item=sight.item_name(plan.errand.needs[0]))
    if deed is None:
        return _("reach {tile}").format(tile=tile_name(sight, target)) if isinstance(target, str) else _("that place")
    match deed.verb:
        case Verb.OVERPOWER if captives := position.captives_of(deed.what):
            return _("free {name}").format(name=sight.name(captives[0]))
        case Verb.OVERPOWER:
            return _("overpower {tile}").format(tile=tile_name(sight, deed.what))
        case Verb.GATHER:
            return _("fetch what was left: {item}").format(item=sight.item_name(deed.what))
        case Verb.TRADE:
            return _("trade with {name}").format(name=NAMES[Name(deed.what)])
    return _("visit {tile}").format(tile=tile_name(sight, deed.what))


def tile_name(sight: PlayerView, tile: str) -> str:
    name, number = sight.position.faces[tile].name, sight.land.tiles[tile].number
    return _("tile {number} ({name})").format(number=number, name=name) if name else _("tile {n}").format(n=number)
