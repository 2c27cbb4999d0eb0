"""Why an action is refused. The reasons are drawn from the open position alone."""

from collections.abc import Mapping

from tabletop.core.i18n import N_, _, listed
from tabletop.scythe.rules import actions
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import PAID_IN, PIECES, Bottom, Piece, Section, Track
from tabletop.scythe.rules.play import auction, bottom_row, combat, objectives, top_row
from tabletop.scythe.rules.play.movement import fresh_unit
from tabletop.scythe.rules.position import Player, Position
from tabletop.scythe.rules.queries.control import rival_at

_EXPECTED = {
    "auction": N_("Bid on one of the pairs in the auction, named by its faction."),
    "section": N_("Choose a section of your mat first."),
    "top": N_("Use one of this section’s top actions, or skip it."),
    "bottom": N_("Use this section’s bottom action, or skip it."),
    "end": N_("Both actions are over; all that is left is to end the turn."),
    "gain": N_("Take the gain on offer, or a part of it, or skip it."),
    "resources": N_("Choose a resource. It lands where you have a worker, or at an encounter with your character."),
    "produce": N_("Each territory with your worker or Mill produces once, one item for each."),
    "pay": N_("Pay from a territory that you control and that holds the resource."),
    "discard": N_("Discard a combat card from your hand."),
    "upgrade": N_("Move a cube that is still in the top row to a free slot that it may go to."),
    "deploy": N_("Deploy a mech from your faction mat on land where you have a worker, or at an encounter."),
    "build": N_("Build on land that has no structure, where you have a worker or an encounter."),
    "enlist": N_("Enlist a recruit that is still on your mat, for a bonus that you have not had."),
    "move": N_("Move a unit that has not moved yet, or skip the rest of the move."),
    "cargo": N_("Say how much the unit carries. Nothing may be left adrift on a lake."),
    "fights": N_("Choose which of your combats is fought next."),
    "artillery": N_("Fire the Artillery, or skip it."),
    "ronin": N_("Take Ronin’s power, or skip it."),
    "flag": N_("Plant a flag where your character stands, or skip it."),
    "trap": N_("Lay a trap that you have not laid yet, or skip it."),
    "rearm": N_("Re-arm the trap, or skip it."),
    "bid": N_("Both sides must commit their power and cards."),
    "retreat": N_("Retreat to your base, or to a neighbouring lake that no rival is on."),
    "encounter": N_("Choose an option of the encounter that you can pay for and have not chosen."),
    "factory": N_("Keep one of the factory cards that are left."),
}


def why_not(position: Position, seat: int, action: object) -> str:
    task, player = position.tasks[0], position.players[seat]
    reason = None
    match task.kind, action:
        case "auction", actions.Claim(faction):
            reason = next((wrong_price(pair) for pair in auction.pairs(position) if pair.faction == faction), None)
        case "section", actions.Choose(section):
            reason = closed_section(player, section)
        case "top", actions.Use() if player.section:
            reason = closed_top(position, seat, player.section, action.what)
        case "move", actions.Move(piece, origin, to) if task.count:
            reason = _("You have no such unit there that is still free to move.")
            if fresh_unit(position, seat, piece, origin) is not None:
                reason = barred_step(position, seat, piece, origin, to)
        case "move", actions.Onward(to) if position.trip:
            reason = barred_step(position, seat, PIECES[position.trip.unit], position.trip.to, to)
        case "bid", actions.Bid() if position.combat:
            reason = _("Dial at most {power} power, and add at most {cards} from your hand.").format(
                power=combat.dial_limit(position, seat),
                cards=names.amount(combat.card_limit(position, seat, position.combat.at), "cards"),
            )
        case kind, actions.Reveal():
            reason = _("An objective is revealed on your own turn, before or after an action.")
            if kind in objectives.PAUSES:
                reason = _("You hold no such objective that is met now. Some count only at the end of your turn.")
    return reason or _(_EXPECTED[task.kind])


def wrong_price(pair: auction.Pair) -> str:
    faction, most = names.FACTIONS[pair.faction], auction.HIGHEST_PRICE
    if not pair.prices():
        return _("{faction} has had the highest bid that is allowed, {most}.").format(faction=faction, most=most)
    return _("Bid from {least} to {most} for {faction}.").format(least=pair.prices()[0], most=most, faction=faction)


def closed_section(player: Player, section: Section) -> str | None:
    if section == "factory" and player.factory_card is None:
        return _("You have no factory card. End a move with your character on the Factory to get one.")
    if section == player.section and (section == "factory" or "relentless" not in player.abilities):
        return _("You chose this section last turn.")
    return None


def closed_top(position: Position, seat: int, section: Section, what: str) -> str | None:
    player = position.players[seat]
    if reason := unaffordable(player, top_row.cost_of(position, player, section)):
        return reason
    if (section, what) == ("trade", "resources") and what not in top_row.usable(position, seat, section):
        return _("Resources land where you have a worker, and all of yours are at home.")
    return None


def closed_bottom(position: Position, seat: int, bottom: Bottom) -> str | None:
    if missing := bottom_row.shortfall(position, seat, bottom):
        return _("You are {amount} short.").format(amount=names.amount(missing, PAID_IN[bottom]))
    return None


def unaffordable(player: Player, cost: Mapping[Track, int]) -> str | None:
    lacking = [names.amount(count, track) for track, count in cost.items() if getattr(player, track) < count]
    return _("You cannot pay {cost}.").format(cost=listed(lacking)) if lacking else None


def barred_step(position: Position, seat: int, piece: Piece, origin: Hex, to: Hex) -> str:
    """The reason for refusing a step that is known to be illegal."""
    board, player = position.level.map, position.players[seat]
    if to in board.bases and position.is_large():
        return _("No unit may enter a base. With six or seven players, Wayfare leads to empty farms instead.")
    if to in board.bases:
        return _("No unit may enter a base, unless Wayfare takes it to its own or an empty one.")
    if piece == "worker" and origin in board.lakes:
        return _("A worker leaves a lake only on a mech.")
    if piece == "worker" and rival_at(position, seat, origin) is not None:
        return _("A worker cannot walk out of a combat.")
    if piece == "worker" and to in board.terrain and rival_at(position, seat, to) is not None:
        return _("A worker cannot walk in among a rival’s units.")
    if to in board.shores[origin]:
        return _("Only a character or mech with Seaworthy, Submerge or Suiton can enter a lake.")
    if to in board.over_river[origin]:
        if piece == "worker":
            return _("A worker crosses a river only on a mech.")
        return _barred_river(position, player)
    return _("That is out of this unit’s reach.")


def _barred_river(position: Position, player: Player) -> str:
    faction = position.level.factions[player.faction]
    if "burrow" in player.abilities:
        return _("Burrow crosses a river only into or out of a tunnel or your Mine.")
    if "burrow" in faction.mechs:
        return _("A river is in the way. Your Burrow mech would open the way into and out of tunnels.")
    if "toka" in player.abilities:
        return _("Toka allows one river crossing in a turn, and you have made it.")
    if "toka" in faction.mechs:
        return _("A river is in the way. Your Toka mech would let one fighter cross in each turn.")
    onto = listed([names.TERRAINS[kind] for kind in faction.riverwalk])
    if "riverwalk" in player.abilities:
        return _("Your Riverwalk leads only onto {terrains}.").format(terrains=onto)
    return _("A river is in the way. Your Riverwalk mech would open the way onto {terrains}.").format(terrains=onto)
