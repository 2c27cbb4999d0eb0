"""What can be chosen before a game."""

from collections.abc import Sequence
from typing import Any

from tabletop.core.errors import BadOption
from tabletop.core.game import Option, Options, Pick
from tabletop.core.i18n import _, listed
from tabletop.core.level_parts.reference_checks import repeated, unknown_id
from tabletop.core.options import refuse_unknown
from tabletop.core.problems import N_, Sentence
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.mats import BASE_FACTIONS, FACTION_IDS, INVADERS, MAT_IDS
from tabletop.scythe.rules.content.terms import HOUSE_RULES

RANDOM = "random"
PLAYERS = range(2, 8)
_KEYS = ("players", "factions", "mats", "house_rules", "invaders", "auction")
_NO_AUCTION = "auction", (False,)
_COLOURS = {
    "nordic": "#3c78d0",
    "rusviet": "#cc3428",
    "crimea": "#e8b824",
    "saxony": "#8a909c",
    "polania": "#e8e4dc",
    "albion": "#4cd08c",
    "togawa": "#d498f4",
}


def mat_picture(mat: str) -> str:
    return f"scythe/mats/{mat}.webp"


def offer() -> list[Option]:
    dealt = _("Dealt at random.")
    any_faction = Pick(RANDOM, _("Any faction"), dealt, picture="scythe/sprites/character.webp", may_repeat=True)
    any_mat = Pick(RANDOM, _("Any mat"), dealt, picture=mat_picture(RANDOM), may_repeat=True)
    house_rules = tuple(Pick(rule, *names.HOUSE_RULES[rule]) for rule in HOUSE_RULES)
    presets = (
        Pick([], _("Published rules"), _("The game as its rulebook has it.")),
        Pick(list(HOUSE_RULES), _("Teaching rules"), _("A simpler game to learn from, with all four house rules.")),
    )
    return [
        Option("factions", _("Faction"), (any_faction, *map(_faction, FACTION_IDS)), "each seat", _NO_AUCTION),
        Option("mats", _("Player mat"), (any_mat, *map(_mat, MAT_IDS)), "each seat", _NO_AUCTION),
        _expansion(),
        _auction(),
        Option("house_rules", _("House rules"), house_rules, "any", presets=presets),
    ]


def _expansion() -> Option:
    base = Pick(False, _("Base game"), _("Five factions and five mats."), most_players=len(BASE_FACTIONS))
    blurb = _("Adds Albion, Togawa, two mats and two seats.")
    return Option("invaders", _("Expansion"), (base, Pick(True, _("Invaders from Afar"), blurb)))


def _auction() -> Option:
    bidding = _("Bid coins off your final score for random pairs, as in a tournament.")
    picks = Pick(False, _("Choose or deal")), Pick(True, _("Auction"), bidding)
    return Option("auction", _("Factions and mats"), picks)


def _needs(name: str) -> tuple[str, bool] | None:
    return ("invaders", True) if name in INVADERS else None


def _mat(mat: str) -> Pick:
    return Pick(mat, names.MATS[mat], names.MAT_BLURBS[mat], picture=mat_picture(mat), needs=_needs(mat))


def _faction(faction: str) -> Pick:
    title, blurb = names.FACTIONS[faction], names.FACTION_BLURBS[faction]
    picture = f"scythe/sprites/character-{faction}.webp"
    return Pick(faction, title, blurb, picture=picture, colour=_COLOURS[faction], needs=_needs(faction))


def completed(options: Options) -> dict[str, Any]:
    """The options with every default filled in. Raises BadOption."""
    refuse_unknown(_("Scythe"), options, _KEYS)
    factions = _listed(options, "factions", (*FACTION_IDS, RANDOM), N_('There is no faction "{name}".'))
    mats = _listed(options, "mats", (*MAT_IDS, RANDOM), N_('There is no mat "{name}".'))
    house_rules = _listed(options, "house_rules", (*HOUSE_RULES, "all"), N_('There is no house rule "{name}".'))
    players = options.get("players", max(len(factions), len(mats), PLAYERS.start))
    if type(players) is not int or players not in PLAYERS:
        raise BadOption(_("Scythe is for 2 to 7 players, not {players!r}.").format(players=players))
    for key, chosen in (("factions", factions), ("mats", mats)):
        if len(chosen) > players:
            raise BadOption(_("{key}: names more than the {players} players.").format(key=key, players=players))
    implied = players > len(BASE_FACTIONS) or not INVADERS.isdisjoint(factions + mats)
    return {
        "players": players,
        "factions": factions + [RANDOM] * (players - len(factions)),
        "mats": mats + [RANDOM] * (players - len(mats)),
        "house_rules": [rule for rule in HOUSE_RULES if rule in house_rules or "all" in house_rules],
        "invaders": _switch(options, "invaders") or implied,
        "auction": _switch(options, "auction"),
    }


def _switch(options: Options, key: str) -> bool:
    given = options.get(key, False)
    if not isinstance(given, bool):
        raise BadOption(_("{key}: must be true or false, not {given!r}.").format(key=key, given=given))
    return given


def _listed(options: Options, key: str, known: Sequence[str], missing: Sentence) -> list[str]:
    given = options.get(key)
    given = [] if given is None else [given] if isinstance(given, str) else given
    if not isinstance(given, list | tuple) or not all(isinstance(name, str) and name for name in given):
        raise BadOption(_("{key}: must be a list of these: {known}.").format(key=key, known=listed(known, "plain")))
    chosen = [name.strip().lower() for name in given]
    named = [((key,), name) for name in chosen]
    faults = [fault for keys, name in named for fault in unknown_id(keys, name, known, missing)]
    for fault in (*faults, *repeated(one for one in named if one[1] != RANDOM)):
        raise BadOption(str(fault))
    return chosen
