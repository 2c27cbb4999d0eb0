"""The moving picture of a fight: the two fighters, the bag between them, and the slots that the cubes fall into."""

import math
from collections.abc import Hashable
from concurrent.futures import Future
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from tabletop.robin_hood.rules.queries.odds import USUAL_DRAWS
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.fight.bout import FLIGHT_SECONDS, Beat, Bout
from tabletop.robin_hood.view.fight.stage_art import Fighters, StageArt, being_painted
from tabletop.ui import pictures, skin
from tabletop.ui.animation import ease_in_out
from tabletop.ui.brush import CENTRE, Brush
from tabletop.ui.pictures import Size
from tabletop.ui.theme import Style, Theme, lit, mix
from tabletop.ui.widgets.widget import Widget

WIDTH, HEIGHT, SLOTS = 1180, 450, 158
"""Units: the picture's size, and the height of the row of slots under it."""
_LEAST_HEIGHT = 150
_BAG, _RAISED_CUBE = 190, 220
_SECONDS = {Beat.FACING: 0.45, Beat.DRAWING: FLIGHT_SECONDS, Beat.STRUCK: 0.55, Beat.WON: 0.5, Beat.LOST: 0}
_SHAKEN, _RISEN, _DROPPING = 0.3, 0.6, 0.74
"""Shares of a cube's flight."""
_ARROW_LANDS = 0.4
_NUMBER = Style(44)


def start_painting(fighters: Fighters, theme: Theme) -> Future[StageArt]:
    return being_painted(fighters, (theme.px(WIDTH), theme.px(HEIGHT)))


@dataclass
class _Clock:
    timing: Hashable = None
    seconds: float = 0
    lacks_art: bool = False


