"""Events as lines of the log."""

from collections.abc import Callable

from tabletop.core.game import Event
from tabletop.core.i18n import _, level_text, listed, ngettext, pgettext
from tabletop.core.options import numbered_roles
from tabletop.scythe.rules import events
from tabletop.scythe.rules.actions import Bid
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import NOWHERE
from tabletop.scythe.rules.content.terms import PIECES, RESOURCES
from tabletop.scythe.rules.content.word_table import WordTable
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import Position

Who = Callable[[int], str]
"""What to call a seat."""
_MOVED = WordTable(
    lambda: {
        "character": pgettext("is moved", "the character"),
        "mech": pgettext("is moved", "a mech"),
        "worker": pgettext("is moved", "a worker"),
    }
)


def tell(event: Event, view: PlayerView, who: Who | None = None) -> str | None:
    """Without `who`, the players go by their factions, and bidders, who have none yet, by their seats."""
    position = view.position
    if isinstance(event, events.Claimed | events.PairWon):
        return _of_the_auction(event, (who(event.seat) if who else numbered_roles(len(position.players))[event.seat]))
    who = who or (lambda seat: names.FACTIONS[position.players[seat].faction])
    for tell_of in (_of_the_mats, _of_the_map, _of_the_cards, _of_flags_and_traps):
        if line := tell_of(event, position, who):
            return line
    return None


def _of_the_mats(event: Event, position: Position, who: Who) -> str | None:
    match event:
        case events.TurnBegan(seat, round) if seat == position.order[0]:
            return _("Round {round} begins.").format(round=round)
        case events.Chose(seat, "factory"):
            return _("{who} chooses the factory card.").format(who=who(seat))
        case events.Chose(seat, section):
            return _("{who} chooses {action}.").format(who=who(seat), action=names.ACTIONS[section])
        case events.Began(seat, bottom):
            return _("{who} goes on to {action}.").format(who=who(seat), action=names.ACTIONS[bottom])
        case events.Paid(seat, count, thing, at) if at != NOWHERE:
            line = _("{who} pays {amount} from {place}.")
            return line.format(who=who(seat), amount=names.amount(count, thing), place=_place(position, at))
        case events.Paid(seat, count, thing):
            return _("{who} pays {amount}.").format(who=who(seat), amount=names.amount(count, thing))
        case events.Lost(seat, count, thing):
            return _("{who} loses {amount}.").format(who=who(seat), amount=names.amount(count, thing))
        case events.Gained(seat, count, thing, at, cause):
            amount = names.amount(count, thing)
            if at != NOWHERE:
                return _("{who} gains {amount} on {place}.").format(
                    who=who(seat), amount=amount, place=_place(position, at)
                )
            line = _("{who} gains {amount} from a recruit.") if cause == "recruit" else _("{who} gains {amount}.")
            return line.format(who=who(seat), amount=amount)
        case events.Gave(seat, receiver, coins):
            line = _("{who} gives {amount} to {receiver}.")
            return line.format(who=who(seat), amount=names.amount(coins, "coins"), receiver=who(receiver))
        case events.Upgraded(seat, cube, bottom):
            line = _("{who} upgrades: {better}, and {action} costs one less.")
            return line.format(who=who(seat), better=names.CUBES[cube], action=names.ACTIONS[bottom])
        case events.Enlisted(seat, recruit):
            return _("{who} enlists the {action} recruit.").format(who=who(seat), action=names.ACTIONS[recruit])
        case events.StarPlaced(seat, goal, stars):
            return _("{who} places star {stars} of 6: {goal}.").format(
                who=who(seat), stars=stars, goal=names.GOALS[goal]
            )
        case events.GameEnded(winners, scores):
            line = ngettext("{who} wins with {coins}.", "{who} share the win with {coins}.", len(winners))
            return line.format(who=listed(map(who, winners)), coins=names.amount(scores[winners[0]], "coins"))
    return None


