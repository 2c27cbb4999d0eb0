"""A turn, or a part of one, in the players' words: a label for each step, which can stand alone."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import eq, itemgetter
from typing import Any, NamedTuple

from tabletop.core.i18n import _, level_text, listed, ngettext, pgettext, speaking
from tabletop.core.languages.catalogues import ORIGINAL
from tabletop.scythe.rules import actions
from tabletop.scythe.rules.actions import Action
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import BOTTOMS, ENLIST_BONUS, PIECES, YIELDS
from tabletop.scythe.rules.content.word_table import WordTable
from tabletop.scythe.rules.position import Position

_TOPS = WordTable(
    lambda: {
        "coins": _("Take coins"),
        "power": _("Bolster for power"),
        "cards": _("Bolster for combat cards"),
        "popularity": _("Trade for popularity"),
    }
)
_UPGRADES = WordTable(
    lambda: {
        "move": _("Upgrade Move’s units and make {action} cheaper"),
        "coins": _("Upgrade Move’s coins and make {action} cheaper"),
        "power": _("Upgrade Bolster’s power and make {action} cheaper"),
        "cards": _("Upgrade Bolster’s cards and make {action} cheaper"),
        "popularity": _("Upgrade Trade’s popularity and make {action} cheaper"),
        "produce": _("Upgrade Produce and make {action} cheaper"),
    }
)
_ABILITIES = WordTable(
    lambda: {
        "artillery": _("Fire Artillery"),
        "ronin": _("Gain 2 power from Ronin"),
        "flag": _("Plant a flag"),
        "rearm": _("Re-arm the trap"),
    }
)
_DECLINED = WordTable(
    lambda: {
        "artillery": _("Hold your fire"),
        "ronin": _("Do without Ronin"),
        "flag": _("Plant no flag here"),
        "trap": _("Lay no trap here"),
        "rearm": _("Leave the trap as it is"),
    }
)
_LEFT_BEHIND = WordTable(
    lambda: {
        "oil": _("Leave the oil behind"),
        "metal": _("Leave the metal behind"),
        "wood": _("Leave the wood behind"),
        "food": _("Leave the food behind"),
        "workers": _("Leave the workers behind"),
    }
)
_PURPOSES = WordTable(
    lambda: {
        "oil": _("for oil"),
        "metal": _("for metal"),
        "wood": _("for wood"),
        "food": _("for food"),
        "workers": _("for workers"),
        "coins": _("for coins"),
        "power": _("for power"),
        "popularity": _("for popularity"),
        "cards": _("for combat cards"),
    }
)
_FROM_AND_TO = WordTable(
    lambda: {
        "character": _("your character from {origin} to {place}"),
        "mech": _("a mech from {origin} to {place}"),
        "worker": _("a worker from {origin} to {place}"),
    }
)


class _Journey(NamedTuple):
    piece: str
    to: Hex
    crew: int | None = None
    """The workers aboard a mech as it arrives, if it could have taken any."""
    boarded: tuple[tuple[Hex, int], ...] = ()
    """Where workers get on along the way, and how many. Those who get off are a negative number."""


def summary(position: Position, line: Sequence[Action]) -> str:
    """The line as one label, such as "Trade for 2 metal → Deploy Speed on the village at i4"."""
    return in_turn(main_steps(position, line)) or idling(position, line)


def in_turn(steps: Iterable[str]) -> str:
    return pgettext("between the steps of a turn", " → ").join(steps)


def contrasted(position: Position, one: Sequence[Action], other: Sequence[Action]) -> tuple[str, str] | None:
    """Two lines' labels, with the details that tell them apart where they would read alike. None if nothing does."""

    def details() -> list[Counter[str]]:
        return [Counter(_details(position, line)) for line in (one, other)]

    said = summary(position, one), summary(position, other)
    # A verdict's cost hangs on the answer, so it must be the same in every language.
    with speaking(ORIGINAL):
        if _words_in(summary(position, one)) != _words_in(summary(position, other)):
            return said
        if eq(*details()):
            return None

    own, others = details()
    return _with_details(said[0], own - others), _with_details(said[1], others - own)


def amounts(things: Mapping[Any, int]) -> str:
    return listed([names.amount(count, thing) for thing, count in things.items()])


def cards(values: Sequence[int]) -> list[str]:
    """Such as "a card worth 5" and "2 cards worth 3"."""
    return [
        ngettext("a card worth {value}", "{n} cards worth {value}", count).format(n=count, value=value)
        for value, count in Counter(values).items()
    ]


