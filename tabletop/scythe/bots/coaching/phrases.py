"""A turn, or a part of one, in the players' words."""

from collections.abc import Iterator, Sequence

from tabletop.core.i18n import _
from tabletop.scythe.rules import actions
from tabletop.scythe.rules.actions import Action
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.terms import PIECES, YIELDS
from tabletop.scythe.rules.position import Position

THINGS = {
    "oil": _("oil"),
    "metal": _("metal"),
    "wood": _("wood"),
    "food": _("food"),
    "workers": _("workers"),
    "coins": _("coins"),
    "power": _("power"),
    "popularity": _("popularity"),
    "cards": _("combat cards"),
}
UNITS = {"character": _("your character"), "mech": _("a mech"), "worker": _("a worker")}
_ORDINALS = _("first"), _("second"), _("third")
_TOPS = {"move": _("take {thing}"), "bolster": _("bolster for {thing}"), "trade": _("trade for {thing}")}
_ABILITIES = {
    "artillery": _("fire Artillery"),
    "ronin": _("gain 2 power from Ronin"),
    "flag": _("plant a flag"),
    "rearm": _("re-arm the trap"),
}
_DECLINED = {
    "artillery": _("hold your fire"),
    "ronin": _("do without Ronin"),
    "flag": _("plant no flag here"),
    "trap": _("lay no trap here"),
    "rearm": _("leave the trap as it is"),
}


def summary(position: Position, line: Sequence[Action]) -> str:
    """The line as one phrase, such as "trade for metal, then deploy Speed"."""
    return _(", then ").join(main_steps(position, line)) or idling(position, line)


def main_steps(position: Position, line: Sequence[Action]) -> list[str]:
    """A phrase for the top action if it is in the line, and then for each further thing that is done."""
    first = 1 if line and type(line[0]) is actions.Answer else 0  # what an option gives comes after it
    before, after = ([_deed(position, action) for action in part] for part in (line[:first], line[first:]))
    return [*before, *_top(position, line), *_journeys(position, line), *filter(None, after)]


def idling(position: Position, line: Sequence[Action]) -> str:
    """The phrase for a line that has no main steps, only small decisions."""
    match line[0] if line else actions.END:
        case actions.Choose(section):
            return _("choose {section} and do nothing").format(section=names.ACTIONS[section])
        case actions.Take(count, thing):
            return _("take {amount}").format(amount=names.amount(count, thing))
        case actions.Carry(count, thing) if count:
            return _("take {amount} along").format(amount=names.amount(count, thing))
        case actions.Carry(_count, thing):
            return _("leave the {thing} behind").format(thing=THINGS[thing])
        case actions.Pay(at):
            return _("pay from {place}").format(place=names.place(position.level.map, at))
        case actions.Use(what) if what in names.ACTIONS:
            return _("take the {action} action").format(action=names.ACTIONS[what])
        case actions.Skip() if position.tasks and position.tasks[0].kind in _DECLINED:
            return _DECLINED[position.tasks[0].kind]
        case actions.End():
            return _("end your turn")
    return _("do no more with this action")


def _top(position: Position, line: Sequence[Action]) -> Iterator[str]:
    chosen = next((step.section for step in line if type(step) is actions.Choose), None)
    section, terrain = chosen or position.players[position.active].section, position.level.map.terrain
    used = next((step.what for step in line if type(step) is actions.Use), None)
    harvests = [(step.count, YIELDS[terrain[step.at]]) for step in line if type(step) is actions.Produce]
    # More workers make Produce dearer, so their number is part of the advice.
    made = [names.amount(count, thing) if thing == "workers" else THINGS[thing] for count, thing in harvests]
    gained = [THINGS[step.resource] for step in line if type(step) is actions.Gain]
    if section == "factory" and used not in (None, "move", *_ABILITIES):
        yield _("use your factory card")
    elif made:
        yield _("produce {things}").format(things=names.listed(list(dict.fromkeys(made))))
    elif gained:
        trading = section == "trade" and position.encounter is None
        form = _("trade for {thing}") if trading else _("take {thing}")
        yield form.format(thing=names.listed(list(dict.fromkeys(gained))))
    elif section in _TOPS and used in THINGS:
        yield _TOPS[section].format(thing=THINGS[used])


def _journeys(position: Position, line: Sequence[Action]) -> Iterator[str]:
    ends: list[tuple[str, int]] = []
    for step in line:
        if type(step) is actions.Move:
            ends.append((UNITS[step.piece], step.to))
        elif type(step) is actions.Carry and step.thing == "workers" and ends and ends[-1][0] == UNITS["mech"]:
            crew = _("a mech with {workers}").format(workers=names.amount(step.count, "workers"))
            ends[-1] = crew if step.count else _("an empty mech"), ends[-1][1]
        elif type(step) is actions.Onward and ends:
            ends[-1] = ends[-1][0], step.to
        elif type(step) is actions.Onward and position.trip:
            ends.append((UNITS[PIECES[position.trip.unit]], step.to))
    if ends:
        board, form = position.level.map, _("{unit} to {place}")
        parts = [form.format(unit=unit, place=names.place(board, to)) for unit, to in ends]
        parts = [part if part not in parts[:n] else _("another with it") for n, part in enumerate(parts)]
        yield _("move {journeys}").format(journeys=names.listed(parts))


def _deed(position: Position, action: Action) -> str:
    board = position.level.map
    match action:
        case actions.Upgrade(_cube, bottom):
            return _("upgrade to make {action} cheaper").format(action=names.ACTIONS[bottom])
        case actions.Deploy(ability):
            return _("deploy {ability}").format(ability=names.ABILITIES[ability])
        case actions.Build(structure, at):
            form = _("build the {structure} on {place}")
            return form.format(structure=names.STRUCTURES[structure], place=names.place(board, at))
        case actions.Enlist(recruit):
            return _("enlist the {action} recruit").format(action=names.ACTIONS[recruit])
        case actions.Discard(card):
            return _("pay with a card worth {n}").format(n=card)
        case actions.Claim(faction, price):
            return _("bid {price} for {faction}").format(price=price, faction=names.FACTIONS[faction])
        case actions.Reveal():
            return _("reveal your objective")
        case actions.Answer(option):
            return _("take the {nth} option").format(nth=_ORDINALS[option - 1])
        case actions.Keep(card):
            return _("keep {title}").format(title=position.level.factory_cards[card].title)
        case actions.Fight(at):
            return _("fight for {place}").format(place=names.place(board, at))
        case actions.Retreat(_piece, to):
            return _("retreat to {place}").format(place=names.place(board, to))
        case actions.Use(what) if what in _ABILITIES:
            return _ABILITIES[what]
        case actions.Lay(penalty):
            return _("lay the {trap}").format(trap=names.TRAPS[penalty])
        case actions.Bid(power, cards):
            parts = [names.amount(power, "power"), *(_("a card worth {n}").format(n=card) for card in cards)]
            return _("bid {parts}").format(parts=names.listed(parts))
    return ""
