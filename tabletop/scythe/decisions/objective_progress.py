"""How far an objective has got: a count for each thing that its words ask for."""

from typing import NamedTuple

from tabletop.core.i18n import _
from tabletop.scythe.rules.content.cards import Need
from tabletop.scythe.rules.content.terms import CHARACTER, RESOURCES
from tabletop.scythe.rules.content.word_table import WordTable
from tabletop.scythe.rules.position import NO_GOODS, Position
from tabletop.scythe.rules.queries.control import controlled, piles
from tabletop.scythe.rules.queries.objective_counts import measure

NAMES = WordTable(
    lambda: {
        "mountains": _("Mountains"),
        "farms": _("Farms"),
        "tundras": _("Tundras"),
        "forests": _("Forests"),
        "villages": _("Villages"),
        "tunnels": _("Tunnels"),
        "factory": _("Factory"),
        "around-factory": _("Territories"),
        "around-lake": _("Territories at one lake"),
        "coins": _("Coins"),
        "power": _("Power"),
        "popularity": _("Popularity"),
        "cards": _("Combat cards"),
        "power-behind": _("Power behind the strongest"),
        "factory-cards": _("Factory cards"),
        "combat-stars": _("Combat stars"),
        "upgrades": _("Upgrades"),
        "mechs": _("Mechs"),
        "structures": _("Structures"),
        "recruits": _("Recruits"),
        "workers": _("Workers"),
        "workers-off-recruits": _("Gap between workers and recruits"),
        "workers-routed": _("Workers sent home"),
        "pieces-together": _("Pieces together"),
        "kinds-of-resource": _("Kinds of resource"),
        "of-one-resource": _("Resources of one kind"),
        "mixed-pile": _("Resources in a pile of all kinds"),
        "escorted-pile": _("Resources under escort"),
    }
)


class Progress(NamedTuple):
    name: str
    found: int
    at_least: int
    at_most: int | None = None

    @property
    def is_met(self) -> bool:
        return self.found >= self.at_least and (self.at_most is None or self.found <= self.at_most)

    @property
    def fraction(self) -> str | None:
        """None for a limit, since a fraction would read as something to work towards."""
        return f"{self.found}/{self.at_least}" if self.at_most is None else None

    def in_words(self) -> str:
        if self.at_most is None:
            form = _("{name} {fraction}")
        elif self.at_least == self.at_most > 0:
            form = _("{name} {found} (exactly {at_most})")
        elif self.at_least > 0:
            form = _("{name} {found} ({at_least} to {at_most})")
        else:
            form = _("{name} {found} (at most {at_most})")
        return form.format(fraction=self.fraction, **self._asdict())


def tallies(position: Position, seat: int, objective: int) -> list[Progress]:
    """They come from the card's needs, so they also suit an edited card and the cards inside an older save."""
    return [tally for need in position.level.objectives[objective].needs for tally in _of_need(position, seat, need)]


def _of_need(position: Position, seat: int, need: Need) -> list[Progress]:
    """Some measures fold several conditions into one number, and are taken apart again."""
    player = position.players[seat]
    match need:
        case Need("power-behind", 0, 0):
            rivals = (other.power for other in position.players if other is not player)
            return [Progress(NAMES["power"], player.power, max(rivals))]
        case Need("workers-off-recruits", 0, 0):
            return [Progress(NAMES["recruits"], len(player.recruits), player.workers(), player.workers())]
        case Need("mixed-pile", wanted, None) if wanted > 0:
            return _mixed_pile(position, seat, wanted)
        case Need("escorted-pile", wanted, None) if wanted > 0:
            return _escorted_pile(position, seat, wanted)
    return [Progress(NAMES[need.count], measure(position, seat, need.count), need.at_least, need.at_most)]


def _mixed_pile(position: Position, seat: int, wanted: int) -> list[Progress]:
    """Of the pile that lacks the fewest resources."""

    def lacks(pile: tuple[int, ...]) -> tuple[int, int]:
        return max(wanted - sum(pile), pile.count(0)), pile.count(0)

    nearest = min(piles(position, seat).values(), key=lacks, default=NO_GOODS)
    kinds = len(RESOURCES) - nearest.count(0)
    return [Progress(_("Resources"), sum(nearest), wanted), Progress(NAMES["kinds-of-resource"], kinds, len(RESOURCES))]


def _escorted_pile(position: Position, seat: int, wanted: int) -> list[Progress]:
    """Of the territory where the character stands. A home base is none."""
    player = position.players[seat]
    at = player.units[CHARACTER]
    is_held = at in controlled(position, seat)
    return [
        Progress(_("Character"), int(is_held), 1),
        Progress(_("Mechs there"), player.fighters().count(at) - 1 if is_held else 0, 1, 1),
        Progress(_("Workers there"), player.workers_at(at) if is_held else 0, 1, 1),
        Progress(_("Resources there"), sum(piles(position, seat).get(at, NO_GOODS)), wanted),
    ]


def when_to_reveal(position: Position, objective: int) -> str:
    is_late = position.level.objectives[objective].end_of_turn and "free-objectives" not in position.house_rules
    return _("Reveal it at the end of your turn.") if is_late else _("Reveal it before or after an action of yours.")
