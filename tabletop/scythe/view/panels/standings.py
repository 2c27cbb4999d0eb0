"""What a glance should show of everyone: their numbers, and what things will be worth."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import pygame

from tabletop.core.i18n import N_, _, language, level_text, listed
from tabletop.scythe.decisions import glossary
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.terms import RESOURCES
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries import scoring
from tabletop.scythe.rules.queries.control import stock
from tabletop.scythe.view import assets, shortcuts
from tabletop.scythe.view.panels.cost_icons import counted
from tabletop.table.table_interface import ShownSeat, Switch
from tabletop.ui.brush import Brush
from tabletop.ui.theme import SMALL, STRONG, Style
from tabletop.ui.widgets.controls import Button, Clickable
from tabletop.ui.widgets.labels import FittedLabel, Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Part, Row, Spacer, Wrapper
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

SHOW_SCORE = Switch("score", N_("Show each score if the game ended now"))
_COLUMNS = ("coins", "power", "popularity", "cards", "stars", "score")
_BUTTON = Style(18, leading=1)
_NAME, _NUMBER = Style(18, leading=1.1), Style(20, "SemiBold", leading=1.1)


@dataclass(frozen=True)
class Line:
    """One player's row."""

    seat: int
    faction: str
    name: str
    numbers: tuple[int, ...]
    changes: tuple[int, ...]
    """How each number has changed in this turn."""
    is_active: bool
    about: str


def lines(
    position: Position, seats: Sequence[ShownSeat], changes: Mapping[tuple[int, str], int], with_score: bool
) -> list[Line]:
    found = []
    for seat in position.order:
        player = position.players[seat]
        numbers = [player.coins, player.power, player.popularity, player.cards, len(player.stars)]
        numbers += [scoring.score(position, seat).total()] if with_score else []
        person = None if seats[seat].computer else name_of(position, seats, seat)
        neighbours = tuple(name_of(position, seats, other) for other in position.neighbours(seat))
        about = _about(language(), person, player.faction, player.mat, neighbours)
        changed = tuple(changes.get((seat, column), 0) for column in _COLUMNS)
        found.append(
            Line(
                seat,
                player.faction,
                name_of(position, seats, seat),
                tuple(numbers),
                changed,
                seat == position.active,
                about,
            )
        )
    return found


@lru_cache(32)
def _about(_language: str, person: str | None, faction: str, mat: str, neighbours: tuple[str, ...]) -> str:
    """Kept, since every rebuild of the table asks for every row's."""
    words = _("{name} plays {faction} with the {mat} mat. Neighbours: {neighbours}. Click to see the mats.")
    if person is None:
        words = _("The computer plays {faction} with the {mat} mat. Neighbours: {neighbours}. Click to see the mats.")
    return words.format(
        name=person, faction=names.FACTIONS[faction], mat=names.MATS[mat], neighbours=listed(neighbours)
    )


def name_of(position: Position, seats: Sequence[ShownSeat], seat: int) -> str:
    """Whoever gave no name goes by their faction's."""
    named = seats[seat].name != seats[seat].role
    return seats[seat].name if named else names.FACTIONS[position.players[seat].faction]


def players(rows: Sequence[Line], look_at: Callable[[int], object], open_overview: Callable[[], object]) -> Widget:
    def heads() -> Widget:
        about = _("Everyone’s mechs, recruits, resources and stars, and the combat cards that are left ({v})")
        tooltip = about.format(v=shortcuts.label("v"))
        overview = Button(_("Overview"), open_overview, style=_BUTTON, tooltip=tooltip, key="overview")
        return Pad(Row([overview, Spacer(), *map(_head, _COLUMNS[: len(rows[0].numbers)])], 0), (0, 0, 6, 0))

    body = [Part(partial(_row, line, look_at), line, key=("row", line.seat)) for line in rows]
    return Column([Part(heads, len(rows[0].numbers), key="heads"), *body], 3)


def _head(column: str) -> Widget:
    icon = assets.icon("star" if column == "stars" else column)
    return _cell(Label("Σ", STRONG) if column == "score" else Picture(icon, 26), column)


