"""What each icon, ability and place means, for tooltips and the details of choices."""

from collections.abc import Mapping

from tabletop.core.i18n import _, listed, run_on
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import Hex, name_of
from tabletop.scythe.rules.content.terms import (
    CHARACTER,
    ENCOUNTER_COINS,
    RECRUIT_GAINS,
    RESOURCES,
    STRUCTURES,
    TRAP_PENALTIES,
    YIELDS,
    Bottom,
    Thing,
    Track,
)
from tabletop.scythe.rules.content.word_table import WordTable
from tabletop.scythe.rules.play import discoveries
from tabletop.scythe.rules.position import NO_GOODS, Player, Position, Trap
from tabletop.scythe.rules.queries.control import controller

THINGS = WordTable(
    lambda: {
        "coins": _("Coins. The richest player at the end wins."),
        "power": _("Power, up to 16. It is spent in combat, and 16 earns a star."),
        "popularity": _("Popularity, up to 18. At 7 and at 13 all that you hold is worth more, and 18 earns a star."),
        "cards": _("Combat cards, worth 2 to 5. Each of your fighters in a combat may add one."),
        "oil": _("Oil, from tundra. It pays for Upgrade."),
        "metal": _("Metal, from mountains. It pays for Deploy."),
        "wood": _("Wood, from forests. It pays for Build."),
        "food": _("Food, from farms. It pays for Enlist."),
        "workers": _("Workers, from villages. Having all 8 out earns a star."),
        "resources": _("Oil, metal, wood or food, as you choose."),
        "move": _("Move one unit: your character, a mech or a worker."),
        "produce": _("Produce on one territory: each of your workers there makes one item."),
        "upgrade": _("Upgrade: move a cube from the top row to the bottom. One action gives more, and one costs less."),
        "deploy": _("Deploy: put a mech on the map. Its ability works for your character and all your mechs."),
        "build": _("Build: put a structure on the map."),
        "enlist": _("Enlist: a recruit gives a bonus now, and another whenever you or a neighbour take its action."),
        "stars": _("Stars. The game ends at once when anyone places a sixth."),
        "score": _("The score if the game ended now."),
        "territories": _("Territories that you control. The Factory counts as three."),
        "pairs": _("Pairs of resources on territories that you control."),
    }
)
ACTIONS = WordTable(
    lambda: {
        "move": _("Move units, or take coins instead."),
        "bolster": _("Pay a coin for power or combat cards."),
        "trade": _("Pay a coin for two resources or for popularity."),
        "produce": _("Your workers make what their territories yield. It costs more with 4, 6 and 8 workers out."),
        "factory": _("Your factory card is a fifth section. Its bottom action moves one unit two steps."),
    }
)
STRUCTURE_EFFECTS = WordTable(
    lambda: {
        "mine": _("Mine: its territory joins the tunnels, for your units only."),
        "monument": _("Monument: Bolster also gives 1 popularity."),
        "armory": _("Armory: Trade also gives 1 power."),
        "mill": _("Mill: its territory produces as well as those you choose, and it counts as a worker there."),
    }
)
GOALS = WordTable(
    lambda: {
        "upgrades": _("A star for making all your upgrades."),
        "mechs": _("A star for deploying all 4 mechs."),
        "structures": _("A star for building all 4 structures."),
        "recruits": _("A star for enlisting all 4 recruits."),
        "workers": _("A star for having all 8 workers out."),
        "objective": _("A star for revealing an objective."),
        "combat": _("A star for each of your first two victories in combat."),
        "popularity": _("A star for reaching 18 popularity."),
        "power": _("A star for reaching 16 power."),
    }
)
_ABILITIES = WordTable(
    lambda: {
        "swim": _("Workers may cross rivers."),
        "relentless": _("May choose last turn’s section again."),
        "coercion": _("Once a turn, a combat card may pay for a resource."),
        "dominate": _("No limit on combat and objective stars."),
        "meander": _("May take two options at an encounter."),
        "riverwalk": _("Cross rivers onto {terrains}."),
        "speed": _("One more step in each move."),
        "seaworthy": _("Enter lakes, and retreat to them."),
        "artillery": _("Before combat, pay 1 power: the foe loses 2."),
        "township": _("Step between your villages and the Factory."),
        "peoples-army": _("One more card in a combat with your worker."),
        "wayfare": _("Step to your base or to an empty one."),
        "scout": _("Before combat, steal one of the foe’s cards."),
        "underpass": _("Step between your mountains and tunnels."),
        "disarm": _("In combat on a tunnel, the foe loses 2 power."),
        "submerge": _("Enter lakes, and step from lake to lake."),
        "camaraderie": _("Lose no popularity for a won combat."),
        "exalt": _("Your character plants flags, which make territories count double."),
        "burrow": _("Cross rivers to or from a tunnel or your Mine."),
        "sword": _("When you attack, the foe loses 2 power."),
        "shield": _("When you defend, gain 2 power."),
        "rally": _("Step to any of your workers or flags."),
        "maifuku": _("Your character lays traps, which stop rivals and hurt them."),
        "toka": _("Once a turn, one fighter may cross a river."),
        "suiton": _("Enter lakes, and add one more card in a combat on one."),
        "ronin": _("Before combat, a lone fighter may gain 2 power."),
        "shinobi": _("Step to any of your traps, and re-arm it."),
    }
)
_IN_A_LARGE_GAME = WordTable(
    lambda: {
        "meander": _("Two options at an encounter. {n} coins at the end for each encounter territory.").format(
            n=ENCOUNTER_COINS
        ),
        "wayfare": _("Step to any farm with no unit on it."),
    }
)
_SMALL_PRINT = WordTable(
    lambda: {
        "exalt": _(
            "When your character ends a move, after any combat or encounter, you may plant one of 4 flags there "
            "for good. It scores only if you control its territory at the end, and never beside your base."
        ),
        "burrow": _("A rival’s Mine does not count."),
        "sword": _("It works before the dials are set, once in each combat."),
        "shield": _("It works before the dials are set, and after the attacker’s abilities."),
        "rally": _("It is one step, however far, and rivals may be standing on the flag."),
        "maifuku": _(
            "When your character ends a move, after any combat or encounter, you may lay one of 4 traps there, "
            "face down. At the end, an armed trap holds its territory for you, unless a rival has a unit or a "
            "structure there."
        ),
        "toka": _("It leads onto any terrain, and a mech may carry workers over."),
        "suiton": _("It does not link one lake to another."),
        "ronin": _("Attacking or defending, it must be your only unit there: a worker counts as company."),
        "shinobi": _("It is one step, however far. Where there is a combat, you must win it to re-arm the trap."),
    }
)
_SMALL_PRINT_IN_A_LARGE_GAME = WordTable(
    lambda: {
        "meander": _(
            "The coins are for six or seven players. You must control the territory; its encounter may be gone."
        ),
        "wayfare": _("With six or seven players it leads to farms, and to no base."),
    }
)


