"""People's emblems, as medals."""

import pygame
from pygame import Surface

from tabletop.session.people.roster import EMBLEMS, Person
from tabletop.session.people.scores import COMPUTER
from tabletop.ui import pictures
from tabletop.ui.theme import HOUSE, Colour, lit

GUEST = "guest"
SIDE = 200
_FIELDS = ("#a83232", "#2f66b8", "#2f8a4c", "#d9a628", "#7446a8", "#d8742c", "#1f8f94", "#b8488a", "#4a5a8c")
_SPRITES = {
    "raven": "robin-hood/sprites/raven.webp",
    COMPUTER: "scythe/sprites/upgrade.webp",
    GUEST: "scythe/sprites/worker.webp",
}


def emblem_of(person: Person | None) -> str:
    """None is the computer."""
    return COMPUTER if person is None else person.emblem if person.emblem in EMBLEMS else GUEST


def colour_of(emblem: str) -> Colour:
    return _FIELDS[EMBLEMS.index(emblem) % len(_FIELDS)] if emblem in EMBLEMS else "#59616b"


@pictures.kept(1.2)
def medal(emblem: str) -> Surface:
    face, middle, field = pictures.clear((SIDE, SIDE)), SIDE // 2, colour_of(emblem)
    rings = [(99, "#140d06"), (96, lit(HOUSE.metal, 0.35)), (91, lit(HOUSE.metal, -0.3)), (86, lit(field, -0.5))]
    rings += [(84 - 4 * step, lit(field, -0.3 + step * 0.035)) for step in range(14)]
    for radius, colour in rings:
        pygame.draw.aacircle(face, colour, (middle, middle), radius)
    sprite = pictures.scaled(_SPRITES.get(emblem, f"robin-hood/sprites/item-{emblem}.webp"), (128, 128))
    face.blit(sprite, sprite.get_rect(center=(middle, middle)))
    return face
