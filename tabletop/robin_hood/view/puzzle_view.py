"""What the table shows in a puzzle: the board and the target, and nothing of the story."""

import dataclasses
from collections.abc import Sequence

import pygame
from msgspec.structs import replace
from pygame import FRect, Surface

from tabletop.core.game import Event
from tabletop.core.i18n import _
from tabletop.robin_hood.bots.intentions import tile_name
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.position import Clue
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.book import Lead
from tabletop.robin_hood.rules.schema.lengths import millimetres
from tabletop.robin_hood.view import assets
from tabletop.table.standard_parts import SUGGESTED
from tabletop.ui import pictures
from tabletop.ui.scene.camera import Area

_MARGIN, _LEAST_SHOWN = (170, 120), (400, 230)
"""Millimetres. A way round may lead well to the side of the straight one."""


def no_log() -> str:
    return _("A puzzle has no log, which would give the story away.")


def without_story(view: PlayerView, target: str) -> PlayerView:
    lead = Lead(id="target", text=_("Reach {place}.").format(place=tile_name(view, target)), tiles=(target,))
    position = replace(view.position, goal=_("Reach it, and stay hidden."), journal=(Clue(lead),), tallies=())
    return dataclasses.replace(view, position=position, history=(), positions_after=())


def the_move_alone(
    before: PlayerView, view: PlayerView, happened: Sequence[Event]
) -> tuple[PlayerView, Sequence[Event]]:
    """A move may open a page or spring a trap. That is left out, and `before` is already without the story."""
    kept = [event for event in happened if isinstance(event, events.Moved | events.SavedStrength)][:2]
    position, positions = before.position.copy(), []
    for event in kept:
        if isinstance(event, events.Moved):
            position.change(event.seat, view.positions_after[happened.index(event)].outlaws[event.seat])
        else:
            position.add_cubes("white", 1)
        positions.append(position.copy())
    return dataclasses.replace(before, position=position, positions_after=tuple(positions)), kept


def target_ring() -> Surface:
    ring = pictures.clear((256, 256))
    for colour, radius, width in ((assets.CREAM, 126, 20), (SUGGESTED, 122, 12)):
        pygame.draw.circle(ring, colour, (128, 128), radius, width)
    return ring


def area_to_show(view: PlayerView, seat: int, target: str) -> Area:
    outlaw, tile = millimetres(view.position.outlaws[seat].at), view.open_level.tiles[target].at
    area = FRect(outlaw, (0, 0)).union(FRect(tile, (0, 0))).inflate(_MARGIN)
    area.inflate_ip(max(0, _LEAST_SHOWN[0] - area.width), max(0, _LEAST_SHOWN[1] - area.height))
    return area.x, area.y, area.width, area.height