def move_far() -> str:
    return _("Move one unit up to two steps, or a fighter with Speed up to three.")


def ability(position: Position, faction: str, name: str) -> str:
    onto = next(mat.riverwalk for key, mat in position.level.factions.items() if key == faction)
    words = (_IN_A_LARGE_GAME if position.is_large() and name in _IN_A_LARGE_GAME else _ABILITIES)[name]
    return words.format(terrains=listed([names.TERRAINS[terrain] for terrain in onto]))


def small_print(position: Position, name: str) -> str:
    """What an ability's one line leaves out, if anything."""
    is_changed = position.is_large() and name in _SMALL_PRINT_IN_A_LARGE_GAME
    return (_SMALL_PRINT_IN_A_LARGE_GAME if is_changed else _SMALL_PRINT).get(name, "")


def trap(penalty: Track) -> str:
    if penalty == "cards":
        words = _("A rival who steps on it stops, and discards {amount} at random.")
    else:
        words = _("A rival who steps on it stops, and loses {amount}.")
    return words.format(amount=names.amount(TRAP_PENALTIES[penalty], penalty))


def flag_worth(position: Position, owner: Player, hex: Hex) -> str:
    if hex in position.level.map.beside[owner.home]:
        return _("Beside the base a flag scores nothing.")
    words = _("At the end it counts as one more territory, if {faction} controls this one.")
    return words.format(faction=names.FACTIONS[owner.faction])


def amounts(things: Mapping[Thing, int] | Mapping[Track, int]) -> str:
    return listed([names.amount(count, thing) for thing, count in things.items()])


def deal(cost: Mapping[Track, int], gain: Mapping[Thing, int]) -> str:
    words = _("Pay {cost} for {gain}.") if cost else _("Gain {gain}.")
    return words.format(cost=amounts(cost), gain=amounts(gain))


