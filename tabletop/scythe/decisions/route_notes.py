"""What a player should know of a route before taking it, and why there is none to a hex."""

from collections.abc import Mapping
from itertools import pairwise

from tabletop.core.i18n import _, listed
from tabletop.scythe.decisions.unit_reach import Route
from tabletop.scythe.rules import refusals
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import CHARACTER, PIECES, WORKERS, Ability
from tabletop.scythe.rules.play.flags_and_traps import trapper_at
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries import legal_steps
from tabletop.scythe.rules.queries.control import rival_at, rival_hexes


def trap_warning() -> str:
    return _("An armed trap stops the unit there, and springs.")


def is_trapped(position: Position, hex: Hex) -> bool:
    """Whether a rival of the active player has an armed trap there."""
    return trapper_at(position, position.active, hex) is not None


def abilities(position: Position, unit: int, route: Route) -> list[Ability]:
    """Those that the route's steps need."""
    origin = position.players[position.active].units[unit]
    needed = (_ability_for(position, unit, *step) for step in pairwise((origin, *route)))
    return list(dict.fromkeys(filter(None, needed)))


def notes(position: Position, unit: int, route: Route) -> list[str]:
    """Short sentences. What an attack comes to is left to `attack_preview`."""
    found, needed = [], abilities(position, unit, route)
    if passed := [names.place(position.level.map, hex) for hex in route[:-1]]:
        found.append(_("By way of {places}.").format(places=listed(passed)))
    if others := [names.ABILITIES[ability] for ability in needed if ability != "toka"]:
        found.append(_("With {abilities}.").format(abilities=listed(others)))
    if "toka" in needed:
        found.append(_("This uses Toka’s one river crossing of the turn."))
    if is_trapped(position, route[-1]):
        found.append(trap_warning())
    return found


def why_not(position: Position, unit: int, to: Hex, routes: Mapping[Hex, Route], steps: int) -> str:
    """For a hex that none of the unit's `routes` leads to, in the `steps` that it has left."""
    seat, board = position.active, position.level.map
    player = position.players[seat]
    for hex in (hex for hex, route in routes.items() if len(route) < steps):
        if to not in _steps_from(position, unit, hex):
            continue
        if words := _stop_at(position, unit, hex):
            return words.format(place=names.place(board, hex))
        if legal_steps.needs_toka(position, seat, hex, to):
            return _("That is a second river, and Toka allows one crossing in a turn.")
    reason = refusals.barred_step(position, seat, PIECES[unit], player.units[unit], to)
    if unit in WORKERS or to in board.bases or to in board.beside[player.units[unit]]:
        return reason
    if "rally" in player.abilities:
        return _("That is too far. Rally leads only to a territory with your worker or flag.")
    if "shinobi" in player.abilities:
        return _("That is too far. Shinobi leads only to a territory with your trap.")
    if "wayfare" in player.abilities and position.is_large() and to in board.farms:
        return _("Wayfare leads only to a farm with no unit on it.")
    return reason


def _stop_at(position: Position, unit: int, hex: Hex) -> str | None:
    if is_trapped(position, hex):
        return _("An armed trap stops the unit on the way, on {place}.")
    if rival_at(position, position.active, hex) is not None:
        return _("A rival stops the unit on the way, on {place}.")
    if unit == CHARACTER and hex in position.tokens:
        return _("An encounter stops the character on the way, on {place}.")
    return None


def _ability_for(position: Position, unit: int, origin: Hex, to: Hex) -> Ability | None:
    trial = position.copy()
    player = trial.players[trial.active]
    # Toka comes last, since its one crossing is spared if there is another way.
    for ability in (None, *sorted(player.abilities, key=lambda one: one == "toka")):
        player.abilities = (ability,) if ability else ()
        if to in _steps_from(trial, unit, origin):
            return ability
    return None


def _steps_from(position: Position, unit: int, origin: Hex) -> list[Hex]:
    seat = position.active
    if unit in WORKERS:
        return legal_steps.on_foot(position, seat, origin, rival_hexes(position, seat))
    return legal_steps.under_arms(position, seat, origin)
