"""A game's box, standing on a shelf."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path

import pygame
from pygame import Rect, Surface

from tabletop.app.shelf import box_art
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _, ngettext
from tabletop.ui import pictures
from tabletop.ui.brush import BOTTOM, TOP, Brush, Pixel, anchored
from tabletop.ui.pictures import Size, kept
from tabletop.ui.text import typesetting
from tabletop.ui.theme import ITALIC, Style, Theme, lit, mix
from tabletop.ui.widgets.controls import Control, outline
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Row, Wrapper
from tabletop.ui.widgets.widget import Widget

TITLE = Style(36, "SemiBold", "gilt", leading=1.1)
LARGE_TEXT_TITLE = Style(26, "SemiBold", "gilt", leading=1.05)
FACTS = Style(19, "SemiBold", leading=1.15)
WIDEST, TALLEST, SHORTEST = 410, 480, 300
DEPTH = 30, 16
"""Units. How far the back of a box lies to the right of its front, and above it."""
LIFT = 10
"""Units. How far a box rises when it is pointed at."""
PLANK_TOP, PLANK_FRONT = 26, 28
GAP = 44


def players(game: Game) -> str:
    fewest, most = game.players[0], game.players[-1]
    if fewest == most:
        return ngettext("{n} player", "{n} players", most).format(n=most)
    return _("{fewest}–{most} players").format(fewest=fewest, most=most)


def length(game: Game) -> str:
    if not game.minutes:
        return ""
    least, most = game.minutes
    return (_("{most} min") if least == most else _("{least}–{most} min")).format(least=least, most=most)


class _Title(Label):
    """In two even lines if one will not do. That also spares the first frame the import of the line breaker."""

    def lines(self, width: int) -> tuple[str, ...]:
        font, words = typesetting.font_of(self.style, self.theme), self.text.split()
        halves = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]
        for lines in [(self.text,), *sorted(halves, key=lambda two: max(map(len, two)))[:1]]:
            if all(typesetting.width(line, font) <= width for line in lines):
                return lines
        return super().lines(width)


@dataclass(eq=False, repr=False)
class GameBox(Control):
    game: Game
    on_click: Callable[[], object]

    overhang = 24

    def compose(self) -> Sequence[Widget | None]:
        facts = [Label(words, FACTS) for words in (players(self.game), length(self.game)) if words]
        is_large = self.theme.text_size > 1.1
        title = _Title(self.game.title, LARGE_TEXT_TITLE if is_large else TITLE, align=0.5)
        return [Pad(Column([title, Column(facts, 0, 0.5) if is_large else Flow(facts, 22, 0.5)], 6), (18, 8, 18, 24))]

    def measure(self, width: int) -> Size:
        return width, max(self.theme.px(TALLEST), self.least_height(width))

    def least_height(self, width: int) -> int:
        words = self.children[0].size(width - self.theme.px(DEPTH[0]))[1]
        return max(self.theme.px(SHORTEST), words + self.theme.px(DEPTH[1] + LIFT))

    def arrange(self) -> None:
        px, is_lifted = self.theme.px, self.hovered or self.focused
        size = self.rect.width - px(DEPTH[0]), self.rect.height - px(DEPTH[1]) - px(LIFT)
        self._front = anchored(size, self.rect, (0, 1)).move(0, -px(LIFT) * is_lifted)
        self.children[0].place(anchored((size[0], self.children[0].size(size[0])[1]), self._front, BOTTOM))

    def restyle(self) -> None:
        if self.hovered or self.focused:
            self._read_cover()
        self.arrange()
        self.repaint()

    def look(self) -> Hashable:
        return GameBox, self.theme, self.game.id, tuple(self._front)

    def paint(self, brush: Brush) -> None:
        px, front, palette = self.theme.px, self._front, self.theme.palette
        if min(front.size) <= 0:
            return
        shadow = _shadow(front.size, self.theme)
        place = anchored(shadow.size, self.rect.move(px(4), px(12)), BOTTOM)
        _blit_around(brush.surface, shadow, place.topleft, front)
        art = box_art.of(self.game)
        face = _front(art, front.size, self.children[0].rect.height, self.theme)
        _blit_around(brush.surface, _lid(face, self.theme), (front.left, front.top - px(DEPTH[1])), front)
        brush.surface.blit(face, front)
        if self.focused:
            for ring in (4, 7):
                outline(brush, front.inflate(px(ring), px(ring)), palette.cream)
        elif self.hovered:
            outline(brush, front.inflate(px(2), px(2)), lit(palette.metal, 0.4))

    def perform(self) -> None:
        self.on_click()

    def _read_cover(self) -> None:
        """It lies behind the game's set-up, and would hold up that frame."""
        if cover := box_art.cover(self.game):
            pictures.start_reading(cover)