def wasted(position: Position, gain: Mapping[Thing, int]) -> str:
    """A warning if the player at an encounter cannot receive all of this gain, and otherwise nothing."""
    seat = position.active
    lost = discoveries.wasted(position, seat, gain, position.players[seat].units[CHARACTER])
    return _("You cannot receive {what}.").format(what=amounts({thing: gain[thing] for thing in lost})) if lost else ""


def recruit(bottom: Bottom) -> str:
    return _("This recruit gives {amount} whenever you or a neighbour take {action}.").format(
        amount=names.amount(1, RECRUIT_GAINS[bottom]), action=names.ACTIONS[bottom]
    )


def place(position: Position, hex: Hex) -> str:
    """What a hex is, and all that is on it."""
    board = position.level.map
    terrain = board.terrain.get(hex)
    if terrain is None:
        lines = [_base(position, hex), _("It is no territory, and nothing is made or scored here.")]
    elif terrain in YIELDS:
        line = _("{hex}: {terrain}. Each worker here produces {amount}.")
        lines = [
            line.format(hex=name_of(hex), terrain=names.TERRAINS[terrain], amount=names.amount(1, YIELDS[terrain]))
        ]
    elif terrain == "lake":
        lines = [_("{hex}: lake. Only Seaworthy, Submerge or Suiton leads onto it.").format(hex=name_of(hex))]
    else:
        lines = [_("The Factory. It scores more than other territories, and your character finds a card here.")]
    if hex in board.tunnels:
        lines.append(_("A tunnel: one step leads to any other."))
    if hex in position.tokens:
        lines.append(_("An encounter waits for the first character to come."))
    for player in position.players:
        if hex in board.encounters and position.is_large() and "meander" in player.abilities:
            line = _("An encounter territory: it pays {faction} {n} coins at the end, if {faction} controls it.")
            lines.append(line.format(faction=names.FACTIONS[player.faction], n=ENCOUNTER_COINS))
        if hex in player.flags:
            lines.append(run_on([_("A flag."), flag_worth(position, player, hex)]))
        lines += [_laid_trap(player, one) for one in player.traps if one.at == hex]
    lines += filter(None, (_forces(position, seat, hex) for seat in position.order))
    pile = {
        resource: count for resource, count in zip(RESOURCES, position.goods.get(hex, NO_GOODS), strict=True) if count
    }
    if pile:
        lines.append(_("Resources: {pile}.").format(pile=listed([names.amount(n, kind) for kind, n in pile.items()])))
    if (holder := controller(position, hex)) is not None:
        lines.append(_("{faction} controls it.").format(faction=names.FACTIONS[position.players[holder].faction]))
    return "\n".join(lines)


def _base(position: Position, hex: Hex) -> str:
    faction = next((player.faction for player in position.players if player.home == hex), None)
    if faction is None:
        return _("{hex}: an empty base.").format(hex=name_of(hex))
    return _("{hex}: the base of {faction}.").format(hex=name_of(hex), faction=names.FACTIONS[faction])


def _laid_trap(owner: Player, laid: Trap) -> str:
    if laid.penalty is None:
        unseen = [track for track in TRAP_PENALTIES if all(one.penalty != track for one in owner.traps)]
        losses = listed((names.amount(TRAP_PENALTIES[track], track) for track in unseen), "or")
        return _("An armed trap. A rival who steps on it stops, and loses {losses}.").format(losses=losses)
    if laid.armed:
        return run_on([_("The {trap}, armed.").format(trap=names.TRAPS[laid.penalty]), trap(laid.penalty)])
    return _("The {trap}, sprung. It does nothing, unless Shinobi re-arms it.").format(trap=names.TRAPS[laid.penalty])


def _forces(position: Position, seat: int, hex: Hex) -> str:
    player = position.players[seat]
    parts = [names.PIECES["character"]] if player.units[CHARACTER] == hex else []
    counts = {"deploy": player.fighters()[1:].count(hex), "workers": player.workers_at(hex)}
    parts += [names.amount(count, thing) for thing, count in counts.items() if count]
    parts += [names.STRUCTURES[structure] for structure in STRUCTURES if player.site_of(structure) == hex]
    return (
        _("{faction}: {pieces}.").format(faction=names.FACTIONS[player.faction], pieces=listed(parts)) if parts else ""
    )
