"""What players call things."""

from collections.abc import Callable

from tabletop.core.i18n import N_, _, language, ngettext, pgettext
from tabletop.core.languages import catalogues
from tabletop.core.languages.word_forms import ready
from tabletop.scythe.rules.content.hexes import Hex, name_of
from tabletop.scythe.rules.content.map import Map
from tabletop.scythe.rules.content.word_table import WordTable

FACTIONS = WordTable(
    lambda: {
        "nordic": _("Nordic"),
        "rusviet": _("Rusviet"),
        "crimea": _("Crimea"),
        "saxony": _("Saxony"),
        "polania": _("Polania"),
        "albion": _("Albion"),
        "togawa": _("Togawa"),
    }
)
FACTION_BLURBS = WordTable(
    lambda: {
        "nordic": _("Blue. Its workers swim rivers, and its mechs take to the lakes."),
        "rusviet": _("Red. It may use one section turn after turn, and leaps from village to Factory."),
        "crimea": _("Yellow. It pays with combat cards, and strikes from empty bases."),
        "saxony": _("Black. It earns a star for every victory and for both objectives."),
        "polania": _("White. It takes two options at each encounter, and dives from lake to lake."),
        "albion": _("Green. Its flags make territories count double, and its mechs rally to them."),
        "togawa": _("Purple. It lays hidden traps, and its mechs leap to them."),
    }
)
MATS = WordTable(
    lambda: {
        "industrial": pgettext("player mat", "Industrial"),
        "engineering": pgettext("player mat", "Engineering"),
        "patriotic": pgettext("player mat", "Patriotic"),
        "mechanical": pgettext("player mat", "Mechanical"),
        "agricultural": pgettext("player mat", "Agricultural"),
        "militant": pgettext("player mat", "Militant"),
        "innovative": pgettext("player mat", "Innovative"),
    }
)
MAT_BLURBS = WordTable(
    lambda: {
        "industrial": _("Plays first, with the fewest coins. Upgrade pays best."),
        "engineering": _("Build pays best."),
        "patriotic": _("Deploy pays best."),
        "mechanical": _("Deploy, Build and Enlist pay alike."),
        "agricultural": _("Starts with the most coins and popularity. Enlist pays best."),
        "militant": _("Starts with few coins. Deploy pays best, then Enlist."),
        "innovative": _("Upgrade pays best, but never gets cheaper."),
    }
)
HOUSE_RULES = WordTable(
    lambda: {
        "flat-factory": (_("Flat Factory"), _("The Factory counts as one territory and pays 3 coins.")),
        "paired-upgrades": (_("Paired upgrades"), _("A cube goes to the bottom action of its own section.")),
        "all-pairs": (_("All pairs"), _("Rusviet may have the Industrial mat, and Crimea the Patriotic.")),
        "free-objectives": (_("Free objectives"), _("Any objective may be revealed before or after either action.")),
    }
)
ACTIONS = WordTable(
    lambda: {
        "move": pgettext("Scythe action", "Move"),
        "bolster": pgettext("Scythe action", "Bolster"),
        "trade": pgettext("Scythe action", "Trade"),
        "produce": pgettext("Scythe action", "Produce"),
        "factory": pgettext("Scythe action", "Factory card"),
        "upgrade": pgettext("Scythe action", "Upgrade"),
        "deploy": pgettext("Scythe action", "Deploy"),
        "build": pgettext("Scythe action", "Build"),
        "enlist": pgettext("Scythe action", "Enlist"),
    }
)
CUBES = WordTable(
    lambda: {
        "move": _("Move one more unit"),
        "coins": _("Move gives one more coin"),
        "power": _("Bolster gives one more power"),
        "cards": _("Bolster gives one more card"),
        "popularity": _("Trade gives one more popularity"),
        "produce": _("Produce on one more territory"),
    }
)
STRUCTURES = WordTable(
    lambda: {
        "mine": pgettext("structure", "Mine"),
        "monument": pgettext("structure", "Monument"),
        "armory": pgettext("structure", "Armory"),
        "mill": pgettext("structure", "Mill"),
    }
)
PIECES = WordTable(
    lambda: {
        "character": pgettext("Scythe unit", "character"),
        "mech": pgettext("Scythe unit", "mech"),
        "worker": pgettext("Scythe unit", "worker"),
    }
)
TERRAINS = WordTable(
    lambda: {
        "farm": pgettext("terrain", "farm"),
        "forest": pgettext("terrain", "forest"),
        "mountain": pgettext("terrain", "mountain"),
        "tundra": pgettext("terrain", "tundra"),
        "village": pgettext("terrain", "village"),
        "lake": pgettext("terrain", "lake"),
        "factory": pgettext("terrain", "Factory"),
    }
)
GOALS = WordTable(
    lambda: {
        "upgrades": pgettext("star for", "Upgrades"),
        "mechs": pgettext("star for", "Mechs"),
        "structures": pgettext("star for", "Structures"),
        "recruits": pgettext("star for", "Recruits"),
        "workers": pgettext("star for", "Workers"),
        "objective": pgettext("star for", "Objective"),
        "combat": pgettext("star for", "Combat"),
        "popularity": pgettext("star for", "Popularity"),
        "power": pgettext("star for", "Power"),
    }
)
ABILITIES = WordTable(
    lambda: {
        "swim": pgettext("ability", "Swim"),
        "relentless": pgettext("ability", "Relentless"),
        "coercion": pgettext("ability", "Coercion"),
        "dominate": pgettext("ability", "Dominate"),
        "meander": pgettext("ability", "Meander"),
        "exalt": pgettext("ability", "Exalt"),
        "maifuku": pgettext("ability", "Maifuku"),
        "riverwalk": pgettext("ability", "Riverwalk"),
        "speed": pgettext("ability", "Speed"),
        "seaworthy": pgettext("ability", "Seaworthy"),
        "artillery": pgettext("ability", "Artillery"),
        "township": pgettext("ability", "Township"),
        "peoples-army": pgettext("ability", "People’s Army"),
        "wayfare": pgettext("ability", "Wayfare"),
        "scout": pgettext("ability", "Scout"),
        "underpass": pgettext("ability", "Underpass"),
        "disarm": pgettext("ability", "Disarm"),
        "submerge": pgettext("ability", "Submerge"),
        "camaraderie": pgettext("ability", "Camaraderie"),
        "burrow": pgettext("ability", "Burrow"),
        "sword": pgettext("ability", "Sword"),
        "shield": pgettext("ability", "Shield"),
        "rally": pgettext("ability", "Rally"),
        "toka": pgettext("ability", "Toka"),
        "suiton": pgettext("ability", "Suiton"),
        "ronin": pgettext("ability", "Ronin"),
        "shinobi": pgettext("ability", "Shinobi"),
    }
)
TRAPS = WordTable(
    lambda: {
        "coins": _("coin trap"),
        "power": _("power trap"),
        "popularity": _("popularity trap"),
        "cards": _("card trap"),
    }
)
_PLACES = {
    "farm": N_("the farm at {hex}"),
    "forest": N_("the forest at {hex}"),
    "mountain": N_("the mountain at {hex}"),
    "tundra": N_("the tundra at {hex}"),
    "village": N_("the village at {hex}"),
    "lake": N_("the lake at {hex}"),
    "base": N_("the base at {hex}"),
}


