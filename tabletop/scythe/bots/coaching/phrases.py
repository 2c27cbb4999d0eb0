"""A turn, or a part of one, in the players' words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from operator import itemgetter
from typing import Any

from tabletop.core.i18n import _, listed, ngettext
from tabletop.scythe.rules import actions
from tabletop.scythe.rules.actions import Action
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import BOTTOMS, ENLIST_BONUS, PIECES, YIELDS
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
_CUBES = {
    "move": _("Move’s units"),
    "coins": _("Move’s coins"),
    "power": _("Bolster’s power"),
    "cards": _("Bolster’s cards"),
    "popularity": _("Trade’s popularity"),
    "produce": _("Produce"),
}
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


def contrasted(position: Position, one: Sequence[Action], other: Sequence[Action]) -> tuple[str, str] | None:
    """Two lines' phrases, with the details that tell them apart where they would read alike. None if nothing does."""
    said = summary(position, one), summary(position, other)
    if sorted(_words_in(said[0])) != sorted(_words_in(said[1])):
        return said
    details = Counter(_details(position, one)), Counter(_details(position, other))
    if details[0] == details[1]:
        return None

    def told(phrase: str, extra: Counter[str]) -> str:
        return _("{move} ({details})").format(move=phrase, details="; ".join(extra)) if extra else phrase

    return told(said[0], details[0] - details[1]), told(said[1], details[1] - details[0])


def amounts(things: Mapping[Any, int]) -> str:
    return listed([names.amount(count, thing) for thing, count in things.items()])


def cards(values: Sequence[int]) -> list[str]:
    """Such as "a card worth 5" and "2 cards worth 3"."""
    return [
        ngettext("a card worth {value}", "{n} cards worth {value}", count).format(n=count, value=value)
        for value, count in Counter(values).items()
    ]


def main_steps(position: Position, line: Sequence[Action]) -> list[str]:
    """A phrase for the top action, for all the journeys together and for each further thing, in the order of play."""

    def first(*kinds: type[Action]) -> int:
        return next((index for index, action in enumerate(line) if type(action) in kinds), 0)

    steps = [(first(actions.Choose, actions.Gain, actions.Produce), phrase) for phrase in _top(position, line)]
    steps += [(first(actions.Move, actions.Onward), phrase) for phrase in _journeys(position, line)]
    deeds = [(index, phrase) for index, action in enumerate(line) if (phrase := _deed(position, action))]
    if deeds and not steps and type(chosen := line[first(actions.Choose)]) is actions.Choose:
        steps = [(first(actions.Choose), _("choose {section}").format(section=names.ACTIONS[chosen.section]))]
    return [phrase for _index, phrase in sorted(steps + deeds, key=itemgetter(0))]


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
    made, gained = Counter[str](), Counter(step.resource for step in line if type(step) is actions.Gain)
    for step in line:
        if type(step) is actions.Produce:
            made[YIELDS[terrain[step.at]]] += step.count
    if section == "factory" and used not in (None, "move", *_ABILITIES):
        form = _("use your factory card for {things}") if made or gained else _("use your factory card")
        yield form.format(things=amounts(made or gained))
    elif made:
        yield _("produce {things}").format(things=amounts(made))
    elif gained:
        trading = section == "trade" and position.encounter is None
        yield (_("trade for {thing}") if trading else _("take {thing}")).format(thing=amounts(gained))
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
        parts, journeys = [], Counter(ends)
        last_to = {to: unit for unit, to in journeys}
        for (unit, to), count in journeys.items():
            several = _("{n} workers to {place}") if unit == UNITS["worker"] else _("{n} mechs to {place}")
            form = several if count > 1 else _("{unit} to {place}")
            part = form.format(unit=unit, n=count, place=names.place(position.level.map, to))
            if unit == last_to[to] and (rival := _defender(position, to)):
                part = _("{journey} (attacking {rival})").format(journey=part, rival=rival)
            parts.append(part)
        yield _("move {journeys}").format(journeys=listed(parts))


def _defender(position: Position, at: Hex) -> str | None:
    rivals = (player for seat, player in enumerate(position.players) if seat != position.active)
    return next((names.FACTIONS[rival.faction] for rival in rivals if at in rival.fighters()), None)


