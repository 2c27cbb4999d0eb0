"""The column beside the board: the bag and mill wheel, and the outlaws."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect, Vector2

from tabletop.core.i18n import _, listed
from tabletop.robin_hood.decisions.phrases import ability_of, about_item, chance_of_red, percent, standing
from tabletop.robin_hood.decisions.pictures import item_picture
from tabletop.robin_hood.rules.geometry.chain import LENGTHS, Figure, figure_name
from tabletop.robin_hood.rules.log import disc_name
from tabletop.robin_hood.rules.position import Footing, Outlaw, Position
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.items import TUCK
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.book.leads import NOTE
from tabletop.table.table_interface import ShownSeat
from tabletop.ui.brush import Brush
from tabletop.ui.theme import BODY, SMALL, STRONG, lit
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.labels import Drawing, Label, Picture, Progress
from tabletop.ui.widgets.layout import Box, Column, Flow, Part, Row, Spacer, Wrapper
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget


def bag(view: PlayerView, draw: Callable[[], object] | None) -> Widget:
    """`draw` is given while a click on the bag would draw. Most events change only one of its parts."""
    position = view.position
    sack: Widget = Picture(assets.sprite("bag"), 108, 0)
    if draw:
        sack = Clickable(Plate(Picture(assets.sprite("bag"), 100, 0), assets.GOLD, 4), draw, key="bag")
    discs = Part(partial(_discs, position), position.discs, key="discs", weight=1)
    wheel = Part(partial(_wheel, position), (position.mill_wheel, len(position.discs)), key="wheel")
    counts = position.white_cubes, position.violet_cubes, position.red_cubes
    cubes = Part(partial(_cubes, position), (counts, position.discs, position.quest_items), key="cubes")
    return Column([Row([sack, discs, wheel], 6), cubes, Part(partial(_odds, position), counts, key="odds")], 4)


def small_bag(view: PlayerView, draw: Callable[[], object] | None) -> Widget:
    """For when the leads need the room."""
    position = view.position
    sack: Widget = Plate(Picture(assets.sprite("bag"), 54, 0), assets.GOLD if draw else None, 3)
    chance = percent(odds.chance(position.white_cubes, position.misses(), 1, odds.USUAL_DRAWS))
    tip = _("Round {n}. To beat a guard: {chance}").format(n=position.round, chance=chance)
    sack = Clickable(sack, draw, key="bag", tooltip=tip) if draw else Wrapper(sack, tooltip=tip)
    return Row([sack, Column([_discs(position, 28), _cubes(position, 8)], 2, weight=1)], 8)


def _discs(position: Position, size: float = 34) -> Widget:
    discs = [
        Picture(assets.sprite(f"disc-{disc}"), size, 0.3, tooltip=disc_name(disc)) for disc in sorted(position.discs)
    ]
    return Flow(discs, 2, 0.5)


def _wheel(position: Position) -> Widget:
    tip = _("The mill wheel holds this round’s drawn discs.")
    return Drawing(lambda brush, rect: _mill_wheel(brush, rect, position), 108, 108, tooltip=tip)


def _cubes(position: Position, gap: float = 14) -> Widget:
    cubes = [
        Row([Picture(assets.sprite(f"cube-{cube}"), 28), Label(str(count), STRONG)], 4, tooltip=tip)
        for cube, count, tip in (
            ("white", position.white_cubes, _("White cubes win fights.")),
            ("violet", position.violet_cubes, _("Violet cubes are misses.")),
            ("red", position.red_cubes, _("Red cubes are misses, and each makes the Sheriff ride after Friar Tuck.")),
        )
        if cube != "red" or TUCK in position.quest_items
    ]
    return Flow([*cubes, Spacer(), Label(chance_of_red(position), SMALL)], gap)


def _odds(position: Position) -> Widget:
    chance = odds.chance(position.white_cubes, position.misses(), 1, odds.USUAL_DRAWS)
    return Row([Label(_("To beat a guard"), SMALL), Progress(chance, weight=1), Label(percent(chance))])


def _mill_wheel(brush: Brush, rect: Rect, position: Position) -> None:
    wheel = brush.picture(assets.sprite("mill-wheel"), rect)
    places = max(8, len(position.discs) + len(position.mill_wheel))
    for index, disc in enumerate(position.mill_wheel):
        place = Rect(0, 0, wheel.width * 0.3, wheel.width * 0.3)
        place.center = Vector2(wheel.center) + Vector2(0, -wheel.width * 0.35).rotate(360 * index / places)
        brush.picture(assets.sprite(f"disc-{disc}"), place)


def outlaws(view: PlayerView, seats: Sequence[ShownSeat], look_at: Callable[[int], object]) -> Widget:
    rows = [
        Part(partial(_outlaw, view, seats, seat, look_at), _in_the_row(view, seats, seat), key=("outlaw", seat))
        for seat in range(len(seats))
    ]
    return Column(rows, 4)


def small_band(view: PlayerView, look_at: Callable[[int], object]) -> Widget:
    """For when the leads need the room: the outlaws side by side, each with what they carry and any danger."""
    position, places = view.position, []
    for seat, outlaw in enumerate(position.outlaws):
        is_seen = outlaw.footing is Footing.GROUND and view.watchers(view.collisions(seat), outlaw)
        danger = [assets.sprite("chains")] * (outlaw.footing is Footing.CAPTIVE) + [assets.sprite("eye")] * bool(
            is_seen
        )
        icons = [Picture(icon, 17, 0) for icon in (*danger, *(item_picture(view, item) for item in outlaw.items))]
        row = Row([Picture(assets.sprite(f"stand-{outlaw.name}"), 52, 0), Flow(icons, 0, weight=1)], 0)
        is_active = position.turn is not None and position.turn.seat == seat
        tip = [f"{view.name(seat)} · {standing(view, seat)}", listed(map(figure_name, outlaw.figures), "plain")]
        tip += map(view.item_name, outlaw.items)
        plate = Plate(row, assets.COLOURS[outlaw.name] if is_active else None, 2)
        places.append(Clickable(plate, partial(look_at, seat), tooltip="\n".join(tip), weight=1))
    return Row(places, 4, None)


def _in_the_row(view: PlayerView, seats: Sequence[ShownSeat], seat: int) -> object:
    """What an outlaw's row shows. Most moves change none of it."""
    outlaw, turn = view.position.outlaws[seat], view.position.turn
    is_active = turn is not None and turn.seat == seat
    return outlaw.figures, outlaw.items, standing(view, seat), is_active, seats[seat], view.position.abilities


