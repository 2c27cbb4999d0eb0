"""A hint's or a lesson's actions as arrows and lit hexes on the map, and marked parts of the mats."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tabletop.scythe.decisions import growth
from tabletop.scythe.rules import actions
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import BOTTOMS, PIECES
from tabletop.scythe.rules.position import Position
from tabletop.scythe.view.places import Key, keys_of


@dataclass
class Suggestion:
    steps: list[tuple[Hex, Hex]] = field(default_factory=list)
    hexes: list[Hex] = field(default_factory=list)
    stops: list[Hex] = field(default_factory=list)
    parts: list[Key] = field(default_factory=list)

    def goals(self) -> list[Hex]:
        """Where each unit stops, and where anything else happens."""
        return list(dict.fromkeys([*self.stops, *self.hexes]))


def drawn(position: Position, seat: int, line: Sequence[actions.Action]) -> Suggestion:
    player, marks = position.players[seat], Suggestion()
    section, here = player.section, player.units[position.trip.unit] if position.trip else None
    piece = PIECES[position.trip.unit] if position.trip else None
    setting_out: Key = ()
    seen: set[Key] = set()
    for action in line:
        match action:
            case actions.Choose(chosen):
                section = chosen
                marks.parts.append(("section", chosen))
            case actions.Use(what):
                marks.parts.append(("bottom", section) if what in BOTTOMS else ("use", section, what))
            case actions.Move(piece, origin, to):
                setting_out = piece, origin
                marks.steps.append((origin, to))
                marks.stops.append(to)
                here = to
            case actions.Onward(to) if here is not None:
                setting_out = piece, here
                marks.steps.append((here, to))
                marks.stops[-1:] = [to]
                here = to
            case actions.Carry(count, thing) if setting_out and (load := (*setting_out, thing)) not in seen:
                seen.add(load)  # of two like units that leave one hex, the cargo is that of the first
                marks.parts.append(("cargo", *load, count))
            case actions.Gain(resource, at):
                marks.hexes.append(at)
                marks.parts.append(("resource", resource))
            case actions.Discard(card):
                marks.parts.append(("discard", card))
            case actions.Lay(penalty):
                marks.parts.append(("trap", penalty))
            case actions.Keep(card):
                marks.parts.append(("keep", card))
            case actions.Produce(count, at) | actions.Retreat(_, at, count):
                marks.hexes.append(at)
                marks.parts.append(("amount", at, count))
            case actions.Fight(at):
                marks.hexes.append(at)
            case actions.Deploy(at=at) | actions.Build(at=at):
                marks.hexes.append(at)
                marks.parts += keys_of(growth.place_of(action))
            case actions.Upgrade() | actions.Enlist():
                marks.parts += keys_of(growth.place_of(action))
            case actions.Bid(power, cards) if position.combat:
                marks.hexes.append(position.combat.at)
                marks.parts.append(("dial", power))
                marks.parts += [("bid card", card, cards[:index].count(card)) for index, card in enumerate(cards)]
            case actions.Answer(option):
                marks.parts.append(("answer", option))
    return marks
