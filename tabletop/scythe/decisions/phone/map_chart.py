"""The map on a phone: each hex with its name, who is there, and any flag or trap."""

from tabletop.core.decision import Decision
from tabletop.core.i18n import _
from tabletop.core.phone_page import Cell, Chart
from tabletop.scythe.decisions import flags_and_traps, glossary
from tabletop.scythe.decisions.question import sprite_file
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import NOWHERE, Hex, column_and_row, name_of
from tabletop.scythe.rules.content.terms import PIECES, STRUCTURES
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import Position

_GROUNDS = {
    "farm": "#d8bf6a",
    "forest": "#7fa36a",
    "mountain": "#a9a49e",
    "tundra": "#dfe6e6",
    "village": "#cf9c78",
    "lake": "#7fb2d0",
    "factory": "#b592b8",
    "base": "#8c8270",
}
_MOST_PICTURES = 3


def chart(view: PlayerView, decision: Decision | None) -> Chart:
    position = flags_and_traps.with_own_traps(view)
    board = position.level.map
    asked_about = [position.tasks[0].at] if decision and position.tasks[0].at != NOWHERE else []
    asked_about += [position.combat.at] if position.combat else []
    return Chart(
        tuple(_cell(position, hex) for hex in board.beside),
        tuple((name_of(one), name_of(other)) for one, other in board.rivers),
        tuple(map(name_of, asked_about)),
        _("Tap a hex to see what is on it."),
    )


def _cell(position: Position, hex: Hex) -> Cell:
    board, (column, row) = position.level.map, column_and_row(hex)
    ground = _GROUNDS[board.terrain.get(hex, "base")]
    pictures = tuple(map(sprite_file, _sprites(position, hex)[:_MOST_PICTURES]))
    also_called = names.place(board, hex) if hex == board.factory else ""
    return Cell(name_of(hex), 2 * column + row, row, ground, pictures, glossary.place(position, hex), also_called)


def _sprites(position: Position, hex: Hex) -> list[str]:
    """The most telling first. Each player is shown by one piece."""
    found = []
    for player in position.players:
        pieces = [PIECES[unit] for unit, at in enumerate(player.units) if at == hex]
        sites = [structure for structure in STRUCTURES if player.site_of(structure) == hex]
        found += [f"{piece}-{player.faction}" for piece in [*pieces, *sites, *["emblem"] * (player.home == hex)][:1]]
    for player in position.players:
        found += ["flag"] * (hex in player.flags)
        found += ["trap-armed" if one.armed else f"trap-{one.penalty}" for one in player.traps if one.at == hex]
    return found + ["encounter"] * (hex in position.tokens) + ["tunnel"] * (hex in position.level.map.tunnels)
