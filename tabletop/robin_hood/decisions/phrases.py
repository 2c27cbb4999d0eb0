"""Chances and items in words, for choices and panels alike."""

from tabletop.core.i18n import _, ngettext
from tabletop.robin_hood.rules.position import Fight, Position
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.items import ITEMS


def percent(chance: float) -> str:
    """A chance in whole per cent. Only a certainty reads 0% or 100%."""
    whole = round(100 * chance)
    return _("{n}%").format(n=min(99, max(1, whole)) if 0 < chance < 1 else whole)


def fight_odds(position: Position, fight: Fight) -> str:
    """What a fight under way takes, and the chance of still winning it."""
    missing = fight.needs - fight.drawn.count("white")
    chance = odds.chance(position.white_cubes, position.misses(), missing, fight.draws - len(fight.drawn))
    words = ngettext("It takes one white cube · {chance}", "It takes {n} white cubes · {chance}", fight.needs)
    return words.format(n=fight.needs, chance=percent(chance))


def about_item(view: PlayerView, item: str) -> str:
    """An item's name and use."""
    quest = (one.use for one in view.position.quest_items if one.id == item)
    return ". ".join(filter(None, [view.item_name(item), ITEMS[item].use if item in ITEMS else next(quest, "")]))