def _outlaw(view: PlayerView, seats: Sequence[ShownSeat], seat: int, look_at: Callable[[int], object]) -> Widget:
    position, outlaw = view.position, view.position.outlaws[seat]
    ability = ability_of(outlaw.name) if outlaw.name in position.abilities else _("Show on the board")
    pawn = Picture(assets.sprite(f"stand-{outlaw.name}"), 54, 0.3)
    figures = Drawing(
        lambda brush, rect: _figures(brush, rect, outlaw),
        76,
        16,
        0.3,
        tooltip=listed(map(figure_name, outlaw.figures), "plain"),
    )
    player = _("computer") if seats[seat].computer else seats[seat].name
    note = standing(view, seat) + ("" if player == view.name(seat) else f" · {player}")
    active = position.turn is not None and position.turn.seat == seat
    name = Label(view.name(seat), STRONG if active else BODY)
    words = Column([Flow([name, figures], 8), Label(note, NOTE, assets.CREAM if active else None, shorten=True)], 0)
    size = 36 if len(outlaw.items) < 3 else 26
    items = [Picture(item_picture(view, item), size, 0.3, tooltip=about_item(view, item)) for item in outlaw.items]
    portrait = Clickable(pawn, lambda: look_at(seat), tooltip=ability)
    row = Row([portrait, Wrapper(words, weight=1), Box(Flow(items, 2, 1), widest=86, growth=0.3)], 6)
    return Plate(row, assets.COLOURS[outlaw.name] if active else None, (6, 2))


def _figures(brush: Brush, rect: Rect, outlaw: Outlaw) -> None:
    """The moving figures that are left, to scale."""
    x, thick = rect.left, math.ceil(rect.height * 0.5)
    whole = sum(LENGTHS.values()) + LENGTHS[Figure.SHORT]
    for figure in outlaw.figures:
        bar = Rect(x, rect.centery - thick // 2, rect.width * LENGTHS[figure] / whole - 2, thick)
        colour = assets.GREY_FIGURE if figure is Figure.GREY else assets.COLOURS[outlaw.name]
        pygame.draw.rect(brush.surface, lit(colour, -0.7), bar.inflate(2, 2), border_radius=thick)
        pygame.draw.rect(brush.surface, colour, bar, border_radius=thick)
        x = bar.right + 2