def amount(count: int, thing: str) -> str:
    """Such as "2 coins" or "a mech"."""
    forms: dict[str, Callable[[], str]] = {
        "coins": lambda: ngettext("{n} coin", "{n} coins", count),
        "power": lambda: _("{n} power"),
        "popularity": lambda: _("{n} popularity"),
        "cards": lambda: ngettext("{n} combat card", "{n} combat cards", count),
        "oil": lambda: _("{n} oil"),
        "metal": lambda: _("{n} metal"),
        "wood": lambda: _("{n} wood"),
        "food": lambda: _("{n} food"),
        "workers": lambda: ngettext("{n} worker", "{n} workers", count),
        "resources": lambda: ngettext("{n} resource of your choice", "{n} resources of your choice", count),
        "upgrade": lambda: ngettext("an upgrade", "{n} upgrades", count),
        "deploy": lambda: ngettext("a mech", "{n} mechs", count),
        "build": lambda: ngettext("a structure", "{n} structures", count),
        "enlist": lambda: ngettext("a recruit", "{n} recruits", count),
        "produce": lambda: ngettext("production on {n} territory", "production on {n} territories", count),
        "move": lambda: ngettext("a move for {n} unit", "a move for {n} units", count),
    }
    return forms[thing]().format(n=count)


def pair(faction: str, mat: str) -> str:
    return _("{faction} with the {mat} mat").format(faction=FACTIONS[faction], mat=MATS[mat])


def place(board: Map, hex: Hex) -> str:
    """Such as "the forest at c6"."""
    if hex == board.factory:
        return _("the Factory")
    # The hex is filled in before the name's forms are read, so that a sentence can ask for them.
    words = catalogues.shipped(language()).gettext(_PLACES[board.terrain.get(hex, "base")])
    return ready(words.format(hex=name_of(hex)))