@dataclass(eq=False, repr=False)
class Stage(Widget):
    bout: Bout

    overhang = 0

    def measure(self, width: int) -> Size:
        return min(width, self.theme.px(WIDTH)), self.theme.px(HEIGHT + SLOTS)

    def least_height(self, width: int) -> int:
        return self.theme.px(_LEAST_HEIGHT + SLOTS)

    def look(self) -> Hashable:
        return Stage, self.theme, self.bout

    def tick(self, seconds: float) -> bool:
        if not self._art().done():
            return True
        if self._clock().lacks_art:
            self._clock().lacks_art = False
            self.repaint()
        if self._share() == 1:
            return False
        self._clock().seconds += seconds * self.screen.pace
        self.repaint()
        return True

    def settle(self) -> None:
        self._clock().seconds = math.inf
        self.repaint()

    def paint(self, brush: Brush) -> None:
        picture = self.rect.move_to(height=self.rect.height - self.theme.px(SLOTS))
        bag = Rect(0, 0, *[min(self.theme.px(_BAG), picture.height * 0.6)] * 2)
        bag.midbottom = picture.centerx, picture.bottom - self.theme.px(8)
        share, is_flying = self._share(), self.bout.beat is Beat.DRAWING and not self.screen.window.reduced_motion
        self._paint_slots(brush)
        with brush.clipped(picture):
            self._paint_fighters(brush, picture, share)
            if self.bout.beat is Beat.STRUCK and self.bout.by_bow and share < 1:
                self._paint_arrow(brush, picture, share)
            if is_flying and _SHAKEN <= share < _RISEN:
                self._paint_flying_cube(brush, picture, bag, share)
            shake = math.sin(share / _SHAKEN * 5 * math.pi) if is_flying and share < _SHAKEN else 0
            brush.picture(assets.sprite("bag"), bag.move(shake * self.theme.px(9), 0))
        pygame.draw.rect(brush.surface, self.theme.palette.metal, picture, max(1, self.theme.px(2)))
        if is_flying and share >= _RISEN:
            with brush.clipped(self.rect):
                self._paint_flying_cube(brush, picture, bag, share)

    def _clock(self) -> _Clock:
        clock, timing = self.remembered(_Clock), (self.bout.beat, self.bout.fight)
        if clock.timing != timing:
            clock.timing, clock.seconds = timing, 0
        return clock

    def _share(self) -> float:
        """How far the present beat has played."""
        seconds, whole = self._clock().seconds, _SECONDS[self.bout.beat]
        return 1 if self.screen.window.reduced_motion or seconds >= whole else seconds / whole

    def _art(self) -> Future[StageArt]:
        return start_painting(self.bout.fighters, self.theme)

    def _paint_fighters(self, brush: Brush, picture: Rect, share: float) -> None:
        if not self._art().done():  # after a skip, an undo or a resize
            self._clock().lacks_art = True
            brush.surface.fill(lit(self.theme.palette.panel, -0.5), picture)
            return
        art, px = self._art().result(), self.theme.px
        # Where room is short, the faces are what stays in sight.
        whole = art.backdrop.get_rect(centerx=picture.centerx)
        whole.top = picture.top - round((whole.height - picture.height) * 0.4)
        brush.surface.blit(art.backdrop, whole)
        figures = art.outlaw[self.bout.moods[0]], art.enemy[self.bout.moods[1]]
        for figure, side, (forward, down) in zip(figures, (-1, 1), self._stances(share), strict=True):
            feet = whole.centerx + side * px(350 - forward), whole.bottom + px(down)
            brush.surface.blit(figure, figure.get_rect(midbottom=feet))

    def _stances(self, share: float) -> tuple[tuple[float, float], tuple[float, float]]:
        """How far the outlaw and the enemy have each moved towards the other, and down, in units."""
        bout, there_and_back = self.bout, math.sin(share * math.pi)
        match bout.beat:
            case Beat.FACING:
                return ((-300 * (1 - share) ** 3, 0),) * 2
            case Beat.STRUCK:
                late = math.sin(max(0, share - _ARROW_LANDS) / (1 - _ARROW_LANDS) * math.pi)
                attack = -24 * there_and_back if bout.by_bow else 130 * there_and_back**2
                is_hit = bout.landed[-1] == "white"
                return (attack, 0), (-60 * late, 14 * late) if is_hit else (0, 70 * there_and_back)
            case Beat.WON:
                return (30 * ease_in_out(share), 0), (-30 * ease_in_out(share), 46 * ease_in_out(share))
        return (0, 0), (0, 0)

    def _paint_arrow(self, brush: Brush, picture: Rect, share: float) -> None:
        """A hit ends at the enemy, and a miss flies on over his head."""
        px, is_hit = self.theme.px, self.bout.landed[-1] == "white"
        start = Vector2(picture.centerx - px(190), picture.top + picture.height * 0.5)
        aim = Vector2(picture.centerx + px(230), picture.top + picture.height * (0.7 if is_hit else 0.2))
        flown = share / _ARROW_LANDS
        arrow = pictures.scaled(assets.sprite("arrow"), (px(170), px(170)))
        at = start + (aim - start) * (min(1, flown) if is_hit else flown)
        _blit_turned(brush.surface, arrow, at, (aim - start).angle_to((1, 0)), 1)

    def _paint_flying_cube(self, brush: Brush, picture: Rect, bag: Rect, share: float) -> None:
        side, slot = min(self.theme.px(_RAISED_CUBE), bag.top - picture.top), self._slots()[len(self.bout.landed)]
        raised = Vector2(bag.centerx, (picture.top + bag.top) / 2)
        if share < _RISEN:
            part = ease_in_out((share - _SHAKEN) / (_RISEN - _SHAKEN))
            at, size, turn = Vector2(bag.center).lerp(raised, part), 0.3 + 0.7 * part, 200 * (1 - part)
        else:
            part = (max(0, share - _DROPPING) / (1 - _DROPPING)) ** 2
            at, size, turn = raised.lerp(slot.center, part), 1 + (_inside(slot).width / side - 1) * part, 0
        cube = pictures.scaled(assets.sprite(f"cube-{self.bout.fight.drawn[-1]}"), (side, side))
        _blit_turned(brush.surface, cube, at, turn, size)

    def _slots(self) -> list[Rect]:
        px, count = self.theme.px, self.bout.fight.draws
        step = min(px(SLOTS), self.rect.width // count)
        left, side = self.rect.centerx - step * count // 2, round(step * 0.92)
        middle = self.rect.bottom - px(SLOTS * 0.48)
        return [Rect(0, 0, side, side).move_to(center=(left + step * (n + 0.5), middle)) for n in range(count)]

    def _paint_slots(self, brush: Brush) -> None:
        palette, landed, extra = self.theme.palette, self.bout.landed, self.bout.extra_draws
        sunk = lit(palette.panel, -0.5)
        for index, slot in enumerate(self._slots()):
            cube = landed[index] if index < len(landed) else None
            is_next = index == len(landed) and not self.bout.is_over
            foot = mix(sunk, assets.GOLD, 0.6) if cube == "white" else mix(sunk, palette.panel, 0.6)
            rim = assets.GOLD if is_next or cube == "white" else mix(palette.panel, palette.metal, 0.4)
            brush.surface.blit(skin.plate(slot.size, self.theme, sunk, foot, rim), slot)
            if cube:
                brush.picture(assets.sprite(f"cube-{cube}"), _inside(slot))
            elif 0 <= index - USUAL_DRAWS < len(extra):
                brush.picture(extra[index - USUAL_DRAWS].icon, slot.scale_by(0.5))
            else:
                brush.write("?", slot.center, _NUMBER, rim, CENTRE)


def _inside(slot: Rect) -> Rect:
    return slot.scale_by(0.88)


def _blit_turned(surface: Surface, picture: Surface, at: Vector2, degrees: float, size: float) -> None:
    turned = pygame.transform.rotozoom(picture, degrees, size)
    surface.blit(turned, turned.get_rect(center=at))