def main_steps(position: Position, line: Sequence[Action]) -> list[str]:
    """A label for the top action, for all the journeys together and for each further thing, in the order of play."""

    def first(*kinds: type[Action]) -> int:
        return next((index for index, action in enumerate(line) if type(action) in kinds), 0)

    steps = [(first(actions.Choose, actions.Gain, actions.Produce), phrase) for phrase in _top(position, line)]
    steps += [(first(actions.Move, actions.Onward), phrase) for phrase in _journeys(position, line)]
    deeds = [(index, phrase) for index, action in enumerate(line) if (phrase := _deed(position, action))]
    if deeds and not steps and type(chosen := line[first(actions.Choose)]) is actions.Choose:
        steps = [(first(actions.Choose), _("Choose {section}").format(section=names.ACTIONS[chosen.section]))]
    return [phrase for _index, phrase in sorted(steps + deeds, key=itemgetter(0))]


def idling(position: Position, line: Sequence[Action]) -> str:
    """The label for a line that has no main steps, only small decisions."""
    match line[0] if line else actions.END:
        case actions.Choose(section):
            return _("Choose {section} and do nothing").format(section=names.ACTIONS[section])
        case actions.Take(count, thing):
            return _("Take {amount}").format(amount=names.amount(count, thing))
        case actions.Carry(count, thing) if count:
            return _("Take {amount} along").format(amount=names.amount(count, thing))
        case actions.Carry(_count, thing):
            return _LEFT_BEHIND[thing]
        case actions.Pay(at):
            return _("Pay from {place}").format(place=names.place(position.level.map, at))
        case actions.Use(what) if what in names.ACTIONS:
            return _("Take the {action} action").format(action=names.ACTIONS[what])
        case actions.Skip() if position.tasks and position.tasks[0].kind in _DECLINED:
            return _DECLINED[position.tasks[0].kind]
        case actions.End():
            return _("End your turn")
    return _("Do no more with this action")


def _top(position: Position, line: Sequence[Action]) -> Iterator[str]:
    chosen = next((step.section for step in line if type(step) is actions.Choose), None)
    section, terrain = chosen or position.players[position.active].section, position.level.map.terrain
    used = next((step.what for step in line if type(step) is actions.Use), None)
    made, gained = Counter[str](), Counter(step.resource for step in line if type(step) is actions.Gain)
    for step in line:
        if type(step) is actions.Produce:
            made[YIELDS[terrain[step.at]]] += step.count
    if section == "factory" and used not in (None, "move", *_ABILITIES):
        form = _("Use your factory card for {things}") if made or gained else _("Use your factory card")
        yield form.format(things=amounts(made or gained))
    elif made:
        yield _("Produce {things}").format(things=amounts(made))
    elif gained:
        trading = section == "trade" and position.encounter is None
        yield (_("Trade for {amount}") if trading else _("Take {amount}")).format(amount=amounts(gained))
    elif section != "factory" and used and used in _TOPS:
        yield _TOPS[used]


def _ends(position: Position, line: Sequence[Action]) -> list[_Journey]:
    ends: list[_Journey] = []
    stop, aboard = None, None
    for step in line:
        if type(step) is actions.Move:
            ends.append(_Journey(step.piece, step.to))
            # Workers on a lake may have to come along, and are then not asked about.
            stop, aboard = None, None if step.origin in position.level.map.lakes else 0
        elif type(step) is actions.Carry and step.thing == "workers" and ends:
            more = 0 if aboard is None else step.count - aboard
            change = ((stop, more),) if stop is not None and more else ()
            ends[-1], aboard = ends[-1]._replace(crew=step.count, boarded=ends[-1].boarded + change), step.count
        elif type(step) is actions.Onward and ends:
            stop, ends[-1] = ends[-1].to, ends[-1]._replace(to=step.to)
        elif type(step) is actions.Onward and position.trip:
            ends.append(_Journey(PIECES[position.trip.unit], step.to))
    return ends


def _journeys(position: Position, line: Sequence[Action]) -> Iterator[str]:
    entries, journeys = [], Counter(_ends(position, line))
    last_to = {journey.to: journey for journey in journeys}
    for journey, count in journeys.items():
        entry = _journey(journey, count, names.place(position.level.map, journey.to))
        notes = [_boarding(more, names.place(position.level.map, stop)) for stop, more in journey.boarded]
        if journey == last_to[journey.to] and (rival := _defender(position, journey.to)):
            notes.append(_("attacking {rival}").format(rival=rival))
        entries.append(_with_details(entry, notes))
    if entries:
        # Translators: a heading and a list, whose entries are such as "a mech to the forest at c6".
        yield _("Move {journeys}").format(journeys=listed(entries))


