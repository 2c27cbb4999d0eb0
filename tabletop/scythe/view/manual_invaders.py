"""The pages of the rules that are about Invaders from Afar."""

from tabletop.core.i18n import _
from tabletop.scythe.view import assets
from tabletop.table.table_interface import Figure, ManualPage


def pages() -> list[ManualPage]:
    return [_expansion(), _albion(), _togawa(), _traps()]


def _figure(sprite: str, words: str) -> Figure:
    return Figure(assets.sprite(sprite), words)


def _expansion() -> ManualPage:
    return _("Invaders from Afar"), [
        _(
            "The expansion is chosen before the game. It adds two factions and two mats, which are dealt like the "
            "others, and seats for six or seven on the same map."
        ),
        _figure("emblem-albion", _("Albion comes from the north, and plants flags on the land that it means to hold.")),
        _figure("emblem-togawa", _("Togawa comes from the south-east, and leaves hidden traps behind it.")),
        _(
            "Neither has Riverwalk or Speed, so newcomers do better with another faction. The Militant mat plays "
            "after Engineering, and the Innovative after Patriotic."
        ),
        _("With six or seven players, and only then, two abilities change:"),
        _figure("ability-wayfare", _("Crimea’s Wayfare leads to any farm with no unit on it, and to no base.")),
        _figure(
            "encounter",
            _(
                "Polania still takes two options. At the end it also scores 3 coins for each encounter territory "
                "that it controls, whether the encounter is gone or not."
            ),
        ),
    ]


def _albion() -> ManualPage:
    return _("Albion"), [
        _figure(
            "flag",
            _(
                "Exalt: when your character ends a move, after any combat or encounter there, you may plant one of "
                "your 4 flags. A territory takes one flag or trap in the whole game, and it stays for good."
            ),
        ),
        _(
            "At the end each flag counts as one more territory, if you control its own with a unit or a structure. A "
            "flag alone controls nothing, and on the two territories beside your base it scores nothing."
        ),
        _figure("ability-burrow", _("Burrow: cross a river when you leave or enter a tunnel, or your own Mine.")),
        _figure("ability-sword", _("Sword: when you attack, the defender loses 2 power before the dials are set.")),
        _figure("ability-shield", _("Shield: when you defend, gain 2 power before the dials are set.")),
        _figure(
            "ability-rally",
            _("Rally: step to any territory with one of your workers or flags, however far, and even to attack."),
        ),
    ]


def _togawa() -> ManualPage:
    return _("Togawa"), [
        _figure(
            "trap-armed",
            _(
                "Maifuku: when your character ends a move, after any combat or encounter there, you may lay one of "
                "your 4 traps, armed. A territory takes one flag or trap in the whole game, and it stays for good."
            ),
        ),
        _figure("ability-toka", _("Toka: once a turn, one fighter may cross one river, onto any terrain.")),
        _figure("ability-suiton", _("Suiton: enter and leave lakes. In a combat on one, you may add one more card.")),
        _figure(
            "ability-ronin",
            _("Ronin: before a combat in which one fighter is your only unit, workers included, you may gain 2 power."),
        ),
        _figure(
            "ability-shinobi",
            _(
                "Shinobi: step to any of your traps, however far. A fighter that ends its move on a sprung one may "
                "re-arm it, after winning any combat there."
            ),
        ),
    ]


def _traps() -> ManualPage:
    return _("Traps"), [
        _(
            "Any rival unit that steps on an armed trap stops there, and the trap springs before any combat or "
            "encounter. Everyone sees where the traps are, but only Togawa knows which is which until it springs."
        ),
        _figure("trap-coins", _("The coin trap takes 4 coins.")),
        _figure("trap-power", _("The power trap takes 3 power.")),
        _figure("trap-popularity", _("The popularity trap takes 2 popularity.")),
        _figure("trap-cards", _("The card trap takes 2 combat cards at random, which are discarded.")),
        _(
            "The victim loses no more than they have, and Togawa gains nothing. A sprung trap lies face up and is "
            "harmless; an armed one has a purple ring round its territory."
        ),
        _(
            "At the end an armed trap holds its territory for Togawa, with the resources on it, unless a rival has a "
            "unit or a structure there. Until then it controls nothing."
        ),
    ]