def _deed(position: Position, action: Action) -> str:
    board = position.level.map
    match action:
        case actions.Upgrade(cube, bottom):
            return _("upgrade {top} and make {action} cheaper").format(top=_CUBES[cube], action=names.ACTIONS[bottom])
        case actions.Deploy(ability):
            return _("deploy {ability}").format(ability=names.ABILITIES[ability])
        case actions.Build(structure, at):
            form = _("build the {structure} on {place}")
            return form.format(structure=names.STRUCTURES[structure], place=names.place(board, at))
        case actions.Enlist(recruit, bonus):
            form = _("enlist the {action} recruit for {bonus}")
            return form.format(action=names.ACTIONS[recruit], bonus=names.amount(ENLIST_BONUS, bonus))
        case actions.Discard(card):
            return _("pay with a card worth {n}").format(n=card)
        case actions.Claim(faction, price):
            return _("bid {price} for {faction}").format(price=price, faction=names.FACTIONS[faction])
        case actions.Reveal():
            return _("reveal your objective")
        case actions.Answer(option):
            return _option(position, option)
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
        case actions.Bid(power, values):
            return _("bid {parts}").format(parts=listed([names.amount(power, "power"), *cards(values)]))
    return ""


def _option(position: Position, number: int) -> str:
    assert position.encounter is not None
    option = position.level.encounters[position.encounter].options[number - 1]
    form = _("take the {nth} option ({gain} for {cost})") if option.cost else _("take the {nth} option ({gain})")
    return form.format(nth=_ORDINALS[number - 1], gain=amounts(option.gain), cost=amounts(option.cost))


def _words_in(phrase: str) -> list[str]:
    """Two moves that differ only in their order read alike too."""
    return phrase.replace(",", "").split()


def _details(position: Position, line: Sequence[Action]) -> Iterator[str]:
    """All that a summary leaves out."""
    board, going_to = position.level.map, position.trip.to if position.trip else None
    landed = Counter((step.resource, step.at) for step in line if type(step) is actions.Gain)
    paid = Counter(step.at for step in line if type(step) is actions.Pay)
    for (resource, at), count in landed.items():
        yield _("{amount} on {place}").format(amount=names.amount(count, resource), place=names.place(board, at))
    for at, count in paid.items():
        form = ngettext("paying from {place}", "paying {n} times from {place}", count)
        yield form.format(n=count, place=names.place(board, at))
    for step in line:
        match step:
            case actions.Choose(section):
                yield _("choosing {section}").format(section=names.ACTIONS[section])
            case actions.Use(what) if what in BOTTOMS:
                yield _("paying for {action}").format(action=names.ACTIONS[what])
            case actions.Use(what) if what in THINGS:
                yield _("for {thing}").format(thing=THINGS[what])
            case actions.Take(count, thing):
                yield _("taking {amount}").format(amount=names.amount(count, thing))
            case actions.Produce(count, at):
                made = names.amount(count, YIELDS[board.terrain[at]])
                yield _("{amount} on {place}").format(amount=made, place=names.place(board, at))
            case actions.Deploy(_ability, at):
                yield _("the new mech on {place}").format(place=names.place(board, at))
            case actions.Move(piece, origin, going_to):
                form = _("{unit} from {origin} to {place}")
                places = {"origin": names.place(board, origin), "place": names.place(board, going_to)}
                yield form.format(unit=UNITS[piece], **places)
            case actions.Onward(going_to):
                yield _("on to {place}").format(place=names.place(board, going_to))
            case actions.Carry(count, thing) if going_to is not None:
                form = _("carrying {amount} to {place}") if count else _("carrying no {thing} to {place}")
                parts = {"amount": names.amount(count, thing), "thing": THINGS[thing]}
                yield form.format(place=names.place(board, going_to), **parts)
            case actions.Retreat(_piece, _to, workers) if workers:
                yield _("with {workers}").format(workers=names.amount(workers, "workers"))
            case actions.Upgrade() | actions.Enlist() | actions.Build():
                yield _deed(position, step)
