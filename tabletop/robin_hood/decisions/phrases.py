"""Chances, items and outlaws in words, for choices, panels and phones alike."""

from tabletop.core.i18n import N_, _, ngettext, pgettext, run_on
from tabletop.robin_hood.rules.log import with_a_full_stop
from tabletop.robin_hood.rules.position import Fight, Footing, Position
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.book import Name, Tally

_ABILITIES = {
    Name.ROBIN: N_("In a turn in which he saved strength, his arrow flies farther."),
    Name.MARIAN: N_(
        "Instead of saving a white cube, she may send her raven to a guard. When he would next capture, everyone whom "
        "he sees stays free, even if a nearer guard sees them too."
    ),
    Name.JOHN: N_("In a turn in which he saved strength, he draws one more cube."),
    Name.WILL: N_("He has one more running figure, the grey one."),
}


def ability_of(name: Name) -> str:
    return _(_ABILITIES[name])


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
    name, use = view.item_name(item), view.item_use(item)
    return run_on([with_a_full_stop(name), use]) if use else name


def tally_count(view: PlayerView, tally: Tally) -> str:
    return _("{name}: {count} of {most}").format(name=view.words(tally.name), count=tally.count, most=tally.most)


def chance_of_red(position: Position) -> str:
    return _("Red next: 1 in {n}").format(n=len(position.discs)) if "red" in position.discs else _("Red is out")


def standing(view: PlayerView, seat: int) -> str:
    outlaw, collisions = view.position.outlaws[seat], view.collisions(seat)
    if outlaw.footing is not Footing.GROUND:
        return {
            Footing.CAPTIVE: pgettext("an outlaw", "Captured"),
            Footing.PLATFORM: _("Up in the trees"),
            Footing.WAGON: _("Under the hay"),
            Footing.OUT: _("Out of the adventure"),
        }[outlaw.footing]
    if view.watchers(collisions, outlaw):
        return _("Seen by an enemy!")
    if any(item.disguise for item in view.position.carried_by(outlaw)):
        return _("In disguise")
    return pgettext("an outlaw", "Exposed") if collisions.clearings_at(outlaw.at) else pgettext("an outlaw", "Hidden")
