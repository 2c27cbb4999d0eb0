"""Chances, items and outlaws in words, for choices, panels and phones alike."""

from tabletop.core.i18n import _, ngettext
from tabletop.robin_hood.rules.position import Fight, Footing, Position
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.items import ITEMS

ABILITIES = {
    Name.ROBIN: _("In a turn in which he saved strength, his arrow flies farther."),
    Name.MARIAN: _(
        "Instead of saving a white cube, she may send her raven to a guard. When he would next capture, everyone whom "
        "he sees stays free, even if a nearer guard sees them too."
    ),
    Name.JOHN: _("In a turn in which he saved strength, he draws one more cube."),
    Name.WILL: _("He has one more running figure, the grey one."),
}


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
    return ". ".join(filter(None, [view.item_name(item), use_of(view.position, item)]))


def use_of(position: Position, item: str) -> str:
    return ITEMS[item].use if item in ITEMS else next((one.use for one in position.quest_items if one.id == item), "")


def chance_of_red(position: Position) -> str:
    return _("Red next: 1 in {n}").format(n=len(position.discs)) if "red" in position.discs else _("Red is out")


def standing(view: PlayerView, seat: int) -> str:
    outlaw, collisions = view.position.outlaws[seat], view.collisions(seat)
    if outlaw.footing is not Footing.GROUND:
        return {
            Footing.CAPTIVE: _("Captured"),
            Footing.PLATFORM: _("Up in the trees"),
            Footing.WAGON: _("Under the hay"),
            Footing.OUT: _("Out of the adventure"),
        }[outlaw.footing]
    if view.watchers(collisions, outlaw):
        return _("Seen by an enemy!")
    if any(item.disguise for item in view.position.carried_by(outlaw)):
        return _("In disguise")
    return _("Exposed") if collisions.clearings_at(outlaw.at) else _("Hidden")
