"""Events as lines of the log."""

from tabletop.core.game import Event
from tabletop.core.i18n import _, ngettext
from tabletop.scythe.rules import events
from tabletop.scythe.rules.actions import Bid
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import NOWHERE
from tabletop.scythe.rules.content.terms import PIECES, RESOURCES
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import Position


def tell(event: Event, view: PlayerView) -> str | None:
    position = view.position
    line = _of_the_mats(event, position) or _of_the_map(event, position) or _of_the_cards(event, position)
    line = line or _of_flags_and_traps(event, position)
    seat = getattr(event, "seat", None)
    return line.replace("{who}", _who(position, seat)) if line and seat is not None else line


def _of_the_mats(event: Event, position: Position) -> str | None:
    match event:
        case events.TurnBegan(seat, round) if seat == position.order[0]:
            return _("Round {round} begins.").format(round=round)
        case events.Chose(_seat, "factory"):
            return _("{who} chooses its factory card.")
        case events.Chose(_seat, section):
            return _fill(_("{who} chooses {action}."), action=names.ACTIONS[section])
        case events.Began(_seat, bottom):
            return _fill(_("{who} goes on to {action}."), action=names.ACTIONS[bottom])
        case events.Paid(_seat, count, thing, at) if at != NOWHERE:
            line = _("{who} pays {amount} from {place}.")
            return _fill(line, amount=names.amount(count, thing), place=_place(position, at))
        case events.Paid(_seat, count, thing):
            return _fill(_("{who} pays {amount}."), amount=names.amount(count, thing))
        case events.Lost(_seat, count, thing):
            return _fill(_("{who} loses {amount}."), amount=names.amount(count, thing))
        case events.Gained(_seat, count, thing, at, cause):
            amount = names.amount(count, thing)
            if at != NOWHERE:
                return _fill(_("{who} gains {amount} on {place}."), amount=amount, place=_place(position, at))
            line = _("{who}’s recruit brings {amount}.") if cause == "recruit" else _("{who} gains {amount}.")
            return _fill(line, amount=amount)
        case events.Upgraded(_seat, cube, bottom):
            line = _("{who} upgrades: {better}, and {action} costs one less.")
            return _fill(line, better=names.CUBES[cube], action=names.ACTIONS[bottom])
        case events.Enlisted(_seat, recruit):
            return _fill(_("{who} enlists its {action} recruit."), action=names.ACTIONS[recruit])
        case events.StarPlaced(_seat, goal, stars):
            return _fill(_("{who} places star {stars} of 6: {goal}."), stars=stars, goal=names.GOALS[goal])
        case events.GameEnded(winners, scores):
            line = ngettext("{who} wins with {coins}.", "{who} share the win with {coins}.", len(winners))
            who = names.listed([_who(position, seat) for seat in winners])
            return line.format(who=who, coins=names.amount(scores[winners[0]], "coins"))
    return None


def _of_the_map(event: Event, position: Position) -> str | None:
    match event:
        case events.Moved(_seat, unit, _origin, to, workers, goods):
            loads = zip((workers, *goods), ("workers", *RESOURCES), strict=True)
            cargo = names.listed([names.amount(count, thing) for count, thing in loads if count])
            line = _("{who} moves {unit} to {place} with {cargo}.") if cargo else _("{who} moves {unit} to {place}.")
            return _fill(line, unit=_unit(unit), place=_place(position, to), cargo=cargo)
        case events.SentHome(_seat, at, units):
            line = ngettext(
                "{who} has {n} unit sent home from {place}.", "{who} has {n} units sent home from {place}.", len(units)
            )
            return _fill(line, n=len(units), place=_place(position, at))
        case events.Retreated(_seat, unit, to):
            return _fill(_("{who} withdraws {unit} to {place}."), unit=_unit(unit), place=_place(position, to))
        case events.TurnedBack(_seat, unit, to):
            return _fill(
                _("{who} takes {unit} back to {place}, unfought."), unit=_unit(unit), place=_place(position, to)
            )
        case events.Deployed(_seat, ability, at):
            line = _("{who} deploys its {ability} mech on {place}.")
            return _fill(line, ability=names.ABILITIES[ability], place=_place(position, at))
        case events.Built(_seat, structure, at):
            line = _("{who} builds its {structure} on {place}.")
            return _fill(line, structure=names.STRUCTURES[structure], place=_place(position, at))
        case events.Attacked(_seat, defender, at):
            return _fill(_("{who} attacks {foe} on {place}."), foe=_who(position, defender), place=_place(position, at))
        case events.AbilityUsed(_seat, ability):
            return _fill(_("{who} uses {ability}."), ability=names.ABILITIES[ability])
        case events.Fought(_at, sides, bids, winner):
            won, lost = bids if winner == sides[0] else bids[::-1]
            return _("{who} wins the combat, {won} to {lost}.").format(
                who=_who(position, winner), won=_bid(won), lost=_bid(lost)
            )
    return None


def _of_the_cards(event: Event, position: Position) -> str | None:
    level = position.level
    match event:
        case events.Drew(cards):
            return _("You draw: {cards}.").format(cards=names.listed([str(card) for card in cards]))
        case events.Stole(_seat, card):
            return _fill(_("{who}’s scout takes a {card}."), card=card)
        case events.Discarded(_seat, card):
            return _fill(_("{who} discards a combat card, a {card}."), card=card)
        case events.Met(_seat, card):
            return _fill(_("{who} has an encounter: {title}."), title=level.encounters[card].title)
        case events.Answered(_seat, card, option):
            return _fill(_("{who} answers: “{text}”"), text=level.encounters[card].options[option - 1].text)
        case events.Kept(_seat, card):
            return _fill(_("{who} takes the factory card {title}."), title=level.factory_cards[card].title)
        case events.Revealed(_seat, card):
            objective = level.objectives[card]
            return _fill(_("{who} reveals {title}: “{text}”"), title=objective.title, text=objective.text)
    return None


def _of_flags_and_traps(event: Event, position: Position) -> str | None:
    match event:
        case events.FlagPlanted(_seat, at):
            return _fill(_("{who} plants a flag on {place}."), place=_place(position, at))
        case events.TrapLaid(_seat, at):
            return _fill(_("{who} lays a trap on {place}."), place=_place(position, at))
        case events.TrapChosen(at, penalty):
            return _("Your trap on {place} is the {trap}.").format(
                place=_place(position, at), trap=names.TRAPS[penalty]
            )
        case events.TrapSprung(_seat, owner, at, penalty):
            line = _("{who} springs {owner}’s {trap} on {place}.")
            return _fill(line, owner=_who(position, owner), trap=names.TRAPS[penalty], place=_place(position, at))
        case events.TrapRearmed(_seat, at):
            return _fill(_("{who} re-arms its trap on {place}."), place=_place(position, at))
    return None


def _fill(line: str, **words: object) -> str:
    """Fills every field but `{who}`, which `tell` fills from the event's seat."""
    return line.format(who="{who}", **words)


def _who(position: Position, seat: int) -> str:
    return names.FACTIONS[position.players[seat].faction]


def _place(position: Position, hex: int) -> str:
    return names.place(position.level.map, hex)


def _unit(unit: int) -> str:
    return {"character": _("its character"), "mech": _("a mech"), "worker": _("a worker")}[PIECES[unit]]


def _bid(bid: Bid) -> str:
    parts = " + ".join(map(str, (bid.power, *bid.cards)))
    return f"{bid.total()} ({parts})" if bid.cards else parts