def _of_the_map(event: Event, position: Position, who: Who) -> str | None:
    match event:
        case events.Moved(seat, unit, _origin, to, workers, goods):
            loads = zip((workers, *goods), ("workers", *RESOURCES), strict=True)
            cargo = listed([names.amount(count, thing) for count, thing in loads if count])
            line = _("{who} moves {unit} to {place} with {cargo}.") if cargo else _("{who} moves {unit} to {place}.")
            return line.format(who=who(seat), unit=_unit(unit), place=_place(position, to), cargo=cargo)
        case events.SentHome(seat, at, units):
            line = ngettext(
                "{who} has {n} unit sent home from {place}.", "{who} has {n} units sent home from {place}.", len(units)
            )
            return line.format(who=who(seat), n=len(units), place=_place(position, at))
        case events.Retreated(seat, unit, to):
            return _("{who} withdraws {unit} to {place}.").format(
                who=who(seat), unit=_unit(unit), place=_place(position, to)
            )
        case events.TurnedBack(seat, unit, to):
            return _("{who} takes {unit} back to {place}, unfought.").format(
                who=who(seat), unit=_unit(unit), place=_place(position, to)
            )
        case events.Deployed(seat, ability, at):
            line = _("{who} deploys the {ability} mech on {place}.")
            return line.format(who=who(seat), ability=names.ABILITIES[ability], place=_place(position, at))
        case events.Built(seat, structure, at):
            line = _("{who} builds the {structure} on {place}.")
            return line.format(who=who(seat), structure=names.STRUCTURES[structure], place=_place(position, at))
        case events.Attacked(seat, defender, at):
            return _("{who} attacks {foe} on {place}.").format(
                who=who(seat), foe=who(defender), place=_place(position, at)
            )
        case events.AbilityUsed(seat, ability):
            return _("{who} uses {ability}.").format(who=who(seat), ability=names.ABILITIES[ability])
        case events.Fought(_at, sides, bids, winner):
            won, lost = bids if winner == sides[0] else bids[::-1]
            return _("{who} wins the combat, {won} to {lost}.").format(who=who(winner), won=_bid(won), lost=_bid(lost))
    return None


def _of_the_cards(event: Event, position: Position, who: Who) -> str | None:
    level = position.level
    match event:
        case events.Drew(cards):
            return _("You draw: {cards}.").format(cards=listed(cards))
        case events.Stole(seat, card):
            return _("{who} takes a {card} with Scout.").format(who=who(seat), card=card)
        case events.Discarded(seat, card):
            return _("{who} discards a combat card, a {card}.").format(who=who(seat), card=card)
        case events.Met(seat, card):
            return _("{who} has an encounter: {title}.").format(
                who=who(seat), title=level_text(level.encounters[card].title)
            )
        case events.Answered(seat, card, option):
            return _("{who} answers: “{text}”").format(
                who=who(seat), text=level_text(level.encounters[card].options[option - 1].text)
            )
        case events.Kept(seat, card):
            return _("{who} takes the factory card {title}.").format(
                who=who(seat), title=level_text(level.factory_cards[card].title)
            )
        case events.Revealed(seat, card):
            objective = level.objectives[card]
            return _("{who} reveals {title}: “{text}”").format(
                who=who(seat), title=level_text(objective.title), text=level_text(objective.text)
            )
    return None


def _of_flags_and_traps(event: Event, position: Position, who: Who) -> str | None:
    match event:
        case events.FlagPlanted(seat, at):
            return _("{who} plants a flag on {place}.").format(who=who(seat), place=_place(position, at))
        case events.TrapLaid(seat, at):
            return _("{who} lays a trap on {place}.").format(who=who(seat), place=_place(position, at))
        case events.TrapChosen(at, penalty):
            return _("Your trap on {place} is the {trap}.").format(
                place=_place(position, at), trap=names.TRAPS[penalty]
            )
        case events.TrapSprung(seat, _owner, at, penalty):
            line = _("{who} springs the {trap} on {place}.")
            return line.format(who=who(seat), trap=names.TRAPS[penalty], place=_place(position, at))
        case events.TrapRearmed(seat, at):
            return _("{who} re-arms the trap on {place}.").format(who=who(seat), place=_place(position, at))
    return None


def _of_the_auction(event: events.Claimed | events.PairWon, who: str) -> str:
    if isinstance(event, events.Claimed):
        line = _("{who} bids {price} for {faction}.")
        return line.format(who=who, price=event.price, faction=names.FACTIONS[event.faction])
    line = _("{who} plays {pair}, at a price of {price}.")
    return line.format(who=who, pair=names.pair(event.faction, event.mat), price=event.price)


def _place(position: Position, hex: int) -> str:
    return names.place(position.level.map, hex)


def _unit(unit: int) -> str:
    return _MOVED[PIECES[unit]]


def _bid(bid: Bid) -> str:
    parts = " + ".join(map(str, (bid.power, *bid.cards)))
    return _("{total} ({parts})").format(total=bid.total(), parts=parts) if bid.cards else parts