def _row(line: Line, look_at: Callable[[int], object]) -> Widget:
    cells = [
        _cell(Label(str(number), _NUMBER), column, change)
        for number, change, column in zip(line.numbers, line.changes, _COLUMNS, strict=False)
    ]
    name = Pad(FittedLabel(line.name, _NUMBER if line.is_active else _NAME, tooltip=line.about), (6, 0, 0, 0), weight=1)
    row = Row([Picture(assets.of(line.faction, "emblem"), 28, 0.3), name, *cells], 0)
    plate = Plate(row, assets.PALETTE.metal if line.is_active else None, (6, 3))
    return Clickable(plate, partial(look_at, line.seat), key=("player", line.seat), tooltip=line.about)


def _cell(child: Widget, column: str, change: int = 0) -> Widget:
    tooltip = glossary.THINGS[column]
    if change:
        tooltip = "\n".join([tooltip, _("{change} in this turn.").format(change=f"{change:+}")])
    return Box(_Trend(Anchored(child), change) if change else Anchored(child), 39, growth=0.8, tooltip=tooltip)


@dataclass(eq=False, repr=False)
class _Trend(Wrapper):
    """A small arrowhead beside a number that has changed. Over it, a 1 would pass for an arrow."""

    change: int

    def paint(self, brush: Brush) -> None:
        half = self.theme.px(4, 0.5)
        x, y, rise = self.rect.right - half - 1, self.rect.centery, half if self.change > 0 else -half
        corners = [(x, y - rise), (x - half, y + rise // 2), (x + half, y + rise // 2)]
        pygame.draw.polygon(brush.surface, assets.GOOD if self.change > 0 else assets.ALARM, corners)


def tiers(popularity: int) -> Widget:
    """What stars, territories and resources pay at each popularity."""
    plates = []
    for tier in scoring.TIERS:
        span = f"{tier.popularity[0]}–{tier.popularity[-1]}"
        tooltip = _(
            "With {span} popularity, a star pays {star} coins, a territory {territory} and two resources {pair}."
        ).format(span=span, star=tier.star, territory=tier.territory, pair=tier.pair)
        rates = zip(("star", "territory", "resources"), (tier.star, tier.territory, tier.pair), strict=True)
        pays = Row([Row([Picture(assets.sprite(name), 20), Label(str(rate), SMALL)], 1) for name, rate in rates], 5)
        parts = Column([counted(assets.icon("popularity"), span, "", 20), pays], 0, 0.5)
        plates.append(
            Plate(parts, assets.PALETTE.metal if popularity in tier.popularity else None, (8, 2), tooltip=tooltip)
        )
    return Flow(plates, 4, 0.5)


def bonus_tile(position: Position, seat: int) -> Widget:
    tile = position.level.tiles[position.tile]
    steps = sorted({coins: count for count, coins in reversed(list(enumerate(tile.coins))) if coins}.items())
    pays = listed((f"{count} → {coins}" for coins, count in steps), "plain")
    now = scoring.score(position, seat).bonus
    tooltip = _(
        "The structure bonus counts {what}, and pays coins at the end: {pays}. It pays {faction} {now} now."
    ).format(what=level_text(tile.counts), pays=pays, faction=names.FACTIONS[position.players[seat].faction], now=now)
    words = Column(
        [
            Box(Label(level_text(tile.title), _NUMBER), widest=140),
            counted(assets.icon("coins"), _("{now} of {most}").format(now=now, most=tile.coins[-1]), "", 20),
        ],
        0,
    )
    return Row([Picture(assets.sprite(f"bonus-{tile.id}"), 54, 0), words], 8, tooltip=tooltip)


def stores(position: Position, seat: int, is_tight: bool = False) -> Widget:
    """The resources that a player can spend. Where room is short, a count shrinks and is never broken."""
    faction = position.players[seat].faction
    whose = _("{faction} controls this many.").format(faction=names.FACTIONS[faction])

    def pile(kind: str, count: int) -> Widget:
        parts = [Picture(assets.icon(kind), 30, 0.2 if is_tight else 0.5), FittedLabel(str(count), STRONG)]
        return Row(parts, 2 if is_tight else 5, tooltip="\n".join([glossary.THINGS[kind], whose]))

    piles = list(map(pile, RESOURCES, stock(position, seat)))
    if is_tight:
        return Row(piles, 10)
    emblem = Picture(assets.of(faction, "emblem"), 32, tooltip=_("The resources that this faction controls"))
    return Pad(Row([emblem, *piles], 18), (0, 0, 16, 0))
