"""The overview's columns. Each says one thing of every player, from what lies open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from tabletop.core.i18n import _, pgettext, run_on
from tabletop.scythe.decisions import glossary
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import NOWHERE, name_of
from tabletop.scythe.rules.content.terms import (
    BOTTOMS,
    CUBES,
    FLAGS,
    GOALS,
    PAID_IN,
    RECRUIT_GAINS,
    RESOURCES,
    STRUCTURES,
    TRAP_PENALTIES,
    Bottom,
    Goal,
)
from tabletop.scythe.rules.position import Player, Position
from tabletop.scythe.rules.queries.control import stock
from tabletop.scythe.view import assets
from tabletop.scythe.view.overview import star_progress
from tabletop.ui.pictures import Source
from tabletop.ui.theme import STRONG, Style, mix
from tabletop.ui.widgets.labels import FittedLabel, Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Row, Wrapper
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

_NAME = Style(18, leading=1.1)
_DIM = mix(assets.PALETTE.cream, assets.PALETTE.panel, 0.48)
_ICON, _GROWTH = 30, 0.3


@dataclass(frozen=True)
class OverviewColumn:
    tooltip: str
    weight: float
    cell: Callable[[int], Widget]
    """Given a seat."""
    title: str = ""
    icon: str = ""
    """It heads a column that has no title."""


def mats(position: Position, with_counts: bool) -> list[OverviewColumn]:
    """Which mechs, recruits, structures and upgrades each player has."""

    def column(goal: Goal, weight: float, pieces: Callable[[Position, Player], Widget]) -> OverviewColumn:
        def cell(seat: int) -> Widget:
            count = Box(Anchored(star_progress.mark(position, seat, goal, 36)), 44) if with_counts else None
            shown = pieces(position, position.players[seat])
            return Row([count, Wrapper(shown, weight=1)], 6) if goal == "mechs" else Anchored(Row([count, shown], 4))

        return OverviewColumn(star_progress.about(goal), weight, cell, names.GOALS[goal])

    return [
        column("mechs", 8.2, _mechs),
        column("recruits", 2.8, _recruits),
        column("structures", 2.8, _structures),
        column("upgrades", 3.2, _upgrades),
    ]


def goals(position: Position, without: Sequence[Goal] = ()) -> list[OverviewColumn]:
    def cell(goal: Goal, seat: int) -> Widget:
        return Anchored(star_progress.mark(position, seat, goal, 36), tooltip=star_progress.about(goal))

    return [
        OverviewColumn(star_progress.about(goal), 1.4, partial(cell, goal), icon=star_progress.icon(goal))
        for goal in GOALS
        if goal not in without
    ]


def supplies(position: Position) -> list[OverviewColumn]:
    """Coins, cards and resources, and the flags and traps that are left."""

    def count(thing: str, seat: int) -> Widget:
        player = position.players[seat]
        held: dict[str, int] = dict(zip(RESOURCES, stock(position, seat), strict=True))
        held |= {"coins": player.coins, "cards": player.cards}
        return Label(str(held[thing]), STRONG, None if held[thing] else _DIM, 0.5, tooltip=glossary.THINGS[thing])

    found = [
        OverviewColumn(glossary.THINGS[thing], 0.9, partial(count, thing), icon=assets.icon(thing))
        for thing in ("coins", "cards", *RESOURCES)
    ]
    if any({"exalt", "maifuku"} & set(player.abilities) for player in position.players):
        about = _("The flags and traps that are yet to be placed.")
        found.append(
            OverviewColumn(
                about, 1.4, lambda seat: _left_to_place(position.players[seat]), pgettext("not yet placed", "Left")
            )
        )
    return found


def _mechs(position: Position, player: Player) -> Widget:
    def mech(ability: str, weight: float) -> Widget:
        is_out = ability in player.abilities
        state = _("Deployed.") if is_out else _("Not deployed.")
        name = FittedLabel(names.ABILITIES[ability], _NAME, None if is_out else _DIM)
        tooltip = run_on([glossary.ability(position, player.faction, ability), state])
        return Row([_icon(assets.sprite(f"ability-{ability}"), is_out), name], 5, weight=weight, tooltip=tooltip)

    # Riverwalk comes first, and has the longest name in German.
    return _two_rows(list(map(mech, position.level.factions[player.faction].mechs, (1.15, 1, 1.15, 1))))


def _recruits(position: Position, player: Player) -> Widget:
    def recruit(bottom: Bottom) -> Widget:
        is_out = bottom in player.recruits
        words = _("Enlisted: {amount} for each {action}, their own or a neighbour’s.")
        if not is_out:
            words = _("Not enlisted: {amount} for each {action}.")
        tooltip = words.format(amount=names.amount(1, RECRUIT_GAINS[bottom]), action=names.ACTIONS[bottom])
        return _icon(assets.icon(RECRUIT_GAINS[bottom]), is_out, tooltip)

    return _two_rows(list(map(recruit, BOTTOMS)))


def _structures(position: Position, player: Player) -> Widget:
    icons: list[Widget] = []
    for structure, site in zip(STRUCTURES, player.structures, strict=True):
        state = _("Not built.") if site == NOWHERE else _("Built at {hex}.").format(hex=name_of(site))
        tooltip = run_on([glossary.STRUCTURE_EFFECTS[structure], state])
        icon = _icon(assets.of(player.faction, structure), site != NOWHERE, tooltip)
        # On a plate, or Saxony's black would look unbuilt.
        icons.append(icon if site == NOWHERE else Plate(icon, assets.PALETTE.cream, 0))
    return _two_rows(icons)


def _upgrades(position: Position, player: Player) -> Widget:
    icons, discounts = [], dict(zip(player.cubes, player.discounts, strict=True))
    for cube in CUBES:
        tooltip = _("Not upgraded: {gain}.").format(gain=names.CUBES[cube])
        if bottom := discounts.get(cube):
            words = _("Upgraded: {gain}. {action} now costs {cost}.")
            cost = names.amount(position.cost_of(player, bottom), PAID_IN[bottom])
            tooltip = words.format(gain=names.CUBES[cube], action=names.ACTIONS[bottom], cost=cost)
        icons.append(_icon(assets.icon(cube), cube in discounts, tooltip))
    return _two_rows(icons)


def _left_to_place(player: Player) -> Widget:
    if "exalt" in player.abilities:
        sprite, left = "flag", FLAGS - len(player.flags)
        tooltip = _("Flags yet to be placed: {left}.").format(left=left)
    elif "maifuku" in player.abilities:
        sprite, left = "trap-armed", len(TRAP_PENALTIES) - len(player.traps)
        words = _("Traps yet to be laid: {left}. Armed on the map: {armed}.")
        tooltip = words.format(left=left, armed=sum(trap.armed for trap in player.traps))
    else:
        return Label("")
    return Anchored(Row([_icon(assets.sprite(sprite), left > 0), Label(str(left), STRONG)], 4), tooltip=tooltip)


def _icon(picture: str, is_lit: bool, tooltip: str = "") -> Widget:
    source: Source = picture if is_lit else assets.faded(picture)
    return Box(Anchored(Picture(source, _ICON, _GROWTH)), _ICON, _ICON, growth=_GROWTH, tooltip=tooltip)


def _two_rows(cells: Sequence[Widget]) -> Widget:
    half = len(cells) // 2
    return Column([Row(cells[:half], 3), Row(cells[half:], 3)], 2)
