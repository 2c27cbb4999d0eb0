"""Along the board's edges: the seals above, and the Bad Ending and the hope banner below."""

import math
from collections import Counter

import pygame
from pygame import Rect, Surface

from tabletop.core.i18n import _, ngettext
from tabletop.robin_hood.rules.log import disc_name, poster_effect, seal_name
from tabletop.robin_hood.rules.play.plus_mode import POSTERS
from tabletop.robin_hood.rules.position import Position, Recess
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.view import assets
from tabletop.ui import pictures
from tabletop.ui.brush import BOTTOM, CENTRE, Brush
from tabletop.ui.text import typesetting
from tabletop.ui.theme import CAPITALS, HOUSE, ITALIC, STRONG, Theme, lit, mix
from tabletop.ui.widgets.labels import Drawing, Label, Picture
from tabletop.ui.widgets.layout import Box, Column, Flow, Row
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.widget import Widget

_HOPE_COLOURS = ("#4a1c28", "#96382a", "#b8862e", "#5c8838", "#2c7050")


def crest(position: Position) -> Widget | None:
    if position.crest is None:
        return None
    tip = (
        _("This adventure has two stories. The crest shows that you are in the first.")
        if position.crest == 1
        else _("This adventure has two stories. The crest shows that you are in the second.")
    )
    side = Picture(assets.sprite(f"crest-{position.crest}"), 50, 0, tooltip=tip)
    if position.posters is None:
        return side
    left = Counter(position.posters or POSTERS)
    lines = [_("+ mode: each won fight brings one of these wanted posters.")]
    lines += [f"{count} × {poster_effect(poster)}" for poster, count in left.items()]
    return Row([side, Picture(assets.sprite("poster-crest"), 46, 0, tooltip="\n".join(lines))], 6)


def seals(view: PlayerView) -> Widget:
    return Flow([_recess(recess) for recess in view.position.recesses], 4)


def _recess(recess: Recess) -> Widget:
    if recess.disc:
        tip = _("When a seal is laid here, {disc} goes into the bag.").format(disc=disc_name(recess.disc))
        return Picture(assets.sprite(f"disc-{recess.disc}"), 42, 0, tooltip=tip)
    tip = seal_name(recess.seal) if recess.seal else _("Each red disc brings a seal, which turns guards and nobles.")
    return Picture(assets.seal_sprite(recess.seal), 42, 0, tooltip=tip)


def foot(view: PlayerView, cramped: bool) -> Widget:
    position = view.position
    tip = _(
        "Each red disc takes an hourglass, or two when hope is at 0. If none is left after a red disc, the adventure "
        "is lost. When the story takes the last one, you play on until the next red disc."
    )
    glass = assets.sprite("hourglass" if position.hourglasses else "hourglass-spent")
    if cramped:
        time: Widget = Row([Picture(glass, 44, 0), Label(f"× {position.hourglasses}", STRONG)], 2)
    else:
        left = ngettext("{n} hourglass", "{n} hourglasses", position.hourglasses).format(n=position.hourglasses)
        words = Box(Column([Label(_("Bad Ending"), CAPITALS), Label(left, ITALIC)], 0), 136)
        time = Row([words, Drawing(lambda brush, rect: _hourglasses(brush, rect, position.hourglasses), 190, 46)], 6)
    most = view.open_level.numbers.most_hope
    about_hope = _("Each red disc lowers hope. Overpowering enemies and helping people raise it.")
    # Its room does not change with the number, or the banner would shift.
    room = max(92, typesetting.width(_("Hope {n}").format(n=most), typesetting.font_of(CAPITALS, Theme())) + 6)
    hope = Box(Label(_("Hope {n}").format(n=position.hope), CAPITALS, align=1, tooltip=about_hope), room)
    banner = Drawing(lambda brush, rect: _hope(brush, rect, position.hope, most), 0, 70, weight=1, tooltip=about_hope)
    return Row([Panel(time, curls=False, padding=(20, 9), tooltip=tip), hope, banner], 14)


def _hourglasses(brush: Brush, rect: Rect, count: int) -> None:
    step = min(rect.height * 0.62, (rect.width - rect.height) / max(1, count - 1))
    for index in range(count):
        brush.picture(assets.sprite("hourglass"), Rect(rect.left + index * step, rect.top, rect.height, rect.height))


def _hope(brush: Brush, rect: Rect, hope: int, most: int) -> None:
    cloth = rect.inflate(0, -rect.height // 7)
    brush.surface.blit(_banner(cloth.size, most), cloth)
    step = _step(cloth.size, most)
    roomy = typesetting.width("20", typesetting.font_of(STRONG, brush.theme)) < step * 0.8
    for value in range(0, most + 1, 1 if roomy else 2):
        x = (value + 0.5) * step
        if abs(value - hope) > (0 if roomy else 1):  # the minstrel would stand on it
            at = cloth.left + x, cloth.centery + _wave(x, cloth.height)
            brush.write(str(value), at, STRONG, None, CENTRE)
    stand = Rect(0, 0, rect.height, rect.height * 1.12)
    stand.midbottom = round(cloth.left + (hope + 0.5) * step), rect.bottom
    brush.picture(assets.sprite("minstrel"), stand, BOTTOM)


def _step(size: tuple[int, int], most: int) -> float:
    return (size[0] - size[1] * 0.45) / (most + 1)


def _wave(x: float, height: int) -> float:
    return height * 0.05 * math.sin(x / height * 1.3)


@pictures.kept(1)
def _banner(size: tuple[int, int], most: int) -> Surface:
    """Painted flat at twice the size, then rippled."""
    width, height, step = 2 * size[0], 2 * size[1], 2 * _step(size, most)
    flat = pictures.clear((width, round(height * 0.88)))
    for value in range(most + 1):
        index, share = divmod(value / most * 3.999, 1)
        colour = mix(_HOPE_COLOURS[int(index)], _HOPE_COLOURS[int(index) + 1], share)
        field = Rect(value * step, 0, step + 1 if value < most else width, flat.height).clip(flat.get_rect())
        flat.blit(pictures.gradient(field.size, lit(colour, 0.12), lit(colour, -0.25)), field)
        pygame.draw.line(flat, lit(colour, -0.4), field.topleft, field.bottomleft, 2)
    edge = flat.get_rect()
    tail = [edge.topright, (edge.right - height * 0.4, edge.centery), edge.bottomright]
    pygame.draw.polygon(flat, (0, 0, 0, 0), tail)
    rim = [edge.topleft, *tail, edge.bottomleft]
    pygame.draw.polygon(flat, lit(HOUSE.metal, -0.5), rim, max(3, height // 7))
    pygame.draw.polygon(flat, lit(HOUSE.metal, 0.2), rim, max(2, height // 9))
    rippled = pictures.clear((width, height))
    for x in range(0, width, 4):
        strip = flat.subsurface(Rect(x, 0, 4, flat.height).clip(edge))
        strip.fill([round(232 + 23 * math.cos(x / height * 1.3))] * 3, special_flags=pygame.BLEND_RGB_MULT)
        rippled.blit(strip, (x, round(height * 0.06 + _wave(x, height))))
    return pygame.transform.smoothscale(rippled, size)