def _journey(journey: _Journey, count: int, place: str) -> str:
    if journey.piece == "character":
        form = _("your character to {place}")
    elif journey.piece == "worker":
        form = ngettext("a worker to {place}", "{n} workers to {place}", count)
    elif count > 1 or journey.crew is None:
        form = ngettext("a mech to {place}", "{n} mechs to {place}", count)
    elif journey.crew:
        form = ngettext("a mech with {n} worker to {place}", "a mech with {n} workers to {place}", journey.crew)
        count = journey.crew
    else:
        form = _("an empty mech to {place}")
    return form.format(n=count, place=place)


def _boarding(more: int, place: str) -> str:
    form = _("picking up {workers} on {place}") if more > 0 else _("dropping {workers} on {place}")
    return form.format(workers=names.amount(abs(more), "workers"), place=place)


def _with_details(label: str, details: Iterable[str]) -> str:
    listing = pgettext("between the details of a move", "; ").join(details)
    return _("{move} ({details})").format(move=label, details=listing) if listing else label


def _defender(position: Position, at: Hex) -> str | None:
    rivals = (player for seat, player in enumerate(position.players) if seat != position.active)
    return next((names.FACTIONS[rival.faction] for rival in rivals if at in rival.fighters()), None)


def _deed(position: Position, action: Action) -> str:
    board = position.level.map
    match action:
        case actions.Upgrade(cube, bottom):
            return _UPGRADES[cube].format(action=names.ACTIONS[bottom])
        case actions.Deploy(ability, at):
            form = _("Deploy {ability} on {place}")
            return form.format(ability=names.ABILITIES[ability], place=names.place(board, at))
        case actions.Build(structure, at):
            form = _("Build the {structure} on {place}")
            return form.format(structure=names.STRUCTURES[structure], place=names.place(board, at))
        case actions.Enlist(recruit, bonus):
            form = _("Enlist the {action} recruit for {bonus}")
            return form.format(action=names.ACTIONS[recruit], bonus=names.amount(ENLIST_BONUS, bonus))
        case actions.Discard(card):
            return _("Pay with a card worth {n}").format(n=card)
        case actions.Claim(faction, price):
            return _("Bid {price} for {faction}").format(price=price, faction=names.FACTIONS[faction])
        case actions.Reveal():
            return _("Reveal your objective")
        case actions.Answer(option):
            return _option(position, option)
        case actions.Keep(card):
            return _("Keep {title}").format(title=level_text(position.level.factory_cards[card].title))
        case actions.Fight(at):
            return _("Fight for {place}").format(place=names.place(board, at))
        case actions.Retreat(_piece, to):
            return _("Retreat to {place}").format(place=names.place(board, to))
        case actions.Use(what) if what in _ABILITIES:
            return _ABILITIES[what]
        case actions.Lay(penalty):
            return _("Lay the {trap}").format(trap=names.TRAPS[penalty])
        case actions.Bid(power, values):
            return _("Bid {power_and_cards}").format(
                power_and_cards=listed([names.amount(power, "power"), *cards(values)])
            )
    return ""


def _option(position: Position, number: int) -> str:
    assert position.encounter is not None
    option = position.level.encounters[position.encounter].options[number - 1]
    form = _("Take option {n} ({gain} for {cost})") if option.cost else _("Take option {n} ({gain})")
    return form.format(n=number, gain=amounts(option.gain), cost=amounts(option.cost))


def _words_in(label: str) -> list[str]:
    """Two moves that differ only in their order read alike too."""
    return sorted(label.replace(",", "").split())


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
            case actions.Use(what) if what in _PURPOSES:
                yield _PURPOSES[what]
            case actions.Take(count, thing):
                yield _("taking {amount}").format(amount=names.amount(count, thing))
            case actions.Produce(count, at):
                made = names.amount(count, YIELDS[board.terrain[at]])
                yield _("{amount} on {place}").format(amount=made, place=names.place(board, at))
            case actions.Move(piece, origin, going_to):
                places = {"origin": names.place(board, origin), "place": names.place(board, going_to)}
                yield _FROM_AND_TO[piece].format(**places)
            case actions.Onward(going_to):
                yield _("on to {place}").format(place=names.place(board, going_to))
            case actions.Carry(count, thing) if going_to is not None:
                form = _("carrying {amount} to {place}")
                yield form.format(amount=names.amount(count, thing), place=names.place(board, going_to))
            case actions.Retreat(_piece, _to, workers) if workers:
                yield ngettext("with {n} worker", "with {n} workers", workers).format(n=workers)
            case actions.Upgrade() | actions.Deploy() | actions.Enlist() | actions.Build():
                yield _deed(position, step)