@dataclass(eq=False, repr=False)
class _Plank(Wrapper):
    """Lies under its child, which stands on it."""

    overhang = 40

    def compose(self) -> Sequence[Widget | None]:
        return [Pad(self.child, (GAP, 0, GAP - 10, PLANK_FRONT + 7))]

    def look(self) -> Hashable:
        return _Plank, self.theme

    def paint(self, brush: Brush) -> None:
        px = self.theme.px
        plank = anchored((self.rect.width, px(PLANK_TOP + PLANK_FRONT)), self.rect, BOTTOM)
        if plank:
            brush.surface.blit(_plank(plank.size, self.theme), plank)


def shelf(boxes: Sequence[GameBox], blurbs: Sequence[str]) -> Widget:
    """`blurbs` go under the boxes, where three lines are kept for them."""

    def side_by_side(widgets: Sequence[Widget]) -> Widget:
        return Row([_Slot(widget, weight=1) for widget in widgets], GAP, None)

    labels = [Anchored(Label(blurb, ITALIC, align=0.5), TOP) for blurb in blurbs]
    below = Box(Pad(side_by_side(labels), (GAP, 0, GAP - 10, 0)), height=78) if labels else None
    return Box(Column([_Plank(side_by_side(boxes)), below], 14), len(boxes) * (WIDEST + GAP) + GAP, growth=0.1)


class _Slot(Wrapper):
    """Takes all the width that it is offered, so that each blurb lies under its box."""

    def measure(self, width: int) -> Size:
        return width, self.child.size(width)[1]


def _blit_around(surface: Surface, picture: Surface, at: Pixel, hidden: Rect) -> None:
    for part in pictures.around(picture.get_rect(topleft=at), hidden):
        surface.blit(picture, part, part.move(-at[0], -at[1]))


@kept(2)
def _front(art: Path | None, size: Size, words: int, theme: Theme) -> Surface:
    """The art, darkened under the lowest `words` pixels, within a gilt rule."""
    palette, px = theme.palette, theme.px
    if art:
        face = pictures.covering(art, size).copy()
    else:
        face = pictures.opaque(size)
        face.blit(pictures.gradient(size, palette.accent, lit(palette.accent, -0.5)))
        Brush(face).picture("icon.png", Rect(0, 0, size[0], max(0, size[1] - words)).scale_by(0.55))
    fade, dark = px(70), "#0b0a10"
    face.blit(pictures.gradient((size[0], fade), f"{dark}00", f"{dark}b0"), (0, size[1] - words - fade))
    face.blit(pictures.gradient((size[0], words), f"{dark}b0", f"{dark}f0"), (0, size[1] - words))
    pygame.draw.rect(face, lit(palette.metal, 0.2), face.get_rect().inflate(-px(18), -px(18)), max(1, px(2)))
    pygame.draw.rect(face, mix(palette.cream, palette.metal, 0.6), face.get_rect(), 1)
    return face


@kept(1)
def _lid(front: Surface, theme: Theme) -> Surface:
    """The top and the right side of a box, in the colour of its art."""
    (width, height), right, up = front.size, theme.px(DEPTH[0]), theme.px(DEPTH[1])
    average = pygame.transform.average_color(front, (0, 0, width, height // 8))
    colour, gilt = "#{:02x}{:02x}{:02x}".format(*average), lit(theme.palette.metal, -0.25)
    picture = pictures.clear((width + right, height + up))
    top = [(0, up), (right, 0), (width + right - 1, 0), (width, up)]
    side = [(width, up), (width + right - 1, 0), (width + right - 1, height - 1), (width, height + up - 1)]
    for corners, light in ((side, -0.62), (top, -0.1)):
        pygame.draw.polygon(picture, lit(colour, light), corners)
        pygame.draw.aalines(picture, gilt, True, corners)
    return picture


@kept(1)
def _shadow(front: Size, theme: Theme) -> Surface:
    """What a box casts on the wall and the plank."""
    small = pictures.clear((24, 24))
    small.fill((4, 4, 8, 150), (2, 2, 20, 21))
    soft = pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), (96, 96))
    return pictures.stretched(
        pygame.transform.smoothscale(soft, [theme.px(200)] * 2), (front[0] + theme.px(70), front[1] + theme.px(40))
    )


@kept(1)
def _plank(size: Size, theme: Theme) -> Surface:
    """With its shadow below it."""
    picture = pictures.clear((size[0], size[1] + theme.px(36)))
    picture.blit(pictures.gradient((size[0], theme.px(36)), "#02030590", "#02030500"), (0, size[1]))
    picture.blit(pygame.transform.smoothscale(pictures.read(box_art.PLANK), size))
    return picture
