"""What players call things."""

from tabletop.core.i18n import _, ngettext
from tabletop.scythe.rules.content.hexes import Hex, name_of
from tabletop.scythe.rules.content.map import Map

FACTIONS = {
    "nordic": _("Nordic"),
    "rusviet": _("Rusviet"),
    "crimea": _("Crimea"),
    "saxony": _("Saxony"),
    "polania": _("Polania"),
    "albion": _("Albion"),
    "togawa": _("Togawa"),
}
FACTION_BLURBS = {
    "nordic": _("Blue. Its workers swim rivers, and its mechs take to the lakes."),
    "rusviet": _("Red. It may use one section turn after turn, and leaps from village to Factory."),
    "crimea": _("Yellow. It pays with combat cards, and strikes from empty bases."),
    "saxony": _("Black. It earns a star for every victory and for both objectives."),
    "polania": _("White. It takes two options at each encounter, and dives from lake to lake."),
    "albion": _("Green. Its flags make territories count double, and its mechs rally to them."),
    "togawa": _("Purple. It lays hidden traps, and its mechs leap to them."),
}
MATS = {
    "industrial": _("Industrial"),
    "engineering": _("Engineering"),
    "patriotic": _("Patriotic"),
    "mechanical": _("Mechanical"),
    "agricultural": _("Agricultural"),
    "militant": _("Militant"),
    "innovative": _("Innovative"),
}
MAT_BLURBS = {
    "industrial": _("Plays first, with the fewest coins. Upgrade pays best."),
    "engineering": _("Build pays best."),
    "patriotic": _("Deploy pays best."),
    "mechanical": _("Deploy, Build and Enlist pay alike."),
    "agricultural": _("Starts with the most coins and popularity. Enlist pays best."),
    "militant": _("Starts with few coins. Deploy pays best, then Enlist."),
    "innovative": _("Upgrade pays best, but never gets cheaper."),
}
HOUSE_RULES = {
    "flat-factory": (_("Flat Factory"), _("The Factory counts as one territory and pays 3 coins.")),
    "paired-upgrades": (_("Paired upgrades"), _("A cube goes to the bottom action of its own section.")),
    "all-pairs": (_("All pairs"), _("Rusviet may have the Industrial mat, and Crimea the Patriotic.")),
    "free-objectives": (_("Free objectives"), _("Any objective may be revealed before or after either action.")),
}
ACTIONS = {
    "move": _("Move"),
    "bolster": _("Bolster"),
    "trade": _("Trade"),
    "produce": _("Produce"),
    "factory": _("Factory card"),
    "upgrade": _("Upgrade"),
    "deploy": _("Deploy"),
    "build": _("Build"),
    "enlist": _("Enlist"),
}
CUBES = {
    "move": _("Move one more unit"),
    "coins": _("Move gives one more coin"),
    "power": _("Bolster gives one more power"),
    "cards": _("Bolster gives one more card"),
    "popularity": _("Trade gives one more popularity"),
    "produce": _("Produce on one more territory"),
}
STRUCTURES = {"mine": _("Mine"), "monument": _("Monument"), "armory": _("Armory"), "mill": _("Mill")}
PIECES = {"character": _("character"), "mech": _("mech"), "worker": _("worker")}
TERRAINS = {
    "farm": _("farm"),
    "forest": _("forest"),
    "mountain": _("mountain"),
    "tundra": _("tundra"),
    "village": _("village"),
    "lake": _("lake"),
    "factory": _("Factory"),
}
GOALS = {
    "upgrades": _("Upgrades"),
    "mechs": _("Mechs"),
    "structures": _("Structures"),
    "recruits": _("Recruits"),
    "workers": _("Workers"),
    "objective": _("Objective"),
    "combat": _("Combat"),
    "popularity": _("Popularity"),
    "power": _("Power"),
}
ABILITIES = {
    "swim": _("Swim"),
    "relentless": _("Relentless"),
    "coercion": _("Coercion"),
    "dominate": _("Dominate"),
    "meander": _("Meander"),
    "exalt": _("Exalt"),
    "maifuku": _("Maifuku"),
    "riverwalk": _("Riverwalk"),
    "speed": _("Speed"),
    "seaworthy": _("Seaworthy"),
    "artillery": _("Artillery"),
    "township": _("Township"),
    "peoples-army": _("People’s Army"),
    "wayfare": _("Wayfare"),
    "scout": _("Scout"),
    "underpass": _("Underpass"),
    "disarm": _("Disarm"),
    "submerge": _("Submerge"),
    "camaraderie": _("Camaraderie"),
    "burrow": _("Burrow"),
    "sword": _("Sword"),
    "shield": _("Shield"),
    "rally": _("Rally"),
    "toka": _("Toka"),
    "suiton": _("Suiton"),
    "ronin": _("Ronin"),
    "shinobi": _("Shinobi"),
}
TRAPS = {
    "coins": _("coin trap"),
    "power": _("power trap"),
    "popularity": _("popularity trap"),
    "cards": _("card trap"),
}


def amount(count: int, thing: str) -> str:
    """Such as "2 coins" or "a mech"."""
    forms = {
        "coins": ngettext("{n} coin", "{n} coins", count),
        "power": _("{n} power"),
        "popularity": _("{n} popularity"),
        "cards": ngettext("{n} combat card", "{n} combat cards", count),
        "oil": _("{n} oil"),
        "metal": _("{n} metal"),
        "wood": _("{n} wood"),
        "food": _("{n} food"),
        "workers": ngettext("{n} worker", "{n} workers", count),
        "resources": ngettext("{n} resource of your choice", "{n} resources of your choice", count),
        "upgrade": ngettext("an upgrade", "{n} upgrades", count),
        "deploy": ngettext("a mech", "{n} mechs", count),
        "build": ngettext("a structure", "{n} structures", count),
        "enlist": ngettext("a recruit", "{n} recruits", count),
        "produce": ngettext("production on {n} territory", "production on {n} territories", count),
        "move": ngettext("a move for {n} unit", "a move for {n} units", count),
    }
    return forms[thing].format(n=count)


def pair(faction: str, mat: str) -> str:
    return _("{faction} with the {mat} mat").format(faction=FACTIONS[faction], mat=MATS[mat])


def listed(parts: list[str]) -> str:
    if len(parts) < 2:
        return "".join(parts)
    return _("{first} and {last}").format(first=", ".join(parts[:-1]), last=parts[-1])


def place(board: Map, hex: Hex) -> str:
    """Such as "the forest at c6"."""
    if hex == board.factory:
        return _("the Factory")
    return _("the {terrain} at {hex}").format(
        terrain=TERRAINS.get(board.terrain.get(hex, ""), _("base")), hex=name_of(hex)
    )
