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


def announced(view: PlayerView, seat: int, level: str = "normal") -> str:
    plan = plans_of(view, WalkingDistances(view), LEVELS[level]).get(seat)
    if plan and plan.post:
        return _("I shall {aim}.").format(aim=aim_of(view, plan))
    if plan is None:
        waits = _("The riddle is yours. Send me when you have it.")
        return waits if left_to_people(view) else _("I shall keep out of sight and save my strength.")
    if plan.helping:
        return _("I shall keep close, in case I am needed.")
    words = _("As you say: I am off to {aim}.") if seat in orders_in(view) else _("I am off to {aim}.")
    return words.format(aim=aim_of(view, plan))


def aim_of(view: PlayerView, plan: Plan) -> str:
    """What the plan is for, as a phrase such as "free Maid Marian"."""
    deed, target, position = plan.errand.deed, plan.errand.target, view.position
    if plan.post and isinstance(target, str):
        return _("wait near {tile}, in case a lead points that way").format(tile=tile_name(view, target))
    if plan.post:
        return _("wait on the way, to take over: {item}").format(item=view.item_name(plan.errand.needs[0]))
    if deed is None:
        return _("reach {tile}").format(tile=tile_name(view, target)) if isinstance(target, str) else _("that place")
    match deed.verb:
        case Verb.OVERPOWER if captives := position.captives_of(deed.what):
            return _("free {name}").format(name=view.name(captives[0]))
        case Verb.OVERPOWER:
            return _("overpower {tile}").format(tile=tile_name(view, deed.what))
        case Verb.GATHER:
            return _("fetch what was left: {item}").format(item=view.item_name(deed.what))
        case Verb.TRADE:
            return _("trade with {name}").format(name=NAMES[Name(deed.what)])
    return _("visit {tile}").format(tile=tile_name(view, deed.what))


def tile_name(view: PlayerView, tile: str) -> str:
    name, number = view.position.faces[tile].name, view.open_level.tiles[tile].number
    return _("tile {number} ({name})").format(number=number, name=name) if name else _("tile {n}").format(n=number)
